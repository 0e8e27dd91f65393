"""A move's value in the game's own terms."""

from engines.bragging.advice.opponents import TableRead
from engines.bragging.rules.moves import CHALLENGE_MOVE, WAIT
from engines.bragging.rules.position import Position
from engines.bragging.rules.tips import DOUBT, KEEP_WILDS, PLAY_SAFE, SHED
from engines.core.advice.strategy import Weighed, percent
from engines.core.facts import Fact, fact
from engines.core.verdict import PASS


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
    if weighed.move in (CHALLENGE_MOVE, WAIT):
        if not chance:
            return (fact("bragging.why.nothing"),)
        return (fact("bragging.why.lie", percent=percent(chance), pile=read.pile), *evidence(read))
    if weighed.move == PASS:
        return (fact("bragging.why.pass"),)
    left = len(read.hand) - len(weighed.move.cards)
    if is_lie:
        return (fact("bragging.why.bluff", percent=percent(chance), pile=read.pile, left=left),)
    return (fact("bragging.why.true", percent=percent(chance), left=left) if left else fact("bragging.why.out"),)


def difference(position: Position, better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    read = better.figures.read
    if better.move == CHALLENGE_MOVE:
        return (DOUBT.because("likely", percent=percent(better.figures.chance), pile=read.pile), *evidence(read))
    if worse.move == CHALLENGE_MOVE:
        return (DOUBT.because("costly", percent=percent(worse.figures.chance), pile=read.pile), *evidence(read))
    if len(better.move.cards) == len(read.hand) or len(worse.move.cards) == len(read.hand):
        return reasons(position, better)
    if _wilds_spent(worse) > _wilds_spent(better):
        wilds = tuple(card for card in worse.move.cards if card in read.wilds)
        return (KEEP_WILDS.because("spends", move=worse.move, cards=wilds), *reasons(position, better))
    risk = percent(worse.figures.chance)
    if worse.figures.is_lie and (not better.figures.is_lie or better.figures.chance < worse.figures.chance):
        return (PLAY_SAFE.because("risky", move=worse.move, percent=risk, pile=read.pile), *_watchfulness(read))
    if better.figures.is_lie and len(better.move.cards) > len(worse.move.cards):
        cheap = SHED.because(
            "cheap", count=len(better.move.cards), percent=percent(better.figures.chance), pile=read.pile
        )
        return (cheap, *_watchfulness(read))
    return reasons(position, better)
