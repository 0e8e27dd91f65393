"""Dealing what a half-remembered game leaves unknown, so that play can go on."""

from engines.bragging.play.state import BraggingState
from engines.bragging.rules.cards import in_order
from engines.core.facts import Impossible
from engines.core.verdict import UNKNOWN, named


def dealt_out(state: BraggingState, unplaced: list[str], deck_size: int) -> None:
    """A hand of unknown size gets an even share of what is left, up to a dealt hand's size."""

    def filled(cards: list[str]) -> list[str]:
        return [unplaced.pop() if card == UNKNOWN else card for card in cards]

    held = sum(hand.count(UNKNOWN) for hand in state.hands.values()) + sum(card == UNKNOWN for _, card in state.pile)
    if held + len(state.unremembered) > len(unplaced):
        raise Impossible("core.start.too-few-cards")
    state.pile = [(seat, unplaced.pop() if card == UNKNOWN else card) for seat, card in state.pile]
    state.hands = {seat: filled(hand) for seat, hand in state.hands.items()}
    share = len(unplaced) // max(len(state.unremembered), 1)
    for seat in sorted(state.unremembered):
        short_of_a_deal = deck_size // state.players - len(state.hands[seat])
        state.hands[seat] += filled([UNKNOWN] * min(share, max(short_of_a_deal, 1)))
    state.hands = {seat: list(in_order(hand)) for seat, hand in state.hands.items()}
    state.known = {seat: list(named(cards)) for seat, cards in state.known.items()}
    state.out_of_play = list(named(state.out_of_play)) + unplaced
    last = state.last
    if last:
        cards = in_order(card for _, card in state.pile[-last.size :])
        state.last = last._replace(cards=cards or None, held=len(state.hands[last.seat]) + last.size)
