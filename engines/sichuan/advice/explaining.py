"""A move's value in the game's own terms."""

from engines.core.advice.outcomes import Weighed, percent
from engines.core.advice.strategy import compared_chances, subject
from engines.core.facts import Fact, fact
from engines.core.verdict import PASS, WIN
from engines.sichuan.advice.certainties import is_sure_win
from engines.sichuan.advice.figures import Figures
from engines.sichuan.advice.opponents import TableRead
from engines.sichuan.rules.cards import SIDE, WILDS
from engines.sichuan.rules.holding import Holding
from engines.sichuan.rules.position import Position
from engines.sichuan.rules.terms import Verb
from engines.sichuan.rules.tips import EASY_PARTNERS, FREE_SETS, SPEND_WILDS, STARVE

_PLAIN = (Verb.EAT, Verb.DISCARD, Verb.PASS, Verb.CHECK, Verb.KEEP, Verb.WIN)
# A card that is this much less likely to be eaten is safer enough to say so.
_CLEARLY_SAFER = 0.2


def _left(weighed: Weighed, is_named: bool = True) -> Fact:
    move = subject(weighed.move, is_named)
    figures: Figures = weighed.figures
    if weighed.move.verb not in _PLAIN:
        return fact("sichuan.why.steal", move=move, count=len(figures.spare))
    if is_sure_win(weighed):
        return fact("sichuan.why.wins", move=move)
    if len(figures.spare) < len(Holding(figures.kept).wilds):
        return fact("sichuan.why.any-card", move=move)
    return fact("sichuan.why.left", move=move, cards=figures.spare, count=figures.partners)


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


def _on_two_discards(read: TableRead, ours: str, theirs: str) -> tuple[Fact, ...]:
    """The tip that tells them apart, if one does."""
    few = read.partners(ours)
    many = read.partners(theirs)
    if few < many:
        return (EASY_PARTNERS.because("fewer", cards=(ours,), kept=(theirs,), few=few, many=many),)
    if read.eaten(SIDE[ours]) < read.eaten(SIDE[theirs]) - _CLEARLY_SAFER:
        return STARVE.behind(_feeding(read, ours)), _feeding(read, theirs)
    return ()


def difference(position: Position, better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    if is_sure_win(better):
        return (fact("sichuan.why.wins", move=subject(better.move, is_named=True)),)
    both = (_left(better), _left(worse))
    if (better.move.verb in _PLAIN) != (worse.move.verb in _PLAIN):
        return (FREE_SETS.because("leave" if better.move.verb in _PLAIN else "lay"), *both)
    if PASS in (better.move, worse.move) and (_spends_a_wild(better) or _spends_a_wild(worse)):
        return (SPEND_WILDS.because("keep" if better.move == PASS else "spend"), *both)
    ours = better.figures.discard
    theirs = worse.figures.discard
    tip = _on_two_discards(better.figures.read, ours, theirs) if ours and theirs else ()
    return tip or (*both, compared_chances(better, worse))
