"""How a position is laid out, and the sheets that players look up."""

from collections.abc import Sequence
from itertools import groupby

from engines.changchun.rules.hands.readings import Reading, in_reading_order, readings
from engines.changchun.rules.hands.tiles import BIRD, DRAGONS, KINDS, WINDS, Meld, in_order
from engines.changchun.rules.house import House, PayForAll
from engines.changchun.rules.position import OFFERS, Position, face_up_in_history
from engines.changchun.rules.terms import SetKind, Verb, Way
from engines.changchun.rules.wins import scoring, winning
from engines.changchun.rules.wins.fans import Fan, fans_played
from engines.core.facts import Fact, Problem, fact
from engines.core.judging.piles import lacking
from engines.core.verdict import Ask, Group, Layout, Move, Row, SeatSeen, Sheet, in_playing_order, own_hand
from engines.text.catalogue import in_said_order


def as_shown(tiles: Sequence[str]) -> tuple[str, ...]:
    return in_said_order(tiles, "changchun")


def by_suit(tiles: tuple[str, ...]) -> list[Group]:
    return [Group(tuple(run)) for _, run in groupby(as_shown(in_order(tiles)), key=lambda tile: tile[1])]


def tagged(meld: Meld) -> Group:
    return Group(as_shown(meld.tiles), fact(f"changchun.set.{meld.kind}"))


def look_of(tile: str) -> Fact:
    """What is carved on it."""
    if tile[1] == "z" or tile == BIRD:
        return fact(f"changchun.look.{tile}")
    return fact(f"changchun.look.{tile[1]}", number=int(tile[0]))


def _reading(position: Position) -> Reading | None:
    """The best reading of the 14 tiles as they are, if they have the shape of a win."""
    if position.tile is None or position.hand is None or position.hand.size != 13:
        return None
    try:
        finish = scoring.best_score(position, winning.outcome(position)).finish
    except Problem:
        return next(iter(readings(position.fourteen, position.house.dragon_chow)), None)
    return finish.reading if finish.tile == position.tile else None


def layout(position: Position, asked: Ask | None) -> Layout:
    rows = []
    hand = position.hand
    tile = position.tile
    if asked and asked.name == "name" and tile:
        return Layout([Row(fact("core.blank"), [Group((tile,), in_words=look_of(tile))])], [], indexed=False)
    reading = _reading(position) if asked is None and position.way != Way.CLAIM else None
    if reading:
        rows.append(own_hand([tagged(meld) for meld in in_reading_order(reading)]))
    elif hand and hand.tiles:
        unlaid = (*hand.tiles, tile) if tile and position.way == Way.CLAIM else hand.tiles
        rows.append(own_hand(by_suit(unlaid)))
    if tile and position.way != Way.CLAIM and not reading:
        rows.append(Row(fact(f"changchun.row.{position.way}"), [Group((tile,))]))
    # Beside a history the laid sets are in your own line of it.
    if hand and hand.laid and not position.history:
        rows.append(Row(fact("changchun.row.laid"), [tagged(meld) for meld in hand.laid]))
    if position.treasure:
        rows.append(Row(fact("changchun.row.treasure"), [Group((position.treasure,))]))
    last = [fact("changchun.note.last", cards=(tile,), how=fact(f"changchun.row.{position.way}"))] if reading else []
    notes = last + _notes(position) + _taken_for_granted(position, asked) + _beside_a_history(position)
    return Layout(rows, notes, _seats_seen(position))


def _taken_for_granted(position: Position, asked: Ask | None) -> list[Fact]:
    """What the judge assumes where the position is silent, if the answer turns on it."""
    if asked is None:
        return []
    house = position.house
    if asked.move and asked.move.verb == Verb.WHIRLWIND and not position.first_turn:
        return [fact("changchun.note.later-turn")]
    is_unsaid = position.source and position.way in OFFERS and position.from_ready is None
    if asked.name == "pay" and is_unsaid and not position.from_declares:
        return [fact("changchun.note.from-ready")] if house.who_pays_for_all is PayForAll.UNREADY else []
    return []


def _seats_seen(position: Position) -> tuple[SeatSeen, ...]:
    seats = {}
    for seat, seen in position.history.items():
        marks = [fact("changchun.scene.ready")] if seen.ready else []
        seats[seat] = SeatSeen(seat, marks, tuple(as_shown(meld.tiles) for meld in seen.laid), seen.discarded)
    if position.history and position.hand:
        own = seats.get(position.seat, SeatSeen(position.seat, []))
        seats[position.seat] = own._replace(laid=tuple(as_shown(meld.tiles) for meld in position.hand.laid))
    return in_playing_order(seats.values(), position.seat)


def _beside_a_history(position: Position) -> list[Fact]:
    """What the seats' lines do not show."""
    laid = position.hand.laid if position.hand and position.history else ()
    notes = [fact("changchun.note.concealed", cards=meld.tiles[:1]) for meld in laid if meld.kind == SetKind.CONCEALED]
    return notes + [
        fact("changchun.scene.let-go", seat=seat, cards=seen.let_go)
        for seat, seen in position.history.items()
        if seen.let_go and seat != position.seat
    ]


def _notes(position: Position) -> list[Fact]:
    notes = []
    if position.hand and (position.source or position.dealer):
        notes.append(fact("changchun.note.seat", seat=position.seat))
    if position.dealer:
        notes.append(fact("changchun.note.dealer", seat=position.dealer))
    if position.source and position.way in OFFERS:
        notes.append(fact(f"changchun.note.{position.way}", seat=position.source))
    if position.way in (Way.CLAIM, Way.TREASURE):
        notes.append(fact(f"changchun.note.{position.way}"))
    notes += [fact("core.note.claim", seat=seat, move=Move(verb)) for seat, verb in (position.claims or {}).items()]
    if position.from_ready is not None and position.house.declare:
        notes.append(fact("changchun.note.from-ready" if position.from_ready else "changchun.note.from-unready"))
    if position.from_declares:
        notes.append(fact("changchun.note.from-declares"))
    if position.ready is not None:
        notes.append(fact("changchun.note.ready" if position.ready else "changchun.note.unready"))
    if position.first_turn:
        notes.append(fact("changchun.note.first-turn"))
    if position.wall is not None:
        notes.append(fact("changchun.note.wall", count=position.wall))
    shown = lacking(face_up_in_history(position), position.shown)
    if shown:
        notes.append(fact("changchun.note.shown", cards=in_order(shown)))
    return notes


def _when_earned(fan: Fan, house: House) -> Fact:
    return fact(f"changchun.fan-when.{fan.id}", **house.in_words())


def reference(house: House) -> tuple[list[tuple[str, ...]], list[Sheet]]:
    rows = [(fan.name, house.fans[fan.id], _when_earned(fan, house)) for fan in fans_played(house)]
    rows += [
        (fact("changchun.own-fan", name=name), worth, fact("changchun.fan-when.own")) for name, worth in house.own_fans
    ]
    kinds = ("open", "concealed", "big-open", "big-concealed", "whirlwind", "whirlwind-more")
    prices = [
        (fact(f"changchun.sheet.{kind}"), price)
        for kind, price in zip(kinds, (*house.kong_pay, *house.whirlwind_prices), strict=True)
        if house.big_tiles or not kind.startswith("big")
    ]
    sheets = [Sheet(fact("changchun.sheet.fan"), list(rows)), Sheet(fact("changchun.sheet.kongs"), list(prices))]
    return [KINDS[:9], KINDS[9:18], KINDS[18:27], WINDS, as_shown(DRAGONS)], sheets
