"""Questions other than `may` and `must`."""

from engines.core.facts import Ambiguous, Aspect, Impossible, needs
from engines.core.judging.claims import strongest
from engines.core.judging.judge import Kind, Question, all_moves
from engines.core.parsing.seats import after, round_from
from engines.core.verdict import Verdict, verdict
from engines.sichuan.rules import moves, sets
from engines.sichuan.rules.bare_points import distinct
from engines.sichuan.rules.cards import COPIES, KINDS_OF, OTHER_SIDE, POINTS, WILDS, partner_points
from engines.sichuan.rules.display import name_called
from engines.sichuan.rules.house import House
from engines.sichuan.rules.position import Position
from engines.sichuan.rules.rulebook import (
    DEAL,
    DECK,
    PARTNERS,
    PRIORITY,
    SEVENTH_BONUS,
    SMALL_HANDS,
    STEAL,
    TURN,
    WILD_PAIR,
    WINNING,
)
from engines.sichuan.rules.terms import Verb

STRENGTH: dict[str, int] = {Verb.WIN: 3, Verb.KONG: 2, Verb.PUNG: 2, Verb.SWALLOW: 2, Verb.EAT: 1}
FULL_SEATS = 4


def _offered(position: Position) -> str:
    if position.offered is None:
        raise needs("offered")
    return position.offered


def _source(position: Position) -> int:
    if position.source is None:
        raise needs("from")
    return position.source


def spare(position: Position) -> Verdict:
    holding = moves.holding_of(position)
    sides = [side for side in OTHER_SIDE if holding.lead(side) > 0]
    reasons = [PARTNERS.because("spare", cards=holding.of_side(side), balance=holding.balance(side)) for side in sides]
    return Verdict(distinct(holding.spare()), tuple(reasons) or (PARTNERS.because("all-tied"),))


def partners(position: Position) -> Verdict:
    offered = _offered(position)
    if offered in WILDS:
        return verdict(list(KINDS_OF), WILD_PAIR.because("any"))
    found = partner_points(offered)
    return verdict(found, PARTNERS.because("sum", cards=(offered,), points=found))


def points(position: Position) -> Verdict:
    cards = position.held + position.arriving
    if not cards:
        raise needs("hand")
    if any(card in WILDS for card in cards):
        raise Impossible("sichuan.error.wild-points").at("hand")
    total = sum(POINTS[card] for card in cards)
    if len(cards) == 1:
        return verdict(total, DECK.because("points", cards=cards, points=total))
    terms = tuple(POINTS[card] for card in cards)
    return verdict(total, DECK.because("total", Aspect.TOTAL, cards=cards, terms=terms, points=total))


def offer_order(source: int, players: int, flipped: bool) -> list[int]:
    seats = round_from(source, players)
    return seats if flipped else seats[1:]


def taker(position: Position) -> Verdict:
    if position.claims is None:
        raise needs("claims")
    order = offer_order(_source(position), position.players, position.flipped)
    claims = {seat: verb for seat, verb in position.claims.items() if verb in STRENGTH}
    if not claims.keys() <= set(order):
        raise Impossible("core.own-discard", seat=position.source).at("claims")
    barred = [seat for seat, verb in claims.items() if seat > FULL_SEATS and verb in (Verb.EAT, Verb.WIN)]
    reasons = [SMALL_HANDS.because("no-claim", seat=seat) for seat in barred]
    claims = {seat: verb for seat, verb in claims.items() if seat not in barred}
    seat = strongest(claims, order, STRENGTH)
    if seat is None:
        return verdict(None, PRIORITY.because("nobody"), *reasons)
    if sum(STRENGTH[verb] == STRENGTH[claims[seat]] for verb in claims.values()) > 1:
        return verdict(seat, PRIORITY.because("nearest", seat=seat, first=order[0]), *reasons)
    return verdict(seat, PRIORITY.because("strongest", seat=seat, verb=claims[seat]), *reasons)


def flipper(position: Position) -> Verdict:
    seat = after(_source(position), position.players)
    return verdict(seat, TURN.because("flipper", source=position.source, seat=seat))


def first(position: Position) -> Verdict:
    if position.cut is None:
        raise needs("cut")
    # A wild was once a 3, and counts as one; small hands are not counted, since one of them cannot go first.
    count = POINTS[position.cut] or 3
    seats = min(position.players, FULL_SEATS)
    cutter = _source(position) if _source(position) <= seats else 1
    seat = after(cutter, seats, count - 1)
    counted = DEAL.because("first", cards=(position.cut,), count=count, cutter=cutter, seat=seat)
    if position.cut in WILDS:
        return verdict(seat, counted)
    return verdict(seat, counted, DECK.because("points", cards=(position.cut,), points=count))


def cards_stolen(house: House, from_hand: int, offered: bool) -> int:
    """One for a set, and at most tables one more for a fourth card laid with it."""
    return house.kong_steals if from_hand + offered == 4 else 1


def steals(position: Position) -> Verdict:
    holding = moves.holding_of(position)
    offered = position.offered
    chances = sets.with_offered(position, holding, offered) if offered else sets.from_hand(position, holding)
    legal = [ruling.move for ruling in moves.rulings(position) if ruling.legal]
    counts = {
        cards_stolen(position.house, len(chance.cards), bool(offered)): chance
        for chance in chances
        if chance.move in legal
    }
    if len(counts) > 1:
        raise Ambiguous("core.which-move", moves=[chance.move for chance in counts.values()])
    for count, chance in counts.items():
        if len(chance.cards) + bool(offered) == 4:
            return verdict(count, STEAL.because("two" if count == 2 else "one-only", move=chance.move))
        return verdict(count, STEAL.because("one", move=chance.move))
    return verdict(0, STEAL.because("none"))


def bonus(position: Position) -> Verdict:
    if len(position.held) != 1:
        raise Impossible("sichuan.error.seventh").at("hand")
    card = position.held[0]
    if COPIES.get(card, 0) < 4:
        return verdict(False, SEVENTH_BONUS.because("too-rare", cards=(card,)))
    if str(POINTS[card]) in position.passed:
        raise Ambiguous("sichuan.error.which", points=POINTS[card], kinds=KINDS_OF[POINTS[card]]).at("passed")
    count = position.passed.count(card)
    if count == 3:
        return verdict(True, SEVENTH_BONUS.because("earned", cards=(card,)))
    return verdict(False, SEVENTH_BONUS.because("not-yet", cards=(card,), count=count))


def win_pay(position: Position) -> Verdict:
    """What each other player would pay for a win with the sets that are laid."""
    for_a_set = position.house.set_pay
    laid = len(position.sets)
    if not for_a_set:
        return verdict(1, WINNING.because("one-stake"))
    stakes = 1 + for_a_set * laid
    return verdict(stakes, WINNING.because("set-pay", each=for_a_set, count=laid, stakes=stakes))


def foul_pay(position: Position) -> Verdict:
    return verdict(position.house.foul_pay, WINNING.because("foul-pay", stakes=position.house.foul_pay))


def called(position: Position) -> Verdict:
    """The points of the offered card, for one who has only heard its name."""
    name = name_called(position)
    card = str(position.offered)
    return verdict(POINTS[card], DECK.because("called", name=name, pips=card, points=POINTS[card]))


QUESTIONS = (
    Question("moves", Kind.MOVES, lambda position: all_moves(moves.rulings(position))),
    Question("wins", Kind.YES_NO, moves.wins),
    Question("spare", Kind.CARDS, spare, is_among_shown=True),
    Question("partners", Kind.NUMBERS, partners, numbers=tuple(KINDS_OF)),
    Question("taker", Kind.SEAT, taker),
    Question("points", Kind.NUMBER, points),
    Question("called", Kind.NUMBER, called),
    Question("steals", Kind.NUMBER, steals),
    Question("flipper", Kind.SEAT, flipper),
    Question("first", Kind.SEAT, first),
    Question("bonus", Kind.YES_NO, bonus),
    Question("win-pay", Kind.NUMBER, win_pay),
    Question("foul-pay", Kind.NUMBER, foul_pay),
)
