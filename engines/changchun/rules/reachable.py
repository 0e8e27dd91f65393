"""Positions that could be judged, but that no play leads to."""

from engines.changchun.rules.hands.tiles import DEAD_WALL, INDEX, KINDS, Hand
from engines.changchun.rules.position import (
    PLAYERS,
    Conduct,
    Position,
    breaks_lone_tile,
    chows,
    face_up_in_history,
    require_sets,
)
from engines.changchun.rules.terms import SetKind, Verb, Way
from engines.changchun.rules.wins.waits import waits_of
from engines.core.facts import Impossible, Problem
from engines.core.judging.claims import require_copies_for
from engines.core.judging.history import require_deck
from engines.core.judging.piles import lacking
from engines.text.words import Word


def require_reachable(position: Position) -> None:
    hand = position.hand
    if hand and position.first_turn and position.way in (Way.DRAW, Way.DISCARD):
        for meld in hand.laid:
            if meld.kind in (SetKind.CHOW, SetKind.PUNG, SetKind.KONG):
                raise Impossible("changchun.error.laid-on-first-turn", verb=meld.kind).at("first-turn")
    if position.claims:
        _require_claims(position, position.claims)
    if hand and hand.size == 13 and position.locked and not waits_of(hand, position.house):
        raise Impossible("changchun.error.ready-without-wait").at("ready")
    if position.history:
        try:
            for seat, seen in position.history.items():
                _require_laid(position, seat, seen)
                _require_consistent(position, seat, seen)
            _require_tiles(position)
        except Problem as problem:
            raise problem.at("history") from None


def _require_claims(position: Position, claims: dict[int, str]) -> None:
    tile = position.tile
    if tile and Verb.CHOW in claims.values() and not any(tile in chow for chow in chows(position.house)):
        raise Impossible("changchun.error.no-such-chow", cards=(tile,)).at("claims")
    # Where your hand is given, the copies for your own claim are among those seen.
    others = [verb for seat, verb in claims.items() if not (tile and position.hand and seat == position.seat)]
    require_copies_for(others, position.seen()[INDEX[tile]] if tile else 1)


def _require_laid(position: Position, seat: int, seen: Conduct) -> None:
    require_sets(seen.laid, position.house, "history")
    if len(seen.laid) > 4:
        raise Impossible("changchun.error.too-many-sets", seat=seat, count=len(seen.laid))
    if breaks_lone_tile(Hand((), seen.laid), position.house):
        raise Impossible("changchun.error.lone-tile")
    if seat == position.seat and position.hand:
        for meld in seen.laid:
            if seen.laid.count(meld) > position.hand.laid.count(meld):
                raise Impossible("changchun.error.not-in-hand", seat=seat, verb=meld.kind, cards=meld.tiles)


def _require_consistent(position: Position, seat: int, seen: Conduct) -> None:
    """Whether the seat has declared, or had a turn, must agree with the other fields."""
    is_own = seat == position.seat
    is_source = seat == position.source
    if seen.ready and is_own and position.ready is False:
        raise Impossible("changchun.error.ready-or-not", seat=seat, field=Word("field", "ready"))
    if seen.ready and is_source and position.from_ready is False:
        raise Impossible("changchun.error.ready-or-not", seat=seat, field=Word("field", "from-ready"))
    is_ready = seen.ready or (is_own and position.ready) or (is_source and position.from_ready)
    if seen.let_go and not is_ready:
        raise Impossible("changchun.error.let-go-unready", seat=seat)
    if seen.discarded and is_own and position.hand and position.first_turn:
        raise Impossible("changchun.error.discarded-on-first-turn")


def _open_sets(position: Position) -> tuple[str, ...]:
    """The tiles of your own sets that the others may have seen go by."""
    laid = position.hand.laid if position.hand else position.history.get(position.seat, Conduct()).laid
    return tuple(tile for meld in laid if meld.kind != SetKind.CONCEALED for tile in meld.tiles)


def _require_tiles(position: Position) -> None:
    """A tile that was let go may be one that is listed as face up, and one tile goes by every ready player."""
    own = _open_sets(position)
    shown = position.shown
    if not position.hand:
        shown += lacking(shown, face_up_in_history(position) + own)
    for seen in position.history.values():
        shown += lacking(shown + own if position.hand else shown, seen.let_go)
    counts = position._replace(shown=shown).seen()
    most = max(counts)
    if most > 4:
        raise Impossible("core.too-many", count=most, cards=(KINDS[counts.index(most)],), most=4)
    discards = sum(len(seen.discarded) for seen in position.history.values())
    require_deck(discards + 13 * PLAYERS + (position.wall or DEAD_WALL), 4 * len(KINDS))
