"""The guide as a learner meets it."""

import json
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from engines import GAME_NAMES
from engines.text.catalogue import say
from tests.activities.driving import NOON, Driver, StillClock, refuse_warning
from tests.activities.survey.lines import line_of
from tests.activities.written import FIRST_DAY, answered, install, write
from tests.helpers import environment
from tutor.activities.activity import Signal
from tutor.activities.exam.exam import Exam
from tutor.activities.guide.guide import Guide
from tutor.activities.guide.sitting import Means, saved_plans
from tutor.activities.learner import Clock, Learner
from tutor.content.library import course
from tutor.progress.memory import DAY, Grade
from tutor.progress.plans import Plan, read_plan
from tutor.progress.settings import change_settings, load_settings
from tutor.progress.store import Bookmark, Store

AT_THE_GUIDE = "Enter for the next thing, or a number"
GOODBYE = "Your place is saved. Run `tutor` to go on."
TODAY = date.fromtimestamp(NOON)
MEANS = Means(
    house_of=lambda game: game.read_house(dict(load_settings().house.get(game.id, {}))),
    card_page=lambda game, house: f"<!DOCTYPE html>card {game.write_house(house)}",
    survey_page=lambda game: "<!DOCTYPE html>questions",
)


def learner(clock=None, warn=refuse_warning):
    """The store goes by the same clock."""
    clock = clock or StillClock()
    return Learner(Store(refuse_warning, now=clock), Clock(clock, clock), "en", warn)


def guided(person, *actions, means=MEANS):
    driver = Driver(Guide(person, means))
    driver.do(*actions)
    return driver


def having_done(count, game="sichuan", plan=None, **more):
    """With a `plan`, as the settings have it."""
    person = learner(**more)
    for lesson in course(game)[:count]:
        person.store.keep_place(Bookmark(lesson.id, game, step=99, finished=True))
    change_settings(lambda settings: settings.plans.update({game: {"joining": "no"} if plan is None else plan}))
    return person


def table_in(days, **more):
    return {"joining": "yes", "day": str(TODAY + timedelta(days)), "rules": "known"} | more


def skip_until(run, label):
    for _ in range(100):
        if run.view.label.startswith(label):
            return run.text
        run.do("skip")
    raise AssertionError(run.view.label)


def advised(run):
    return run.do("hint", "hint").removeprefix("Advice: ").partition(". ")[0]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_newcomer_is_dealt_in_after_one_question_and_then_asked_about_a_table(game):
    run = guided(learner(), game)
    assert course(game)[0].id in [getattr(element, "aside", "") for element in run.happened]
    assert "at a real table" in skip_until(run, "yes / no (Enter")
    assert "Next: Lesson 1, " in run.do("") and run.view.label == AT_THE_GUIDE
    assert "real table" not in guided(learner()).text


def test_a_table_in_three_days_shapes_the_path_and_the_plan_lasts():
    run = guided(having_done(1, plan={}), "", "maybe", "yes", "3/4")
    assert "not clear which day" in run.text
    assert "Your table is in 3 days" in run.do("3") and "How does your table play?" in run.text
    run.do("")
    for shown in (run.text, guided(learner()).text):
        assert "Its house rules are still to be found out." in shown and "Next: Lesson 1, Reading the cards" in shown
        assert "leaves out the course's own test." in shown
    assert "Next: Find out how your table plays" in guided(learner(StillClock(NOON + DAY))).text


def test_stopping_at_the_question_is_no_answer_to_it():
    assert guided(having_done(1, plan={}), "", Signal.STOP).text == GOODBYE
    assert "Next: Say whether" in guided(learner()).text


def test_a_date_that_has_passed_can_be_replaced():
    run = guided(having_done(1, plan=table_in(-2)))
    assert f"Your table was on {TODAY - timedelta(2)}." in run.text
    assert "Your table is tomorrow" in run.do("", "yes", "tomorrow") and "Next: Your pocket card" in run.text


@pytest.mark.parametrize(("reply", "day"), [("", TODAY + timedelta(5)), ("don't know", None), ("0", TODAY)])
def test_the_date_can_be_kept_dropped_or_changed(reply, day):
    guided(having_done(1, plan=table_in(5)), "7", "1", "", reply)
    assert saved_plans()["sichuan"].day == day


def test_the_table_that_is_found_is_followed_and_the_card_is_written_again_for_it():
    run = guided(having_done(1, plan=table_in(0)), "")
    card = Path("sichuan-pocket-card.html")
    assert str(card.absolute()) in run.text and card.read_text().endswith("card {}") and "Next: Lesson 1" in run.text
    run.do("7", "2", "1", "no")
    skip_until(run, AT_THE_GUIDE)
    assert load_settings().house == load_settings().tables["family"] == {"sichuan": {"own-discards": "no"}}
    assert "Next: Your pocket card\nYour house rules have changed" in run.text and "still to be found" not in run.text
    run.do("")
    assert "own-discards" in card.read_text() and "`tutor" not in run.transcript


def test_a_survey_that_is_stopped_is_used_as_far_as_it_went_and_is_still_owed():
    run = guided(having_done(1, plan=table_in(9, rules="")), "", "1", "no", "quit")
    assert load_settings().house == {"sichuan": {"own-discards": "no"}} and "still to be found out" in run.text
    run.do("7", "2", "1", "yes", "quit")
    assert load_settings().tables == {"family": {"sichuan": {}}}


def test_the_sheet_is_written_and_asked_after_next_day():
    run = guided(having_done(1, plan=table_in(9, rules="")), "", "2")
    assert Path("sichuan-questions.html").read_text().endswith("questions") and "Next: Lesson 1" in run.text
    assert "1  Type in the answers" in guided(learner(StillClock(NOON + DAY)), "").text


@pytest.mark.parametrize("way_in", [[], ["7"], [""], ["", "1"]], ids=["guide", "your table", "its rules", "interview"])
def test_the_sheets_line_is_taken_wherever_it_is_pasted(way_in):
    run = guided(
        having_done(1, plan=table_in(9, rules="")), *way_in, line_of("sichuan", "1n", "10=1"), "thanks!", "yes"
    )
    assert load_settings().house == {"sichuan": {"own-discards": "no", "set-pay": "1"}}
    assert run.view.label == AT_THE_GUIDE and "still to be found" not in run.text and "`" not in run.text


def test_a_line_for_another_game_changes_nothing():
    run = guided(having_done(1), line_of("bragging", "1y"))
    assert "This line is about Bragging, and not Sichuan." in run.text and run.view.label == AT_THE_GUIDE
    assert not load_settings().house and not load_settings().tables


def test_a_known_table_can_be_picked():
    run = guided(having_done(1, "bragging", table_in(9, rules="")), "", "3")
    number = next(line.split()[0] for line in run.text.splitlines() if "Cheat" in line)
    assert "now follows the table cheat" in run.do(number) and "still to be found" not in run.text
    assert list(load_settings().house) == ["bragging"]


def test_a_file_of_the_learners_own_is_not_written_over(home):
    write("sichuan-pocket-card.html", "mine")
    assert str(home / "sichuan-pocket-card.html") in guided(having_done(1), "6").text
    assert Path("sichuan-pocket-card.html").read_text() == "mine"


def test_a_place_from_an_earlier_release_is_one_enter_away(home):
    write(home / "settings.json", '{"format": 1, "language": "en"}')
    person = learner()
    person.store.keep_place(Bookmark("sichuan-eating", "sichuan", step=2))
    run = guided(person)
    assert "Lessons: 0 of 14 done." in run.text and "Next: Lesson 3, You must eat" in run.text
    assert "Going on where you left off" in run.do("")
    assert "Next: Lesson 3" in run.do("quit") and run.do("quit") == GOODBYE


def test_a_pack_is_gone_on_with_and_then_the_course(home):
    steps = "[{ask: points, position: {hand: 1-1}, answer: 2}]"
    install(home, "club", all="\n---\n".join(f"{{lesson: {n}, game: sichuan, steps: {steps}}}" for n in ("one", "two")))
    person = having_done(2)
    person.store.keep_place(Bookmark("club/one", "sichuan", step=1, finished=True))
    run = guided(person)
    assert "Lessons: 1 of 2 done." in run.text and "Next: Lesson 2, Spare and tied cards" in run.do("", "2")


def test_the_game_is_the_one_last_chosen_or_studied():
    clock = StillClock()
    having_done(2, "bragging", clock=clock)
    person = having_done(2, clock=clock)
    clock.seconds += 1
    guided(person, "8", "bragging")
    assert guided(person).text.startswith("Bragging")
    clock.seconds += 1
    person.store.keep_place(Bookmark("changchun-tiles", "changchun"))
    assert guided(person).text.startswith("Changchun")


def test_a_finished_lesson_that_is_chosen_starts_again():
    run = guided(having_done(3), "1", "99")
    assert run.text.startswith("Type a number from 0 to 14")
    assert run.do("1").startswith("Reading the cards\nAt any question")


def test_a_review_that_is_skipped_is_not_offered_again_in_the_sitting():
    person = having_done(2)
    answered(person, "sichuan.deck", Grade.WRONG)
    run = guided(person)
    assert "Due for review: 1." in run.text and "Next: A review" in run.text
    assert "Next: Lesson 2" in run.do("", "skip") and "Next: A review" in guided(person).text


def test_with_nothing_due_a_review_is_practice():
    person = having_done(2)
    assert "nothing to review" in guided(person, "2").text
    person.store.record("sichuan.deck", Grade.RIGHT, "lesson", {})
    assert "will be due soonest" in guided(person, "2").text


def test_a_game_that_is_left_is_offered_again():
    run = guided(having_done(1, clock=StillClock(FIRST_DAY)), "3")
    run.do(advised(run))
    assert "Next: Go on with your unfinished game" in run.do("quit")
    run.do("", "quit")
    assert "You have an unfinished game." in run.do("3") and "`tutor" not in run.transcript


def played_lazily(run):
    """With the first legal move each time, to the end of the hand."""
    for _ in range(200):
        if run.view.label in (AT_THE_GUIDE, say("app.analyse.offer")):
            return run.text
        hint = run.do("hint")
        run.do(hint.removeprefix("Legal moves: ").replace(".", ",").split(",")[0] if "Legal" in hint else "skip")
    raise AssertionError(run.text)


@pytest.mark.parametrize("is_present", [False, True])
def test_a_game_with_mistakes_is_offered_for_going_over_once(is_present):
    run = guided(replace(having_done(1, "changchun"), is_present=is_present), "3")
    assert ("Next: Go over that game" in played_lazily(run)) is not is_present
    shown = run.do("no") if is_present else run.do("", "quit")
    assert "Hands played on your own: 1." in shown and "Next: Lesson 1" in shown
    assert "`tutor" not in run.transcript


def test_an_exam_that_is_stopped_changes_nothing():
    run = guided(having_done(1), "5")
    assert run.text.startswith("Exam: Sichuan") and "Exam: not taken yet." in run.do("quit")


def test_a_failed_exam_is_followed_by_practice_even_in_a_later_sitting(monkeypatch):
    def fail(exam):
        exam.learner.store.exams.keep("sichuan", will_not_foul=True, can_count=False, plays_soundly=True)
        yield from ()
        return SimpleNamespace(is_ready=False, to_practise=["sichuan.win"])

    monkeypatch.setattr(Exam, "script", fail)
    run = guided(having_done(99), "5")
    assert "Next: Practise what the exam found weak" in run.text and guided(learner()).text == run.text
    assert saved_plans()["sichuan"].weak == ("sichuan.win",)


def test_only_a_passed_exam_is_called_ready():
    person = having_done(99)
    assert "You are ready" not in guided(person).text
    person.store.exams.keep("sichuan", will_not_foul=True, can_count=False, plays_soundly=False)
    assert "Exam: not passed yet. To work on: counting the money and sound play." in guided(person).text
    person.store.exams.keep("sichuan", will_not_foul=True, can_count=True, plays_soundly=True)
    assert "Exam: passed. You are ready for the table." in guided(person).text


def test_what_the_exam_found_weak_is_practised_once():
    person = having_done(99, plan={"joining": "no", "weak": "sichuan.must-eat sichuan.gone"})
    person.store.exams.keep("sichuan", will_not_foul=False, can_count=True, plays_soundly=True)
    run = guided(person)
    assert "Next: Practise what the exam found weak" in run.text
    run.do("")
    while run.view.label != AT_THE_GUIDE:
        run.do("yes" if run.view.label.startswith("yes") else "pass")
    assert {answer.rule for answer in person.store.answers()} == {"sichuan.must-eat"}
    assert saved_plans()["sichuan"].weak == ()


def test_settings_that_cannot_be_used_are_left_alone_and_the_plan_holds_for_the_sitting(home):
    warnings = []
    person = having_done(1, warn=warnings.append)
    write(home / "settings.json", "{")
    run = guided(person, "", "yes", "9", means=MEANS._replace(house_of=lambda game: game.default_house))
    assert "Your table is in 9 days" in run.do("") and len(warnings) == 1
    assert (home / "settings.json").read_text() == "{"


def test_a_plans_unreadable_values_are_dropped_one_by_one():
    assert read_plan({"day": "soon", "joining": "yes", "chosen": "nan", "rules": "?"}) == Plan(joining="yes")


def test_the_end_of_the_input_ends_the_guide_wherever_it_comes(tutor):
    tutor(typed="sichuan\n")
    for typed in ("", "\n", "1\n", "2\n", "3\n", "4\n", "7\n2\n1\n", "8\n", "nonsense\n"):
        ran = tutor(typed=typed)
        assert (ran.code, ran.err) == (0, "") and ran.out.endswith(f"{GOODBYE}\n")


@pytest.mark.parametrize("options", [["--house", "own-discards=no"], ["--table", "ours"]])
def test_house_rules_with_no_command_reach_the_guide(tutor, home, options):
    write(home / "settings.json", json.dumps({"format": 2, "tables": {"ours": {"sichuan": {"own-discards": "no"}}}}))
    assert AT_THE_GUIDE in tutor(*options, typed="sichuan\nquit\n6\n").out
    assert "At this table" in Path("sichuan-pocket-card.html").read_text("utf-8") and load_settings().house == {}


def test_the_plan_goes_to_another_computer(tutor, monkeypatch, tmp_path):
    having_done(1, plan=table_in(5))
    tutor("progress", "--export", "mine.json")
    monkeypatch.setenv("TUTOR_HOME", str(tmp_path / "other"))
    tutor("progress", "--import", "mine.json")
    assert saved_plans()["sichuan"].day == TODAY + timedelta(5)


def test_the_first_screen_loads_no_game_exam_or_page():
    having_done(3, "changchun")
    program = "import sys, tutor.cli.main as m; m.main([]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], env=environment(), text=True, input="").split()
    late = {"numpy", "tutor.activities.exam", "tutor.activities.games.play", "tutor.pages", "tutor.activities.survey"}
    assert "tutor.activities.guide.guide" in loaded and not late & set(loaded)
