"""The winning hand in its pairs, and the money."""

from engines.core.facts import fact
from engines.core.play.ending import Ending, money_sheet
from engines.core.verdict import Group, Layout, Row
from engines.sichuan.play.state import Player, SichuanState
from engines.sichuan.rules.cards import POINTS, WILDS, are_partners, in_order


def _pairs(cards: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Wilds come last in order, so they go to the cards that have no partner."""
    left = list(in_order(cards))
    pairs: list[tuple[str, ...]] = []
    while left:
        card = left.pop(0)
        partner = next((other for other in left if are_partners(card, other) or other in WILDS), None)
        pairs.append((card, left.pop(left.index(partner))) if partner else (card,))
    return pairs


def _winning_hand(seat: int, player: Player, latest: str | None) -> Layout | None:
    held = (*player.hand, *player.checked)
    if not set(held) <= set(POINTS):
        return None
    groups = [Group(pair, fact("sichuan.tag.pair")) for pair in _pairs(held)]
    notes = []
    if latest in held:
        at = next(at for at, group in enumerate(groups) if latest in group.cards)
        groups[at] = groups[at]._replace(picked=groups[at].cards.index(latest))
        notes.append(fact("core.ending.won-on", cards=(latest,)))
    rows = [Row(fact("core.ending.hand", seat=seat), groups)] if groups else []
    sets = [Group(laid) for laid in player.laid if set(laid) <= set(POINTS)]
    if sets:
        rows.append(Row(fact("sichuan.row.laid"), sets))
    return Layout(rows, notes)


def ending(state: SichuanState) -> Ending:
    cards = _winning_hand(state.winner, state.seats[state.winner], state.latest) if state.winner else None
    return Ending((), cards, money_sheet(state, fact("sichuan.sheet.bonus") if state.bonus_paid else None))
