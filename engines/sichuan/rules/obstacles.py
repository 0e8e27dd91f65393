"""Why a move that is asked about is not even conceivable."""

from engines.core.facts import Aspect, Fact
from engines.core.verdict import Move
from engines.sichuan.rules import sets
from engines.sichuan.rules.cards import POINTS, WILDS, partner_points, same_card
from engines.sichuan.rules.moves import STEAL_VERBS, holding_of, verbs_now, wins
from engines.sichuan.rules.position import Position
from engines.sichuan.rules.rulebook import CHECK, PARTNERS, SMALL_HANDS, TURN, WILD_PAIR, WINNING
from engines.sichuan.rules.terms import Verb


def obstacle(position: Position, pattern: Move) -> tuple[Fact, ...]:
    verb = pattern.verb
    card = next(iter(pattern.cards), None)
    offered = position.offered
    holding = holding_of(position)
    if verb not in verbs_now(position):
        return (_wrong_moment(position, verb),)
    if verb == Verb.WIN:
        return wins(position).reasons
    is_about_the_arriving_card = position.arriving and verb not in (Verb.EAT, Verb.SWALLOW)
    if card and is_about_the_arriving_card and not same_card(card, position.arriving[0]):
        return (TURN.because("other-card", Aspect.PLAIN_TO_SEE, cards=position.arriving),)
    if verb in (Verb.PUNG, Verb.KONG, Verb.SWALLOW, Verb.CONCEAL):
        held = [other for other in holding.cards if card and same_card(card, other)]
        return sets.why_no_set(position, holding, verb, offered or max(held, key=held.count, default=card))
    if verb == Verb.EAT and position.small:
        return (SMALL_HANDS.because("no-eat", Aspect.PLAIN_TO_SEE),)
    if card and not any(same_card(card, held) for held in holding.cards):
        return (TURN.because("not-held", Aspect.NOT_HELD, cards=(card,)),)
    if offered is None:
        return (WINNING.because("comes-first"),)
    if offered in WILDS:
        return (WILD_PAIR.because("two-wilds", Aspect.PLAIN_TO_SEE),)
    if card:
        total = POINTS[card] + POINTS[offered]
        return (PARTNERS.because("no-sum", Aspect.PLAIN_TO_SEE, cards=(card, offered), total=total),)
    return (PARTNERS.because("none-held", cards=(offered,), points=partner_points(offered)),)


def _wrong_moment(position: Position, verb: str) -> Fact:
    if position.stolen:
        return CHECK.because("decide")
    if verb in STEAL_VERBS:
        return CHECK.because("not-stolen")
    if position.offered:
        return TURN.because("on-offer", cards=(position.offered,))
    if position.opening and verb == Verb.DISCARD:
        return TURN.because("opening")
    return TURN.because("must-discard", Aspect.PLAIN_TO_SEE) if verb == Verb.PASS else TURN.because("nothing-offered")
