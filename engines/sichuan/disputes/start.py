"""Sichuan long cards from the middle: the state that a `start` describes, and dealing what it leaves unknown."""

from collections import Counter
from collections.abc import Iterable

from engines.core.facts import Impossible
from engines.core.judging.judge import Judge
from engines.core.parsing.seats import read_seat, round_from
from engines.core.parsing.values import number, yes_no
from engines.core.play.state import Setup
from engines.core.play.stock import Stock
from engines.core.referee.start import Fields, read_start
from engines.core.seeded import SeededRandom
from engines.core.verdict import UNKNOWN, named
from engines.sichuan.disputes.unknown_cards import could_be
from engines.sichuan.play.state import Phase, Player, SichuanState, hand_sizes
from engines.sichuan.rules.cards import BARE, DECK, SEVEN_KINDS
from engines.sichuan.rules.holding import Holding
from engines.sichuan.rules.judges import FULL_SEATS
from engines.sichuan.rules.position import FULL_HAND, Position

_TABLE_KEYS = ("wall", "shown", "dealer", "opening")
_SEAT_KEYS = ("hand", "checked", "sets", "passed", "discarded", "unchecked")


def _player(game: Judge[Position], fields: Fields, size: int) -> Player:
    hand, checked, passed, discarded = (
        list(fields.cards(game, key)) for key in ("hand", "checked", "passed", "discarded")
    )
    sets = list(fields.read("sets", lambda raw: game.position_as_written({"sets": raw}).sets) or ())
    if "hand" not in fields.written:
        hand = [UNKNOWN] * (size - len(checked) - 2 * len(sets))
    with fields.placed("hand"):
        count = len(hand + checked) + 2 * len(sets)
        if count > FULL_HAND:
            raise Impossible("sichuan.error.too-many-held", count=count, most=FULL_HAND, small=False)
    forgotten = list(Holding(named(hand + checked)).spare()) if fields.read("unchecked", yes_no) else []
    return Player(
        hand, checked, sets, [False] * len(sets), [], passed, discarded, forgotten, "passed" in fields.written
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
    return SichuanState(
        players=players, phase=Phase.OPENING if order else Phase.TURN, turn=turn, first=first,
        unopened=order[order.index(turn) :] if order else [],
        seats={seat: _player(game, fields, sizes[seat - 1]) for seat, fields in start.seats.items()},
        stock=Stock.of([None] * (len(DECK) if left is None else left)), dead=list(table.cards(game, "shown")),
        unremembered=start.unremembered,
    )  # fmt: skip


class _Unplaced:
    """The cards that are not known to lie anywhere, in a random order."""

    def __init__(self, placed: Iterable[str], rng: SeededRandom) -> None:
        self.cards = rng.shuffled((Counter(DECK) - Counter(placed)).elements())

    def take(self, card: str) -> str:
        if card in DECK:
            return card
        for at, other in enumerate(self.cards):
            if could_be(card, other):
                return self.cards.pop(at)
        raise Impossible("core.start.too-few-cards")

    def take_set(self, laid: tuple[str, ...]) -> tuple[str, ...]:
        vague = [card for card in laid if card in BARE or card == UNKNOWN]
        if not vague:
            return tuple(map(self.take, laid))
        for kind, count in Counter(self.cards).items():
            if count >= len(vague) and all(could_be(card, kind) for card in laid):
                for _ in vague:
                    self.cards.remove(kind)
                return (kind,) * len(laid)
        if not all(could_be(card, "7") for card in laid):
            raise Impossible("core.start.too-few-cards")
        missing = [kind for kind in SEVEN_KINDS if kind not in laid]
        if not set(missing) <= set(self.cards):
            raise Impossible("core.start.too-few-cards")
        for kind in missing:
            self.cards.remove(kind)
        return SEVEN_KINDS


def _fit_unremembered(state: SichuanState, spare: int) -> None:
    """Such a hand is odd between turns and even on its own, and may have shrunk by pairs before the start."""
    hands = [state.seats[seat].hand for seat in sorted(state.unremembered)]
    for seat in state.unremembered:
        player = state.seats[seat]
        is_own_turn = state.phase is Phase.TURN and seat == state.turn
        is_between = state.phase in (Phase.TURN, Phase.OFFER, Phase.FLIP) or (seat != state.turn and not state.unopened)
        if is_between and len(player.hand + player.checked) % 2 == is_own_turn:
            player.hand.append(UNKNOWN)
    while sum(hand.count(UNKNOWN) for hand in hands) > spare:
        longest = max(hands, key=lambda hand: hand.count(UNKNOWN))
        if longest.count(UNKNOWN) < 2:
            return
        longest.remove(UNKNOWN)
        longest.remove(UNKNOWN)


def dealt_out(state: SichuanState, rng: SeededRandom) -> None:
    players = state.seats.values()
    gone = [*state.dead, *(card for player in players for card in player.eaten)]
    held = [card for player in players for card in (*player.hand, *player.checked, *sum(player.laid, ()))]
    unplaced = _Unplaced([*gone, *held, state.card or UNKNOWN], rng)
    for player in players:
        player.laid = list(map(unplaced.take_set, player.laid))
    piles = [pile for player in players for pile in (player.hand, player.checked)]
    state.card = state.card and unplaced.take(state.card)
    for pile in piles:
        pile[:] = [card if card == UNKNOWN else unplaced.take(card) for card in pile]
    remembered = [player for seat, player in state.seats.items() if seat not in state.unremembered]
    wanted = sum(player.hand.count(UNKNOWN) for player in remembered) + sum(p.checked.count(UNKNOWN) for p in players)
    _fit_unremembered(state, len(unplaced.cards) - wanted - (state.phase in (Phase.FLIP, Phase.STEAL)))
    for pile in piles:
        pile[:] = map(unplaced.take, pile)
    for player in players:
        player.passed, player.discarded = list(named(player.passed)), list(named(player.discarded))
    state.stock = Stock.of(unplaced.cards[: len(state.stock.slots)])
    state.shown = [card for card in state.shown if card in DECK]
