"""Listing the history's games, and picking one."""

import os
import time
from collections.abc import Iterator, Sequence
from itertools import islice

from engines.core.facts import Unreadable
from engines.core.parsing.values import fold
from engines.text.catalogue import say
from tutor.activities.commands import command_in
from tutor.activities.questions.question import Learner
from tutor.content.faults import Fault
from tutor.progress.history import PastGame, file_of, past_games
from tutor.terminal.output import complain
from tutor.terminal.prompt import Quit
from tutor.terminal.screen import Screen

_MOST_OFFERED = 9


def games_of(game: str | None) -> Iterator[PastGame]:
    """The latest first. One that cannot be read is passed over, with a warning."""
    for past in past_games():
        if isinstance(past, Fault):
            complain(say("app.warning", text=str(past)))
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


def show_games(screen: Screen, games: Sequence[PastGame]) -> None:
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
    screen.columns(rows, header)


def pick_game(learner: Learner, games: Iterator[PastGame], prompt: str) -> tuple[PastGame | None, bool]:
    """The game, and whether it was named. A pipe is not asked, and gets the latest. Raises `Quit`."""
    offered = list(islice(games, _MOST_OFFERED if learner.prompt.interactive else 1))
    if len(offered) < 2:
        return next(iter(offered), None), False
    show_games(learner.screen, offered)
    learner.screen.gap()
    by_number = {str(past.number): past for past in offered}
    while True:
        line = learner.prompt.read(say(prompt, number=offered[0].number))
        if not line:
            return offered[0], False
        if fold(line) in by_number:
            return by_number[fold(line)], True
        if command_in(line, ("quit",))[0]:
            raise Quit
        learner.screen.write(say("history.how-to-pick"))
