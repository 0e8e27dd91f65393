"""The docs' examples are run. In a console block, the lines under a command must be in what it prints."""

import doctest
import re
import shlex
import shutil
import textwrap
from pathlib import Path

import pytest

from scripts.build_docs import text_pages
from tests.helpers import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
BLOCK = re.compile(r"^( *)```(\w+)\n(.*?)^\1```", re.S | re.M)


def blocks(page):
    return [(kind, textwrap.dedent(text)) for _, kind, text in BLOCK.findall(page.read_text("utf-8"))]


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if {"yaml", "console"} & {kind for kind, _ in blocks(page)}],
    ids=lambda page: page.name,
)
def test_examples(tutor, page):
    shutil.copytree(ROOT / "packs", "packs")
    for kind, text in blocks(page):
        if kind == "yaml":
            Path("record.yaml").write_text(text, "utf-8")
            assert tutor("check", "record.yaml").code == ("is a foul" in text), text
        for example in text.split("$ tutor ")[1:] if kind == "console" else ():
            command, *expected = example.splitlines()
            ran = tutor(*shlex.split(command))
            assert expected and [line for line in expected if line not in ran.out] == [], ran.text


def test_the_api_page():
    results = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def test_pages_made_from_the_product_are_current():
    assert {name: (ROOT / "docs" / name).read_text("utf-8") for name in text_pages()} == text_pages()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
