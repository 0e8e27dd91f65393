import json
import os
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from engines.text.languages import LANGUAGES, section
from tests.helpers import ROOT

ESPERANTO = {
    "core": {"ask.must": "Ĉu vi devas {deed}?", "yes": "jes", "unknown.move": "Ne {text}, sed: {choices}."},
    "sichuan": {"do.eat.this": "manĝi ĉi tiun {subject:c}", "card.2-4": "Du-Kvar", "note.turn": "{eraro}"},
    "words": {
        "game": {"sichuan": "siĉuano"},
        "modal": {"must": "devas"},
        "field": {"offered": "ofertita"},
        "sichuan.verb": {"eat": "manĝi"},
        "sichuan.card": {"2-4": "du-kvar"},
    },
}


def test_a_third_language_is_only_a_folder(tmp_path):
    for package in ("engines", "tutor"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("__pycache__"))
    folder = tmp_path / "engines" / "text" / "eo"
    folder.mkdir()
    for name, contents in ESPERANTO.items():
        (folder / f"{name}.json").write_text(json.dumps(contents))

    def run(*arguments):
        command = [sys.executable, "-m", "tutor", "check", "siĉuano", "4 9 5", *arguments]
        environment = os.environ | {"PYTHONPATH": str(tmp_path), "LC_ALL": "", "LANG": "eo.UTF-8", "PYTHONUTF8": "1"}
        return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)

    said = run("--ofertita", "du-kvar", "--ask", "devas manĝi").stdout
    assert "Ĉu vi devas manĝi ĉi tiun Du-Kvar?" in said and "Answer: jes" in said
    assert "Ne flugi, sed: manĝi, pung," in run("--ask", "devas flugi").stderr
    assert section("en", "sichuan")["note.turn"] in run("--lang", "eo").stdout


@pytest.mark.parametrize("kind", sorted({kind for name in LANGUAGES for kind in section(name, "words")}))
def test_no_word_has_two_meanings_of_one_kind(kind):
    listed = [words for name in LANGUAGES for words in section(name, "words").get(kind, {}).values()]
    twice = {word for word, count in Counter(" ".join(listed).split()).items() if count > 1}
    # These never meet: they belong to different games, house rules or phrases.
    assert twice <= {"field": {"来牌"}, "value": {"必须"}, "marker": {"and", "个", "张", "点"}}.get(kind, set())
