"""How a position is laid out, and what is said of it when nothing is asked."""

from collections.abc import Iterable
from itertools import groupby

from engines.bragging.rules import judges, moves
from engines.bragging.rules.cards import JOKER, ORDER, RANKS, in_order, spelt, wilds_for
from engines.bragging.rules.house import House, Wilds
from engines.bragging.rules.position import Conduct, Position
from engines.bragging.rules.rulebook import BLUFF
from engines.bragging.rules.terms import Verb
from engines.core.facts import Aspect, Fact, card_list, fact
from engines.core.judging.judge import reasons_of
from engines.core.verdict import (
    Ask,
    Group,
    Layout,
    Move,
    Row,
    SeatSeen,
    Sheet,
    Summary,
    Verdict,
    in_playing_order,
    own_hand,
)

HIDDEN = "?"


def by_rank(cards: tuple[str, ...]) -> list[Group]:
    return [Group(tuple(same)) for _, same in groupby(in_order(cards))]


def shown_in_order(cards: Iterable[str]) -> tuple[str, ...]:
    """A card may be spelt with its suit."""
    return tuple(sorted(cards, key=lambda card: ORDER[card.rstrip("cdhs")]))


def layout(position: Position, asked: Ask | None) -> Layout:
    rows = []
    last = position.last
    if last:
        rows.append(Row(fact("bragging.row.last", seat=last.seat), [Group(last.cards or (HIDDEN,) * last.size)]))
    if position.pile:
        rows.append(Row(fact("bragging.row.pile"), by_rank(position.pile)))
    if position.hand and asked and asked.name == "starts":
        rows.append(own_hand([Group(tuple(map(spelt, group.cards))) for group in by_rank(position.hand)]))
    elif position.hand:
        rows.append(own_hand(by_rank(position.hand)))
    if asked and asked.name in ("decks", "jokers"):
        return Layout(rows, [fact("core.note.players", players=position.players)])
    return Layout(rows, _notes(position, asked), _seats_seen(position))


def _notes(position: Position, asked: Ask | None) -> list[Fact]:
    last = position.last
    notes = [fact("bragging.note.table", seat=position.seat, players=position.players, decks=position.decks)]
    if last and position.rank:
        notes.append(fact("bragging.note.claim", seat=last.seat, count=last.size, rank=position.rank))
    elif position.rank:
        notes.append(fact("bragging.note.rank", rank=position.rank))
    elif position.leading and not position.pile and not (asked and asked.name in ("starts", "aside", "sets-aside")):
        notes.append(fact("bragging.note.leading"))
    if position.opening:
        notes.append(fact("bragging.note.opening"))
    elif asked and asked.name in ("aside", "sets-aside"):
        notes.append(fact("bragging.note.taking"))
    if last and last.held:
        notes.append(fact("bragging.note.held", seat=last.seat, held=last.held))
    if position.seen:
        notes.append(fact("bragging.note.seen", Aspect.REMINDER, cards=in_order(position.seen)))
    if position.passes:
        notes.append(fact("bragging.note.passes", seats=position.passes))
    if position.challengers:
        notes.append(fact("bragging.note.challengers", seats=position.challengers))
    elif position.challengers is not None:
        notes.append(fact("bragging.note.no-challengers"))
    if position.pile_size:
        notes.append(fact("bragging.note.pile-size", count=position.pile_size))
    return notes


def _marks(seen: Conduct) -> list[Fact]:
    looked_at = seen.caught + seen.honest
    chances = seen.challenges + seen.believed
    marks = [
        (seen.held is not None, fact("core.scene.cards", count=seen.held)),
        (seen.claimed, fact("bragging.scene.claimed", count=seen.claimed)),
        (looked_at, fact("bragging.seen.caught", count=seen.caught, total=looked_at)),
        (chances, fact("bragging.seen.challenges", count=seen.challenges, total=chances)),
        (seen.took, fact("bragging.seen.took", cards=seen.took)),
    ]
    return [mark for is_known, mark in marks if is_known]


def _seats_seen(position: Position) -> tuple[SeatSeen, ...]:
    return in_playing_order((SeatSeen(seat, _marks(seen)) for seat, seen in position.history.items()), position.seat)


def summary(position: Position) -> Summary:
    last = position.last
    if last and last.cards and position.rank:
        lied = judges.lie(position)
        outcome = judges.takes_pile(position).reasons
        return Summary(Ask("lie"), Verdict(lied.answer, lied.reasons + outcome[:1]))
    if position.pile:
        return Summary(Ask("aside"), judges.aside(position))
    rulings = moves.rulings(position, None)
    # The plays are only samples, so whether they happen to be bluffs is beside the point.
    reasons = tuple(reason for reason in reasons_of(rulings) if reason.rule != BLUFF.id)
    if last and position.rank and last.seat != position.seat:
        proof = judges.provable(position)
        chance = judges.odds(position).reasons[1:] if last.held else ()
        return Summary(Ask("provable"), Verdict(proof.answer, proof.reasons + chance + reasons))
    ask = Ask("may", Move(Verb.PLAY))
    return Summary(ask, Verdict(position.turn == position.seat and bool(position.need_hand()), reasons))


def reference(house: House) -> tuple[list[tuple[str, ...]], list[Sheet]]:
    cards = [RANKS[:10], RANKS[10:]]
    if house.wilds is Wilds.JOKERS:
        cards.append((JOKER,))
    if house.wilds is Wilds.NONE:
        return cards, []
    rows = []
    for ranks in (RANKS[:10], RANKS[10:]):
        wilds = in_order({wild for rank in ranks for wild in wilds_for(rank, house.wilds)})
        stand_ins = card_list(wilds) if wilds else fact("core.none")
        rows.append((card_list(ranks), stand_ins))
    header = (fact("bragging.sheet.claim"), fact("bragging.sheet.stand-ins"))
    return cards, [Sheet(fact("bragging.sheet.wilds"), list(rows), header)]
