"""Checking a play-through."""

import pytest

from tests.activities.play_throughs.stories import BLUFF, FIRST_WIN, FORGOTTEN_CHECK, MUST_EAT
from tests.activities.written import read, write
from tutor.content.staging import MoveStop, Narration, QuestionStop, stage


@pytest.fixture
def check(tutor):
    def run(text, *options):
        write("story.yaml", text)
        ran = tutor("check", "story.yaml", "--json", *options)
        [found] = ran.objects
        return ran.code, found

    return run


def test_it_is_refereed_as_a_record_and_counts_what_it_asks(check):
    code, found = check(FIRST_WIN)
    assert code == 0
    assert {key: found[key] for key in ("id", "asked", "moves", "winner", "pay", "ok")} == {
        "id": "first-win", "asked": 3, "moves": 6, "winner": 1, "pay": [32, 0, 0, -32], "ok": True,
    }  # fmt: skip


def test_each_step_has_the_table_as_it_then_stands():
    said, declare, posed, win = stage(read(FIRST_WIN)).beats
    assert [type(beat) for beat in (said, declare, posed, win)] == [Narration, MoveStop, QuestionStop, MoveStop]
    assert said.table is declare.table and len(declare.table.scene(1).cards_in_hand) == 14
    assert [move.cards for move in declare.right] == [("1z",), ("5p",)]
    assert posed.scenario.verdict.answer == ["5p"] and posed.scenario.position.ready
    assert win.turn.position.tile == "5p"


def test_a_question_after_the_end_is_on_the_learners_last_move():
    assert stage(read(FIRST_WIN + "  - pose: pay\n")).beats[-1].scenario.verdict.answer == [32, 0, 0, -32]


@pytest.mark.parametrize(
    ("story", "old", "new", "code", "line", "words"),
    [
        (FIRST_WIN, "[ready 5p]", "[ready 5p, ready 2m]", 1, 12, "cannot declare"),
        (FIRST_WIN, "ask: 1 ready 1z", "ask: 1 ready 2m", 1, 12, "cannot declare"),
        (FIRST_WIN, "also: [ready 5p]", "rule: whirlwind", 1, 12, "what decides this"),
        (FIRST_WIN, "ask: 1 win", "ask: 2 win", 2, 19, "the learner is seat 1"),
        (FIRST_WIN, "- 3 draw 8s", "- ask: 1 draw", 2, 16, "no decision"),
        (FIRST_WIN, "pose: waits", "pose: wats", 2, 14, "waits"),
        (FIRST_WIN, "pose: waits", "pose: fan", 2, 14, "cannot be asked here"),
        (FIRST_WIN, "say: One", "sai: One", 2, 11, 'Did you mean "say"'),
        (FIRST_WIN, "also:", "alos:", 2, 13, 'Did you mean "also"'),
        (FIRST_WIN, "- 2 discard 4z", "- foul: 2 discard 4z", 1, 15, "finds none"),
        (FIRST_WIN, "seat: 1", "opens-after: 1", 2, 4, "after 0 moves"),
        (FIRST_WIN, "play-through: first-win", "note: none", 2, 1, "`play-through` is missing"),
        (FIRST_WIN, "play-through:", "playthrough:", 2, 2, 'mean "play-through"'),
        (MUST_EAT, "ask: 2", "2", 2, 9, "at least one"),
        (MUST_EAT, "4-5 5-5}", "4-5 ?}", 2, 10, "not all known"),
        (FORGOTTEN_CHECK, "foul: 1 keep", "1 keep", 1, 14, "check"),
        (FORGOTTEN_CHECK, "foul: 1 eat", "1 eat", 1, 17, "a foul too"),
    ],
)
def test_a_slip_is_named_with_its_line(check, story, old, new, code, line, words):
    assert old in story
    if words == "at least one":
        story = story.replace("    rule: must-eat\n    hint: Count your spare cards.\n", "")
    found_code, found = check(story.replace(old, new))
    assert (found_code, found["line"], found["ok"]) == (code, line, False)
    assert words in (found.get("error") or found["explanation"])


def test_a_foul_that_is_meant_passes_and_has_its_price(check):
    code, found = check(FORGOTTEN_CHECK)
    assert code == 0 and "sichuan.check-foul" in found["rules"]
    assert found["pay"][0] < 0 and sum(found["pay"]) == 0


def test_other_ways_of_writing_a_step_read_the_same():
    loose = FIRST_WIN.replace("also: [ready 5p]", "Also： 1 ready 5p").replace("- 2 discard 4z", "- 2: discard 4z")
    loose = loose.replace("ask: 1 win", "ask: win").replace("  1: 123m", "  1：123m")
    assert read(loose).setup == read(FIRST_WIN).setup and read(loose).lines == read(FIRST_WIN).lines
    assert read(loose).steps[1].also == read(FIRST_WIN).steps[1].also


def test_a_strict_check_wants_a_title_and_only_mentions_a_doubtful_move(check):
    assert check(BLUFF.replace("title: A bluff\n", ""), "--strict")[0] == 1
    code, found = check(MUST_EAT.replace("discard 4-5", "discard 5-5"), "--strict")
    assert code == 0 and "line 13" in found["notices"][0]
    assert "notices" not in check(MUST_EAT, "--strict")[1]


def test_a_pack_of_one_play_through_installs_and_is_a_lesson(tutor):
    write("club/story.yaml", MUST_EAT)
    assert tutor("pack", "add", "club").code == 0
    assert "2 of 2 right" in tutor("learn", "club", typed="eat\ndiscard 4-5\n").out


def test_a_treasure_that_another_has_looked_at_is_hidden_from_a_learner_who_has_not_declared():
    story = read("""game: changchun
play-through: hidden
start: {turn: 1, dealer: 1, seats: {1: 147m 258p 3579s 1224z, 2: {ready: yes}}}
moves: [1 discard 1z, 2 look 4p, pose: distance]
seat: 1
""")
    assert stage(story).beats[0].table.for_display(1).treasure is None


def test_moves_that_are_also_right_may_be_parted_by_commas():
    also = read(FIRST_WIN.replace("[ready 5p]", "ready 5p, discard 1z")).steps[1].also
    assert [move.verb for move in also] == ["ready", "discard"]
