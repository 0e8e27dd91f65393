"""The easy bot: it keeps the cards with most partners. It is the baseline, so its play must not change."""

from engines.core.judging.piles import lacking
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, Move
from engines.sichuan.rules import moves, sets
from engines.sichuan.rules.cards import DECK, WILDS, are_partners
from engines.sichuan.rules.holding import Holding
from engines.sichuan.rules.position import Position
from engines.sichuan.rules.terms import Verb


def choose(position: Position, rng: SeededRandom) -> Move:
    legal = [ruling for ruling in moves.rulings(position) if ruling.legal]
    if len(legal) == 1:
        return legal[0].move
    holding = Holding(position.held)
    offered = position.offered
    chances = sets.with_offered(position, holding, offered) if offered else sets.from_hand(position, holding)
    choices = [ruling.move for ruling in legal]
    shedding = [move for move in choices if move.verb in (Verb.EAT, Verb.DISCARD)]
    simple = [move for move in shedding if move.cards[0] not in WILDS]
    if offered and simple:
        return _shed(position, simple)
    for chance in chances:
        rest = lacking(chance.cards, holding.cards)
        if chance.move in choices and (chance.owed or _gap(Holding(rest)) < _gap(holding)):
            return chance.move
    if PASS in choices:
        return PASS
    return _shed(position, simple or shedding)


def _gap(holding: Holding) -> int:
    return len(holding.odd_ones()) - len(holding.wilds)


def _partners_left(position: Position, card: str) -> int:
    seen = position.in_play + position.passed + position.discarded
    return sum(are_partners(card, other) for other in DECK) - sum(are_partners(card, other) for other in seen)


def _shed(position: Position, choices: list[Move]) -> Move:
    """Part with the card that is hardest to pair, keeping cards alike for the sets that they may become."""
    return min(choices, key=lambda move: (_partners_left(position, move.cards[0]), position.held.count(move.cards[0])))
