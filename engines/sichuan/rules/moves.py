"""Which moves are legal, for a position whose every card is known."""

from engines.core.facts import Aspect, Fact, Unreadable, needs
from engines.core.verdict import PASS, WIN, Move, Ruling, Verdict, allow, refuse, verdict
from engines.sichuan.rules import sets
from engines.sichuan.rules.bare_points import distinct
from engines.sichuan.rules.cards import (
    POINTS,
    SIDE,
    WILDS,
    are_partners,
    in_order,
    in_quartet,
    partner_points,
    read_cards,
    same_card,
)
from engines.sichuan.rules.holding import Holding
from engines.sichuan.rules.house import WildEats
from engines.sichuan.rules.position import Position, is_set
from engines.sichuan.rules.rulebook import (
    CHECK,
    CHECK_FOUL,
    CHECKED_CARD,
    MUST_EAT,
    NO_BREAK,
    SMALL_HANDS,
    STEAL,
    TURN,
    WILD_PAIR,
    WINNING,
)
from engines.sichuan.rules.terms import Verb

CHECK_MOVE = Move(Verb.CHECK)
KEEP = Move(Verb.KEEP)
OFFER_VERBS = (Verb.EAT, Verb.PUNG, Verb.KONG, Verb.SWALLOW, Verb.WIN, Verb.PASS)
STEAL_VERBS = (Verb.CHECK, Verb.KEEP)
TURN_VERBS = (Verb.WIN, Verb.CONCEAL, Verb.SWALLOW, Verb.KONG, Verb.DISCARD)
OPENING_VERBS = (*TURN_VERBS[:-1], Verb.PASS)


def verbs_now(position: Position) -> tuple[str, ...]:
    if position.offered:
        return OFFER_VERBS
    if position.stolen:
        return STEAL_VERBS
    if position.opening:
        return OPENING_VERBS
    return (*TURN_VERBS, Verb.PASS) if position.short else TURN_VERBS


def move_with(verb: str, rest: str) -> Move:
    """A set may be written out in full; one card stands for it."""
    cards = read_cards(rest)
    if len(cards) > 1 and verb in (Verb.CONCEAL, Verb.KONG, Verb.PUNG, Verb.SWALLOW) and is_set(cards):
        cards = ("wild",) if in_quartet(cards[0]) else cards[:1]
    if len(cards) > 1:
        raise Unreadable("core.one-card", text=rest)
    return Move(verb, cards)


def matches(position: Position, pattern: Move, move: Move) -> bool:
    card = pattern.cards[0] if pattern.cards else None
    if pattern.verb == Verb.EAT and move == WIN and position.offered:
        eaters = [held for held in position.held if could_eat(held, position.offered)]
        return card is None or any(same_card(card, held) for held in eaters)
    if pattern.verb != move.verb:
        return False
    if card is None:
        return True
    if move.verb == Verb.SWALLOW:
        return POINTS[card] == 7
    named = move.cards or position.arriving
    if named and move.verb in (Verb.CONCEAL, Verb.KONG) and in_quartet(named[0]):
        return in_quartet(card)
    return not named or same_card(card, named[0])


def holding_of(position: Position) -> Holding:
    if position.hand is None and not position.checked:
        raise needs("hand")
    return Holding(position.held)


def wins(position: Position) -> Verdict:
    holding = Holding(holding_of(position).cards + position.arriving)
    if not holding.all_paired():
        if len(holding.cards) == len(holding.wilds) == 2:
            return verdict(False, WILD_PAIR.because("two-wilds", Aspect.PLAIN_TO_SEE))
        left = holding.odd_ones()
        if len(left) <= len(holding.wilds):
            return verdict(False, WINNING.because("odd", count=len(holding.cards)))
        if holding.wilds:
            return verdict(False, WINNING.because("wilds-too-few", cards=left, count=len(holding.wilds)))
        return verdict(False, WINNING.because("left-over", cards=left))
    if position.small and position.offered:
        return verdict(False, SMALL_HANDS.because("no-win", Aspect.PLAIN_TO_SEE))
    if position.unchecked:
        return verdict(False, _foul(position))
    pairs = len(holding.cards) // 2
    reasons = [WINNING.because("paired", Aspect.SIGN, count=pairs) if pairs else WINNING.because("empty", Aspect.SIGN)]
    if holding.wilds:
        reasons.append(WILD_PAIR.because("helps", cards=holding.wilds))
    if position.small:
        reasons.append(SMALL_HANDS.because("own-card"))
    if position.unchecked is False:
        reasons.append(CHECK_FOUL.because("clean"))
    return verdict(True, *reasons)


def rulings(position: Position, about: Move | None = None) -> list[Ruling]:
    holding = holding_of(position)
    if position.stolen:
        return _after_stealing(position, position.stolen)
    if position.offered:
        chances = sets.with_offered(position, holding, position.offered)
        others = _on_offer(position, holding, position.offered, chances)
    else:
        chances = sets.from_hand(position, holding)
        others = [allow(PASS, TURN.because("opening"))] if position.opening else _discards(position, holding)
        if position.short and not position.opening:
            others.append(allow(PASS, STEAL.because("short")))
    found = _lay_or_not(position, chances, others)
    if not Holding(holding.cards + position.arriving).all_paired():
        return found
    won = wins(position)
    if won.answer:
        found = [refuse(ruling.move, WINNING.because("comes-first")) for ruling in found]
    return [Ruling(WIN, won.answer, won.reasons), *found]


def _lay_or_not(position: Position, chances: list[sets.SetChance], others: list[Ruling]) -> list[Ruling]:
    wild_kong = [chance for chance in chances if chance.move == sets.WILD_KONG_MOVE]
    owed = wild_kong or [chance for chance in chances if chance.owed]
    duties = tuple(reason for chance in owed for reason in chance.reasons)
    small = (SMALL_HANDS.because("sets"),) if position.small else ()
    found = []
    for chance in chances:
        # On your turn sets may be laid in any order, but an offered card, or the wild kong, allows only what is owed.
        barred = (wild_kong or (position.offered and not chance.stands_in)) and owed and chance not in owed
        found.append(refuse(chance.move, *duties) if barred else allow(chance.move, *chance.reasons, *small))
    if not owed:
        return found + others
    return found + [refuse(ruling.move, *duties) for ruling in others]


def could_eat(card: str, offered: str) -> bool:
    return are_partners(card, offered) or (card in WILDS) != (offered in WILDS)


def _foul(position: Position) -> Fact:
    cards = position.held + position.arriving
    passed = [card for card in position.gone_by if any(could_eat(held, card) for held in cards)]
    nearest = [card for card in passed if position.offered and SIDE[card] == SIDE[position.offered]] or passed
    return CHECK_FOUL.because("passed", cards=tuple(nearest[:1])) if nearest else CHECK_FOUL.because("forgotten")


def _on_offer(position: Position, holding: Holding, offered: str, chances: list[sets.SetChance]) -> list[Ruling]:
    eaters = [card for card in distinct(in_order(holding.cards)) if could_eat(card, offered)]
    if position.small:
        never = SMALL_HANDS.because("no-eat", Aspect.PLAIN_TO_SEE)
        return [*(refuse(Move(Verb.EAT, (card,)), never) for card in eaters), allow(PASS, never)]
    spare = tuple(filter(holding.is_spare, eaters))
    eats = [_eat(position, holding, card, offered, spare) for card in eaters]
    bound = [ruling for ruling in eats if ruling.legal and ruling.move.cards[0] not in WILDS]
    if bound:
        return [*eats, refuse(PASS, *(ruling.reasons[0] for ruling in bound))]
    if spare:
        return [*eats, allow(PASS, _foul(position))]
    wilds = tuple(card for card in eaters if card in WILDS)
    if wilds and position.house.wild_eats is WildEats.MUST:
        return [*eats, refuse(PASS, WILD_PAIR.because("must-eat", cards=wilds))]
    free = [MUST_EAT.because("no-spare", offered=(offered,))]
    if wilds:
        free.append(WILD_PAIR.because("obliges-nothing"))
    return [*eats, allow(PASS, *free, *(reason for chance in chances for reason in chance.reasons))]


def _eat(position: Position, holding: Holding, card: str, offered: str, spare: tuple[str, ...]) -> Ruling:
    move = Move(Verb.EAT, (card,))
    if card in WILDS:
        if spare:
            return refuse(move, WILD_PAIR.because("partner-first", cards=spare))
        return allow(move, WILD_PAIR.because("may-eat", cards=(card,), offered=(offered,)))
    if card not in spare:
        balance = holding.balance(SIDE[card])
        return refuse(move, NO_BREAK.because("tied-eat", Aspect.SIGN, cards=(card,), balance=balance))
    checked = tuple(other for other in position.checked if SIDE[other] == SIDE[card])
    if checked and card not in checked:
        return refuse(move, CHECKED_CARD.because("eats-first", cards=checked))
    if position.unchecked and not checked:
        return refuse(move, _foul(position))
    if offered in WILDS:
        reasons = [WILD_PAIR.because("offered", cards=(card,))]
    else:
        sums = {"yours": POINTS[card], "theirs": POINTS[offered], "total": POINTS[card] + POINTS[offered]}
        reasons = [MUST_EAT.because("spare", Aspect.SIGN, cards=(card,), **sums)]
    if checked:
        reasons.append(CHECKED_CARD.because("eats-first", cards=checked))
    if position.unchecked is False:
        reasons.append(CHECK_FOUL.because("clean"))
    return allow(move, *reasons)


def _discards(position: Position, holding: Holding) -> list[Ruling]:
    hand = position.hand or ()
    spare = holding.spare()
    loose = tuple(card for card in spare if card in hand)
    found = []
    for card in distinct(in_order(holding.cards)):
        move = Move(Verb.DISCARD, (card,))
        if card in WILDS:
            reason = WILD_PAIR.because("keep", cards=spare) if spare else WILD_PAIR.because("may-go")
            found.append(Ruling(move, not spare, (reason,)))
        elif card not in spare:
            balance = holding.balance(SIDE[card])
            found.append(refuse(move, NO_BREAK.because("tied", Aspect.SIGN, cards=(card,), balance=balance)))
        elif card in hand:
            found.append(allow(move, NO_BREAK.because("spare", cards=(card,))))
        elif loose:
            found.append(refuse(move, CHECKED_CARD.because("stays", cards=(card,), others=loose)))
        else:
            found.append(allow(move, CHECKED_CARD.because("only-spare", cards=(card,))))
    return found


def _after_stealing(position: Position, stolen: str) -> list[Ruling]:
    cards = (stolen,)
    holding = Holding(position.held + cards)
    partners = tuple(card for card in position.gone_by if could_eat(stolen, card))
    own = tuple(card for card in position.discarded if could_eat(stolen, card))
    must = False
    if position.small:
        reason = SMALL_HANDS.because("no-check", Aspect.PLAIN_TO_SEE)
    elif stolen in WILDS:
        reason = CHECK.because("wild", Aspect.PLAIN_TO_SEE)
    elif not holding.is_spare(stolen):
        reason = CHECK.because("tied", cards=cards, balance=holding.balance(SIDE[stolen]))
    elif not partners and own:
        reason = CHECK.because("own-discard", cards=cards, discarded=own[:1])
    elif not partners:
        reason = CHECK.because("none-passed", cards=cards, points=partner_points(stolen))
    else:
        must = True
        reason = CHECK.because("owed", Aspect.SIGN, cards=cards, passed=partners[:1])
    return [Ruling(CHECK_MOVE, must, (reason,)), Ruling(KEEP, not must, (reason,))]
