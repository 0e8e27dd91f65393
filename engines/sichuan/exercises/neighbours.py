"""Positions one small change away."""

from collections.abc import Iterator

from engines.core.exercises.contrast import other_claims
from engines.core.facts import Fact, fact
from engines.core.judging.piles import without
from engines.core.verdict import PASS, Ask, Change
from engines.sichuan.rules.cards import KINDS, POINTS, SIDE, WILDS, are_partners, in_quartet
from engines.sichuan.rules.position import Position
from engines.sichuan.rules.terms import Verb


def neighbours(position: Position, ask: Ask) -> Iterator[Change]:
    for difference, changed in _other_positions(position, ask):
        yield Change(difference, changed, ask)


def _other_positions(position: Position, ask: Ask) -> Iterator[tuple[Fact, Position]]:
    if position.unchecked is not None:
        key = "sichuan.change.no-slip" if position.unchecked else "sichuan.change.slip"
        yield fact(key), position._replace(unchecked=not position.unchecked)
    if position.small:
        yield fact("sichuan.change.full"), position._replace(small=False)
    if position.opening:
        yield fact("sichuan.change.later"), position._replace(opening=False)
    elif ask.move == PASS:
        yield fact("sichuan.change.opening"), position._replace(opening=True)
    if position.cut:
        for card in KINDS:
            yield fact("sichuan.change.offered", cards=(card,)), position._replace(cut=card)
    for card in position.checked:
        moved = position._replace(checked=without(position.checked, card), hand=(*(position.hand or ()), card))
        yield fact("sichuan.change.in-hand", cards=(card,)), moved
    if position.source:
        key = "sichuan.change.discarded" if position.flipped else "sichuan.change.flipped"
        yield fact(key), position._replace(flipped=not position.flipped)
        yield from other_claims(position, (Verb.PUNG, Verb.WIN), position.players)
    kinds = _by_relevance(position, ask)
    if position.stolen or ask.name == "bonus":
        yield from _other_cards_let_go(position, kinds)
    if position.hand:
        yield from _other_hands(position, position.hand, kinds, ask)
    if position.offered:
        for card in kinds:
            yield fact("sichuan.change.offered", cards=(card,)), position._replace(offered=card)
    if position.hand:
        for card in kinds:
            yield fact("core.change.with", cards=(card, card)), position._replace(hand=(*position.hand, card, card))


def _other_cards_let_go(position: Position, kinds: list[str]) -> Iterator[tuple[Fact, Position]]:
    for card in position.passed:
        passed = without(position.passed, card)
        yield fact("sichuan.change.not-passed", cards=(card,)), position._replace(passed=passed)
    for card in position.discarded:
        discarded = without(position.discarded, card)
        yield fact("sichuan.change.not-discarded", cards=(card,)), position._replace(discarded=discarded)
    for card in kinds:
        yield fact("sichuan.change.passed", cards=(card,)), position._replace(passed=(*position.passed, card))


def _by_relevance(position: Position, ask: Ask) -> list[str]:
    """Kinds of card, those of the family in question first."""
    focus = position.arriving + (ask.move.cards if ask.move else ())

    # Whether a set is owed turns on the other side of its family; the other duties turn on either side.
    about_a_set = ask.name == "must" and ask.move is not None and ask.move.verb in (Verb.PUNG, Verb.KONG, Verb.CONCEAL)

    def remoteness(card: str) -> tuple[bool, bool]:
        is_partner = any(are_partners(card, other) for other in focus)
        in_family = is_partner or any(SIDE[card] == SIDE[other] for other in focus)
        is_nearest = is_partner if about_a_set else card in focus
        return not in_family, not is_nearest

    # A wild would change nearly any answer, so it is tried only where wilds are the subject.
    wilds = WILDS[:2] if any(map(in_quartet, focus)) or ask.name == "wins" else ()
    return [*sorted(KINDS, key=remoteness), *wilds]


def _other_hands(
    position: Position, hand: tuple[str, ...], kinds: list[str], ask: Ask
) -> Iterator[tuple[Fact, Position]]:
    named = ask.move.cards if ask.move else ()
    # Taking away the very card that is asked about changes the answer, but teaches nothing.
    leaving = [card for card in dict.fromkeys(hand) if card not in named or hand.count(card) > 1]
    leaving.sort(key=lambda card: kinds.index(card) if card in kinds else 0)
    if ask.name not in ("wins", "points") and (not ask.move or ask.move.verb != Verb.WIN):
        for card in kinds:
            yield fact("core.change.with", cards=(card,)), position._replace(hand=(*hand, card))
        for card in leaving:
            yield fact("core.change.without", cards=(card,)), position._replace(hand=without(hand, card))
    for old in leaving:
        for new in kinds:
            if POINTS[new] != POINTS[old] or ask.move:
                swapped = position._replace(hand=(*without(hand, old), new))
                yield fact("core.change.swap", old=(old,), new=(new,)), swapped
