"""Listing the history's games, and picking one."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from engines.core.facts import Fact, Unreadable
from engines.core.parsing.values import fold
from engines.text.catalogue import say
from tutor.activities.activity import Quit, Script, ask
from tutor.activities.commands import command_in
from tutor.activities.views.elements import GAP, Columns, Note
from tutor.content.faults import Fault
from tutor.progress.history import PastGame, file_of, past_games

_MOST_OFFERED = 9


class Picked(NamedTuple):
    """It `is_named` if the learner gave its number."""

    game: PastGame
    is_named: bool


def games_of(game: str | None, warn: Callable[[Fact | str], None]) -> Iterator[PastGame]:
    """The latest first. One that cannot be read is passed over, with a warning."""
    for past in past_games():
        if isinstance(past, Fault):
            warn(str(past))
        elif game in (None, past.hands[0].game.id):
            yield past


def number_named(written: str) -> int | None:
    """The history's game that an argument stands for. None for the name of a file."""
    text = fold(written)
    if os.path.exists(written) or not (text.isascii() and text.isdigit() and len(text) < 10):
        return None
    if not os.path.isfile(file_of(int(text))):
        raise Unreadable("history.no-such-game", number=int(text))
    return int(text)


def _state(past: PastGame) -> str:
    length = past.hands[-1].match or 1
    if past.is_exam:
        return say("history.state.exam")
    if not past.can_go_on:
        return say("history.state.finished", count=length)
    if length == 1:
        return say("history.state.unfinished")
    next_hand = len(past.hands) + (not past.hands[-1].unfinished)
    return say("history.state.unfinished-at", number=next_hand, count=length)


def list_of(games: Sequence[PastGame]) -> Columns:
    header = [say(f"history.column.{name}") for name in ("number", "when", "game", "moves", "state")]
    rows = [
        [
            str(past.number),
            time.strftime("%Y-%m-%d %H:%M", time.localtime(past.time)),
            say(f"{past.hands[0].game.id}.short-name"),
            str(sum(len(hand.lines) for hand in past.hands)),
            _state(past),
        ]
        for past in games
    ]
    return Columns(rows, header)


def pick_game(games: Iterator[PastGame], prompt: str, may_ask: bool) -> Script[Picked | None]:
    """The latest, unless the learner says otherwise."""
    offered = list(islice(games, _MOST_OFFERED if may_ask else 1))
    if not offered:
        return None
    latest = Picked(offered[0], is_named=False)
    if len(offered) == 1:
        return latest
    yield list_of(offered)
    yield GAP
    by_number = {str(past.number): past for past in offered}
    while True:
        line = yield from ask(say(prompt, number=latest.game.number))
        if not line:
            return latest
        if fold(line) in by_number:
            return Picked(by_number[fold(line)], is_named=True)
        if command_in(line, ("quit",))[0]:
            raise Quit
        yield Note(say("history.how-to-pick"))
