"""Judging bare point numbers, by trying the cards that they could be.

Which kind a card is matters only to sets, and to the card that is offered or named. So cards of different
points are tried independently, and of the ways to fill one point number, only those that differ in such a respect.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations_with_replacement, product
from math import prod
from typing import Any, TypeAlias

from engines.core.facts import Ambiguous, Fact, Impossible
from engines.core.verdict import Move, Verdict
from engines.sichuan.rules.cards import BARE, COPIES, KINDS_OF, POINTS, SEVEN_KINDS
from engines.sichuan.rules.position import Position, is_set

# The groups of cards in a position: hand, checked, the card before you, then each laid set.
Groups: TypeAlias = tuple[tuple[str, ...], ...]


class StandIn(str):
    """A kind of card that stands in for bare points. It equals that kind, but is shown as its points."""

    __slots__ = ()


def as_written(card: str) -> str:
    return str(POINTS[card]) if isinstance(card, StandIn) else card


def distinct(cards: Iterable[str]) -> list[str]:
    """One of each kind, keeping a stand-in apart from the same kind written in full."""
    return list({(card, type(card)): card for card in cards}.values())


def has_bare(position: Position) -> bool:
    return not BARE.keys().isdisjoint(position.in_play)


def _groups(position: Position) -> Groups:
    return (position.hand or (), position.checked, position.arriving, *position.sets)


def _fillings(position: Position, points: int, named: bool) -> list[Groups]:
    """The ways to choose kinds for one point number: for each group, the stand-ins that replace its bare cards."""
    bare = str(points)
    kinds = [StandIn(kind) for kind in KINDS_OF[points]]
    groups = _groups(position)
    known = [tuple(card for card in group if card in KINDS_OF[points]) for group in groups]
    passed = tuple(card for card in position.passed + position.discarded if card in KINDS_OF[points])
    found: dict[object, Groups] = {}
    for filling in product(*(combinations_with_replacement(kinds, group.count(bare)) for group in groups)):
        filled = [old + new for old, new in zip(known, filling, strict=True)]
        if any(count > COPIES[card] for card, count in Counter(sum(filled, passed)).items()):
            continue
        _, _, arriving, *sets = filled
        if all(is_set(laid) for laid in sets if laid):
            found.setdefault(filling if named or arriving else _effect(filled), filling)
    if not found:
        raise Impossible("sichuan.error.no-such-cards", points=points).at("hand")
    return list(found.values())


def _effect(filled: list[tuple[str, ...]]) -> object:
    """All that the kinds of one point number can change, when none of them is offered or named."""
    hand, checked, _, *laid = filled
    held = hand + checked
    triples = sorted((as_written(card), held.count(card)) for card in distinct(held) if held.count(card) >= 3)
    fourths = sorted(as_written(card) for card in held if (card,) * 3 in laid)
    doubled = sorted(as_written(card) for card in distinct(checked) if card in hand)
    return tuple(triples), tuple(fourths), tuple(doubled), set(SEVEN_KINDS) <= set(held)


def _filled(position: Position, chosen: dict[int, Groups]) -> Position:
    groups = []
    for index, group in enumerate(_groups(position)):
        known = [card for card in group if card not in BARE]
        stand_ins = [card for filling in chosen.values() for card in filling[index]]
        groups.append((*known, *stand_ins))
    hand, checked, arriving, *laid = groups
    return position._replace(
        hand=None if position.hand is None else hand,
        checked=checked,
        offered=position.offered and arriving[0],
        stolen=position.stolen and arriving[0],
        sets=tuple(laid),
    )


def _choices(position: Position, move: Move | None) -> dict[int, list[Groups]]:
    named = {POINTS[card] for card in move.cards} if move else set()
    bare = sorted({BARE[card] for card in position.in_play if card in BARE})
    return {points: _fillings(position, points, points in named) for points in bare}


def count_possibilities(position: Position, move: Move | None) -> int:
    return prod(map(len, _choices(position, move).values()))


def possibilities(position: Position, move: Move | None) -> Iterator[tuple[dict[int, Groups], Position]]:
    choices = _choices(position, move)
    for fillings in product(*choices.values()):
        chosen = dict(zip(choices, fillings, strict=True))
        yield chosen, _filled(position, chosen)


def relabelled(value: Any) -> Any:
    if isinstance(value, str):
        return as_written(value)
    if isinstance(value, Fact):
        return value._replace(values={name: relabelled(item) for name, item in value.values.items()})
    if isinstance(value, Move):
        return value._replace(cards=relabelled(value.cards))
    if isinstance(value, list):
        return list(dict.fromkeys(map(relabelled, value)))
    return tuple(map(relabelled, value)) if isinstance(value, tuple) else value


def for_every_possibility(position: Position, move: Move | None, judge: Callable[[Position], Verdict]) -> Verdict:
    """The verdict, if its answer is the same whichever cards the bare numbers are."""
    agreed: list[tuple[dict[int, Groups], Verdict]] = []
    for chosen, possibility in possibilities(position, move):
        found = judge(possibility)
        found = found._replace(answer=relabelled(found.answer))
        if agreed and _comparable(found.answer) != _comparable(agreed[0][1].answer):
            # The possibility just before may differ in several points; the nearest one differs in those that matter.
            differences = ([points for points in chosen if chosen[points] != other[points]] for other, _ in agreed)
            points = min(differences, key=len)[0]
            raise Ambiguous("sichuan.error.which", points=points, kinds=KINDS_OF[points]).at(_field(position, points))
        agreed.append((chosen, found))
    # The plainest explanation is the one that does not lean on a lucky choice.
    plainest = min((found for _, found in agreed), key=lambda found: len(found.rules))
    return plainest._replace(reasons=relabelled(plainest.reasons))


def _comparable(answer: Any) -> Any:
    return set(answer) if isinstance(answer, list) else answer


def _field(position: Position, points: int) -> str:
    return "offered" if position.offered == str(points) and str(points) not in position.held else "hand"
