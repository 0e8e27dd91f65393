"""Sichuan long cards from the middle: the state that a `start` describes."""

from engines.core.facts import Impossible
from engines.core.judging.judge import Judge
from engines.core.parsing.seats import read_seat, round_from
from engines.core.parsing.values import number, yes_no
from engines.core.play.state import Setup
from engines.core.play.stock import Stock
from engines.core.referee.start import Fields, read_start
from engines.core.verdict import UNKNOWN, named
from engines.sichuan.play.state import Inferred, Phase, Player, SichuanState, hand_sizes
from engines.sichuan.rules.cards import DECK
from engines.sichuan.rules.holding import Holding
from engines.sichuan.rules.judges import FULL_SEATS
from engines.sichuan.rules.position import FULL_HAND, Position

_TABLE_KEYS = ("wall", "shown", "dealer", "opening")
_SEAT_KEYS = ("hand", "checked", "sets", "passed", "discarded", "unchecked")


def _player(game: Judge[Position], fields: Fields, size: int) -> Player:
    hand = list(fields.cards(game, "hand"))
    checked = list(fields.cards(game, "checked"))
    passed = list(fields.cards(game, "passed"))
    discarded = list(fields.cards(game, "discarded"))
    sets = list(fields.read("sets", lambda raw: game.position_as_written({"sets": raw}).sets) or ())
    if "hand" not in fields.written:
        hand = [UNKNOWN] * (size - len(checked) - 2 * len(sets))
    with fields.placed("hand"):
        count = len(hand + checked) + 2 * len(sets)
        if count > FULL_HAND:
            raise Impossible("sichuan.error.too-many-held", count=count, most=FULL_HAND, small=False)
    has_slipped = fields.read("unchecked", yes_no)
    forgotten = list(Holding(named(hand + checked)).spare()) if has_slipped else []
    return Player(
        hand=hand,
        checked=checked,
        laid=sets,
        concealed=[False] * len(sets),
        passed=passed,
        discarded=discarded,
        forgotten=forgotten,
        passed_known="passed" in fields.written,
        inferred=None if has_slipped else Inferred(),
    )


def started(game: Judge[Position], setup: Setup) -> SichuanState:
    start = read_start(game, setup, _TABLE_KEYS, _SEAT_KEYS)
    players = setup.players
    table = start.table
    turn = start.turn
    first = table.read("dealer", lambda raw: read_seat(raw, game.id, players)) or turn
    order = round_from(first, players)
    sizes = hand_sizes(players, first)
    if not table.read("opening", yes_no):
        order = []
        sizes = hand_sizes(players, turn)
        sizes[turn - 1] += turn > FULL_SEATS
    left = table.read("wall", lambda raw: number(raw, 0, len(DECK)))
    seats = {seat: _player(game, fields, sizes[seat - 1]) for seat, fields in start.seats.items()}
    return SichuanState(
        players=players, phase=Phase.OPENING if order else Phase.TURN, turn=turn, first=first,
        unopened=order[order.index(turn) :] if order else [],
        seats=seats, dead_discards=[card for player in seats.values() for card in player.discarded],
        stock=Stock.of([None] * (len(DECK) if left is None else left)), dead=list(table.cards(game, "shown")),
        stock_known=left is not None, unremembered=start.unremembered,
    )  # fmt: skip
