"""Questions about a claim and what follows from it."""

from collections import Counter
from math import comb

from engines.bragging.rules.cards import COURTS, JOKER, RANKS, Suited, in_order, is_starter, wilds_for
from engines.bragging.rules.house import Challengers, FourAside, Opening, Reveal, Wilds
from engines.bragging.rules.position import Position
from engines.bragging.rules.rulebook import (
    ALL_PASS,
    CHALLENGE,
    CHALLENGE_ORDER,
    COUNTING,
    DEAL,
    FOLLOW,
    FOUR_ASIDE,
    LEAD,
    PILE,
    REVEAL,
    WILDS,
    WINNING,
)
from engines.core.facts import Ambiguous, Aspect, Fact, needs
from engines.core.judging.judge import Kind, Question
from engines.core.parsing.seats import round_from
from engines.core.verdict import Verdict, verdict


def lie(position: Position) -> Verdict:
    cards = position.need_last().cards
    rank = position.need_rank()
    wilds = position.house.wilds
    if cards is None:
        raise needs("last.cards")
    others = in_order(card for card in cards if card != rank)
    stand_ins = tuple(card for card in others if card in wilds_for(rank, wilds))
    false = tuple(card for card in others if card not in stand_ins)
    if not false:
        helped = [WILDS.because("stand", cards=stand_ins, rank=rank)] if stand_ins else []
        return verdict(False, REVEAL.because("true", cards=cards, rank=rank), *helped)
    reasons = [REVEAL.because("false", cards=false, rank=rank)]
    courts = tuple(card for card in false if card in COURTS)
    if courts:
        if wilds is Wilds.COURTS:
            reasons.append(WILDS.because("not-for-courts", cards=courts, rank=rank))
        else:
            reasons.append(WILDS.because("not-here", cards=courts))
    return verdict(True, *reasons)


def _count(position: Position) -> tuple[int, Fact]:
    """How many of the cards that you cannot place would serve the claim."""
    rank = position.need_rank()
    serving = (rank, *wilds_for(rank, position.house.wilds))
    total = sum(map(position.copies, serving))
    placed = in_order(card for card in (position.hand or ()) + position.seen if card in serving)
    left = total - len(placed)
    if placed:
        return left, COUNTING.because("count", kinds=serving, total=total, cards=placed, left=left)
    return left, COUNTING.because("count-none", kinds=serving, total=total)


def provable(position: Position) -> Verdict:
    claimed = position.need_last().size
    left, count = _count(position)
    if left < claimed:
        return verdict(True, count, COUNTING.because("too-few", claimed=claimed))
    return verdict(False, count, COUNTING.because("enough", claimed=claimed))


def odds(position: Position) -> Verdict:
    last = position.need_last()
    if last.held is None:
        raise needs("last.held")
    left, count = _count(position)
    unplaced = position.deck_size - len(position.hand or ()) - len(position.seen)
    held = min(last.held, unplaced)
    ways = sum(comb(left, hits) * comb(unplaced - left, held - hits) for hits in range(last.size, held + 1))
    deals = comb(unplaced, held)
    percent = (200 * ways + deals) // (2 * deals)
    chance = COUNTING.because("odds", held=held, unplaced=unplaced, claimed=last.size, percent=percent)
    return verdict(percent, count, chance)


def challenger(position: Position) -> Verdict:
    claimer = position.need_last().seat
    if position.passes:
        return verdict(None, CHALLENGE.because("too-late", seat=position.passes[0]))
    willing = (position.seat,) if position.challengers is None else position.challengers
    order = round_from(claimer, position.players)[1:]
    seats = [seat for seat in order if seat in willing]
    if seats and position.house.who_challenges is Challengers.NEXT:
        return verdict(order[0] if order[0] in seats else None, CHALLENGE.because("next-only", seat=order[0]))
    if not seats:
        return verdict(None, CHALLENGE.because("nobody"))
    return verdict(seats[0], CHALLENGE_ORDER.because("nearest", claimer=claimer, seat=seats[0]))


def _showdown(position: Position) -> tuple[int, int, tuple[Fact, ...]]:
    """Who takes the pile, who leads, and why."""
    claimer = position.need_last().seat
    caller = challenger(position)
    if caller.answer is None:
        raise Ambiguous("bragging.error.no-challenge").at("challengers")
    lied = lie(position)
    reasons = (caller.reasons if len(position.challengers or ()) > 1 else ()) + lied.reasons
    if lied.answer:
        return claimer, caller.answer, (PILE.because("liar", claimer=claimer, challenger=caller.answer), *reasons)
    return caller.answer, claimer, (PILE.because("honest", claimer=claimer, challenger=caller.answer), *reasons)


def takes_pile(position: Position) -> Verdict:
    if position.all_passed:
        return verdict(None, _pile_after_passes(position))
    caller = challenger(position)
    if caller.answer is None:
        return caller
    taker, _, reasons = _showdown(position)
    last = position.need_last()
    if taker != last.seat and last.held == last.size:
        # The claimer has gone out, so nobody leads.
        return verdict(taker, PILE.because("honest-last", challenger=taker), *reasons[1:])
    return Verdict(taker, reasons)


def _pile_after_passes(position: Position) -> Fact:
    return ALL_PASS.because("cleared") if position.house.clear_pile else ALL_PASS.because("stays")


def pile_stays(position: Position) -> Verdict:
    if not position.all_passed:
        return verdict(True, ALL_PASS.because("not-yet", count=len(position.passes), players=position.players))
    return verdict(not position.house.clear_pile, _pile_after_passes(position))


def leads(position: Position) -> Verdict:
    if position.all_passed:
        return verdict(position.turn, ALL_PASS.because("leads", seat=position.turn), _pile_after_passes(position))
    if position.passes:
        return verdict(None, ALL_PASS.because("not-yet", count=len(position.passes), players=position.players))
    _, leader, reasons = _showdown(position)
    return Verdict(leader, reasons)


def fours(cards: tuple[str, ...]) -> tuple[list[str], str | None]:
    """A rank for each four that goes aside, and the rank of the four that stays so that the hand is not empty."""
    counts = Counter(card for card in cards if card != JOKER)
    ranks = [rank for rank in RANKS for _ in range(counts[rank] // 4)]
    kept = ranks.pop() if ranks and 4 * len(ranks) == len(cards) else None
    return ranks, kept


def aside(position: Position) -> Verdict:
    ranks, kept = fours(position.need_hand() + position.pile)
    if position.house.four_aside is FourAside.NEVER:
        return verdict([], FOUR_ASIDE.because("never"))
    if position.opening and position.house.four_aside is FourAside.PILE:
        return verdict([], FOUR_ASIDE.because("not-dealt"))
    going = tuple(dict.fromkeys(ranks))
    reasons = []
    if going and position.opening:
        reasons.append(FOUR_ASIDE.because("dealt", cards=going))
    elif going:
        reasons.append(FOUR_ASIDE.because("go", Aspect.SIGN, cards=going))
    if kept:
        reasons.append(FOUR_ASIDE.because("last-four", cards=(kept,)))
    return Verdict(list(going), tuple(reasons) or (FOUR_ASIDE.because("none"),))


def sets_aside(position: Position) -> Verdict:
    going = aside(position)
    return going._replace(answer=bool(going.answer))


def wins(position: Position) -> Verdict:
    last = position.need_last()
    if last.held is None:
        raise needs("last.held")
    if last.held > last.size:
        return verdict(False, WINNING.because("cards-left", seat=last.seat, count=last.held - last.size))
    if challenger(position).answer is None:
        return verdict(True, WINNING.because("unchallenged", seat=last.seat))
    lied = lie(position)
    if lied.answer:
        return verdict(False, WINNING.because("caught", seat=last.seat), *lied.reasons)
    return verdict(True, WINNING.because("shown-true", seat=last.seat), *lied.reasons)


def starts(position: Position) -> Verdict:
    hand = position.need_hand()
    if any(map(is_starter, hand)):
        if position.decks > 1 and position.seat > 1 and sum(map(is_starter, hand)) == 1:
            raise Ambiguous("bragging.error.other-starter")
        threes = position.house.opening is Opening.THREES
        return verdict(True, DEAL.because("starter-threes" if threes else "starter"))
    if any(card == "3" and not isinstance(card, Suited) for card in hand):
        raise Ambiguous("bragging.error.which-suit").at("hand")
    return verdict(False, DEAL.because("no-starter"))


def decks(position: Position) -> Verdict:
    return verdict(position.decks, DEAL.because("decks", players=position.players, count=position.decks))


def jokers(position: Position) -> Verdict:
    count = position.copies(JOKER)
    return verdict(bool(count), WILDS.because("jokers", count=count) if count else WILDS.because("no-jokers"))


def most(position: Position) -> Verdict:
    count = position.most_laid
    return verdict(count, LEAD.because("count", most=count) if position.leading else FOLLOW.because("most", most=count))


def all_see(position: Position) -> Verdict:
    in_the_open = position.house.reveal is Reveal.ALL
    return verdict(in_the_open, REVEAL.because("all" if in_the_open else "alone"))


QUESTIONS = (
    Question("lie", Kind.YES_NO, lie),
    Question("provable", Kind.YES_NO, provable),
    Question("challenger", Kind.SEAT, challenger),
    Question("takes-pile", Kind.SEAT, takes_pile),
    Question("leads", Kind.SEAT, leads),
    Question("aside", Kind.CARDS, aside, is_among_shown=True),
    Question("wins", Kind.YES_NO, wins),
    Question("odds", Kind.NUMBER, odds),
    Question("starts", Kind.YES_NO, starts),
    Question("decks", Kind.NUMBER, decks),
    Question("jokers", Kind.YES_NO, jokers),
    Question("most", Kind.NUMBER, most),
    Question("all-see", Kind.YES_NO, all_see),
    Question("sets-aside", Kind.YES_NO, sets_aside),
    Question("pile-stays", Kind.YES_NO, pile_stays),
)
