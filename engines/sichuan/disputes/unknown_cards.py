"""Sichuan cards that are known only by their points, or not at all."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations_with_replacement, product

from engines.core.facts import Impossible
from engines.core.verdict import UNKNOWN, Move, named
from engines.sichuan.rules import bare_points
from engines.sichuan.rules.cards import BARE, KINDS, POINTS, SEVEN_KINDS, THREE, in_quartet, same_card
from engines.sichuan.rules.position import Position, require_copies
from engines.sichuan.rules.terms import Verb

_ANY_CARD = (*KINDS, "wild")
_QUARTET = (THREE, THREE, "wild", "wild")


def could_be(one: str, other: str) -> bool:
    """Could these two, as they are known, be the same kind of card?"""
    return UNKNOWN in (one, other) or same_card(one, other) or same_card(other, one)


def match_in(pile: Sequence[str], card: str) -> str | None:
    """The card of the pile that is most surely this one."""
    fitting = [other for other in pile if could_be(card, other)]
    return min(fitting, key=lambda other: (other != card, other == UNKNOWN, other in BARE), default=None)


def blurred(pile: Sequence[str], gone: str) -> list[str]:
    """What is known of a pile once a vague card has left it, since each card that it could be may have been the one."""
    if gone == UNKNOWN:
        return [UNKNOWN] * len(pile)
    return [gone if gone in BARE and POINTS.get(card) == BARE[gone] else card for card in pile]


def is_triple_for(laid: tuple[str, ...], card: str) -> bool:
    if card != UNKNOWN and in_quartet(card):
        return len(laid) == 3 and all(map(in_quartet, laid))
    return len(laid) == 3 and all(could_be(one, other) for one, other in product((*laid, card), repeat=2))


def shown_by(move: Move, offered: str | None, has_triple: bool) -> tuple[str, ...]:
    """The cards that a move takes from the hand, as far as it names them."""
    own = move.cards[0] if move.cards else UNKNOWN
    if move.verb in (Verb.EAT, Verb.DISCARD):
        return (own,)
    if move.verb == Verb.SWALLOW:
        is_exact = offered is None or offered in SEVEN_KINDS
        return tuple(kind for kind in SEVEN_KINDS if kind != offered) if is_exact else ("7", "7")
    card = offered or own
    if move.verb == Verb.CONCEAL:
        return _QUARTET[:3] if in_quartet(card) else (card,) * 3
    if move.verb == Verb.PUNG:
        return (card,) * 2
    if move.verb != Verb.KONG:
        return ()
    if has_triple:
        return () if offered else ("wild" if in_quartet(card) else card,)
    if not in_quartet(card):
        return (card,) * (3 if offered else 4)
    if offered is None:
        return _QUARTET
    return _QUARTET[1:] if offered == THREE else _QUARTET[:3]


def fillings(position: Position, move: Move) -> Iterator[Position]:
    """The position with a kind of card for each one that is unknown or bare, in every way that can matter."""
    hand = position.hand or ()
    checked = position.checked
    arriving = position.arriving
    choices = [combinations_with_replacement(_ANY_CARD, pile.count(UNKNOWN)) for pile in (hand, checked, arriving)]
    move = move._replace(cards=named(move.cards))
    for in_hand, in_checked, coming in product(*choices):
        filled = position._replace(
            hand=named(hand) + in_hand,
            checked=named(checked) + in_checked,
            offered=position.offered and (*coming, position.offered)[0],
            stolen=position.stolen and (*coming, position.stolen)[0],
        )
        # A card that has passed may be one that has since been laid, so those are not counted as copies.
        alone = filled._replace(passed=(), discarded=())
        with suppress(Impossible):
            require_copies(alone)
            for _, possibility in bare_points.possibilities(alone, move):
                yield possibility._replace(passed=position.passed, discarded=position.discarded)
