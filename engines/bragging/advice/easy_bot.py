"""The easy bot: mostly honest, and slow to challenge. It is the baseline, so its play must not change."""

from collections import Counter

from engines.bragging.rules import judges, moves
from engines.bragging.rules.cards import RANKS, in_order, wilds_for
from engines.bragging.rules.moves import CHALLENGE_MOVE, WAIT
from engines.bragging.rules.position import Position
from engines.bragging.rules.terms import Verb
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, Move


def choose(position: Position, rng: SeededRandom) -> Move:
    if moves.challenge_ruling(position).legal and _doubts(position, rng):
        return CHALLENGE_MOVE
    if position.turn != position.seat:
        return WAIT
    return _lead(position, rng) if position.leading else _follow(position, _best_rank(position), rng)


def _doubts(position: Position, rng: SeededRandom) -> bool:
    last = position.need_last()
    if judges.provable(position).answer or last.held == last.size:
        return True
    chance = judges.odds(position).answer if last.held else 100
    # Players choose the ranks that they hold, so a claim is true more often than a random deal suggests.
    return chance < 30 and rng.chance((30 - chance) / 15 / position.players)


def _wilds_held(position: Position, rank: str) -> list[str]:
    return [card for card in position.need_hand() if card in wilds_for(rank, position.house.wilds)]


def _play(cards: list[str], rank: str) -> Move:
    return Move(Verb.PLAY, in_order(map(str, cards)), rank)


def _best_rank(position: Position) -> str:
    return max(moves.ranks_allowed(position), key=position.need_hand().count)


def _lead(position: Position, rng: SeededRandom) -> Move:
    allowed = moves.ranks_allowed(position)
    most = position.most_laid
    hand = position.need_hand()
    wilds = _wilds_held(position, RANKS[0])
    honest_leads = [card for card in hand if card in allowed]
    if not honest_leads:
        return _follow(position, allowed[0], rng)
    counts = Counter(card for card in honest_leads if card not in wilds) or Counter(honest_leads)
    rank = str(max(rng.shuffled(counts), key=counts.__getitem__))
    honest = [rank] * counts[rank] + _wilds_held(position, rank)
    if len(honest) == len(hand):
        return _play(honest[:most], rank)
    return _play([rank] * min(counts[rank], most), rank)


def _follow(position: Position, rank: str, rng: SeededRandom) -> Move:
    hand = position.need_hand()
    most = position.most_laid
    must_play = position.leading or not position.house.passing
    real = [card for card in hand if card == rank]
    wilds = _wilds_held(position, rank)
    if len(real + wilds) == len(hand):
        return _play((real + wilds)[:most], rank)
    if real:
        return _play(real[:most], rank)
    if wilds and (must_play or (len(wilds) >= most and rng.chance())):
        return _play(wilds[:1], rank)
    junk = [card for card in hand if card not in wilds]
    if must_play or (len(hand) > 2 and rng.chance(0.3)):
        return _play([min(junk, key=junk.count)], rank)
    return PASS
