"""A move's value in the game's own terms."""

from engines.core.advice.strategy import Weighed, percent, subject
from engines.core.facts import Fact, fact
from engines.core.verdict import PASS, WIN
from engines.sichuan.advice.opponents import TableRead
from engines.sichuan.rules.cards import OTHER_SIDE, SIDE, WILDS
from engines.sichuan.rules.holding import Holding
from engines.sichuan.rules.position import Position
from engines.sichuan.rules.terms import Verb
from engines.sichuan.rules.tips import EASY_PARTNERS, FREE_SETS, SPEND_WILDS, STARVE

_PLAIN = (Verb.EAT, Verb.DISCARD, Verb.PASS, Verb.CHECK, Verb.KEEP, Verb.WIN)
# A card that is this much less likely to be eaten is safer enough to say so.
_CLEARLY_SAFER = 0.2


def _partners(read: TableRead, card: str) -> int:
    return read.on_side[OTHER_SIDE[SIDE[card]]] if SIDE[card] else read.total


def _left(weighed: Weighed, is_named: bool = True) -> Fact:
    move = subject(weighed.move, is_named)
    read, kept, *_ = weighed.figures
    holding = Holding(kept)
    spare = holding.odd_ones()
    if weighed.move.verb not in _PLAIN:
        return fact("sichuan.why.steal", move=move, count=len(spare))
    if len(spare) < len(holding.wilds):
        return fact("sichuan.why.any-card", move=move)
    partners = sum(read.on_side[OTHER_SIDE[side]] for side in {SIDE[card] for card in spare})
    return fact("sichuan.why.left", move=move, cards=spare, count=partners)


def _feeding(read: TableRead, card: str) -> Fact:
    passed = [seat for seat in read.eaters if any(SIDE[other] == SIDE[card] for other in read.seen[seat].passed)]
    chance = percent(read.eaten(SIDE[card]))
    if passed:
        return fact("sichuan.why.passed", cards=(card,), seats=passed, percent=chance)
    return fact("sichuan.why.eaten", cards=(card,), percent=chance)


def reasons(position: Position, weighed: Weighed) -> tuple[Fact, ...]:
    if weighed.move == WIN:
        return (fact("sichuan.why.win"),)
    read, _, discard, _ = weighed.figures
    then = [fact("sichuan.why.then", cards=(discard,))] if discard and weighed.move.verb != Verb.DISCARD else []
    return (_left(weighed, is_named=False), *then, *([_feeding(read, discard)] if discard else []))


def _spends_a_wild(weighed: Weighed) -> bool:
    return weighed.move.verb == Verb.EAT and weighed.move.cards[0] in WILDS


def difference(position: Position, better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    read = better.figures.read
    both = (_left(better), _left(worse))
    if (better.move.verb in _PLAIN) != (worse.move.verb in _PLAIN):
        return (FREE_SETS.because("leave" if better.move.verb in _PLAIN else "lay"), *both)
    if PASS in (better.move, worse.move) and (_spends_a_wild(better) or _spends_a_wild(worse)):
        return (SPEND_WILDS.because("keep" if better.move == PASS else "spend"), *both)
    ours = better.figures.discard
    theirs = worse.figures.discard
    if not ours or not theirs:
        return both
    if SIDE[ours] == SIDE[theirs]:
        return (fact("sichuan.why.keep-alike"),)
    is_safer = read.eaten(SIDE[ours]) < read.eaten(SIDE[theirs]) - _CLEARLY_SAFER
    if is_safer and _partners(read, ours) >= _partners(read, theirs):
        return STARVE.behind(_feeding(read, ours)), _feeding(read, theirs)
    if _partners(read, ours) < _partners(read, theirs):
        counts = {"few": _partners(read, ours), "many": _partners(read, theirs)}
        return (EASY_PARTNERS.because("fewer", cards=(ours,), kept=(theirs,), **counts),)
    return both
