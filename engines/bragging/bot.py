"""Sensible play from one seat's position."""

from collections import Counter

from engines.bragging import judges, moves
from engines.bragging.cards import RANKS, in_order, wilds_for
from engines.bragging.moves import CHALLENGE_MOVE, WAIT
from engines.bragging.position import Position
from engines.bragging.terms import Verb
from engines.core.facts import Fact, fact
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, Move


def advise(position: Position, rng: SeededRandom) -> tuple[Move, Fact]:
    doubt = None
    if (chance := moves.challenge_ruling(position)).legal:
        challenging, doubt = _weigh_claim(position, rng)
        if challenging:
            return CHALLENGE_MOVE, doubt
    if position.turn != position.seat:
        return WAIT, doubt or chance.reasons[0]
    move, why = _lead(position, rng) if position.leading else _follow(position, _best_rank(position), rng)
    return move, fact("core.both", first=doubt, second=why) if doubt else why


def _weigh_claim(position: Position, rng: SeededRandom) -> tuple[bool, Fact]:
    last, chance = position.need_last(), judges.odds(position)
    count = chance.reasons[0]
    if judges.provable(position).answer:
        return True, fact("bragging.advice.provable", count=count)
    if last.held == last.size:
        return True, fact("bragging.advice.last-cards", count=count, percent=chance.answer)
    # Players choose the ranks that they hold, so a claim is true more often than a random deal suggests.
    if chance.answer < 30 and rng.chance((30 - chance.answer) / 15 / position.players):
        return True, fact("bragging.advice.unlikely", count=count, percent=chance.answer)
    return False, fact("bragging.advice.believe", count=count, percent=chance.answer)


def _wilds_held(position: Position, rank: str) -> list[str]:
    return [card for card in position.need_hand() if card in wilds_for(rank, position.house.wilds)]


def _play(cards: list[str], rank: str) -> Move:
    return Move(Verb.PLAY, in_order(map(str, cards)), rank)


def _best_rank(position: Position) -> str:
    return max(moves.ranks_allowed(position), key=position.need_hand().count)


def _lead(position: Position, rng: SeededRandom) -> tuple[Move, Fact]:
    allowed, most = moves.ranks_allowed(position), position.most_laid
    hand, wilds = position.need_hand(), _wilds_held(position, RANKS[0])
    honest_leads = [card for card in hand if card in allowed]
    if not honest_leads:
        return _follow(position, allowed[0], rng)
    counts = Counter(card for card in honest_leads if card not in wilds) or Counter(honest_leads)
    rank = str(max(rng.shuffled(counts), key=counts.__getitem__))
    honest = [rank] * counts[rank] + _wilds_held(position, rank)
    if len(honest) == len(hand):
        return _play(honest[:most], rank), fact("bragging.advice.go-out")
    return _play([rank] * min(counts[rank], most), rank), fact("bragging.advice.lead", rank=rank)


def _follow(position: Position, rank: str, rng: SeededRandom) -> tuple[Move, Fact]:
    hand, most = position.need_hand(), position.most_laid
    must_play = position.leading or not position.house.passing
    real, wilds = [card for card in hand if card == rank], _wilds_held(position, rank)
    if len(real + wilds) == len(hand):
        return _play((real + wilds)[:most], rank), fact("bragging.advice.go-out")
    if real:
        return _play(real[:most], rank), fact("bragging.advice.honest", rank=rank)
    if wilds and (must_play or (len(wilds) >= most and rng.chance())):
        return _play(wilds[:1], rank), fact("bragging.advice.wild")
    junk = [card for card in hand if card not in wilds]
    if must_play or (len(hand) > 2 and rng.chance(0.3)):
        return _play([min(junk, key=junk.count)], rank), fact("bragging.advice.bluff")
    return PASS, fact("bragging.advice.pass", rank=rank)
