"""Bragging's advice where play seldom goes, and the plays that it lists."""

from itertools import combinations

import pytest

from bench.recipes import RECIPES
from engines import load_game
from engines.bragging.advice.shapes import shape_with_pile
from engines.bragging.rules.moves import WAIT, ranks_allowed
from engines.core.play.runner import Runner
from engines.core.play.state import Setup
from engines.core.referee.analysis import appraise_at
from engines.core.referee.replay import Moment
from engines.core.verdict import Ask

GAME = load_game("bragging")
FOLLOWING = {"rank": "7", "last": "seat=4 count=1 held=9", "pile-size": "20"}


def position_of(fields, house=""):
    return GAME.read_position(fields, GAME.read_house(house))


def weighed_moves(fields, verbs=None, house=""):
    ranked = GAME.strategy().rank(position_of(fields, house), verbs)
    return {GAME.write_move(weighed.move): weighed for weighed in ranked}


@pytest.mark.parametrize("players", ["3", "4", "6"])
def test_one_card_is_better_than_that_card_and_a_large_pile(players):
    fields = FOLLOWING | {"hand": "3", "players": players, "last": f"seat={players} count=1 held=9"}
    found = weighed_moves(fields)
    assert found["challenge"].outcome("true").worth < found["pass"].value


def test_one_card_does_not_challenge_a_likely_truth_for_a_large_pile():
    found = weighed_moves(FOLLOWING | {"hand": "3"})
    assert found["pass"].value - found["challenge"].value > GAME.strategy().margin


def test_a_player_who_is_always_caught_is_not_believed_for_never_challenging():
    record = "4: caught 7 plays 9 believed 20"
    fields = FOLLOWING | {"hand": "4 9 9 K", "last": "seat=4 count=2 held=9", "history": record}
    assert weighed_moves(fields)["challenge"].figures.chance > 0.6


def test_a_pile_that_you_laid_yourself_is_known_and_its_fours_go_aside():
    fields = {"hand": "3 3 5 K", "seen": "3 3 5", "pile-size": "3", "rank": "7", "passes": "4"}
    shape = shape_with_pile(weighed_moves(fields)["pass"].figures.read)
    # 5 5 K are left.
    assert (shape.cards * 13, shape.wilds * 4, shape.ranks * 7) == pytest.approx((3, 1, 1))


def test_waiting_to_go_out_is_sure_only_if_nobody_else_may_challenge():
    fields = FOLLOWING | {"hand": "7"}
    window = ["challenge", "wait"]
    assert weighed_moves(fields, window, "who-challenges=next")["wait"].value == 100
    waiting = weighed_moves(fields, window)["wait"]
    assert waiting.outcome("goes-on").worth == 100 > waiting.value


@pytest.mark.parametrize("house", ["", "wilds=jokers", "wilds=courts-any", "ranks=adjacent", "ranks=ascending"])
@pytest.mark.parametrize("fields", [{"seen": "4 Q"}, FOLLOWING])
def test_options_lists_every_play_and_none_is_worth_more_than_best_knows(house, fields):
    position = position_of(fields | {"hand": "2 4 6 7 7 8 8 J K"}, house)
    every = {
        (cards, rank)
        for size in range(1, position.most_laid + 1)
        for cards in combinations(position.hand, size)
        for rank in ranks_allowed(position)
    }
    options = [option.weighed for option in GAME.judge(position, Ask("options")).answer.options]
    plays = [(weighed.move.cards, weighed.move.rank) for weighed in options if weighed.move.cards]
    assert len(plays) == len(every) and set(plays) == every
    assert options[0].move == GAME.judge(position, Ask("best")).answer[0]
    assert {weighed.value for weighed in options} == {weighed.value for weighed in GAME.strategy().rank(position)}


def test_the_sheet_says_so_where_some_plays_stand_for_the_rest():
    def title(hand):
        return GAME.judge(position_of({"hand": hand}), Ask("options")).sheets[0].title.key

    assert title("2 3 4") == "core.options.title"
    assert title("A A 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 J Q K") == "bragging.sheet.some-plays"


def test_the_honest_recipe_leads_its_shortest_rank_and_follows_with_one_wild():
    def move(fields, verbs):
        return GAME.write_move(RECIPES["never lie, lead short, follow with a wild"](position_of(fields), verbs, None))

    assert move({"hand": "2 2 5 9 9 J K"}, ["play"]) == "play 5 as 5"
    assert move(FOLLOWING | {"hand": "2 2 5 J K"}, ["play", "pass"]) == "play J as 7"
    assert move(FOLLOWING | {"hand": "2 2 5"}, ["play", "pass"]) == "pass"


def test_the_next_players_hint_says_to_challenge_just_when_the_analysis_would():
    verdicts = set()
    for seed in range(3):
        table = GAME.table(Setup(GAME.default_house, 4, seed))
        runner = Runner(table, seat=1)
        while runner.advance():
            move, _ = runner.advice()
            if table.claiming and runner.view().turn == 1:
                analysed = appraise_at(Moment(0, 1, WAIT, table, is_written=False), WAIT).best.move
                verdicts.add((move.verb == "challenge", analysed.verb == "challenge"))
            runner.submit(move)
    assert verdicts == {(True, True), (False, False)}
