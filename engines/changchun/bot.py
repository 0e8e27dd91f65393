"""Sensible play from one seat's position: win, else come nearer to winning."""

from engines.changchun import moves, shortfall
from engines.changchun.position import OFFERS, Position
from engines.changchun.terms import Verb
from engines.changchun.tiles import Hand
from engines.core.facts import Fact, fact
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, WIN, Move


def _distance(hand: Hand, position: Position) -> int:
    """A complete hand that may not win now is no better than a ready one."""
    return max(shortfall.distance(hand, position.house), 0)


def advise(position: Position, rng: SeededRandom) -> tuple[Move, Fact]:
    legal = {ruling.move: ruling.reasons for ruling in moves.rulings(position) if ruling.legal}
    if WIN in legal:
        return WIN, fact("changchun.advice.win")
    if len(legal) == 1:
        return next((move, reasons[0]) for move, reasons in legal.items())
    offered = position.way in OFFERS
    now = _distance(position.thirteen if offered else position.fourteen, position)
    after = {move: _distance(result, position) for move in legal if (result := moves.laid_by(position, move))}
    # A kong or a whirlwind is paid for, so it need only do no harm; a chow or a pung must help.
    worth = [move for move, left in after.items() if left < now + (move.verb not in (Verb.CHOW, Verb.PUNG))]
    if worth:
        best = min(worth, key=lambda move: (after[move], move.verb in (Verb.CHOW, Verb.PUNG)))
        return best, fact("changchun.advice.lay", distance=after[best])
    if PASS in legal:
        return PASS, fact("changchun.advice.pass", distance=now)
    if position.locked:
        return Move(Verb.DISCARD, (position.need_tile(),)), fact("changchun.advice.locked")
    ranked = shortfall.ranked_discards(position.fourteen, position.house, position.seen())
    first = rng.pick([discard for discard in ranked if discard.unseen == ranked[0].unseen])
    declaring = Move(Verb.READY, (first.tile,))
    if declaring in legal and first.unseen:
        return declaring, fact("changchun.advice.ready", useful=first.useful, unseen=first.unseen)
    reason = fact("changchun.advice.discard", distance=first.distance, useful=first.useful, unseen=first.unseen)
    return Move(Verb.DISCARD, (first.tile,)), reason
