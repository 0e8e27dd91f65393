"""Advice adds up: a value is the sum of its outcomes, and every sentence is true of the figures beside it."""

from functools import cache

import pytest

from bench.games import setup_for
from engines import GAME_NAMES, load_game
from engines.bragging.rules import judges
from engines.bragging.rules.position import Play
from engines.core.facts import Fact
from engines.core.judging.answers import json_answer
from engines.core.play.bots import step
from engines.core.verdict import PASS, Ask
from engines.sichuan.rules.cards import OTHER_SIDE, SIDE

QUICK_GAMES = {"bragging": 4, "sichuan": 25, "changchun": 3}


@cache
def decisions(name, games):
    """Every third choice of easy bots' games, under random house rules, with its ranking."""
    game = load_game(name)
    positions = []
    for seed in range(games):
        table = game.table(setup_for(game, seed))
        while not table.finished:
            if not table.due and len(table.legal_moves(table.waiting[0])) > 1:
                positions.append(table.position(table.waiting[0]))
            step(table)
    return [(position, game.strategy().rank(position)) for position in positions[::3]]


@pytest.fixture(params=GAME_NAMES)
def played(request, sample):
    return load_game(request.param), decisions(request.param, sample(QUICK_GAMES[request.param], 200))


def test_the_json_of_every_option_adds_up(played):
    game, found = played
    strategy = game.strategy()
    assert len(found) > 30
    for _, ranked in found:
        options = [option.as_json(game.write_move) for option in strategy.laid_out(ranked)]
        assert options[0]["loss"] == 0
        assert [option["value"] for option in options] == sorted((option["value"] for option in options), reverse=True)
        for option in options:
            outcomes = option["outcomes"]
            assert all(0 <= outcome["chance"] <= 100 for outcome in outcomes), option
            assert sum(outcome["chance"] for outcome in outcomes) == pytest.approx(100)
            total = sum(outcome["chance"] * outcome["worth"] / 100 for outcome in outcomes)
            assert option["value"] == pytest.approx(total, abs=0.1)
            assert option["loss"] == pytest.approx(options[0]["value"] - option["value"], abs=0.011)
            assert game.id == "changchun" or 0 <= option["value"] <= 100
        assert all(sum(outcome.chance for outcome in weighed.outcomes) == pytest.approx(1) for weighed in ranked)


def is_about(stated_percent, chance):
    return abs(stated_percent - 100 * chance) <= 1


def spoken_of(told, better, worse):
    """The move that a sentence names, or else the better one."""
    named = told.values.get("move")
    named = named.values.get("move") if isinstance(named, Fact) else named
    return worse if named == worse.move else better


def changchun_hand(told, better, worse, position):
    weighed = spoken_of(told, better, worse)
    prospect = weighed.figures.prospect
    odds = told.values["odds"].values
    win = weighed.outcome("win")
    seen = position.whole.tiles + position.whole.laid_tiles + position.shown
    return (
        is_about(odds["percent"], win.chance)
        and abs(odds["stakes"] - win.worth) <= 0.5
        and told.values.get("distance", prospect.distance) == prospect.distance
        and all(seen.count(tile) < 4 for tile in prospect.useful)
    )


def route(weighed):
    return weighed.figures.prospect


def wins_oftener(better, worse):
    return round(100 * better.outcome("win").chance) > round(100 * worse.outcome("win").chance)


def pays_more(better, worse):
    return round(better.outcome("win").worth) > round(worse.outcome("win").worth)


def does_more_for_the_route(told, better, worse, position):
    named = told.values["route"].key.removeprefix("changchun.route.")
    return route(better).by_route[named] > route(worse).by_route.get(named, 0) and route(better).route != named


def risk_of(weighed):
    return weighed.outcome("deal-in").chance


def partners(position, card):
    read = load_game("sichuan").strategy().rank(position)[0].figures.read
    return sum(count for other, count in read.unseen.items() if SIDE[other] == OTHER_SIDE[SIDE[card]])


def reaching(weighed, card):
    return weighed.figures.read.coming(OTHER_SIDE[SIDE[card]])


def challenge_of(better, worse):
    return better if better.move.verb == "challenge" else worse


def is_told_truly(told, better, worse, position, is_lie):
    weighed = spoken_of(told, better, worse)
    move = weighed.move
    laid = position._replace(rank=move.rank, last=Play(position.seat, len(move.cards), move.cards))
    return (
        judges.lie(laid).answer == is_lie
        and told.values["left"] == len(position.hand) - len(move.cards)
        and is_about(told.values["percent"], weighed.outcome("challenged").chance)
    )


# What each sentence claims, from the fact, the better and the worse move, and the position.
CLAIMS = {
    "core.best.chances": lambda told, better, worse, _: (
        is_about(told.values["percent"], better.value / 100)
        and is_about(told.values["other_percent"], worse.value / 100)
    ),
    "bragging.doubt.likely": lambda told, better, worse, _: (
        better.move.verb == "challenge" and is_about(told.values["percent"], better.figures.chance)
    ),
    "bragging.doubt.costly": lambda told, better, worse, _: (
        worse.move.verb == "challenge" and is_about(told.values["percent"], worse.figures.chance)
    ),
    "bragging.doubt.last-cards": lambda told, better, worse, position: position.last.held == position.last.size,
    "bragging.why.stakes": lambda told, better, worse, _: (
        is_about(told.values["if_lie"], challenge_of(better, worse).outcome("lie").worth / 100)
        and is_about(told.values["if_true"], challenge_of(better, worse).outcome("true").worth / 100)
        and is_about(told.values["percent"], spoken_of(told, better, worse).value / 100)
    ),
    "bragging.why.harmless-pile": lambda told, better, worse, _: told.values["percent"] >= worse.value - 1,
    "bragging.why.another": lambda told, better, worse, _: is_about(
        told.values["percent"], better.outcome("another-catches").chance / worse.figures.chance
    ),
    "bragging.why.bluff": lambda told, better, worse, position: is_told_truly(told, better, worse, position, True),
    "bragging.why.true": lambda told, better, worse, position: is_told_truly(told, better, worse, position, False),
    "bragging.why.sure": lambda told, better, worse, _: better.value == 100 > worse.value,
    "bragging.play-safe.risky": lambda told, better, worse, _: (
        worse.figures.is_lie
        and told.values["percent"] >= 30
        and is_about(told.values["percent"], worse.outcome("challenged").chance)
    ),
    "bragging.play-safe.risky-lead": lambda told, better, worse, position: (
        worse.figures.is_lie
        and position.leading
        and is_about(told.values["percent"], worse.outcome("challenged").chance)
    ),
    "bragging.shed.cheap": lambda told, better, worse, _: (
        better.figures.is_lie and told.values["percent"] <= 30 and told.values["count"] > len(worse.move.cards)
    ),
    "bragging.keep-wilds.spends": lambda told, better, worse, _: (
        len(told.values["cards"]) > sum(card in better.figures.read.wilds for card in better.move.cards)
    ),
    "sichuan.easy-partners.fewer": lambda told, better, worse, position: (
        partners(position, *told.values["cards"]) == told.values["few"] < told.values["many"]
        and told.values["kept"][0] in better.figures.kept
    ),
    "sichuan.why.set-to-come": lambda told, better, worse, _: (
        told.values["kept"][0] in better.figures.kept
        and better.figures.outlook.helpful_sets > worse.figures.outlook.helpful_sets
    ),
    "sichuan.why.reaches-you": lambda told, better, worse, _: (
        told.values["kept"][0] in better.figures.kept
        and reaching(better, *told.values["kept"]) > reaching(better, *told.values["cards"])
    ),
    "sichuan.free-sets.leave": lambda told, better, worse, _: len(worse.figures.spare) > len(better.figures.spare),
    "sichuan.why.wins": lambda told, better, worse, _: spoken_of(told, better, worse).value == 100,
    "sichuan.spend-wilds.keep": lambda told, better, worse, _: better.move == PASS,
    "sichuan.spend-wilds.spend": lambda told, better, worse, _: better.move.verb == "eat",
    "changchun.why.building": changchun_hand,
    "changchun.why.ready": changchun_hand,
    "changchun.why.undeclared": changchun_hand,
    "changchun.stay-wide.nearer": lambda told, better, worse, _: (
        route(better).distance < route(worse).distance and wins_oftener(better, worse)
    ),
    "changchun.stay-wide.wider": lambda told, better, worse, _: (
        route(better).distance == route(worse).distance
        and route(better).unseen > route(worse).unseen
        and wins_oftener(better, worse)
    ),
    "changchun.play-for-fan.richer": lambda told, better, worse, _: pays_more(better, worse),
    "changchun.play-for-fan.keeps-to": lambda told, better, worse, _: (
        pays_more(better, worse)
        and told.values["route"].key.endswith(route(better).route)
        and (route(better).distance < route(worse).distance or route(better).unseen > route(worse).unseen)
    ),
    "changchun.why.richer-in-reach": lambda told, better, worse, _: pays_more(better, worse),
    "changchun.why.other-route": does_more_for_the_route,
    "changchun.why.likelier": lambda told, better, worse, _: wins_oftener(better, worse),
    "changchun.why.likelier-tiles": lambda told, better, worse, _: wins_oftener(better, worse),
    "changchun.why.likelier-waits": lambda told, better, worse, _: wins_oftener(better, worse),
    "changchun.why.win": lambda told, better, worse, _: any(
        weighed.move.verb == "win" and weighed.value == told.values["stakes"] for weighed in (better, worse)
    ),
    "changchun.why.decline": lambda told, better, worse, _: better.outcome("win").worth > worse.value,
    "changchun.why.given-up": lambda told, better, worse, _: not spoken_of(told, better, worse).outcome("win").chance,
    "changchun.why.waits-gone": changchun_hand,
    "changchun.why.paid": lambda told, better, worse, _: better.figures.kongs > worse.figures.kongs,
    "changchun.declare-now.declare": lambda told, better, worse, _: better.move.verb == "ready" != worse.move.verb,
    "changchun.safe-tile.live": lambda told, better, worse, _: (
        is_about(told.values["percent"], risk_of(worse))
        and risk_of(worse) * worse.figures.risk.cost > risk_of(better) * better.figures.risk.cost
    ),
    "changchun.why.let-go": lambda told, better, worse, _: risk_of(better) == 0,
    "changchun.why.risk": lambda told, better, worse, _: is_about(told.values["percent"], risk_of(better)),
    "changchun.take-or-leave.leave": lambda told, better, worse, _: better.move == PASS,
    "changchun.take-or-leave.take": lambda told, better, worse, _: worse.move == PASS,
    "changchun.why.kongs": lambda told, better, worse, _: better.figures.kongs > worse.figures.kongs,
}
LEAST_KINDS_MET = {"bragging": 6, "sichuan": 3, "changchun": 6}


def test_each_reason_for_a_mistake_is_true_of_the_two_moves(played):
    game, found = played
    strategy = game.strategy()
    met = set()
    for position, ranked in found:
        best = ranked[0]
        for worse in ranked:
            if best.value - worse.value <= strategy.margin:
                continue
            for told in strategy.difference(position, best, worse):
                assert told.key in CLAIMS or game.id != "changchun", told.key
                if told.key in CLAIMS:
                    met.add(told.key)
                    assert CLAIMS[told.key](told, best, worse, position), (told, game.write_position(position))
    assert len(met) >= LEAST_KINDS_MET[game.id], met


def test_options_gives_every_legal_discard_with_changchuns_four_outcomes(tutor):
    [found] = tutor("check", "changchun", "13m 456p 55p 789s 22s 12z", "--ask", "options", "--json").objects
    assert found["unit"] == "stakes" and len(found["answer"]) == 11
    best = found["answer"][0]
    assert best["move"] in ("discard 1z", "discard 2z") and best["figures"]["distance"] == 1
    assert [outcome["id"] for outcome in best["outcomes"]] == ["win", "deal-in", "lose", "draw"]


def test_best_names_only_moves():
    game = load_game("sichuan")
    position = game.read_position({"hand": "1-3 1-6"})
    assert json_answer(game, game.judge(position, Ask("best")).answer) == ["discard 1-6"]
