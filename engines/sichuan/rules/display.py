"""How a position is laid out, and the sheets that players look up."""

from itertools import zip_longest

from engines.core.facts import Aspect, Fact, Impossible, fact, needs
from engines.core.verdict import Ask, Group, Layout, Move, Row, SeatSeen, Sheet, in_playing_order, own_hand
from engines.sichuan.rules.cards import BAD, BARE, GOOD, KINDS_OF, OTHER_SIDE, POINTS, SIDE, WILDS, in_order
from engines.sichuan.rules.holding import Holding, side_name
from engines.sichuan.rules.house import House
from engines.sichuan.rules.position import Position
from engines.sichuan.rules.terms import Verb

# Pairing the cards up would answer these.
_UNSORTED = ("spare", "wins", "points", "bonus", "win-pay")


def _points_of(spare: tuple[str, ...]) -> Fact:
    """The 2s and the 12s are one side, of which a hand may hold only one kind. A label has little room."""
    points = {POINTS[card] for card in spare}
    return fact("sichuan.tag.ends") if len(points) > 1 else fact("sichuan.side.points", points=points.pop())


def in_pairs(position: Position) -> list[Group]:
    """Family by family: the pairs, then what is left over. Every card of a side that leads is marked."""
    holding = Holding(position.held)
    groups: list[Group] = []
    for side in (*GOOD, 5, 10):
        ours = holding.of_side(side)
        theirs = holding.of_side(OTHER_SIDE[side])
        if side == OTHER_SIDE[side]:
            theirs = ours[1::2]
            ours = ours[::2]
        spare = tuple(filter(holding.is_spare, dict.fromkeys(ours + theirs)))
        if spare and ours and theirs:
            tag = fact("sichuan.tag.spare-side", side=_points_of(spare))
            paired = [card for pair in zip_longest(ours, theirs) for card in pair if card]
            leading = [card for card in paired if card in spare]
            tied = [card for card in paired if card not in spare]
            words = fact("sichuan.tag.partly-spare", tag=tag, cards=leading, tied=tied)
            groups.append(Group(tuple(paired), tag, spare, words))
        elif spare:
            groups.append(Group(ours + theirs, fact("sichuan.tag.spare"), spare))
        else:
            groups += [Group(pair, fact("sichuan.tag.tied")) for pair in zip(ours, theirs, strict=True)]
    groups.sort(key=lambda group: not group.marked)
    return groups + [Group((wild,), fact("sichuan.tag.wild")) for wild in holding.wilds]


def _with_labels_withheld(position: Position, asked: Ask) -> list[Group]:
    """A family that the question turns on has a question mark, since beside marked cards it would look tied."""
    named = position.arriving + (asked.move.cards if asked.move else ())
    is_of_one_family = asked.move and named and asked.move.verb != Verb.WIN and all(map(SIDE.get, named))
    sides = set(OTHER_SIDE)
    if is_of_one_family and (position.arriving or asked.name == "may"):
        sides = {SIDE[card] for card in named}
    holding = Holding(position.held)
    groups = []
    for side in (*GOOD, 5, 10):
        family = in_order({*holding.of_side(side), *holding.of_side(OTHER_SIDE[side])})
        if family and not sides.isdisjoint((side, OTHER_SIDE[side])):
            cards = in_order(card for card in position.held if card in family)
            groups.append(
                Group(cards, fact("sichuan.tag.withheld"), in_words=fact("sichuan.tag.unjudged", cards=cards))
            )
    withheld = {card for group in groups for card in group.cards}
    return groups + [group for group in in_pairs(position) if withheld.isdisjoint(group.cards)]


def _hand(position: Position, asked: Ask | None) -> list[Group]:
    if asked is None or asked.name == "best":
        return in_pairs(position)
    if asked.name not in _UNSORTED:
        return _with_labels_withheld(position, asked)
    # Spelt with a colon, a card is drawn with its pips alone, so that they must be counted.
    return [Group((card.replace("-", ":") if asked.name == "points" else card,)) for card in in_order(position.held)]


def name_called(position: Position) -> Fact:
    if position.offered is None:
        raise needs("offered")
    if position.offered in WILDS or position.offered in BARE:
        raise Impossible("sichuan.error.no-name", cards=(position.offered,)).at("offered")
    return fact(f"sichuan.called.{position.offered}")


def layout(position: Position, asked: Ask | None) -> Layout:
    name = asked.name if asked else None
    if name == "called":
        return Layout([], [fact("sichuan.note.called", name=name_called(position))])
    rows = []
    if position.cut:
        rows.append(Row(fact("sichuan.row.cut"), [Group((position.cut,))]))
    if position.arriving:
        label = fact("sichuan.row.offered" if position.offered else "sichuan.row.stolen")
        rows.append(Row(label, [Group(position.arriving)]))
    if position.held:
        rows.append(own_hand(_hand(position, asked)))
    # Beside a history the sets are in your own line of it.
    if position.sets and not position.history:
        rows.append(Row(fact("sichuan.row.sets"), [Group(laid) for laid in position.sets]))
    return Layout(rows, _notes(position, name), _seats_seen(position))


def _seats_seen(position: Position) -> tuple[SeatSeen, ...]:
    seats = {}
    for seat, seen in position.history.items():
        marks = [] if seen.held is None else [fact("core.scene.cards", count=seen.held)]
        passed = sorted({POINTS[card] for card in seen.passed if POINTS.get(card)})
        marks += [fact("sichuan.seen.passed", points=passed)] if passed else []
        seats[seat] = SeatSeen(seat, marks, discards=seen.discarded)
    if position.history:
        seats[position.seat] = seats.get(position.seat, SeatSeen(position.seat, []))._replace(laid=position.sets)
    return in_playing_order(seats.values(), position.seat)


def _notes(position: Position, asked: str | None) -> list[Fact]:
    notes = []
    if position.source and asked == "first":
        notes.append(fact("sichuan.note.cutter", players=position.players, seat=position.source))
    elif position.source:
        key = "sichuan.note.flipped" if position.flipped else "sichuan.note.discarded"
        notes.append(fact(key, players=position.players, seat=position.source))
    notes += [fact("core.note.claim", seat=seat, move=Move(verb)) for seat, verb in (position.claims or {}).items()]
    if position.small:
        notes.append(fact("sichuan.note.small"))
    if position.opening:
        notes.append(fact("sichuan.note.opening"))
    elif position.held and not position.arriving and asked in ("may", "must", "moves", "steals", "best", None):
        notes.append(fact("sichuan.note.turn"))
    if position.short:
        notes.append(fact("sichuan.note.short"))
    if position.checked:
        notes.append(fact("sichuan.note.checked", cards=position.checked))
    if position.shown:
        notes.append(fact("sichuan.note.face-up", points=[POINTS[card] or "*" for card in in_order(position.shown)]))
    if position.stock is not None:
        notes.append(fact("sichuan.table.stock", count=position.stock))
    if position.shown and asked == "best":
        return notes
    if position.passed and (not position.offered or position.unchecked is not None):
        if asked == "bonus":
            notes.append(fact("sichuan.note.shown", cards=in_order(position.passed)))
        else:
            notes.append(fact("sichuan.note.passed", Aspect.REMINDER, cards=in_order(set(position.passed))))
    if position.discarded and (not position.offered or position.unchecked is not None):
        notes.append(fact("sichuan.note.own-discards", Aspect.REMINDER, cards=in_order(set(position.discarded))))
    if position.unchecked is not None:
        notes.append(fact("sichuan.note.unchecked" if position.unchecked else "sichuan.note.not-unchecked"))
    return notes


def reference(house: House) -> tuple[list[tuple[str, ...]], list[Sheet]]:
    cards = [*KINDS_OF.values(), ("god", "listen")]
    neither = [(fact("sichuan.sheet.own", points=points), side_name(points)) for points in (5, 10)]
    families = [(side_name(good), side_name(bad)) for good, bad in zip(GOOD, BAD, strict=True)]
    header = (fact("sichuan.sheet.good"), fact("sichuan.sheet.bad"))
    return cards, [Sheet(fact("sichuan.sheet.partners"), [*families, *neither], header)]
