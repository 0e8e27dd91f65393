"""Dealing what a half-remembered game leaves unknown, so that play can go on."""

from collections import Counter
from collections.abc import Iterable

from engines.core.facts import Impossible
from engines.core.play.stock import Stock
from engines.core.seeded import SeededRandom
from engines.core.verdict import UNKNOWN, named
from engines.sichuan.disputes.unknown_cards import could_be
from engines.sichuan.play.state import Phase, SichuanState
from engines.sichuan.rules.cards import BARE, DECK, SEVEN_KINDS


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
    wanted = sum(player.hand.count(UNKNOWN) for player in remembered)
    wanted += sum(player.checked.count(UNKNOWN) for player in players)
    if state.phase in (Phase.FLIP, Phase.STEAL):
        wanted += 1
    _fit_unremembered(state, len(unplaced.cards) - wanted)
    for pile in piles:
        pile[:] = map(unplaced.take, pile)
    for player in players:
        player.passed = list(named(player.passed))
        player.discarded = list(named(player.discarded))
    state.stock = Stock.of(unplaced.cards[: len(state.stock.slots)])
    state.shown = [card for card in state.shown if card in DECK]
