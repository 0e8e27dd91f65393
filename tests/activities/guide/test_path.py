"""The choice of the next thing, and the fitting of the path to the days left."""

from datetime import date, datetime, timedelta

import pytest

from tutor.activities.guide.path import Role, Standing, Stop, Thing, minutes_of, path_from
from tutor.progress.exams import ExamSat
from tutor.progress.memory import DAY
from tutor.progress.plans import Joining, Plan, TableRules

NOW = datetime(2025, 3, 12, 18).timestamp()
TODAY = date(2025, 3, 12)
BEFORE = NOW - 3 * DAY
ROLES = {"first": Role.FIRST_HAND, **dict.fromkeys("abcde", Role.RULES), "test": Role.TEST, "advice": Role.ADVICE}
ALONE = Plan(joining=Joining.NO)


def standing(done=0, when=BEFORE, plan=ALONE, **more):
    """Eight lessons of ten minutes, of which the first `done` were finished a second apart."""
    lessons = [Stop(name, role, 10, when + at if at < done else None) for at, (name, role) in enumerate(ROLES.items())]
    return Standing(lessons, more.pop("last_lesson", lessons[done - 1].id if done else None), plan=plan, **more)


def table_in(days, **more):
    return Plan(joining=Joining.YES, day=TODAY + timedelta(days), **{"rules": TableRules.KNOWN} | more)


def exam(fouls=True, money=True, play=True, time=NOW - DAY):
    return ExamSat("id", "sichuan", time, fouls and money and play, fouls, money, play)


def names(steps):
    return " ".join(step.lesson or step.thing.upper() for step in steps)


def left(*arguments, **more):
    return names(path_from(standing(*arguments, **more), NOW).steps)


def test_a_newcomer_plays_a_hand_before_any_question_about_a_table():
    assert left(plan=Plan()) == "first DATE a b GAME c d e GAME test advice GAME EXAM"


def test_a_game_is_owed_until_a_hand_has_been_played():
    assert left(3).startswith("GAME c")
    assert left(4).startswith("GAME d")
    assert left(3, hands=[NOW]) == "c d e GAME test advice GAME EXAM"


def test_games_that_were_missed_are_made_up_for_by_one():
    assert left(8) == "GAME EXAM"
    assert left(8, hands=[BEFORE - DAY]) == "GAME EXAM"
    assert left(8, hands=[NOW]) == "EXAM"


def test_someone_who_has_played_a_lot_is_not_sent_to_play_more():
    assert left(3, hands=[BEFORE - DAY] * 3) == "c d e test advice EXAM"


def test_lessons_go_on_from_the_last_and_come_round_to_those_jumped_over():
    assert left(1, last_lesson="d", hands=[NOW] * 3) == "d e test advice a b c EXAM"


def test_a_lesson_that_was_broken_off_comes_before_everything():
    path = left(3, last_lesson="c", broken_off=Thing.LESSON, plan=Plan(), due=5, due_from_before=5)
    assert path == "c DATE REVIEW GAME d e GAME test advice GAME EXAM"


def test_an_unfinished_game_comes_at_once_if_it_was_the_last_thing_and_else_when_a_game_is_due():
    assert left(1, has_unfinished_game=True, broken_off=Thing.GAME).startswith("RESUME a")
    assert left(0, has_unfinished_game=True, broken_off=Thing.GAME).startswith("RESUME first")
    assert left(1, has_unfinished_game=True).startswith("a b RESUME c d e GAME")
    assert left(8, has_unfinished_game=True, broken_off=Thing.GAME) == "RESUME EXAM"


def test_a_game_with_mistakes_is_gone_over_next():
    assert left(3, hands=[NOW], has_game_to_go_over=True).startswith("REPLAY c")


def test_what_was_met_today_waits_for_the_exam_and_what_is_older_comes_first():
    assert left(7, hands=[NOW] * 3, due=4) == "advice REVIEW EXAM"
    assert left(7, hands=[NOW] * 3, due=4, due_from_before=1) == "REVIEW advice EXAM"


def test_what_is_ruled_out_is_not_offered():
    assert left(7, due=4, ruled_out=frozenset({Thing.REVIEW, Thing.GAME, Thing.EXAM})) == "advice"


@pytest.mark.parametrize(
    ("failed", "expected"),
    [
        (exam(money=False), "PRACTICE EXAM"),
        (exam(fouls=False), "PRACTICE GAME EXAM"),
        (exam(play=False), "PRACTICE GAME EXAM"),
    ],
)
def test_a_failed_exam_leads_to_what_mends_it(failed, expected):
    assert left(8, hands=[BEFORE] * 3, exam=failed, due=2, plan=ALONE._replace(weak=("sichuan.steal",))) == expected
    assert left(8, hands=[BEFORE] * 3 + [NOW], exam=failed) == "EXAM"


def test_unsound_play_brings_back_the_lessons_on_it_however_short_the_time():
    hurried = {"plan": table_in(0), "has_card": True, "hands": [NOW] * 3}
    assert left(6, exam=exam(money=False), **hurried) == "EXAM"
    assert left(6, exam=exam(play=False), **hurried) == "advice EXAM"


def test_after_a_pass_come_the_card_and_then_what_keeps_it_fresh():
    assert left(7, exam=exam(), plan=table_in(9), due=3, due_from_before=1) == "CARD REVIEW advice GAME"
    assert left(8, exam=exam(), plan=table_in(9), due=3, has_card=True) == "GAME"
    assert left(8, exam=exam()) == "GAME"


def test_a_pass_under_other_rules_is_not_readiness():
    changed = standing(8, exam=exam(), hands=[NOW], plan=table_in(9, rules_changed=NOW))
    assert not changed.is_ready and [step.why for step in path_from(changed, NOW).steps] == ["new-rules"]


@pytest.mark.parametrize(
    ("plan", "has_house_rules", "first"),
    [
        ({"rules": TableRules.NOT_ASKED}, False, "SURVEY"),
        ({"rules": TableRules.NOT_ASKED}, True, "a"),
        ({"rules": TableRules.PUT_OFF}, True, "SURVEY"),
        ({"rules": TableRules.SHEET_WRITTEN, "reminded": TODAY}, False, "a"),
        ({"rules": TableRules.SHEET_WRITTEN, "reminded": TODAY - timedelta(1)}, False, "SURVEY"),
    ],
)
def test_the_tables_rules_are_brought_up_once_a_day_until_they_are_known(plan, has_house_rules, first):
    assert left(1, plan=table_in(9, **plan), has_house_rules=has_house_rules).split()[0] == first


def test_a_table_today_gets_the_card_the_rules_a_game_and_the_exam():
    path = path_from(standing(1, plan=table_in(0), due=2, due_from_before=2), NOW)
    assert names(path.steps) == names(path.today) == "CARD a b c d e GAME REVIEW EXAM"
    assert [stop.id for stop in path.left_out] == ["test", "advice"]


@pytest.mark.parametrize(
    ("days", "today", "left_out"),
    [
        (1, "CARD a b c d e GAME EXAM", 2),
        (2, "a b c d e", 1),
        (3, "a b GAME c d", 0),
        (6, "a b GAME", 0),
        (60, "a b", 0),
    ],
)
def test_the_path_is_shared_among_the_days(days, today, left_out):
    path = path_from(standing(1, plan=table_in(days)), NOW)
    assert (names(path.today), len(path.left_out), path.days_left) == (today, left_out, days)


def test_todays_share_shrinks_as_it_is_done_and_returns_tomorrow():
    shares = [names(path_from(standing(done, NOW - 60, table_in(60)), NOW).today) for done in range(3)]
    assert shares == ["first a", "a", ""]
    assert names(path_from(standing(2, NOW - 60, table_in(60)), NOW + DAY).today) == "b GAME"


def test_what_was_left_out_does_not_come_back_as_the_day_is_worked_through():
    assert left(6, NOW - 60, table_in(0), has_card=True, hands=[NOW]) == "EXAM"


def test_with_no_date_nothing_is_shared_or_left_out():
    path = path_from(standing(1, plan=table_in(0)._replace(day=None)), NOW)
    assert (path.today, path.left_out, path.days_left, minutes_of(path.steps)) == (None, [], None, 125)


def test_a_date_that_has_passed_is_asked_about_and_hurries_nobody():
    path = path_from(standing(1, plan=table_in(-1)), NOW)
    assert (path.steps[0].thing, path.steps[0].why, path.today, path.left_out) == (Thing.DATE, "passed", None, [])
