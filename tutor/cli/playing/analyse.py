"""tutor analyse: weigh each decision of a game."""

from typing import Any

import click

from engines.core.referee.analysis import Weighing
from engines.text.catalogue import sentences, tell
from tutor.activities.analysis.analysis import Analysis, Wanted
from tutor.activities.analysis.findings import USUALLY_SHOWN, Findings
from tutor.cli import base
from tutor.cli.playing.play_options import front_end_options
from tutor.content.checking import DIFFERS, OK
from tutor.content.items.records import Record
from tutor.content.saving import seals
from tutor.content.saving.writing import require_writable
from tutor.terminal.loop import at_the_keyboard, run
from tutor.terminal.output import has_full_screen, write_json
from tutor.terminal.pace import Pace


@click.command("analyse", cls=base.Command)
@click.argument("file", required=False, metavar="RECORD", type=click.Path(readable=False))
@click.option("--seat", "written_seat", metavar="N")
@base.number_option("--count", low=1, high=10**5, default=USUALLY_SHOWN)
@base.file_option("--save")
@base.json_option()
@front_end_options()
def analyse(
    file: str | None, written_seat: str | None, count: int, save: str | None, as_json: bool, plain: bool, pace: Pace
) -> int:
    if save:
        require_writable(save, seals.MISTAKES)
    wanted = Wanted(file, written_seat, count, save, is_at_a_glance=has_full_screen() and not plain)
    hands = run(Analysis(at_the_keyboard(), wanted, _write_json if as_json else None), pace)
    return DIFFERS if any(hand.report.foul for hand in hands) else OK


def _write_json(hand: Findings) -> None:
    for weighing in hand.weighings:
        write_json(_as_json(hand.record, weighing))


def _as_json(record: Record, weighing: Weighing) -> dict[str, Any]:
    game = record.game
    moment = weighing.moment
    appraisal = weighing.appraisal
    fortune = weighing.fortune
    place = record.places[min(moment.at, len(record.places) - 1)] if record.places else record.place
    return {
        "line": place.line,
        "written": moment.is_written,
        "seat": moment.seat,
        "move": game.write_move(moment.move),
        "best": game.write_move(appraisal.best.move),
        "loss": round(appraisal.loss, 2),
        "unit": str(game.strategy().unit),
        "mistake": not appraisal.is_near_enough,
        "explanation": sentences([tell(reason, game) for reason in appraisal.reasons]),
        "outcome": weighing.came_to,
        "luck": str(fortune.luck) if fortune else None,
        "options": [option.as_json(game.write_move) for option in game.strategy().laid_out(appraisal.ranked)],
    }
