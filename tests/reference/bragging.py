"""Bragging's rules again, as plainly as they can be written. It shares no code with the engine."""

from fractions import Fraction

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def serves(card, rank, wilds):
    if wilds == "courts" and card in ("J", "Q", "K") and rank not in ("J", "Q", "K"):
        return True
    return card in (rank, "joker")


def unplaced(decks, wilds, known):
    cards = (RANKS * 4 + ["joker"] * 2 * (wilds == "jokers")) * decks
    for card in known:
        cards.remove(card)
    return cards


def chance(cards, rank, wilds, held, claimed):
    """Deal one card at a time, keeping the chance of each number of serving cards so far."""
    good = sum(serves(card, rank, wilds) for card in cards)
    so_far = {0: Fraction(1)}
    for dealt in range(held):
        after = {}
        for hits, weight in so_far.items():
            hit = Fraction(good - hits, len(cards) - dealt)
            after[hits + 1] = after.get(hits + 1, 0) + weight * hit
            after[hits] = after.get(hits, 0) + weight * (1 - hit)
        so_far = after
    return sum(weight for hits, weight in so_far.items() if hits >= claimed)


def may_play(players, decks, seat, hand, rank, claimer, passes, cards, claim):
    turn = claimer
    for _ in range(passes + 1):
        turn = turn + 1 if turn < players else 1
    if turn != seat or any(cards.count(card) > hand.count(card) for card in cards):
        return False
    if passes == players:
        return len(cards) <= 3
    return claim == rank and len(cards) <= 4 * decks
