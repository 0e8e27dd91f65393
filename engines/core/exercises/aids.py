"""Aids are scaffolding, and come down: a hand may be shown labelled, only sorted, or as it was dealt."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from engines.core.judging.judge import Judge
from engines.core.seeded import SeededRandom
from engines.core.verdict import Group, Layout


class Aids(StrEnum):
    ALL = "all"
    SOME = "some"
    NONE = "none"


def as_dealt(cards: Iterable[str], deal: str) -> tuple[str, ...]:
    """In no order, but each card keeps its place among the others for as long as `deal` stays the same."""
    copies: Counter[str] = Counter()
    places = []
    for card in cards:
        copies[card] += 1
        places.append((SeededRandom(deal, card, copies[card]).fraction(), card))
    return tuple(card for _, card in sorted(places))


def hand_with(aids: Aids, game: Judge[Any], groups: list[Group], deal: str) -> list[Group]:
    cards = [card for group in groups for card in group.cards]
    if aids is Aids.ALL or not cards:
        return groups
    return [Group(game.in_order(cards) if aids is Aids.SOME else as_dealt(cards, deal))]


def layout_with(aids: Aids, game: Judge[Any], layout: Layout, deal: str | None = None) -> Layout:
    deal = "".join(layout.cards) if deal is None else deal
    rows = []
    for row in layout.rows:
        groups = hand_with(aids, game, row.groups, deal) if row.is_own_hand else row.groups
        rows.append(row._replace(groups=groups))
    return layout._replace(rows=rows, indexed=layout.indexed and aids is not Aids.NONE)
