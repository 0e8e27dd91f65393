"""What the release of format 2 wrote opens whole, with the values that it gave."""

import json
import shutil
from pathlib import Path

import pytest

from tests.helpers import ROOT
from tutor.content.files import Stretch, read_stretch
from tutor.content.items.houses import Context
from tutor.content.items.scenarios import Scenario

OLD = ROOT / "tests" / "fixtures" / "format-2"
SAID = json.loads((OLD / "said.json").read_text("utf-8"))
EXPORT = json.loads((OLD / "export.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def copied(home, monkeypatch):
    shutil.copytree(OLD, home.parent, dirs_exist_ok=True)
    monkeypatch.chdir(home.parent)


def like(rows, before):
    """The rows with only the keys that were recorded."""
    return [{key: row[key] for key in old} for row, old in zip(rows, before, strict=True)]


def exported(tutor):
    assert tutor("progress", "--export", "again.json").code == 0
    again = json.loads(Path("again.json").read_text("utf-8"))
    found = {part: like(again[part], EXPORT[part]) for part in ("lessons", "answers", "mistakes", "hands")}
    return found | {"settings": {key: again["settings"][key] for key in ("house", "tables")}}


def as_first_exported(found):
    return {part: EXPORT[part] for part in found} | {
        "settings": {key: EXPORT["settings"][key] for key in ("house", "tables")}
    }


@pytest.mark.parametrize(
    "command",
    ["check matches home/last-game.yaml", "check evenings", "pack list", "table show family", "table show club"],
)
def test_a_command_says_what_it_said(tutor, command):
    ran = tutor(*command.split(), "--json")
    assert (ran.code, ran.err) == (0, "")
    assert like(ran.objects, SAID[command]) == SAID[command]


def test_progress_and_places_in_lessons_are_kept(tutor):
    answered = [row for row in tutor("progress", "--json").objects if row["answers"]]
    assert like(answered, SAID["progress"]) == SAID["progress"]
    of_packs = [row for row in tutor("lessons", "--json").objects if "/" in row["id"]]
    assert like(of_packs, SAID["lessons"]) == SAID["lessons"]


def test_the_store_holds_all_that_was_exported_from_it(tutor):
    found = exported(tutor)
    assert found == as_first_exported(found)


def test_the_export_imports_whole(tutor, home):
    shutil.rmtree(home)
    assert tutor("progress", "--import", "export.json").code == 0
    found = exported(tutor)
    assert found == as_first_exported(found)


def test_every_kept_mistake_can_still_be_asked():
    for mistake in EXPORT["mistakes"]:
        [(item, _)] = read_stretch(Stretch("", mistake["scenario"], Context()))
        assert isinstance(item, Scenario)


def test_the_settings_are_kept(tutor):
    out = tutor("settings").out
    assert "wild-eats=must" in out and "minimum=no" in out


def test_installed_scenarios_keep_their_answers(tutor):
    tutor("pack", "list")
    assert like(tutor("check", "home/packs", "--json").objects, SAID["check home/packs"]) == SAID["check home/packs"]


def test_the_unfinished_match_goes_on_from_its_third_hand(tutor):
    file = "matches/unfinished.yaml"
    before = tutor("check", file, "--json").objects
    assert "After hand 4 of 4" in tutor("play", "--resume", file, "--watch", "--save", file).out
    after = tutor("check", file, "--json").objects
    assert [hand["finished"] for hand in after] == [True] * 4
    assert [hand["pay"] for hand in after[:2]] == [hand["pay"] for hand in before[:2]]


def test_the_last_game_is_analysed(tutor):
    ran = tutor("analyse", "--json")
    assert ran.code == 0 and ran.objects


@pytest.mark.parametrize(
    ("game", "kept"), [("bragging", "never caught"), ("sichuan", "let a 6 pass"), ("changchun", "诈胡: a false win")]
)
def test_an_evening_goes_on_and_keeps_its_notes(tutor, game, kept):
    file = Path("evenings", f"{game}.yaml")
    before = tutor("check", file, "--json").objects[0]["totals"]
    tutor("score", file, typed="Ann self-drawn, 2 fan\n" if game == "changchun" else "Ann won\n")
    assert tutor("check", file, "--json").objects[0]["totals"]["Ann"] > before["Ann"]
    assert kept in file.read_text("utf-8")
