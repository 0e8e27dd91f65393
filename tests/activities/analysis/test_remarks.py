"""Every sentence about luck, against the figures that it is chosen from."""

import re
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines import GAME_NAMES, load_game
from engines.core.advice.outcomes import Outcome, Weighed, percent
from engines.core.advice.strategy import Appraisal
from engines.core.referee.analysis import Weighing, bad_luck
from engines.core.referee.replay import Moment
from engines.core.verdict import Move
from engines.text.catalogue import lookup, say
from engines.text.languages import in_language
from tests.activities.driving import learner
from tests.activities.games.deals import findings_of, written
from tests.engines.bot_games import played
from tutor.activities.analysis.analysis import Analysis, Wanted
from tutor.activities.analysis.remarks import remark_on

CHANGCHUN = load_game("changchun")
MARGIN = CHANGCHUN.strategy().margin
IDS = ("win", "deal-in", "lose", "draw")
WORTHS = (14, -12, -2, 0)


def discard(tile, chances, worths=WORTHS):
    outcomes = map(Outcome, IDS, [chance / sum(chances) for chance in chances], worths)
    return Weighed(Move("discard", (tile,)), tuple(outcomes), None)


def weighing_of(own, other, came_to, at=0):
    ranked = sorted([own, other], key=lambda weighed: -weighed.value)
    appraisal = Appraisal(ranked, own, ranked[0].value - own.value <= MARGIN, ())
    return Weighing(Moment(at, 1, own.move, SimpleNamespace(game=CHANGCHUN), True), appraisal, came_to)


BEST = discard("1p", (21, 4, 61, 14))
RISKY = discard("7s", (21, 20, 45, 14))
SLOW = discard("5m", (10, 4, 70, 16))


@pytest.mark.parametrize(
    ("own", "came_to", "said"),
    [
        (BEST, "deal-in", "That was the best move. What followed was bad luck: it deals in 4 times in 100, and so"),
        (BEST, "lose", "best move. After such a move another player goes on to win 61 times in 100, and so it went."),
        (BEST, "win", "That was the best move. After such a move you win 21 times in 100"),
        (RISKY, "deal-in", "not just bad luck: it deals in 20 times in 100, against 4 after the best move."),
        (RISKY, "lose", "You got away with the risk: it deals in 20 times in 100, against 4 after the best move, but"),
        (SLOW, "win", "You got away with it: you win 10 times in 100, against 21 after the best move, and so it went."),
        (SLOW, "deal-in", "it cost about 1.7 stakes. There was bad luck too: it deals in 4 times in 100"),
        (discard("2s", (25, 4, 57, 14), (4, -12, -2, 0)), "win", "stakes. After such a move you win 25 times in 100"),
        (discard("3s", (4, 11, 71, 14)), "deal-in", "not just bad luck: it deals in 11 times in 100, against 4"),
        (discard("4s", (10, 4, 63, 23)), "lose", "stakes. After such a move another player goes on to win 63 times"),
        (discard("9s", (21, 0, 65, 14)), "deal-in", "did not foresee what followed"),
    ],
)
def test_a_mistake_is_told_from_bad_luck(own, came_to, said):
    assert said in remark_on(weighing_of(own, SLOW if own is BEST else BEST, came_to))


def assert_true_to_its_figures(weighing, margin):
    said = remark_on(weighing)
    appraisal = weighing.appraisal
    own = appraisal.played
    is_mistake = not appraisal.is_near_enough
    assert ("was a mistake" in said) == is_mistake and ("That was the best move" in said) <= (appraisal.loss == 0)
    assert re.findall(r"cost about ([\d.]+)", said) == [f"{appraisal.loss:.1f}"] * (appraisal.loss > margin)
    odds = re.search(r"(\d+) times? in 100(?:, against (\d+))?", said)
    came = own.outcome(weighing.came_to)
    assert bool(odds) == (weighing.came_to is not None and came.chance < 1), said
    if not odds:
        return
    words = {outcome: say(f"replay.outcome.{outcome.id}", luck=weighing.fortune.luck) for outcome in own.outcomes}
    [told] = [outcome for outcome in own.outcomes if f"{words[outcome]} {odds[0]}" in said]
    after_the_best = percent(appraisal.best.outcome(told.id).chance)
    assert int(odds[1]) == percent(told.chance) and odds[2] in (None, str(after_the_best)), said
    assert (told != came) == ("not this time" in said) and (came.chance == 0) == ("did not foresee" in said), said
    as_bad = sum(outcome.chance for outcome in own.outcomes if outcome.worth <= came.worth)
    is_rare_blow = came.worth < own.value - margin and came.chance > 0 and as_bad <= 1 / 3
    if "was bad luck" in said:
        assert is_rare_blow and ("bad luck too" in said) == is_mistake, said
        twin = appraisal.best.outcome(came.id)
        is_a_harm_either_way = twin.chance and twin.worth < appraisal.best.value
        assert not (is_mistake and is_a_harm_either_way and int(odds[1]) - after_the_best >= 5), said
    elif not is_mistake:
        assert not is_rare_blow and "got away" not in said and "not just" not in said, said
    if "not just bad luck" in said or "got away with the risk" in said:
        assert is_mistake and told.worth < own.value and int(odds[1]) > int(odds[2] or 0), said
    if "got away with the risk" in said:
        assert came.worth > told.worth, said
    if "got away with it" in said:
        assert is_mistake and came.worth > appraisal.best.value and int(odds[1]) < int(odds[2] or 101), said
    with in_language("zh"):
        assert set(odds.groups()) - {None} <= set(re.findall(r"\d+", remark_on(weighing)))


CHANCES = st.tuples(*[st.integers(0, 60)] * 4).filter(any)
SOME_WORTHS = st.tuples(st.integers(1, 60), st.integers(-40, -1), st.integers(-8, 2), st.integers(-2, 2))


@settings(max_examples=150)
@given(CHANCES, SOME_WORTHS, CHANCES, SOME_WORTHS)
def test_every_sentence_is_true_of_any_figures(chances, worths, other_chances, other_worths):
    for came_to in (*IDS, None):
        weighing = weighing_of(discard("1p", chances, worths), discard("5m", other_chances, other_worths), came_to)
        assert_true_to_its_figures(weighing, MARGIN)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_sentence_is_true_in_whole_games_and_every_outcome_has_its_words(name, sample):
    weighings = []
    for seed in range(sample(1, 40)):
        findings = findings_of(played(name, seed))
        while not findings.scales.is_done and len(findings.weighings) < sample(8, 1000):
            findings.scales.weigh_next()
        weighings += findings.weighings
    for weighing in weighings:
        assert_true_to_its_figures(weighing, load_game(name).strategy().margin)
        assert all(lookup(f"replay.outcome.{end.id}") for move in weighing.appraisal.ranked for end in move.outcomes)
    assert any(weighing.came_to for weighing in weighings)


def test_bad_luck_is_named_once_for_an_outcome_and_only_of_good_moves():
    hopeful = discard("2p", (60, 4, 22, 14))
    found = [weighing_of(own, SLOW, "deal-in", at) for at, own in enumerate([BEST, hopeful, BEST])]
    assert bad_luck([*found, weighing_of(SLOW, BEST, "deal-in"), weighing_of(BEST, SLOW, "lose")]) == [found[1]]


WON_ANYWAY = """game: sichuan
players: 2
seat: 1
start: {turn: 1, seats: {1: 1-3 2-4 1-4 3-6, 2: 4-6}}
moves: [1 discard 1-4, 2 flip 5-6, 1 win]
"""


def test_in_lines_a_mistake_that_won_is_still_a_mistake(drive, tutor):
    assert "\nYou got away with it: you win " in drive(Analysis(learner(), Wanted(written(WON_ANYWAY))), "").text
    first = tutor("analyse", "game.yaml", "--json").objects[0]
    assert (first["mistake"], first["outcome"], first["luck"]) == (True, "win", "rewarded")
