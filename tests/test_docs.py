"""The docs' examples are run. In a console block, the lines under a command must be in what it prints."""

import ast
import doctest
import re
import shlex
import shutil
import textwrap
from pathlib import Path

import pytest

from engines import GAME_NAMES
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


def named_paths(page):
    named = re.findall(r"`((?:engines|tutor|tests|scripts|bench)/[\w/.]*)`", page.read_text("utf-8"))
    return {path.replace("GAME", game).replace("CODE", "zh") for path in named for game in GAME_NAMES}


def test_the_source_that_the_docs_name_is_there():
    named = {path for page in PAGES for path in named_paths(page)}
    assert len(named) > 20 and [path for path in sorted(named) if not (ROOT / path).exists()] == []


def loads_own_code_late(file):
    source = file.read_text("utf-8")
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    imports = [node for function in functions for node in ast.walk(function) if isinstance(node, ast.ImportFrom)]
    return "import_module(" in source or any(node.module.startswith(("engines", "tutor")) for node in imports)


def test_the_architecture_page_lists_every_place_that_loads_code_late():
    section = (ROOT / "docs" / "architecture.md").read_text("utf-8").partition("## What is loaded late")[2]
    listed = re.findall(r"^\| `(.+?)` \|", section.partition("\n## ")[0], re.M)
    files = [file for top in ("engines", "tutor") for file in (ROOT / top).rglob("*.py")]
    found = {file.relative_to(ROOT).as_posix() for file in files if loads_own_code_late(file)}
    assert found == {path.replace("GAME", game) for path in listed for game in GAME_NAMES}


def test_the_api_page():
    results = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def test_pages_made_from_the_product_are_current():
    assert {name: (ROOT / "docs" / name).read_text("utf-8") for name in text_pages()} == text_pages()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
