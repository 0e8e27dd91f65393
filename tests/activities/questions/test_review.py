"""A review asks what is due, then the mistakes from games."""

import pytest

from tests.activities.driving import Driver, StillClock, learner
from tests.activities.written import BRAGGING, FIRST_DAY, SICHUAN, answered, pips, scenario, stored, stored_houses
from tests.helpers import typed_answer
from tests.toy_game.game import GAME as TOY
from tutor.activities.questions import review
from tutor.activities.questions.mistakes import keep_mistake, readable, unmended
from tutor.activities.questions.quiz import fresh_scenario
from tutor.activities.questions.review import Review, schedule
from tutor.progress.memory import DAY, Grade, Memory

USUAL = {SICHUAN: SICHUAN.default_house, BRAGGING: BRAGGING.default_house}


def on_day(day):
    return learner(StillClock(FIRST_DAY + day * DAY))


def reviewing(person, count=10, houses=USUAL, **more):
    return Driver(Review(person, houses, count, seed=1, **more))


def asked_in(driver):
    """Skips every question."""
    asked = []
    while driver.view:
        asked.append(driver.view.subject)
        driver.do("skip")
    return asked


def rules_in(driver):
    return [asked.main_rule for asked in asked_in(driver)]


def mistake(spare="2-2", more=""):
    """The best move is to discard 1-6."""
    return scenario("sichuan", "best", f"hand: 1-6 4-5 5-6 {spare}", more)


def test_a_learner_who_has_answered_nothing_is_sent_to_the_lessons():
    assert reviewing(on_day(0)).text == "Nothing is due, since you have answered nothing yet. Start with `tutor`."


def test_with_nothing_due_the_soonest_time_is_given():
    person = on_day(0)
    answered(person, "sichuan.deck", Grade.RIGHT, Grade.RIGHT)
    answered(person, "bragging.deal", Grade.RIGHT)
    assert reviewing(person).text.startswith("Nothing is due until 2024-06-03 12:10. ")


def test_what_is_due_by_now_is_asked_the_longest_due_first_up_to_the_count():
    person = on_day(2)
    for day, rule in enumerate(["bragging.pile", "sichuan.deck", "bragging.deal", "bragging.lead"]):
        answered(person, rule, Grade.WRONG, day=day)
    assert rules_in(reviewing(person)) == ["bragging.pile", "sichuan.deck", "bragging.deal"]
    assert rules_in(reviewing(person, count=2)) == ["bragging.pile", "sichuan.deck"]
    assert rules_in(reviewing(person, houses={SICHUAN: SICHUAN.default_house})) == ["sichuan.deck"]


def test_a_rule_comes_back_under_the_house_that_it_was_missed_under_unless_another_is_wanted():
    person = on_day(1)
    answered(person, "bragging.deal", Grade.WRONG, house='{"decks": "2"}')
    [usual] = asked_in(reviewing(person, as_missed=False))
    assert usual == fresh_scenario(BRAGGING, "bragging.deal", 1, BRAGGING.default_house)
    run = reviewing(person)
    run.do(typed_answer(run.view.subject))
    assert (stored(person)[-1], stored_houses(person)[-1]) == (("bragging.deal", Grade.RIGHT, "review"), {"decks": "2"})


@pytest.mark.parametrize(
    ("usual", "missed_under", "houses"),
    [
        ("decks=2", None, [{"decks": "2"}]),
        ("decks=2", '{"wilds": "jokers"}', [{"wilds": "jokers"}]),
        ("decks=2", '{"wilds": "none"}', [{"decks": "2"}]),
        ("decks=2", '{"wilds": "nonsense"}', [{"decks": "2"}]),
        ("decks=2", "[", [{"decks": "2"}]),
        ("wilds=none", '{"wilds": "jokers"}', [{"wilds": "jokers"}]),
        ("wilds=none", None, []),
    ],
)
def test_a_rule_is_reviewed_only_under_a_house_that_plays_it(usual, missed_under, houses):
    memories = {"bragging.wilds": Memory("bragging.wilds", missed_under=missed_under)}
    scheduled = schedule(memories, {BRAGGING: BRAGGING.read_house(usual)})
    assert [BRAGGING.write_house(item.house) for item in scheduled] == houses


def test_tips_are_scheduled_as_rules_are():
    memories = {"sichuan.starve": Memory("sichuan.starve", due=5.0), "retired.rule": Memory("retired.rule")}
    assert schedule(memories, USUAL) == [(SICHUAN, "sichuan.starve", SICHUAN.default_house, 5.0)]


def test_a_game_with_no_drills_is_passed_over():
    memories = {rule: Memory(rule) for rule in ("toy.beat", "sichuan.deck")}
    assert [item.rule for item in schedule(memories, {TOY: TOY.default_house, **USUAL})] == ["sichuan.deck"]


def test_mistakes_fill_the_places_that_due_rules_leave():
    person = on_day(1)
    answered(person, "sichuan.deck", Grade.WRONG)
    for spare in ("2-2", "1-3"):
        keep_mistake(person.store, mistake(spare))
    assert rules_in(reviewing(person, count=1)) == ["sichuan.deck"]
    assert rules_in(reviewing(person, count=2)) == ["sichuan.deck", "sichuan.easy-partners"]
    assert rules_in(reviewing(person, houses={BRAGGING: BRAGGING.default_house})) == []


def test_a_mistake_is_mended_by_a_right_first_answer_and_by_nothing_else(monkeypatch):
    monkeypatch.setattr(
        review, "fresh_scenario", lambda game, rule, *_: pips("1-1") if rule == "sichuan.deck" else None
    )
    person = on_day(1)
    answered(person, "sichuan.deck", Grade.WRONG)
    answered(person, "sichuan.starve", Grade.WRONG)
    for spare in ("2-2", "1-3", "1-1"):
        keep_mistake(person.store, mistake(spare))
    reviewing(person).do("2", "discard 2-2", "discard 1-6", "skip")
    assert [kept.mended for kept in person.store.games.mistakes()] == [False, True, False]
    assert len(unmended(person.store, ["sichuan"])) == 2


def test_mistakes_are_reviewed_though_no_rule_is_due():
    person = on_day(0)
    keep_mistake(person.store, mistake())
    assert reviewing(person).do("discard 1-6").endswith("1 of 1 right.")
    assert unmended(person.store, ["sichuan"]) == []


def test_a_mistake_is_kept_with_its_house_rules_but_without_its_answer():
    store = learner().store
    made = mistake(more="house: {sevens: free}")
    keep_mistake(store, made)
    [(kept, again)] = readable(unmended(store, ["sichuan"]))
    assert "answer" not in kept.scenario and "rule" not in kept.scenario
    assert (again.position, again.verdict.answer) == (made.position, made.verdict.answer)
    assert again.stated == {"sevens": "free"}
