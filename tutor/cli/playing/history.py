"""tutor history: the games that the learner has played."""

from datetime import UTC, datetime
from itertools import islice
from typing import Any

import click

from engines.core.game import Game
from engines.text.catalogue import say
from tutor.activities.progress.past_games import games_of, list_of
from tutor.activities.views.elements import GAP, Elements, Note, Tone
from tutor.cli import base
from tutor.progress.history import PastGame
from tutor.terminal.drawing import show
from tutor.terminal.output import warn, write_json
from tutor.terminal.waiting import waiting


@click.command("history", cls=base.Command)
@base.game_argument(required=False)
@base.number_option("--count", low=1, high=10**6, default=15)
@base.json_option()
def history(game: Game[Any] | None, count: int, as_json: bool) -> None:
    with waiting(say("waiting.reading")):
        games = list(islice(games_of(game.id if game else None, warn), count + 1))
    if as_json:
        for past in games[:count]:
            write_json(_as_json(past))
    else:
        show(_show_history(games[:count], has_more=len(games) > count))


def _show_history(games: list[PastGame], has_more: bool) -> Elements:
    if not games:
        yield Note(say("history.none"))
        return
    yield list_of(games)
    yield GAP
    if has_more:
        yield Note(say("history.more"), Tone.QUIET)
    yield Note(say("history.how"), Tone.QUIET)


def _as_json(past: PastGame) -> dict[str, Any]:
    return {
        "number": past.number,
        "game": past.hands[0].game.id,
        "time": datetime.fromtimestamp(past.time, UTC).isoformat(timespec="seconds"),
        "hands": len(past.hands),
        "match": past.hands[-1].match or 1,
        "exam": past.is_exam,
        "unfinished": past.can_go_on,
        "file": past.file,
    }
