"""A move's value in the game's own terms."""

from engines.core.advice.outcomes import Weighed, percent
from engines.core.advice.strategy import compared_chances, subject
from engines.core.facts import Fact, fact
from engines.core.verdict import PASS, WIN
from engines.sichuan.advice.certainties import is_sure_win
from engines.sichuan.advice.figures import Figures
from engines.sichuan.advice.opponents import TableRead
from engines.sichuan.rules.cards import OTHER_SIDE, SIDE, WILDS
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
    key = "sichuan.why.left-with-wild" if Holding(figures.kept).wilds else "sichuan.why.left"
    return fact(key, move=move, cards=figures.spare, count=figures.partners)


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


def _on_what_is_kept(better: Figures, worse: Figures, ours: str, theirs: str) -> tuple[Fact, ...]:
    """What the count of partners does not show."""
    if better.outlook and worse.outlook and better.outlook.helpful_sets > worse.outlook.helpful_sets:
        return (fact("sichuan.why.set-to-come", cards=(ours,), kept=(theirs,)),)
    read = better.read
    if SIDE[ours] and SIDE[theirs] and read.coming(OTHER_SIDE[SIDE[theirs]]) > read.coming(OTHER_SIDE[SIDE[ours]]):
        return (fact("sichuan.why.reaches-you", cards=(ours,), kept=(theirs,)),)
    return ()


def _on_a_free_set(better: Weighed, worse: Weighed) -> Fact:
    if better.move.verb not in _PLAIN:
        return FREE_SETS.because("lay")
    unties_cards = len(worse.figures.spare) > len(better.figures.spare)
    return FREE_SETS.because("leave" if unties_cards else "not-worth")


def difference(position: Position, better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    if is_sure_win(better):
        return (fact("sichuan.why.wins", move=subject(better.move, is_named=True)),)
    both = (_left(better), _left(worse))
    if (better.move.verb in _PLAIN) != (worse.move.verb in _PLAIN):
        return (_on_a_free_set(better, worse), *both)
    if PASS in (better.move, worse.move) and (_spends_a_wild(better) or _spends_a_wild(worse)):
        return (SPEND_WILDS.because("keep" if better.move == PASS else "spend"), *both)
    ours = better.figures.discard
    theirs = worse.figures.discard
    chances = (*both, compared_chances(better, worse))
    # Where two eats differ, the card that one discards may be the card that the other eats with.
    if theirs not in better.figures.kept or ours not in worse.figures.kept or ours == theirs:
        return chances
    tip = _on_two_discards(better.figures.read, ours, theirs)
    return tip or (*_on_what_is_kept(better.figures, worse.figures, ours, theirs), *chances)
