import re
import subprocess
from pathlib import Path

import pytest

from engines import GAME_NAMES
from tests.helpers import COMMAND, Terminal, environment, fixed_questions, typed_answers
from tests.shortcuts import share_drills, store_without_syncing
from tutor.activities.questions import quiz
from tutor.content.items.lessons import Page
from tutor.content.library import course
from tutor.progress.store import Bookmark, Store

EATING = ["yes", "no", "yes", "no", "yes", "no", "eat Earth, eat 6-6", "skip", "skip", "skip", "skip all"]


def answers_for(lesson, fresh_scenario):
    """The right answers, with the lesson's drills fixed by a bookmark."""
    Store(print).keep_place(Bookmark(lesson.id, lesson.game.id, seed=7))
    steps = [step for step in lesson.steps if not isinstance(step, Page)]
    return [
        answer
        for at, (step, fixed) in enumerate(zip(steps, fixed_questions(lesson), strict=True))
        for answer in typed_answers(
            fixed or fresh_scenario(lesson.game, step.rule, f"7/{at}", lesson.game.default_house)
        )
    ]


def status(tutor, lesson):
    [row] = [row for row in tutor("lessons", "--json").objects if row["id"] == lesson]
    return row["status"], row["answered"]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_whole_course_is_finished_through_the_command(tutor, monkeypatch, sample, game, language):
    fresh_scenario = share_drills(monkeypatch, sample)
    store_without_syncing(monkeypatch)
    lessons = course(game)
    typed = "\nyes\n".join("\n".join(answers_for(lesson, fresh_scenario)) for lesson in lessons) + "\n"
    ran = tutor("learn", lessons[0].id, "--lang", language, typed=typed)
    assert ran.code == 0 and not ran.err
    assert "✗" not in ran.out and f"tutor play {game}" in ran.out.splitlines()[-1]
    assert {row["status"] for row in tutor("lessons", game, "--json").objects} == {"finished"}
    if language == "zh":
        prose = re.sub(r"`.*?`|›.*|\S+=\S+|\b\w+-[\w-]+", "", ran.out)
        assert re.findall(r"[a-z]{3,}", prose) == []


def test_another_process_makes_the_same_drills_from_a_bookmark(sample):
    lessons = [lesson for game in GAME_NAMES for lesson in course(game)]
    quick = [lesson for lesson in lessons if lesson.id in ("sichuan-test", "sichuan-discarding")]
    assert len(quick) == 2
    for lesson in sample(quick, lessons):
        typed = "\n".join(answers_for(lesson, quiz.fresh_scenario)) + "\n"
        command = [*COMMAND, "learn", lesson.id]
        ran = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", env=environment(), check=True)
        assert "Lesson finished" in ran.stdout and "✗" not in ran.stdout and not ran.stderr


def test_a_lesson_on_a_terminal_with_a_wrong_answer_a_hint_and_ctrl_c():
    terminal = Terminal("learn", "sichuan-eating")
    assert terminal.wait() and "Must you eat this 5-6?" in terminal.text
    terminal.type("hint")
    assert "Hint 1 of 2: Look at 4-5" in terminal.text
    terminal.type("no")
    assert "✗ Not so. The answer is yes." in terminal.text and "If you also held 5-6" in terminal.text
    terminal.type("n\t")
    assert "› no" in terminal.text and "✓ Right: no." in terminal.text
    assert not terminal.send("\x03") and terminal.child.exitstatus == 0 and "Your place is saved" in terminal.text

    terminal = Terminal("learn", "--plain")
    assert terminal.wait() and "3 of 11" in terminal.text
    for answer in EATING[2:]:
        terminal.type(answer)
    assert "Once more · 1 of 11" in terminal.text
    terminal.type("是")
    assert "Lesson finished" in terminal.text
    assert not terminal.send("\x04") and "Traceback" not in terminal.raw


def test_a_small_terminal_pauses_before_text_scrolls_away():
    terminal = Terminal("learn", "sichuan-1", rows=24)
    assert terminal.wait() and "Reading the cards" in terminal.text and "Press Enter to go on" in terminal.text
    assert terminal.type("") and "· 1 of" in terminal.text
    terminal = Terminal("learn", "sichuan-1", rows=24)
    assert terminal.wait() and not terminal.type("quit") and "Your place is saved" in terminal.text


def test_the_first_run_asks_for_a_game_and_later_runs_go_on(tutor):
    assert "You win!" in tutor("learn", typed="poker\n川牌\n" + "skip\n" * 5 + "yes\n9\n").out
    again = tutor("learn").out
    assert "Sichuan · 2 of" in again and "Which game" not in again


def test_an_unreadable_answer_is_asked_again_and_not_marked(tutor):
    out = tutor("learn", "sichuan", "3", typed="perhaps\n\nYes!\n").out
    assert "neither yes nor no" in out and "✗" not in out
    assert [(row["answers"], row["right"]) for row in tutor("progress", "--json").objects if row["answers"]] == [(1, 1)]


def test_skip_back_and_quit(tutor):
    out = tutor("learn", "sichuan-eating", typed="skip\nskip\nback\nquit\nyes\n").out
    assert re.findall(r"(\d) of 11", out) == ["1", "2", "3", "2"] and status(tutor, "sichuan-eating") == ("started", 1)


def test_a_missed_question_comes_back_even_after_a_break(tutor):
    tutor("learn", "sichuan-eating", typed="\n".join(["no", *EATING[1:]]) + "\n")
    assert status(tutor, "sichuan-eating")[0] == "started"
    assert "Lesson finished" in tutor("learn", typed="yes\n").out


def test_a_drill_in_a_lesson_is_the_same_on_return(tutor):
    first = tutor("learn", "bragging-test").out
    assert "1 of " in first and tutor("learn", "bragging-test").out == first


def test_a_partly_right_list_is_told_what_is_missing_and_extra(tutor):
    Path("a.yaml").write_text("game: changchun\nposition: {hand: 999m 4567p 234s 678s}\nask: waits\n")
    out = tutor("quiz", "a.yaml", typed="hint\nhint\n4p 5p\n").out
    assert "Missing: 7p. Extra: 5p." in out and "the answer would be" in out
    assert not re.search("[47]p", out[out.index("Hint 1") : out.index("› 4p")])


def test_an_author_tries_a_lesson_from_its_file_with_scenarios_from_beside_it(tutor):
    for folder in ("lessons", "scenarios"):
        Path(folder).mkdir()
    Path("scenarios/a.yaml").write_text("game: sichuan\nid: mine\nhint: Hm.\nposition: {offered: 6}\nask: partners\n")
    Path("lessons/a.yaml").write_text("game: sichuan\nlesson: a\nsteps:\n  - say: Hello.\n  - quiz: mine\n")
    out = tutor("learn", "lessons/a.yaml", typed="hint\n" * 4 + "4\n").out
    assert "Hello." in out and "Hint 2 of 3: Hm." in out and "no more hints" in out and "Lesson finished" in out
    Path("scenarios/a.yaml").unlink()
    assert 'a.yaml:5:11: No scenario has the id "mine"' in tutor("check", "lessons").err


def test_a_quiz_marks_by_the_engine_not_by_the_file(tutor):
    Path("a.yaml").write_text("game: sichuan\nposition: {offered: 6}\nask: partners\nanswer: 5\n")
    ran = tutor("quiz", "a.yaml", typed="4\n")
    assert "1 of 1 right" in ran.out and "disagrees with the engine" in ran.err
