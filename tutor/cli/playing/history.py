"""tutor history: the games that the learner has played."""

from datetime import UTC, datetime
from itertools import islice
from typing import Any

import click

from engines.core.game import Game
from engines.text.catalogue import say
from tutor.activities.games.past_games import games_of, show_games
from tutor.cli import base
from tutor.progress.history import PastGame
from tutor.terminal.output import write_json
from tutor.terminal.screen import QUIET, Screen
from tutor.terminal.waiting import waiting


@click.command("history", cls=base.Command)
@base.game_argument(required=False)
@base.number_option("--count", low=1, high=10**6, default=15)
@base.json_option()
def history(game: Game[Any] | None, count: int, as_json: bool) -> None:
    with waiting(say("waiting.reading")):
        games = list(islice(games_of(game.id if game else None), count + 1))
    if as_json:
        for past in games[:count]:
            write_json(_as_json(past))
        return
    screen = Screen()
    if not games:
        screen.write(say("history.none"))
        return
    show_games(screen, games[:count])
    screen.gap()
    if len(games) > count:
        screen.write(say("history.more"), QUIET)
    screen.write(say("history.how"), QUIET)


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
