"""Nothing in an evening's file is lost, whoever else is at it."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.helpers import COMMAND, Terminal, environment
from tutor.activities.activity import Quit
from tutor.content.faults import file_fault
from tutor.content.saving import disk
from tutor.terminal.prompt import Prompt

MARK = "# An evening scored with rules-tutor.\n"
HEAD = MARK + "game: changchun  # at Nan's\nevening: [Ann, Bo, Cy, Di]\nstake: 2  # yuan\nhands:\n"
ANN = "  - {winner: Ann, fan: 1}\n"
BO = "  - {winner: Bo, fan: 2}\n"
CY = "  - {winner: Cy, fan: 3}\n"
NEW = ["--game", "changchun", "--players", "Ann,Bo,Cy,Di"]
FILE = Path("e.yaml")


@pytest.fixture
def typing(tutor, monkeypatch):
    """Each step is a line to type, or something that happens while the tutor waits for one."""

    def run(*steps):
        left = list(steps)

        def read(*_):
            while left and callable(left[0]):
                left.pop(0)()
            if not left:
                raise Quit
            return left.pop(0)

        with monkeypatch.context() as patch:
            patch.setattr(Prompt, "read", read)
            return tutor("score", FILE)

    return run


def writing(text):
    return lambda: FILE.write_text(text)


def test_comments_stay_where_they_were_and_so_does_the_mode(typing):
    FILE.write_text(HEAD + "  # before tea\n" + ANN.replace("\n", "  # lucky\n") + "# tea\n\n# Nan's\nnote: Friday\n")
    FILE.chmod(0o600)
    typing("Bo self-drawn 2 fan", "fix 1 Cy self-drawn 3 fan")
    hands = "  # before tea\n" + CY.replace("\n", "  # lucky\n") + BO
    assert FILE.read_text() == HEAD + hands + "# tea\n\n# Nan's\nnote: Friday\n"
    assert FILE.stat().st_mode & 0o777 == 0o600 and os.listdir() == ["e.yaml"]


def test_a_correction_keeps_the_note_and_undoing_gives_back_the_very_lines(typing):
    text = HEAD + "  - winner: Ann  # was it?\n    fan: 1\n    note: 'table #2'\n" + BO + "# end\n"
    FILE.write_text(text)
    typing("fix 1 Cy self-drawn 3 fan", "remove 1", "drawn", "undo", "undo", "undo")
    assert FILE.read_text() == text
    typing("fix 1 Cy self-drawn 3 fan")
    fixed = "  - {note: 'table #2', winner: Cy, fan: 3}  # was it?\n"
    assert FILE.read_text() == HEAD + fixed + BO + "# end\n"
    typing("remove 1")
    assert FILE.read_text() == HEAD + "  # " + fixed.lstrip() + BO + "# end\n"


@pytest.mark.parametrize(
    ("hands", "is_kept_as_it_is"),
    [
        ("hands:\n- {winner: Ann, fan: 1} # mine\n", True),
        ("hands:\n\t- {winner：Ann，fan：1} # mine", True),
        ("hands:\n    -   winner: Ann\n        fan: 1 # mine\n...\n", True),
        ("hands: [{winner: Ann, fan: 1}] # mine\n", False),
        ("hands:\n  -\n    winner: Ann # mine\n    fan: 1\n", False),
    ],
)
@pytest.mark.parametrize("saved_as", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_a_hand_is_added_however_the_file_was_written(tutor, typing, hands, is_kept_as_it_is, saved_as):
    text = "game: changchun\nevening: [Ann, Bo, 老王, 小李]\n" + hands
    FILE.write_text(text, saved_as, newline="\r\n")
    before = FILE.read_bytes()
    typing("Bo self-drawn 2 fan")
    after = FILE.read_text("utf-8-sig")
    assert tutor("check", FILE, "--json").objects[0]["totals"] == {"Ann": 4, "Bo": 12, "老王": -8, "小李": -8}
    assert "# mine" in after and after.startswith(MARK + text.removesuffix("...\n")) == is_kept_as_it_is
    assert Path("e.yaml.orig").read_bytes() == before and b"\r\n" in FILE.read_bytes()


@pytest.mark.parametrize("hands", ["", "hands:\n", "hands: []\n"])
def test_an_evening_with_no_hands_yet(typing, hands):
    FILE.write_text(HEAD.replace("hands:\n", hands))
    typing("Ann self-drawn 1 fan")
    assert FILE.read_text().replace("hands: \n", "hands:\n") == HEAD + ANN


def test_removing_a_hand_that_another_refers_to_loses_neither_that_one_nor_the_file(tutor, typing):
    text = HEAD + "  - &usual {winner: Ann, fan: 1}\n  - *usual\n"
    FILE.write_text(text)
    typing("remove 1")
    assert FILE.read_text().endswith("hands:\n" + ANN) and Path("e.yaml.orig").read_text() == text


def test_an_edit_made_meanwhile_is_taken_in(typing):
    FILE.write_text(HEAD + ANN)
    edited = HEAD.replace("stake: 2", "stake: 5").replace("Di", "Dee") + BO
    out = typing(writing(edited), "Cy self-drawn 3 fan").out
    assert FILE.read_text() == edited + CY and "changed from elsewhere" in out and "Dee pays" in out


def test_a_correction_is_not_made_to_a_sheet_that_has_not_been_seen(typing, home):
    FILE.write_text(HEAD + ANN + BO + CY)
    out = typing(writing(HEAD + BO + CY), "remove 1").out
    assert FILE.read_text() == HEAD + BO + CY and "type that again" in out
    assert [spare.read_text() for spare in (home / "unsaved").iterdir()] == [HEAD + ANN + BO + CY]


def test_a_result_that_an_editors_older_copy_drops_is_named_and_kept(typing, home):
    older = HEAD + "  - {kongs: {Bo: kong 5555m}}\n"
    FILE.write_text(older)
    out = typing("Cy self-drawn 3 fan", writing(older + "# tea\n"), "drawn").out
    [earlier] = (home / "unsaved").iterdir()
    assert "winner: Cy" in earlier.read_text() and FILE.read_text() == older + "# tea\n"
    assert "Hand 1 is gone or different. It was: {kongs" in out and out.count(earlier.name) == 2


def test_an_unsaved_hand_that_no_longer_fits_is_named_and_holds_up_no_other(typing, home):
    FILE.write_text(HEAD)
    renamed = HEAD.replace("Cy", "Cyril")
    ran = typing(writing("hands: ["), "Cy self-drawn 3 fan", writing(renamed), "Ann self-drawn 1 fan")
    assert FILE.read_text() == renamed + ANN and "Enter it again: {winner: Cy, fan: 3}" in ran.err
    assert [spare.read_text() for spare in (home / "unsaved").glob("*.yaml")] == [HEAD + CY]


def test_undo_takes_back_ones_own_hand_and_not_the_other_scorers(typing):
    FILE.write_text(HEAD)
    typing("Ann self-drawn 1 fan", writing(HEAD + ANN + BO), "show", "undo")
    assert FILE.read_text() == HEAD + BO


def test_a_hand_typed_while_the_file_is_broken_waits_for_it_to_be_mended(typing, home):
    FILE.write_text(HEAD)
    broken = HEAD + "  - {winner: Ann, fan\n"

    def is_kept_apart():
        assert FILE.read_text() == broken
        assert [spare.read_text() for spare in (home / "unsaved").iterdir()] == [HEAD + BO]

    ran = typing(writing(broken), "Bo self-drawn 2 fan", is_kept_apart, writing(HEAD + ANN))
    assert FILE.read_text() == HEAD + ANN + BO and not list((home / "unsaved").iterdir())
    assert ran.code == 0 and "not in it" in ran.err


@pytest.mark.parametrize("refused", ["e.yaml", "*.yaml"])
def test_an_evening_that_cannot_be_saved_says_so_and_is_still_somewhere(typing, monkeypatch, home, refused):
    def replace(file, *arguments, usual=disk.replace, **more):
        if Path(file).match(refused):
            raise file_fault(file, PermissionError())
        usual(file, *arguments, **more)

    FILE.write_text(HEAD)
    monkeypatch.setattr(disk, "replace", replace)
    ran = typing("Ann self-drawn 1 fan", "Bo self-drawn 2 fan", "done")
    kept = [spare.read_text() for spare in (home / "unsaved").iterdir()]
    assert ran.code == 2 and "could not be saved" in ran.out and "To go on" not in ran.out
    if refused == "e.yaml":
        assert kept == [HEAD + ANN + BO]
    else:
        assert ran.out.endswith(HEAD + ANN + BO)
    assert ("may have hands" in typing().err) == bool(kept)


def test_two_tutors_on_one_file_lose_no_hand(tutor):
    FILE.write_text(HEAD)
    scorers = []
    for name in ("Ann", "Bo"):
        Path(name).write_text(f"pay {name} 1 Di -1\n" * 60)
        with open(name) as typed:
            scorers.append(
                subprocess.Popen([*COMMAND, "score", FILE], stdin=typed, stdout=subprocess.DEVNULL, env=environment())
            )
    assert [scorer.wait() for scorer in scorers] == [0, 0]
    assert tutor("check", FILE, "--json").objects[0]["totals"] == {"Ann": 60, "Bo": 60, "Cy": 0, "Di": -120}


@pytest.mark.parametrize("other", [["--stake", 5], ["--house", "cap=4"], ["--new"], ["--players", "Ed,Bo,Cy,Di"]])
def test_other_terms_on_the_same_day_begin_another_evening(tutor, other):
    tutor("score", *NEW, "--stake", 2, typed="Ann self-drawn 1 fan\ndone\n")
    [first] = Path().iterdir()
    before = first.read_text()
    tutor("score", *NEW, "--stake", 2, *other, typed="Bo self-drawn 2 fan\n")
    assert "which has 1 hand" in tutor("score", typed="Cy self-drawn 3 fan\n").out
    assert first.read_text() == before and Path(f"{first.stem}-2.yaml").read_text().endswith("hands:\n" + BO + CY)


def test_the_same_terms_go_on_with_the_days_evening(tutor):
    tutor("score", *NEW, "--stake", 2, typed="Ann self-drawn 1 fan\n")
    tutor("score", *NEW, "--stake", "2.0", typed="Bo self-drawn 2 fan\n")
    assert [file.read_text().partition("hands:\n")[2] for file in Path().iterdir()] == [ANN + BO]


@pytest.mark.parametrize("other", [["--stake", 5], ["--house", "cap=4"], ["--new"]])
def test_a_named_evening_is_not_repriced_unasked(tutor, other):
    FILE.write_text(HEAD + ANN)
    assert tutor("score", FILE, *other, typed="yes\n").code == 2 and FILE.read_text() == HEAD + ANN


def test_a_named_evening_is_repriced_on_a_yes_or_if_it_had_no_stake(tutor):
    FILE.write_text(HEAD + ANN)
    terminal = Terminal("score", "e.yaml", "--stake", "5")
    assert terminal.wait() and terminal.type("yes") and not terminal.type("done")
    assert FILE.read_text() == HEAD.replace("stake: 2", "stake: 5") + ANN
    FILE.write_text(HEAD.replace("stake: 2  # yuan\n", "") + ANN)
    assert "Bo pays Ann 2.0 (4 stakes)" in tutor("score", FILE, "--stake", "0.5").out
    assert FILE.read_text() == HEAD.replace("2  # yuan", "0.5") + ANN


def test_money_is_exact_however_large(tutor):
    FILE.write_text(HEAD.replace("stake: 2", "stake: 999999999.999999") + "  - {pay: {Ann: 999999999, Bo: -999999999}}")
    assert tutor("check", FILE, "--json").objects[0]["transfers"][0]["money"] == "999999998999999000.000001"
