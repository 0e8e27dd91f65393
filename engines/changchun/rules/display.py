"""How a position is laid out, and the sheets that players look up."""

from collections.abc import Sequence
from itertools import groupby

from engines.changchun.rules.hands.readings import Reading, in_reading_order, readings
from engines.changchun.rules.hands.tiles import BIRD, DRAGONS, KINDS, WINDS, Hand, Meld, in_order
from engines.changchun.rules.house import House
from engines.changchun.rules.position import OFFERS, Position, face_up_in_history
from engines.changchun.rules.terms import Way
from engines.changchun.rules.wins import scoring, winning
from engines.changchun.rules.wins.fans import Fan, fans_played
from engines.core.facts import Fact, Problem, card_list, fact
from engines.core.judging.piles import lacking
from engines.core.verdict import Ask, Group, Layout, Move, Row, Sheet, own_hand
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
    # Beside a history there is no room to draw the laid sets.
    if hand and hand.laid and not position.history:
        rows.append(Row(fact("changchun.row.laid"), [tagged(meld) for meld in hand.laid]))
    if position.treasure:
        rows.append(Row(fact("changchun.row.treasure"), [Group((position.treasure,))]))
    last = [fact("changchun.note.last", cards=(tile,), how=fact(f"changchun.row.{position.way}"))] if reading else []
    return Layout(rows, last + _notes(position), _history_sheet(position))


def _history_sheet(position: Position) -> Sheet | None:
    def written(tiles: tuple[str, ...]) -> Fact | str:
        return card_list(tiles) if tiles else ""

    def who(seat: int, is_ready: bool) -> Fact:
        if seat == position.seat:
            return fact("core.you")
        return fact("changchun.sheet.ready" if is_ready else "core.seat", seat=seat)

    rows: list[tuple[object, ...]] = [
        (
            who(seat, seen.ready),
            "" if seat == position.seat else written(Hand((), seen.laid).laid_tiles),
            written(seen.discarded),
            "" if seat == position.seat else written(seen.let_go),
        )
        for seat, seen in position.history.items()
        if any(seen)
    ]
    header = (fact("core.ending.player"), *(fact(f"changchun.sheet.{name}") for name in ("laid", "discarded", "state")))
    return Sheet(fact("core.blank"), rows, header) if rows else None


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
    if position.hand and position.hand.laid and position.history:
        notes.append(fact("core.note.laid", sets=[Move(meld.kind, meld.tiles) for meld in position.hand.laid]))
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
