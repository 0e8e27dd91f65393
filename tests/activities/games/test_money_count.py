"""Counting the fan and one's own money before they are shown."""

import pytest

from engines.core.exercises.aids import Aids
from engines.text.catalogue import tell
from tests.activities.driving import flat, learner, words_of
from tests.activities.games.deals import TO_WIN, at_a_glance, in_lines, moves_in_the_history
from tests.engines.bot_games import played
from tutor.activities.activity import Quit, Signal
from tutor.activities.games.selection import Selection
from tutor.activities.games.table_view import Command, Stage
from tutor.activities.views.elements import SheetRows

# Seat 1's 2m gives seat 2 a middle wait, beside an open kong. Seat 3 deals: the shares are 4, 4 and 2.
TO_DEAL_IN = """game: changchun
start:
  turn: 1
  dealer: 3
  seats:
    1: 2579m 1379p 1468s 1z
    2: {hand: 13m 456p 55p 789s kong 2222s, ready: yes}
    3: 468m 2288p 335s 234z
    4: 468m 1199p 557s 234z
moves: [1 draw 6z]
"""
TO_GO_OUT = "game: bragging\nplayers: 3\nstart: {turn: 1, seats: {1: 3, 2: 4 5, 3: 4 5}}\n"


def marks(game):
    return {rule: (memory.right, memory.answers) for rule, memory in game.activity.learner.store.memories().items()}


def has_the_money(elements):
    return any(isinstance(element, SheetRows) for element in flat(elements))


@pytest.fixture
def dealt_in(drive):
    game = drive(in_lines(TO_DEAL_IN, aids=Aids.SOME))
    game.do("discard 2m")
    return game


def test_the_fan_the_payment_and_the_kongs_are_asked_in_turn_and_stored(dealt_in):
    game = dealt_in
    assert "How many fan" in game.text and not has_the_money(game.everything)
    assert not any(word in game.transcript for word in ("Fan:", "share", "for kongs"))
    assert game.do("2").startswith("Not so. The answer is 1.\nFan: middle-wait (夹胡 jiāhú) 1 = 1. It is not closed")
    assert game.text.endswith("How many stakes do you pay for the win, kongs aside?")
    assert game.do("-10").startswith("Right: 10.") and "pays all three shares: 10." in game.text
    assert not has_the_money(game.everything)
    assert game.do("2 stakes").startswith("Right: 2.\nAn open kong of 2s pays 2.") and has_the_money(game.happened)
    assert marks(game) == {"changchun.fan": (0, 1), "changchun.pay-for-all": (1, 1), "changchun.kong-pay": (1, 1)}


@pytest.mark.parametrize("typed", ["", "help", "lots", "-1", "1 2"])
def test_what_is_no_answer_is_not_marked(dealt_in, typed):
    assert dealt_in.do(typed).endswith("Type a whole number, or skip to be shown the money.")
    assert marks(dealt_in) == {}


@pytest.mark.parametrize("typed", ["skip", "quit"])
def test_skipping_or_stopping_shows_the_working_and_loses_nothing(dealt_in, typed):
    assert moves_in_the_history()[-1] == "2 win"
    assert "Fan: middle-wait" in dealt_in.do(typed) and has_the_money(dealt_in.happened)
    assert (dealt_in.view, marks(dealt_in)) == (None, {})


def test_quit_stops_a_match(drive):
    game = drive(in_lines(TO_DEAL_IN, aids=Aids.SOME, hands=2))
    with pytest.raises(Quit):
        game.do("discard 2m", "quit")


@pytest.mark.parametrize(
    ("record", "move", "options"),
    [
        (TO_WIN, "win", {"aids": Aids.ALL}),
        (TO_WIN, "win", {"aids": Aids.NONE, "is_exam": True}),
        (TO_WIN, "win", {"aids": Aids.NONE, "is_present": False}),
        (TO_GO_OUT, "play 3 as 3", {"aids": Aids.NONE}),
    ],
)
def test_when_nothing_is_asked(drive, record, move, options):
    options = dict(options)
    game = drive(in_lines(record, who=learner(is_present=options.pop("is_present", True)), **options))
    assert "You win!" in game.do(move)
    assert game.view is None


def test_sichuan_asks_by_the_tables_own_price(drive):
    record = TO_WIN.replace("1: 1-3 2-4 1-4", "1: {hand: 1-3 2-4 1-4, sets: [3-3 3-3 3-3]}") + "house: {set-pay: 2}\n"
    game = drive(in_lines(record, aids=Aids.NONE))
    assert game.do("win").endswith("How many stakes do you collect in all for the win?")
    assert "With 1 set" not in game.transcript
    assert game.do("3").startswith("Right: 3.\nEach other player pays one stake, and 2 for each set laid.")
    assert marks(game) == {"sichuan.win": (1, 1)}


def test_the_full_screen_gives_nothing_away_first(drive):
    game = drive(at_a_glance(TO_DEAL_IN, aids=Aids.NONE))
    game.do(Signal.GO_ON, Selection("discard 2m"))
    while game.view.stage is Stage.OTHERS_PLAY:
        news = " ".join(tell(item.told, game.view.game) for item in game.view.news)
        log = game.do(Command("log"))
        assert game.view.totals == [0, 0, 0, 0] and "share" not in news + log and "for kongs" not in news + log
        game.do(Signal.GO_ON)
    assert "胡 hú!" in news and "winning hand" in log
    assert game.view.stage is Stage.COUNTING and not has_the_money(game.view.result)
    game.do(Selection("1"), Selection("4"))
    assert "Not so. The answer is 10." in words_of(game.view.result)
    game.do(Selection(), Selection("skip"))
    assert (game.view.stage, game.view.totals) == (Stage.OVER, [-12, 16, -2, -2])


@pytest.mark.parametrize("seed", range(6))
def test_each_seats_sums_come_to_what_the_table_pays_it(seed):
    table = played("changchun", seed)
    for seat, paid in enumerate(table.pay, 1):
        money = [asked for asked in table.sums(seat) if asked.rule.id != "changchun.fan"]
        out = sum(asked.answer for asked in money if asked.is_paid_out)
        times = {"changchun.pay": 1, "changchun.kong-pay": 3}
        assert sum(asked.answer * times[asked.rule.id] for asked in money if not asked.is_paid_out) - out == paid
