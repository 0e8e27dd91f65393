"""tutor progress: how well each rule is known; resetting, exporting and importing."""

from datetime import UTC, datetime
from typing import Any

import click

from engines import all_games, load_game
from engines.core.facts import Unreadable
from engines.core.game import Game
from tutor.activities.activity import Exchange
from tutor.activities.learner import Learner
from tutor.activities.progress.backups import export_progress, import_progress, reset_progress
from tutor.activities.progress.report import Report, Room
from tutor.cli import base
from tutor.cli.houses import Given, saved_settings, usual_house
from tutor.content.wording.phrases import rule_name
from tutor.progress.losses import Loss, comparison_in
from tutor.progress.memory import Memory
from tutor.terminal.drawing import draw
from tutor.terminal.loop import at_the_keyboard, run
from tutor.terminal.output import is_plain, write_json
from tutor.terminal.screen import Screen

_NARROW = 60


@click.command("progress", cls=base.Command)
@base.game_argument(required=False)
@base.json_option()
@click.option("--reset", metavar="GAME", is_flag=False, flag_value="", shell_complete=base.completing(base.game_names))
@click.option("--yes", is_flag=True)
@base.file_option("--export")
@base.file_option("--import", "source")
def progress(
    game: Game[Any] | None, as_json: bool, reset: str | None, yes: bool, export: str | None, source: str | None
) -> None:
    learner = at_the_keyboard()
    if export:
        run(Exchange(learner, export_progress(learner, export, saved_settings())))
    if reset is not None:
        to_reset = load_game(reset) if reset else game
        if to_reset is None:
            raise Unreadable("app.usage.value", name="--reset")
        run(Exchange(learner, reset_progress(learner, to_reset, yes)))
    if source:
        run(Exchange(learner, import_progress(learner, source, saved_settings())))
    if not (export or source or reset is not None):
        _report(learner, [game] if game else all_games(), as_json)


def _report(learner: Learner, games: list[Game[Any]], as_json: bool) -> None:
    reports = [Report(learner, game, usual_house(game, Given())) for game in games]
    if as_json:
        for report in reports:
            # Programs take every line for a rule, so the game's own figures go on each.
            play = _play_json(report.game, report.loss) if report.loss else None
            for memory in report.memories_of(report.game.rules):
                write_json(_as_json(report, memory) | {"play": play})
        return
    screen = Screen()
    room = Room(is_brief=len(games) > 1, is_narrow=screen.width < _NARROW, has_bars=not is_plain())
    for report in reports:
        draw(screen, report.show(room))


def _as_json(report: Report, memory: Memory) -> dict[str, Any]:
    return {
        "id": memory.rule,
        "game": report.game.id,
        "name": rule_name(memory.rule),
        "mastery": round(memory.mastery(report.now), 3),
        "answers": memory.answers,
        "right": memory.right,
        "due": datetime.fromtimestamp(memory.due, UTC).isoformat(timespec="seconds") if memory.answers else None,
        "due_now": memory.rule in report.due,
        "stage": str(memory.stage),
    }


def _loss_json(loss: Loss) -> dict[str, Any]:
    return {"hands": len(loss.hands), "decisions": loss.decisions, "loss_per_decision": round(loss.per_decision, 3)}


def _play_json(game: Game[Any], loss: Loss) -> dict[str, Any]:
    compared = comparison_in(loss)
    return _loss_json(loss) | {
        "unit": str(game.strategy().unit),
        "earlier": _loss_json(compared.earlier) if compared else None,
        "recent": _loss_json(compared.recent) if compared else None,
        "trend": str(compared.trend) if compared else None,
    }
