"""Which moves are legal."""

import re

from engines.bragging.cards import RANKS, in_order, read_cards, read_rank
from engines.bragging.position import Position
from engines.bragging.rules import ALL_PASS, BLUFF, CHALLENGE, COUNTING, FOLLOW, LEAD, SAME_RANK
from engines.core.facts import Fact, Unreadable
from engines.core.piles import lacking
from engines.core.verdict import PASS, Move, Ruling, allow, refuse

VERBS = {
    "play": ("lay", "add", "出", "出牌", "跟"),
    "lead": ("领出",),
    "pass": ("过", "不跟", "不要"),
    "challenge": ("call", "doubt", "liar", "质疑", "不信", "翻", "抓"),
    "wait": ("信", "等", "不质疑"),
}
CHALLENGE_MOVE = Move("challenge")
WAIT = Move("wait")
MOST_LED = 3
_AS = re.compile(r"(?:^|(?<=\s))as(?=\s+\S+$)|当作|当成|说是|当|报")


def move_with(verb: str, rest: str) -> Move:
    if verb not in ("play", "lead"):
        if rest:
            raise Unreadable("core.takes-no-cards", verb=verb, text=rest)
        return Move(verb)
    cards, *rank = _AS.split(rest, maxsplit=1)
    return Move(verb, in_order(map(str, read_cards(cards))), read_rank(rank[0]) if rank else None)


def matches(position: Position, pattern: Move, move: Move) -> bool:
    if pattern.verb != move.verb and (pattern.verb, move.verb, position.leading) != ("lead", "play", True):
        return False
    return pattern.cards in ((), move.cards) and pattern.rank in (None, move.rank)


def rulings(position: Position, about: Move | None = None) -> list[Ruling]:
    """Plays are too many to list, so one that fits `about` and a few that differ stand for them all."""
    found = [_pass(position), _challenge(position)]
    if position.turn != position.seat:
        found.append(allow(WAIT, COUNTING.because("never-forced")))
    playing = about is not None and about.verb in ("play", "lead")
    hand = position.need_hand() if playing else position.hand or ()
    plays = []
    if about and playing and (cards := about.cards or hand[:1]):
        plays.append(Move("play", in_order(map(str, cards)), about.rank or _natural_rank(position, about)))
    if hand and position.turn == position.seat and (position.leading or position.rank):
        ranks = RANKS[:2] if position.leading else (position.need_rank(),)
        samples = dict.fromkeys([hand[:1], hand[:2]])
        plays += [Move("play", in_order(map(str, cards)), rank) for cards in samples for rank in ranks]
    if about and playing and about.cards:
        plays = plays[:1] + [move for move in plays[1:] if not matches(position, about, move)]
    return [_play(position, move) for move in dict.fromkeys(plays)] + found


def _natural_rank(position: Position, about: Move) -> str:
    if not position.leading:
        return position.need_rank()
    return next((card for card in about.cards if card in RANKS), RANKS[0])


def obstacle(position: Position, pattern: Move) -> tuple[Fact, ...]:
    if pattern.verb == "wait":
        return (FOLLOW.because("your-turn"),)
    if pattern.verb == "lead" and not position.leading:
        return (ALL_PASS.because("not-yet", count=len(position.passes), players=position.players),)
    return (BLUFF.because("empty-hand"),)


def _out_of_turn(position: Position, move: Move) -> Ruling:
    if position.all_passed:
        return refuse(move, ALL_PASS.because("leads", seat=position.turn))
    return refuse(move, FOLLOW.because("not-your-turn", seat=position.turn))


def _play(position: Position, move: Move) -> Ruling:
    if position.turn != position.seat:
        return _out_of_turn(position, move)
    count, most = len(move.cards), 4 * position.decks
    faults, grounds = [], []
    if missing := lacking(position.need_hand(), move.cards):
        faults.append(BLUFF.because("not-held", cards=missing))
    elif any(card != move.rank for card in move.cards):
        grounds.append(BLUFF.because("allowed", rank=move.rank))
    if position.leading:
        if position.all_passed:
            grounds.append(ALL_PASS.because("you-lead"))
        if count > MOST_LED:
            faults.append(LEAD.because("too-many", count=count))
        grounds.append(LEAD.because("any-rank"))
    else:
        if count > most:
            faults.append(FOLLOW.because("too-many", count=count, most=most))
        if move.rank != position.need_rank():
            faults.append(SAME_RANK.because("other", rank=position.rank, claimed=move.rank))
        grounds += [FOLLOW.because("adds", most=most), SAME_RANK.because("same", rank=position.rank)]
    return refuse(move, *faults) if faults else allow(move, *grounds)


def _pass(position: Position) -> Ruling:
    if position.turn != position.seat:
        return _out_of_turn(position, PASS)
    if position.all_passed:
        return refuse(PASS, ALL_PASS.because("you-lead"), LEAD.because("no-pass"))
    if position.leading:
        return refuse(PASS, LEAD.because("no-pass"))
    return allow(PASS, FOLLOW.because("may-pass"))


def _challenge(position: Position) -> Ruling:
    if position.passes:
        return refuse(CHALLENGE_MOVE, CHALLENGE.because("too-late", seat=position.passes[0]))
    if position.last is None:
        return refuse(CHALLENGE_MOVE, CHALLENGE.because("nothing-laid"))
    if position.last.seat == position.seat:
        return refuse(CHALLENGE_MOVE, CHALLENGE.because("own-cards"))
    return allow(CHALLENGE_MOVE, CHALLENGE.because("open", seat=position.last.seat))
