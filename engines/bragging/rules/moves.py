"""Which moves are legal."""

import re

from engines.bragging.rules.cards import RANKS, in_order, rank_above, read_cards, read_rank
from engines.bragging.rules.house import Challengers, Opening, Ranks
from engines.bragging.rules.position import Position
from engines.bragging.rules.rulebook import ALL_PASS, BLUFF, CHALLENGE, COUNTING, DEAL, FOLLOW, LEAD, SAME_RANK
from engines.bragging.rules.terms import Verb
from engines.core.facts import Aspect, Fact, Unreadable
from engines.core.judging.piles import lacking
from engines.core.parsing.seats import after
from engines.core.parsing.values import slug
from engines.core.verdict import PASS, Move, Ruling, allow, refuse
from engines.text.words import markers, vocabulary

VERBS = tuple(Verb)
CHALLENGE_MOVE = Move(Verb.CHALLENGE)
WAIT = Move(Verb.WAIT)
# "as" is also the ace of spades, so it counts only as a word of its own with a rank after it.
_AS = re.compile(
    "|".join(
        rf"(?<!\S){marker}(?=\s+\S+$)" if marker.isascii() else marker
        for marker in sorted(markers("as"), key=len, reverse=True)
    )
)


def move_with(verb: str, rest: str) -> Move:
    outcome = vocabulary("bragging.outcome").get(slug(rest)) if verb == Verb.CHALLENGE else None
    if outcome:
        return Move(verb, outcome=outcome)
    if verb not in (Verb.PLAY, Verb.LEAD):
        if rest:
            raise Unreadable("core.takes-no-cards", verb=verb, text=rest)
        return Move(verb)
    cards, *rank = _AS.split(rest, maxsplit=1)
    return Move(verb, in_order(map(str, read_cards(cards))), read_rank(rank[0]) if rank else None)


def matches(position: Position, pattern: Move, move: Move) -> bool:
    is_a_lead = pattern.verb == Verb.LEAD and move.verb == Verb.PLAY and position.leading
    if pattern.verb != move.verb and not is_a_lead:
        return False
    return pattern.cards in ((), move.cards) and pattern.rank in (None, move.rank)


def rulings(position: Position, about: Move | None = None) -> list[Ruling]:
    """Plays are too many to list, so one that fits `about` and a few that differ stand for them all."""
    found = [_pass(position), challenge_ruling(position)]
    if position.turn != position.seat:
        found.append(allow(WAIT, COUNTING.because("never-forced")))
    is_about_a_play = about is not None and about.verb in (Verb.PLAY, Verb.LEAD)
    plays = _plays_for(position, about) if about and is_about_a_play else _sample_plays(position)
    return [_play(position, move) for move in dict.fromkeys(plays)] + found


def _sample_plays(position: Position) -> list[Move]:
    hand = position.hand
    if not hand or position.turn != position.seat or not (position.leading or position.rank):
        return []
    ranks = ranks_allowed(position)[:2]
    samples = dict.fromkeys([hand[:1], hand[:2]])
    return [Move(Verb.PLAY, in_order(map(str, cards)), rank) for cards in samples for rank in ranks]


def _plays_for(position: Position, about: Move) -> list[Move]:
    """The play that is asked about, and then the samples."""
    hand = position.need_hand()
    cards = about.cards or hand[:1]
    if not cards:
        return []
    asked = Move(Verb.PLAY, in_order(map(str, cards)), about.rank or _natural_rank(position, about))
    samples = _sample_plays(position)
    if about.cards:
        samples = [move for move in samples if not matches(position, about, move)]
    return [asked, *samples]


def ranks_allowed(position: Position) -> tuple[str, ...]:
    """The ranks that the next play may claim."""
    house = position.house
    if position.opening and house.opening is Opening.THREES:
        return ("3",)
    if position.all_passed and not house.repeat_rank:
        return tuple(rank for rank in RANKS if rank != position.rank)
    if position.leading:
        return RANKS
    steps = {Ranks.SAME: (0,), Ranks.ASCENDING: (1,), Ranks.ADJACENT: (-1, 0, 1)}[house.ranks]
    return tuple(rank_above(position.need_rank(), step) for step in steps)


def _natural_rank(position: Position, about: Move) -> str:
    ranks = ranks_allowed(position)
    return next((card for card in about.cards if card in ranks), ranks[0])


def obstacle(position: Position, pattern: Move) -> tuple[Fact, ...]:
    if pattern.verb == Verb.WAIT:
        return (FOLLOW.because("your-turn" if position.house.passing else "no-passing"),)
    if pattern.verb == Verb.LEAD and not position.leading:
        return (ALL_PASS.because("not-yet", count=len(position.passes), players=position.players),)
    return (BLUFF.because("empty-hand"),)


def _out_of_turn(position: Position, move: Move) -> Ruling:
    if position.all_passed:
        return refuse(move, ALL_PASS.because("leads", seat=position.turn))
    return refuse(move, FOLLOW.because("not-your-turn", seat=position.turn))


def _play(position: Position, move: Move) -> Ruling:
    if position.turn != position.seat:
        return _out_of_turn(position, move)
    faults = []
    grounds = []
    missing = lacking(position.need_hand(), move.cards)
    if missing:
        faults.append(BLUFF.because("not-held", Aspect.NOT_HELD, cards=missing))
    elif any(card != move.rank for card in move.cards):
        grounds.append(BLUFF.because("allowed", rank=move.rank))
    if len(move.cards) > position.most_laid:
        rule = LEAD if position.leading else FOLLOW
        faults.append(rule.because("too-many", count=len(move.cards), most=position.most_laid))
    if move.rank not in ranks_allowed(position):
        faults.append(_wrong_rank(position, move))
    return refuse(move, *faults) if faults else allow(move, *grounds, *_grounds_for_play(position, move))


def _wrong_rank(position: Position, move: Move) -> Fact:
    if position.all_passed:
        return ALL_PASS.because("same-rank", rank=position.rank)
    if position.leading:
        return DEAL.because("threes")
    if position.house.ranks is Ranks.SAME:
        return SAME_RANK.because("other", rank=position.rank, claimed=move.rank)
    return SAME_RANK.because("moves-on", rank=position.rank, ranks=ranks_allowed(position))


def _grounds_for_play(position: Position, move: Move) -> list[Fact]:
    ranks = ranks_allowed(position)
    if not position.leading:
        adds = FOLLOW.because("adds", most=position.most_laid)
        if position.house.ranks is Ranks.SAME:
            return [adds, SAME_RANK.because("same", rank=position.rank)]
        return [adds, SAME_RANK.because("moves-on", rank=position.rank, ranks=ranks)]
    grounds = [ALL_PASS.because("you-lead")] if position.all_passed else []
    if ranks == RANKS:
        return [*grounds, LEAD.because("any-rank", most=position.most_laid)]
    limit = ALL_PASS.because("new-rank", rank=position.rank) if position.all_passed else DEAL.because("threes")
    return [*grounds, limit, LEAD.because("count", most=position.most_laid)]


def _pass(position: Position) -> Ruling:
    if position.turn != position.seat:
        return _out_of_turn(position, PASS)
    if not position.house.passing:
        return refuse(PASS, FOLLOW.because("no-passing"))
    if position.all_passed:
        return refuse(PASS, ALL_PASS.because("you-lead"), LEAD.because("no-pass"))
    if position.leading:
        return refuse(PASS, LEAD.because("no-pass"))
    return allow(PASS, FOLLOW.because("may-pass"))


def challenge_ruling(position: Position) -> Ruling:
    if position.passes:
        return refuse(CHALLENGE_MOVE, CHALLENGE.because("too-late", seat=position.passes[0]))
    if position.last is None:
        return refuse(CHALLENGE_MOVE, CHALLENGE.because("nothing-laid"))
    if position.last.seat == position.seat:
        return refuse(CHALLENGE_MOVE, CHALLENGE.because("own-cards"))
    if position.house.who_challenges is Challengers.NEXT:
        following = after(position.last.seat, position.players)
        reason = CHALLENGE.because("next-only", seat=following)
        return Ruling(CHALLENGE_MOVE, position.seat == following, (reason,))
    return allow(CHALLENGE_MOVE, CHALLENGE.because("open", seat=position.last.seat))
