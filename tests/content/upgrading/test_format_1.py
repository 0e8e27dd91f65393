"""What the first release wrote opens whole, and files mean what their format's defaults meant."""

import json
import shutil
from pathlib import Path

import pytest

from tests.helpers import ROOT

OLD = ROOT / "tests" / "fixtures" / "format-1"
TWO_SIDED = "game: changchun\nposition: {hand: 34p 99m 789s chow 123m pung 222s, tile: 5p, from: 2}\n"


@pytest.fixture
def old_home(home):
    shutil.copytree(OLD / "home", home)


def checked(tutor, text, *options):
    Path("a.yaml").write_text(text)
    ran = tutor("check", "a.yaml", "--json", *options)
    return ran.code, ran.objects[0]


def test_old_records_and_upgraded_drills_get_the_verdicts_that_they_had(tutor):
    for folder in ("records", "drills"):
        shutil.copytree(OLD / folder, folder)
    before = [json.loads(line) for line in (OLD / "verdicts.jsonl").read_text().splitlines()]
    assert tutor("check", "records").code == 0 and tutor("check", "drills").code != 0
    upgraded = tutor("upgrade", "records", "drills", "--json")
    assert upgraded.code == 0
    assert {Path(found["file"]).name for found in upgraded.objects} == {"bragging.yaml", "changchun.yaml"}
    ran = tutor("check", "records", "drills", "--json")
    assert ran.code == 0
    for old, now in zip(before, ran.objects, strict=True):
        assert {key: now[key] for key in old if key != "line"} == {key: old[key] for key in old if key != "line"}


@pytest.mark.parametrize(
    ("name", "rule"), [("changchun-two-sided", "changchun.minimum"), ("bragging-same-rank", "bragging.all-pass")]
)
def test_an_old_record_is_legal_only_because_of_its_format(tutor, name, rule):
    code, result = checked(tutor, (OLD / "records" / f"{name}.yaml").read_text().replace("format: 1", "format: 2"))
    assert code == 1 and rule in result["rules"]


def test_an_old_game_is_played_on_and_saved_under_its_own_rules(tutor):
    shutil.copy(OLD / "records" / "changchun-unfinished.yaml", "game.yaml")
    tutor("play", "--resume", "game.yaml", "--watch", "--save", "game.yaml")
    assert "format: 2\nhouse:\n  minimum: no\n  cap: 32\n" in Path("game.yaml").read_text()
    assert tutor("check", "game.yaml", "--json").objects[0]["finished"]


def test_old_installed_packs_open_whole(tutor, old_home):
    ran = tutor("pack", "list", "--json")
    assert [(pack["name"], pack["scenarios"], pack["lessons"]) for pack in ran.objects] == [
        ("family", 2, 1),
        ("jilin", 8, 1),
    ]
    assert not ran.err and "3 of 3 right" in tutor("quiz", "family", typed="1m 4m\n0\nyes\n").out
    assert "Right: 1m 4m" in tutor("learn", "family/ends", typed="1m 4m\n").out


def test_old_settings_and_the_old_store_open_whole(tutor, old_home):
    assert "three-suits=no, kong-pay=1 2 2 4" in tutor("settings").out
    answered = {
        row["id"]: (row["right"], row["answers"]) for row in tutor("progress", "--json").objects if row["answers"]
    }
    assert answered == {"changchun.ready": (1, 2), "changchun.whirlwind": (0, 1)}
    started = {row["id"]: row["answered"] for row in tutor("lessons", "--json").objects if row["status"] == "started"}
    assert started == {"changchun-waits": 2, "jilin/eggs": 1}


def test_an_old_export_imports_whole(tutor):
    assert "Imported 3 new" in tutor("progress", "--import", OLD / "export.json").out
    assert "three-suits=no" in tutor("settings").out


@pytest.mark.parametrize(
    ("more", "code", "answer", "advised"),
    [
        ("ask: wins", 0, False, False),
        ("ask: wins\nanswer: no", 0, False, False),
        ("ask: wins\nanswer: yes", 1, False, True),
        ("ask: wins\nrule: shape", 1, False, True),
        ("ask: fan", 2, None, True),
        ("ask: fan\nanswer: 7", 2, None, False),
        ("ask: wins\nformat: 1", 0, True, False),
        ("ask: wins\nformat: 1\nhouse: {minimum: yes}", 0, False, False),
        ("ask: wins\nanswer: yes\nformat: 2", 1, False, False),
        ("ask: wins\nanswer: yes\nhouse: {minimum: yes}", 1, False, False),
    ],
)
def test_a_scenario_with_no_format_gets_todays_defaults_and_no_others(tutor, more, code, answer, advised):
    ran_code, result = checked(tutor, TWO_SIDED + more)
    assert (ran_code, result.get("answer"), "tutor upgrade" in str(result)) == (code, answer, advised)
    assert "notices" not in result


def test_a_quiz_marks_by_todays_defaults_whatever_the_file_answers(tutor):
    Path("a.yaml").write_text(f"{TWO_SIDED}ask: wins\nanswer: yes\n")
    assert "1 of 1 right" in tutor("quiz", "a.yaml", typed="no\n").out


def test_only_format_1_lets_an_impossible_position_pass_and_with_a_notice(tutor):
    text = "game: changchun\ntitle: t\nposition: {hand: 19m 19p 19s 1234567z, ready: yes}\nask: waits\nanswer: none\n"
    code, result = checked(tutor, text)
    assert code == 2 and "no wait" in result["error"]
    assert checked(tutor, f"{text}format: 1", "--strict")[0] == 1
    ran = tutor("check", "a.yaml", "--format", "github")
    assert ran.code == 0 and ran.out.startswith("::warning file=a.yaml,line=1")


def test_a_manifests_format_holds_for_files_that_name_none(tutor):
    Path("pack.yaml").write_text("format: 1\n")
    assert checked(tutor, f"{TWO_SIDED}ask: wins\n")[1]["answer"] is True
    assert checked(tutor, f"{TWO_SIDED}ask: wins\nformat: 2\n")[1]["answer"] is False


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f"{TWO_SIDED}ask: wins\nanswer: yes", "minimum=no."),
        ("game: changchun\nposition: {hand: kong 2222m}\nask: kong-pay\nanswer: 3", "kong-pay=3 5 5 10."),
        ("game: sichuan\nposition: {hand: god 9 6, offered: 8}\nask: may pass\nanswer: no", "wild-eats=must."),
    ],
)
def test_a_wrong_answer_names_the_house_rule_that_would_make_it_right(tutor, text, named):
    code, result = checked(tutor, f"format: 2\n{text}")
    assert code == 1 and result["problems"][0].endswith(f"under the house rule {named}")


def test_an_answer_that_no_house_rule_explains_names_none(tutor):
    _, result = checked(tutor, "game: sichuan\nposition: {offered: 6}\nask: partners\nanswer: 5")
    assert "house rule" not in result["problems"][0]
