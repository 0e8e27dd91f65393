"""The shipped scenarios and worked answers, a question at a time, so that a slip in a judge fails a quick test."""

from functools import cache

import pytest

from engines import all_games, explain, load_game
from engines.core.facts import Ambiguous, Problem
from engines.core.verdict import Ask
from tests.helpers import ROOT
from tutor.content.files import Reader
from tutor.content.items.scenarios import Scenario

QUESTIONS = [pytest.param(game, name, id=f"{game.id}-{name}") for game in all_games() for name in game.questions]


@cache
def scenarios(game):
    return [item for item in Reader().items([str(ROOT / "scenarios" / game.id)]) if isinstance(item, Scenario)]


@pytest.mark.parametrize(("game", "name"), QUESTIONS)
def test_a_question_gets_the_written_answer_and_can_be_explained(game, name):
    for scenario in scenarios(game):
        if scenario.ask.name == name:
            verdict = game.judge(scenario.position, scenario.ask)
            again = Scenario(game, scenario.position, scenario.ask, verdict, scenario.rules, scenario.claimed)
            assert again.holds and "None" not in explain(game, verdict), scenario.id
    try:
        assert explain(game, game.judge(game.read_position({}), Ask(name)))
    except Problem as problem:
        assert "None" not in str(problem) and (not isinstance(problem, Ambiguous) or "`" in str(problem))


CLAIM = "rank: 7; last: seat=2 count=2"
SHOWN = "rank: 7; last: seat=2 cards=%s held=%s"
NEARLY_ALL = "hand: 7 7 7 J J J J Q; seen: Q Q Q K K K"
WAITING = "hand: 13m 456p 55p 789s 222s"
# Each is the question, the house rules, the fields, the answer, and the first reason.
WORKED = {
    "bragging": [
        ("lie", "", SHOWN % ("7K", 5), False, "reveal.true"),
        ("lie", "wilds=none", SHOWN % ("7K", 5), True, "reveal.false"),
        ("provable", "", f"{CLAIM}; {NEARLY_ALL}", False, "counting.count"),
        ("provable", "", f"{CLAIM}; {NEARLY_ALL} K", True, "counting.count"),
        ("odds", "wilds=none", f"{CLAIM} held=2", 0, "counting.count-none"),
        ("odds", "wilds=none", f"{CLAIM} held=13", 26, "counting.count-none"),
        ("odds", "wilds=none", "rank: 7; last: seat=2 count=1 held=25; hand: 7; seen: 7 7 8", 52, "counting.count"),
        ("challenger", "", f"{CLAIM}; challengers: 1 4", 4, "challenge-order.nearest"),
        ("odds", "wilds=courts", "rank: 7; last: seat=2 count=2 held=2", 9, "counting.count-none"),
        ("challenger", "", CLAIM, 1, "challenge-order.nearest"),
        ("challenger", "", f"{CLAIM}; challengers: none", None, "challenge.nobody"),
        ("challenger", "", f"{CLAIM}; passes: 3", None, "challenge.too-late"),
        ("challenger", "who-challenges=next", f"{CLAIM}; challengers: 3 4", 3, "challenge.next-only"),
        ("challenger", "who-challenges=next", f"{CLAIM}; challengers: 4", None, "challenge.next-only"),
        ("takes-pile", "", f"{CLAIM}; passes: 3 4 1 2", None, "all-pass.stays"),
        ("leads", "", f"{CLAIM}; passes: 3 4 1 2", 3, "all-pass.leads"),
        ("leads", "", f"{CLAIM}; passes: 3", None, "all-pass.not-yet"),
        ("pile-stays", "clear-pile=yes", f"{CLAIM}; passes: 3", True, "all-pass.not-yet"),
        ("pile-stays", "clear-pile=yes", f"{CLAIM}; passes: 3 4 1 2", False, "all-pass.cleared"),
        ("sets-aside", "", "hand: 5 5 9; pile: 5 5", True, "four-aside.go"),
        ("sets-aside", "", "hand: 5 5; pile: 5 5", False, "four-aside.last-four"),
        ("aside", "", "hand: 5 5 5 5 9; opening: yes", [], "four-aside.not-dealt"),
        ("aside", "four-aside=always", "hand: 5 5 5 5 9; opening: yes", ["5"], "four-aside.dealt"),
        ("aside", "four-aside=never", "hand: 5 5 5 5 9", [], "four-aside.never"),
        ("wins", "", SHOWN % ("77", 3), False, "win.cards-left"),
        ("wins", "", SHOWN % ("78", 2), False, "win.caught"),
        ("wins", "", SHOWN % ("78", 2) + "; challengers: none", True, "win.unchallenged"),
        ("starts", "", "hand: 3d; seat: 2", True, "deal.starter"),
        ("starts", "decks=2 opening=threes", "hand: 3d", True, "deal.starter-threes"),
        ("starts", "decks=2", "hand: 3d 3d; seat: 2", True, "deal.starter"),
        ("starts", "decks=2", "hand: 3d; seat: 2", Ambiguous, "error.other-starter"),
        ("starts", "", "hand: 3 4", Ambiguous, "error.which-suit"),
        ("starts", "", "hand: 3c 4", False, "deal.no-starter"),
        ("jokers", "wilds=jokers", "", True, "wilds.jokers"),
        ("jokers", "", "", False, "wilds.no-jokers"),
        ("most", "", "", 3, "lead.count"),
        ("most", "", CLAIM, 4, "follow.most"),
        ("all-see", "reveal=all", "", True, "reveal.all"),
        ("all-see", "", "", False, "reveal.alone"),
    ],
    "sichuan": [
        ("spare", "", "hand: 2-2 3-3 5-5", ["5-5"], "partners.spare"),
        ("spare", "", "hand: 2-2 3-3", [], "partners.all-tied"),
        ("partners", "", "offered: god", list(range(2, 13)), "wild-pair.any"),
        ("taker", "", "players: 5; from: 1; claims: 4=eat 5=win", 4, "priority.strongest"),
        ("taker", "", "players: 5; from: 1; claims: 5=eat", None, "priority.nobody"),
        ("taker", "", "from: 3; flipped: yes; claims: 2=eat 3=eat", 3, "priority.nearest"),
        ("first", "", "players: 6; from: 4; cut: god", 2, "deal.first"),
        ("first", "", "players: 6; from: 6; cut: 1-1", 2, "deal.first"),
        ("steals", "", "hand: 3-3 3-3 3-3 5-5; offered: 3-3", 2, "steal.two"),
        ("steals", "kong-steals=1", "hand: 3-3 3-3 3-3 5-5; offered: 3-3", 1, "steal.one-only"),
        ("steals", "", "hand: 3-3 3-3 3-3 5-5", 1, "steal.one"),
        ("steals", "", "hand: 3-3 5-5", 0, "steal.none"),
        ("steals", "", "hand: 3-3 3-3 2-3; offered: 3-3", 1, "steal.one"),
        ("bonus", "", "hand: 5-5; passed: 5-5 5-5 5-5", True, "seventh-bonus.earned"),
        ("bonus", "", "hand: 5-5; passed: 5-5 5-5", False, "seventh-bonus.not-yet"),
        ("bonus", "", "hand: 1-2; passed: 1-2", False, "seventh-bonus.too-rare"),
        ("bonus", "", "hand: 5-5; passed: 10", Ambiguous, "error.which"),
        ("win-pay", "", "sets: 5-5 5-5 5-5", 1, "win.one-stake"),
        ("win-pay", "set-pay=2", "sets: 5-5 5-5 5-5 / 3-3 3-3 3-3", 5, "win.set-pay"),
        ("foul-pay", "foul-pay=3", "", 3, "win.foul-pay"),
    ],
    "changchun": [
        ("taker", "", "from: 1; claims: 2=chow 3=win 4=pung", 3, "priority.strongest"),
        ("waits", "", "hand: 11119m 456p 789s 55p", [], "ready.no-waits"),
        ("distance", "", WAITING, 0, "shape.distance"),
        ("distance", "", f"{WAITING} 2m", -1, "shape.distance"),
        ("distance", "", "hand: 23m 456p 55p 789s 222s 1m", 0, "shape.distance"),
        ("distance", "", "hand: 23m 456p 55p 789s 222s 1m; first-turn: yes; dealer: 1", -1, "shape.complete"),
        ("distance", "", "hand: 23m 456p 55p 789s 222s 9m; first-turn: yes; dealer: 1", 1, "shape.distance"),
        ("shape-distance", "", "hand: 234m 456p 55p 567s 234s", -1, "shape.shape-distance"),
        ("shape-distance", "", "hand: 25m 456p 55p 567s 234s", 1, "shape.shape-distance"),
        ("discards", "", f"{WAITING} 1z", ["1z"], "shape.discard"),
        ("taker", "", "from: 1; claims: 3=chow", None, "priority.nobody"),
        ("taker", "", "from: 1; claims: 2=chow 4=pung", 4, "priority.strongest"),
        ("taker", "", "from: 3; claims: 1=win 4=win", 4, "priority.nearest"),
        ("taker", "", "from: 1; by: robbed-kong; claims: 2=pung", None, "priority.nobody"),
        ("taker", "", "from: 1; by: robbed; claims: 2=chow 3=pung", 3, "priority.strongest"),
        ("unseen", "", f"{WAITING}; tile: 5p", 0, "tiles.unseen"),
        ("terminals", "", "hand: 12m pung 999s; tile: 1z", ["1m", "9s", "1z"], "terminal.met"),
        ("chow-excused", "", f"{WAITING} 2m", False, "chow.met"),
        ("chow-excused", "", "hand: 111m 444p 999s 222s 55p", True, "chow.all-pungs"),
    ],
}


@pytest.mark.parametrize(("name", "case"), [(name, case) for name, cases in WORKED.items() for case in cases], ids=str)
def test_worked_answers(name, case):
    game = load_game(name)
    (ask, house, written, answer, first_reason) = case
    fields = dict(field.split(": ") for field in written.split("; ") if field)
    position = game.read_position(fields, game.read_house(house))
    if answer is Ambiguous:
        with pytest.raises(Ambiguous) as raised:
            game.judge(position, Ask(ask))
        assert raised.value.fact.key == f"{name}.{first_reason}" and "None" not in str(raised.value)
    else:
        verdict = game.judge(position, Ask(ask))
        assert (verdict.answer, verdict.reasons[0].key) == (answer, f"{name}.{first_reason}")
        assert "None" not in explain(game, verdict)
