"""Positions that could be judged, but that no play leads to."""

from engines.changchun.position import Position, chows
from engines.changchun.terms import SetKind, Verb, Way
from engines.changchun.tiles import INDEX
from engines.changchun.waits import waits_of
from engines.core.facts import Impossible
from engines.core.seats import require_copies_for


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


def _require_claims(position: Position, claims: dict[int, str]) -> None:
    tile = position.tile
    if tile and Verb.CHOW in claims.values() and not any(tile in chow for chow in chows(position.house)):
        raise Impossible("changchun.error.no-such-chow", cards=(tile,)).at("claims")
    # Where your hand is given, the copies for your own claim are among those seen.
    others = [verb for seat, verb in claims.items() if not (tile and position.hand and seat == position.seat)]
    require_copies_for(others, position.seen()[INDEX[tile]] if tile else 1)
