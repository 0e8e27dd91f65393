"""A move's value in the game's own terms."""

from engines.bragging.advice.figures import Ending, gives_the_game_away, is_sure_win
from engines.bragging.advice.opponents import TableRead
from engines.bragging.rules.house import Ranks
from engines.bragging.rules.moves import CHALLENGE_MOVE, WAIT
from engines.bragging.rules.position import Position
from engines.bragging.rules.tips import DOUBT, KEEP_WILDS, PLAY_SAFE, SHED
from engines.core.advice.outcomes import Weighed, percent
from engines.core.advice.strategy import compared_chances, subject
from engines.core.facts import Fact, fact
from engines.core.verdict import PASS

# A bluff is called cheap if a challenge is no likelier than this, and risky if it is likelier.
UNLIKELY_CHALLENGE = 0.3
# A challenge of a lie that is less likely than this needs a further reason, and so does letting a likelier one go.
LIKELY_LIE = 0.4


def evidence(read: TableRead) -> tuple[Fact, ...]:
    """What there is to go on about the claim before you."""
    last = read.position.need_last()
    rank = read.position.need_rank()
    seen = read.seen[last.seat]
    claimed = read.claimed_by_others(last.seat) + seen.claimed
    found = [fact("bragging.why.count", left=read.serving_left(rank), rank=rank, claimed=claimed)]
    if seen.caught or seen.honest:
        found.append(fact("bragging.why.record", seat=last.seat, caught=seen.caught, total=seen.caught + seen.honest))
    if seen.declined and read.position.house.ranks is Ranks.SAME:
        found.append(fact("bragging.why.declined", seat=last.seat))
    took = tuple(card for card in seen.took if card in read.serving(rank))
    if took:
        found.append(fact("bragging.why.took", seat=last.seat, cards=took))
    if not read.sizes[last.seat]:
        found.append(fact("bragging.why.last-cards", seat=last.seat))
    return tuple(found)


def _watchfulness(read: TableRead, is_keen: bool) -> tuple[Fact, ...]:
    """The others' record, if it bears out what has just been said."""
    challenges = sum(read.seen[seat].challenges for seat in read.watchers)
    chances = challenges + sum(read.seen[seat].believed for seat in read.watchers)
    if not chances or (challenges / chances > UNLIKELY_CHALLENGE) != is_keen:
        return ()
    return (fact("bragging.why.table", count=challenges, total=chances),)


def _wilds_spent(weighed: Weighed) -> int:
    return sum(card in weighed.figures.read.wilds for card in weighed.move.cards)


def reasons(position: Position, weighed: Weighed) -> tuple[Fact, ...]:
    read, _, chance, _ = weighed.figures
    if gives_the_game_away(weighed):
        return (fact("bragging.why.gives-away", move=weighed.move, seat=position.need_last().seat),)
    if weighed.move == WAIT and is_sure_win(weighed):
        return (fact("bragging.why.out"),)
    if weighed.move in (CHALLENGE_MOVE, WAIT):
        if not chance:
            return (fact("bragging.why.nothing"),)
        return (fact("bragging.why.lie", percent=percent(chance), pile=read.pile), *evidence(read))
    return (_on_a_turn(weighed, is_named=False),)


def _on_a_turn(weighed: Weighed, is_named: bool = True) -> Fact:
    read, _, chance, is_lie = weighed.figures
    move = subject(weighed.move, is_named)
    left = len(read.hand) - len(weighed.move.cards)
    if weighed.move == PASS:
        return fact("bragging.why.pass" if read.position.passes else "bragging.why.first-pass", move=move, count=left)
    if is_lie:
        return fact("bragging.why.bluff", move=move, percent=percent(chance), pile=read.pile, left=left)
    if not left:
        return fact("bragging.why.out")
    return fact("bragging.why.true", move=move, percent=percent(chance), left=left)


def _harmless_pile(better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    """A pile may bring wilds, and complete fours."""
    taking = better.outcome(Ending.CHALLENGED if better.figures.is_lie else Ending.TRUE)
    if taking.chance > 0.5 and taking.worth >= worse.value and better.figures.read.pile:
        return (fact("bragging.why.harmless-pile", percent=percent(taking.worth / 100)),)
    return ()


def _against_the_odds(challenge: Weighed, other: Weighed) -> Fact:
    """Why the chance of a lie does not settle it."""
    by_another = other.outcome(Ending.ANOTHER_CATCHES).chance / challenge.figures.chance
    if other.value > challenge.value and by_another > 0.5:
        return fact("bragging.why.another", percent=percent(by_another))
    return fact(
        "bragging.why.stakes",
        if_lie=percent(challenge.outcome(Ending.LIE).worth / 100),
        if_true=percent(challenge.outcome(Ending.TRUE).worth / 100),
        move=other.move,
        percent=percent(other.value / 100),
    )


def _on_a_challenge(better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    is_advised = better.move == CHALLENGE_MOVE
    challenge = better if is_advised else worse
    read, _, lie, _ = challenge.figures
    found = [DOUBT.because("likely" if is_advised else "costly", percent=percent(lie), pile=read.pile)]
    if is_advised != (lie >= LIKELY_LIE):
        found += _harmless_pile(better, worse) or [_against_the_odds(challenge, worse if is_advised else better)]
    return (*found, *evidence(read))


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
        risky = PLAY_SAFE.because(
            "risky-lead" if read.position.leading and not read.pile else "risky",
            move=worse.move,
            percent=percent(caught),
            pile=read.pile,
        )
        return (risky, *_watchfulness(read, is_keen=True))
    risk = better.figures.chance
    is_cheap = better.figures.is_lie and risk <= UNLIKELY_CHALLENGE
    if is_cheap and len(better.move.cards) > len(worse.move.cards):
        cheap = SHED.because(
            "cheap", move=better.move, count=len(better.move.cards), percent=percent(risk), pile=read.pile
        )
        return (cheap, *_watchfulness(read, is_keen=False))
    return ()


def difference(position: Position, better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    if gives_the_game_away(worse):
        return (DOUBT.because("last-cards", move=worse.move, seat=position.need_last().seat),)
    if is_sure_win(better):
        return (fact("bragging.why.sure", move=better.move), *reasons(position, better))
    if CHALLENGE_MOVE in (better.move, worse.move):
        return _on_a_challenge(better, worse)
    found = _on_two_turns(better, worse) or (_on_a_turn(better), _on_a_turn(worse))
    return (*found, *_harmless_pile(better, worse), compared_chances(better, worse))
