"""Sensible play from one seat's position."""

from collections import Counter

from engines.bragging import judges
from engines.bragging.cards import JOKER, RANKS, in_order, wilds_for
from engines.bragging.moves import CHALLENGE_MOVE, MOST_LED, WAIT
from engines.bragging.position import Position
from engines.core.dice import Dice
from engines.core.facts import Fact, fact
from engines.core.verdict import PASS, Move


def advise(position: Position, dice: Dice) -> tuple[Move, Fact]:
    last = position.last
    doubt = None
    if last and last.seat != position.seat and not position.passes:
        challenging, doubt = _weigh_claim(position, dice)
        if challenging:
            return CHALLENGE_MOVE, doubt
    if doubt and position.turn != position.seat:
        return WAIT, doubt
    move, why = _lead(position, dice) if position.leading else _follow(position, dice)
    return move, fact("core.both", first=doubt, second=why) if doubt else why


def _weigh_claim(position: Position, dice: Dice) -> tuple[bool, Fact]:
    last, chance = position.need_last(), judges.odds(position)
    count = chance.reasons[0]
    if judges.provable(position).answer:
        return True, fact("bragging.advice.provable", count=count)
    if last.held == last.size:
        return True, fact("bragging.advice.last-cards", count=count, percent=chance.answer)
    # Players choose the ranks that they hold, so a claim is true more often than a random deal suggests.
    if chance.answer < 30 and dice.chance((30 - chance.answer) / 15 / position.players):
        return True, fact("bragging.advice.unlikely", count=count, percent=chance.answer)
    return False, fact("bragging.advice.believe", count=count, percent=chance.answer)


def _wilds_held(position: Position, rank: str) -> list[str]:
    return [card for card in position.need_hand() if card in wilds_for(rank, position.house.wilds)]


def _play(cards: list[str], rank: str) -> Move:
    return Move("play", in_order(map(str, cards)), rank)


def _lead(position: Position, dice: Dice) -> tuple[Move, Fact]:
    hand = position.need_hand()
    wilds = _wilds_held(position, RANKS[0])
    counts = Counter(card for card in hand if card not in wilds) or Counter(card for card in hand if card != JOKER)
    rank = str(max(dice.shuffled(counts), key=counts.__getitem__, default=RANKS[0]))
    honest = [rank] * counts[rank] + _wilds_held(position, rank)
    if len(honest) == len(hand):
        return _play(honest[:MOST_LED], rank), fact("bragging.advice.go-out")
    return _play([rank] * min(counts[rank], MOST_LED), rank), fact("bragging.advice.lead", rank=rank)


def _follow(position: Position, dice: Dice) -> tuple[Move, Fact]:
    hand, rank, most = position.need_hand(), position.need_rank(), 4 * position.decks
    real, wilds = [card for card in hand if card == rank], _wilds_held(position, rank)
    if len(real + wilds) == len(hand):
        return _play((real + wilds)[:most], rank), fact("bragging.advice.go-out")
    if real:
        return _play(real[:most], rank), fact("bragging.advice.honest", rank=rank)
    if len(wilds) > most - 1 and dice.chance():
        return _play(wilds[:1], rank), fact("bragging.advice.wild")
    junk = [card for card in hand if card not in wilds]
    if len(hand) > 2 and dice.chance(0.3):
        return _play([min(junk, key=junk.count)], rank), fact("bragging.advice.bluff")
    return PASS, fact("bragging.advice.pass", rank=rank)
