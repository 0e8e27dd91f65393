"""The easy bot: it comes nearer to winning, and never defends. It is the baseline, so its play must not change."""

from engines.changchun.rules import moves
from engines.changchun.rules.hands.tiles import Hand
from engines.changchun.rules.position import OFFERS, Position
from engines.changchun.rules.terms import Verb
from engines.changchun.rules.wins import shortfall
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, WIN, Move


def _distance(hand: Hand, position: Position) -> int:
    """A complete hand that may not win now is no better than a ready one."""
    return max(shortfall.distance(hand, position.house), 0)


def choose(position: Position, rng: SeededRandom) -> Move:
    legal = [ruling.move for ruling in moves.rulings(position) if ruling.legal]
    if WIN in legal:
        return WIN
    if len(legal) == 1:
        return legal[0]
    offered = position.way in OFFERS
    now = _distance(position.thirteen if offered else position.fourteen, position)
    hands = {move: moves.laid_by(position, move) for move in legal}
    after = {move: _distance(hand, position) for move, hand in hands.items() if hand}
    # A kong or a whirlwind is paid for, so it need only do no harm; a chow or a pung must help.
    worth = [move for move, left in after.items() if left < now + (move.verb not in (Verb.CHOW, Verb.PUNG))]
    if worth:
        return min(worth, key=lambda move: (after[move], move.verb in (Verb.CHOW, Verb.PUNG)))
    if PASS in legal:
        return PASS
    if position.locked:
        return Move(Verb.DISCARD, (position.need_tile(),))
    ranked = shortfall.ranked_discards(position.fourteen, position.house, position.seen())
    first = rng.pick([discard for discard in ranked if discard.unseen == ranked[0].unseen])
    declaring = Move(Verb.READY, (first.tile,))
    if declaring in legal and first.unseen:
        return declaring
    return Move(Verb.DISCARD, (first.tile,))
