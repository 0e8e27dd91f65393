"""Drill makers: each proposes a position on one rule's edge."""

from functools import partial
from typing import Any

from engines.bragging.rules import rulebook
from engines.bragging.rules.cards import COURTS, JOKER, RANKS, deck, in_order, rank_above, write_cards
from engines.bragging.rules.house import Decks, FourAside, House, Opening, Wilds
from engines.bragging.rules.moves import ranks_allowed
from engines.bragging.rules.position import Position
from engines.core.exercises.drafts import Draft, Maker, draft
from engines.core.parsing.seats import after, round_from
from engines.core.seeded import SeededRandom

NUMBERS = RANKS[:10]
_HAND_AMONG_FOUR = 13


class _Deal:
    """A random number of players, with a hand for you. `large` is the chance of six or more."""

    def __init__(self, rng: SeededRandom, house: House, large: float = 0.2) -> None:
        self.rng = rng
        self.house = house
        self.players = rng.between(6, 8) if rng.chance(large) else rng.between(3, 5)
        self.most = house.most_added(self.players)
        self.seat = rng.between(1, self.players)
        self.rank = rng.pick(NUMBERS)
        cards = rng.shuffled(deck(house.decks_for(self.players), house.wilds))
        held = cards[: rng.between(9, 12)]
        self.hand = in_order(map(str, held))

    def before(self, steps: int = 1) -> int:
        return after(self.seat, self.players, -steps)

    def rank_to_follow(self) -> str:
        return self.rng.pick(ranks_allowed(Position(self.house, rank=self.rank)))

    def play(self, count: int, rank: str) -> str:
        return f"may play {write_cards(self.rng.shuffled(self.hand)[:count])} as {rank}"

    def ask(self, ask: str, **fields: Any) -> Draft:
        return draft(ask, players=self.players, seat=self.seat, **{"hand": self.hand, **fields})

    def following(self, ask: str, claimer: int | None = None, **fields: Any) -> Draft:
        last = {"seat": claimer or self.before(), "count": self.rng.between(1, 3)}
        return self.ask(ask, **{"rank": self.rank, "last": last, **fields})

    def shown(self, ask: str, cards: list[str], held: int | None = None, **fields: Any) -> Draft:
        claimer = self.before(self.rng.between(1, self.players - 1))
        last = {"seat": claimer, "cards": self.rng.shuffled(cards)}
        if held:
            last["held"] = held
        return self.ask(ask, hand=None, rank=self.rank, last=last, **fields)

    def claim(self) -> list[str]:
        """Cards that are true to the rank, or false by one."""
        cards = [self.rank] * self.rng.between(1, 3)
        return [*cards, self.rng.pick(NUMBERS)] if self.rng.chance() else cards


def _deal(rng: SeededRandom, house: House) -> Draft:
    if house.opening is Opening.THREES and rng.chance():
        deal = _Deal(rng, house)
        return deal.ask(deal.play(rng.between(1, 3), rng.pick(("3", deal.rank))), opening=True)
    if house.decks is not Decks.AUTO and rng.chance(0.3):
        return draft("decks", players=rng.between(3, 8))
    cards = rng.shuffled(deck(1, Wilds.COURTS))
    threes = [card for card in cards if card == "3" and rng.chance()]
    others = [card for card in cards if card != "3"]
    hand = (threes + others)[:_HAND_AMONG_FOUR]
    return draft("starts", hand=write_cards(in_order(hand)))


def _lead(rng: SeededRandom, house: House) -> Draft:
    deal = _Deal(rng, house)
    count = house.most_led(deal.players) + rng.pick((-1, 0, 0, 1, 1))
    return deal.ask("may pass" if rng.chance(0.12) else deal.play(count, deal.rank))


def _bluff(rng: SeededRandom, house: House) -> Draft:
    deal = _Deal(rng, house)
    cards = [*rng.shuffled(deal.hand)[: rng.between(0, 2)], rng.pick(NUMBERS)]
    ask = f"may play {write_cards(cards)} as {deal.rank_to_follow()}"
    return deal.following(ask) if rng.chance() else deal.ask(ask)


def _follow(rng: SeededRandom, house: House) -> Draft:
    deal = _Deal(rng, house, large=0.3)
    if rng.chance(0.3):
        claimer = deal.before(rng.between(2, deal.players - 1))
        followers = round_from(claimer, deal.players)[1:]
        passes = followers[: rng.between(0, 2)]
        return deal.following(deal.play(1, deal.rank_to_follow()), claimer, passes=passes or None)
    if rng.chance(0.15):
        return deal.following("may pass")
    count = deal.most + rng.pick((-1, 0, 1, 1))
    return deal.following(deal.play(count, deal.rank_to_follow()))


def _same_rank(rng: SeededRandom, house: House) -> Draft:
    deal = _Deal(rng, house)
    card = rng.pick(deal.hand)
    cards = [held for held in deal.hand if held == card][:3]
    near = rank_above(deal.rank, rng.between(-2, 2))
    claimed = deal.rank_to_follow() if rng.chance() else rng.pick((card, near))
    return deal.following(f"may play {write_cards(cards)} as {claimed}")


def _challenge(rng: SeededRandom, house: House) -> Draft:
    deal = _Deal(rng, house)
    claimer = rng.between(1, deal.players)
    passes = [after(claimer, deal.players)] if rng.chance(0.35) else None
    return deal.following("may challenge", claimer, passes=passes)


def _challenge_order(rng: SeededRandom, house: House) -> Draft:
    deal = _Deal(rng, house, large=0.5)
    claimer = rng.between(1, deal.players)
    others = round_from(claimer, deal.players)[1:]
    willing = rng.shuffled(others)[: rng.between(2, 3)]
    return deal.following("challenger", claimer, hand=None, challengers=willing)


def _reveal(rng: SeededRandom, house: House) -> Draft:
    deal = _Deal(rng, house)
    if rng.chance(0.1):
        return deal.following("all-see", hand=None, challengers=[deal.seat])
    return deal.shown("lie", deal.claim())


def _pile(rng: SeededRandom, house: House) -> Draft:
    deal = _Deal(rng, house)
    return deal.shown(rng.pick(("takes-pile", "leads")), deal.claim(), challengers=[deal.seat])


def _four_aside(rng: SeededRandom, house: House) -> Draft:
    deal = _Deal(rng, house, large=0)
    hand = list(deal.hand[rng.between(0, 4) :])
    rank = rng.pick(hand)
    alike_in_all = rng.between(3, 4)
    pile = [rank] * (alike_in_all - hand.count(rank))
    pile += [rng.pick(RANKS) for _ in range(rng.between(2, 5))]
    if rng.chance(0.4 if house.four_aside is FourAside.ALWAYS else 0.1):
        return deal.ask("aside", hand=in_order(hand + pile), opening=True)
    return deal.ask("aside", hand=hand, pile=in_order(pile))


def _all_pass(rng: SeededRandom, house: House) -> Draft:
    deal = _Deal(rng, house, large=0.3)
    claimer = rng.pick((deal.before(), rng.between(1, deal.players)))
    passes = round_from(after(claimer, deal.players), deal.players)
    asks = ("leads", "pile-stays", deal.play(1, rng.pick(RANKS)), deal.play(1, deal.rank))
    return deal.following(rng.pick(asks), claimer, passes=passes)


def _wilds(rng: SeededRandom, house: House) -> Draft:
    deal = _Deal(rng, house)
    deal.rank = rng.pick(COURTS if rng.chance() else NUMBERS)
    stand_ins: tuple[str, ...] = (*COURTS, JOKER, JOKER) if house.wilds is Wilds.JOKERS else COURTS
    if house.wilds is Wilds.COURTS_ANY and rng.chance():
        stand_ins = (*stand_ins, rng.pick(NUMBERS))
    courts = [rng.pick(stand_ins) for _ in range(rng.between(1, 2))]
    return deal.shown("lie", [deal.rank] * rng.between(0, 2) + courts)


def _counting(rng: SeededRandom, house: House) -> Draft:
    deal = _Deal(rng, house, large=0)
    rank = rng.pick(COURTS if rng.chance(0.85) else NUMBERS)
    seen = [rank] * rng.pick((0, 0, 1, 2))
    unplaced = 4 - deal.hand.count(rank) - len(seen)
    count = unplaced + rng.between(0, 1)
    count = min(4, max(1, count))
    return deal.following("provable", rank=rank, seen=seen or None, last={"seat": deal.before(), "count": count})


def _win(rng: SeededRandom, house: House) -> Draft:
    deal = _Deal(rng, house)
    cards = deal.claim()
    kept_back = 1 if rng.chance(0.2) else 0
    challengers = [deal.seat] if rng.chance(0.7) else "none"
    return deal.shown("wins", cards, held=len(cards) + kept_back, challengers=challengers)


_MAKERS = {
    rulebook.DEAL.id: _deal,
    rulebook.LEAD.id: _lead,
    rulebook.BLUFF.id: _bluff,
    rulebook.FOLLOW.id: _follow,
    rulebook.SAME_RANK.id: _same_rank,
    rulebook.CHALLENGE.id: _challenge,
    rulebook.CHALLENGE_ORDER.id: _challenge_order,
    rulebook.REVEAL.id: _reveal,
    rulebook.PILE.id: _pile,
    rulebook.FOUR_ASIDE.id: _four_aside,
    rulebook.ALL_PASS.id: _all_pass,
    rulebook.WILDS.id: _wilds,
    rulebook.COUNTING.id: _counting,
    rulebook.WINNING.id: _win,
}


def makers(house: House) -> dict[str, Maker]:
    return {rule: partial(make, house=house) for rule, make in _MAKERS.items()}
