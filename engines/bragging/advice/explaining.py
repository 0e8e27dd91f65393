"""A move's value in the game's own terms."""

from engines.bragging.advice.figures import Ending, gives_the_game_away, is_sure_win
from engines.bragging.advice.opponents import TableRead
from engines.bragging.rules.moves import CHALLENGE_MOVE, WAIT
from engines.bragging.rules.position import Position
from engines.bragging.rules.tips import DOUBT, KEEP_WILDS, PLAY_SAFE, SHED
from engines.core.advice.outcomes import Weighed, percent
from engines.core.advice.strategy import compared_chances
from engines.core.facts import Fact, fact
from engines.core.verdict import PASS

# A bluff is called cheap if a challenge is no likelier than this, and risky if it is likelier.
UNLIKELY_CHALLENGE = 0.3


def evidence(read: TableRead) -> tuple[Fact, ...]:
    """What there is to go on about the claim before you."""
    last = read.position.need_last()
    rank = read.position.need_rank()
    seen = read.seen[last.seat]
    claimed = read.claimed_by_others(last.seat) + max(seen.claimed, last.size)
    found = [fact("bragging.why.count", left=read.serving_left(rank), rank=rank, claimed=claimed)]
    if seen.caught or seen.honest:
        found.append(fact("bragging.why.record", seat=last.seat, caught=seen.caught, total=seen.caught + seen.honest))
    if seen.declined:
        found.append(fact("bragging.why.declined", seat=last.seat))
    took = tuple(card for card in seen.took if card in read.serving(rank))
    if took:
        found.append(fact("bragging.why.took", seat=last.seat, cards=took))
    if not read.sizes[last.seat]:
        found.append(fact("bragging.why.last-cards", seat=last.seat))
    return tuple(found)


def _watchfulness(read: TableRead) -> tuple[Fact, ...]:
    challenges = sum(read.seen[seat].challenges for seat in read.watchers)
    chances = challenges + sum(read.seen[seat].believed for seat in read.watchers)
    return (fact("bragging.why.table", count=challenges, total=chances),) if chances else ()


def _wilds_spent(weighed: Weighed) -> int:
    return sum(card in weighed.figures.read.wilds for card in weighed.move.cards)


def reasons(position: Position, weighed: Weighed) -> tuple[Fact, ...]:
    read, chance, is_lie, *_ = weighed.figures
    if gives_the_game_away(weighed):
        return (fact("bragging.why.gives-away", move=weighed.move, seat=position.need_last().seat),)
    if weighed.move == WAIT and is_sure_win(weighed):
        return (fact("bragging.why.out"),)
    if weighed.move in (CHALLENGE_MOVE, WAIT):
        if not chance:
            return (fact("bragging.why.nothing"),)
        return (fact("bragging.why.lie", percent=percent(chance), pile=read.pile), *evidence(read))
    if weighed.move == PASS:
        return (fact("bragging.why.pass", count=len(read.hand)),)
    left = len(read.hand) - len(weighed.move.cards)
    if is_lie:
        return (fact("bragging.why.bluff", percent=percent(chance), pile=read.pile, left=left),)
    if not left:
        return (fact("bragging.why.out"),)
    return (fact("bragging.why.true", percent=percent(chance), left=left),)


def _on_a_challenge(better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    challenge = better if better.move == CHALLENGE_MOVE else worse
    read = challenge.figures.read
    case = "likely" if challenge is better else "costly"
    return (DOUBT.because(case, percent=percent(challenge.figures.chance), pile=read.pile), *evidence(read))


def _chance_of_being_caught(weighed: Weighed) -> float:
    return weighed.outcome(Ending.CHALLENGED).chance if weighed.figures.is_lie else 0.0


def _on_two_turns(better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    """The tip that tells them apart, if one does."""
    read = better.figures.read
    if _wilds_spent(worse) > _wilds_spent(better):
        wilds = tuple(card for card in worse.move.cards if card in read.wilds)
        return (KEEP_WILDS.because("spends", move=worse.move, cards=wilds),)
    caught = _chance_of_being_caught(worse)
    if caught > max(_chance_of_being_caught(better), UNLIKELY_CHALLENGE):
        risky = PLAY_SAFE.because("risky", move=worse.move, percent=percent(caught), pile=read.pile)
        return (risky, *_watchfulness(read))
    risk = better.figures.chance
    is_cheap = better.figures.is_lie and risk <= UNLIKELY_CHALLENGE
    if is_cheap and len(better.move.cards) > len(worse.move.cards):
        cheap = SHED.because(
            "cheap", move=better.move, count=len(better.move.cards), percent=percent(risk), pile=read.pile
        )
        return (cheap, *_watchfulness(read))
    return ()


def difference(position: Position, better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    if gives_the_game_away(worse):
        return (DOUBT.because("last-cards", move=worse.move, seat=position.need_last().seat),)
    if is_sure_win(better):
        return (fact("bragging.why.sure", move=better.move), *reasons(position, better))
    if CHALLENGE_MOVE in (better.move, worse.move):
        return _on_a_challenge(better, worse)
    return (*_on_two_turns(better, worse), compared_chances(better, worse))
