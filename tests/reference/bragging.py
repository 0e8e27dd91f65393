"""Bragging's rules again, as plainly as they can be written. It shares no code with the engine."""

from fractions import Fraction

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def serves(card, rank, wilds):
    if wilds == "courts" and card in ("J", "Q", "K") and rank not in ("J", "Q", "K"):
        return True
    if wilds == "courts-any" and card in ("J", "Q", "K"):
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


def whose_turn(players, claimer, passes):
    turn = claimer
    for _ in range(passes + 1):
        turn = turn + 1 if turn < players else 1
    return turn


def may_play(house, players, seat, hand, rank, claimer, passes, cards, claim):
    if whose_turn(players, claimer, passes) != seat or any(cards.count(card) > hand.count(card) for card in cards):
        return False
    two_decks = house["decks"] == "2" or (house["decks"] == "auto" and players > 5)
    if len(cards) > (8 if two_decks else 4):
        return False
    if passes == players:
        return len(cards) <= int(house["lead-most"]) and (claim != rank or house["repeat-rank"] == "yes")
    ring = ["K", *RANKS, "A"]
    below, _, above = ring[RANKS.index(rank) :][:3]
    return claim in {"same": [rank], "ascending": [above], "adjacent": [below, rank, above]}[house["ranks"]]


def may_pass(house, players, seat, claimer, passes):
    return house["passing"] == "yes" and whose_turn(players, claimer, passes) == seat and passes < players


def may_challenge(house, players, seat, claimer, passes):
    if house["who-challenges"] == "next":
        return not passes and seat == whose_turn(players, claimer, 0)
    return not passes and seat != claimer
