"""tutor analyse: weigh each decision of a game."""

import os
from typing import Any

import click

from engines.core.analysis import Weighing, mistakes, weighed
from engines.core.facts import Unreadable
from engines.core.seats import read_seat
from engines.text.catalogue import say, sentences, tell
from engines.text.names import seated
from tutor.cli import base
from tutor.content.checking import DIFFERS, OK
from tutor.content.faults import Fault, Place
from tutor.content.files import Reader
from tutor.content.records import Record
from tutor.content.saving import save_scenarios
from tutor.content.writing import require_writable
from tutor.progress.home import LAST_GAME, home
from tutor.teaching.asking import Learner
from tutor.teaching.mistakes import as_scenario
from tutor.teaching.post_mortem import USUALLY_SHOWN, PostMortem, remember, summing_up
from tutor.text.wording import game_name
from tutor.view.screen import QUIET
from tutor.view.terminal import complain, write_json

MARK = "# Mistakes found by rules-tutor."


@click.command("analyse", cls=base.Command)
@click.argument("file", required=False, metavar="RECORD", type=click.Path(readable=False))
@click.option("--seat", "written_seat", metavar="N")
@base.number_option("--count", low=1, high=10**5, default=USUALLY_SHOWN)
@base.file_option("--save")
@base.json_option()
def analyse(file: str | None, written_seat: str | None, count: int, save: str | None, as_json: bool) -> int:
    if save:
        require_writable(save, MARK)
    code, saved = OK, []
    for record in _records(file):
        with seated(record.names):
            with base.about_option("seat"):
                seat = read_seat(written_seat, record.game.id, record.setup.players) if written_seat else record.seat
            report = record.replay(watched=[seat] if seat else range(1, record.setup.players + 1))
            weighings = list(weighed(report.moments))
            shown = mistakes(weighings)[:count]
            saved += shown
            if as_json:
                for weighing in weighings:
                    write_json(_as_json(record, weighing))
            else:
                _show(record, report.table, weighings, shown, is_the_learners=seat is not None)
            if report.foul:
                complain(
                    say(
                        "app.analyse.foul", record.game, place=str(record.places[report.foul.at]), why=report.reasons[0]
                    )
                )
                code = DIFFERS
    if save:
        _save(save, saved, quietly=as_json)
    return code


def _records(file: str | None) -> list[Record]:
    if file is None and not os.path.exists(home(LAST_GAME)):
        raise Unreadable("app.analyse.no-game")
    items = list(Reader().items([file or home(LAST_GAME)]))
    if fault := next((item for item in items if isinstance(item, Fault)), None):
        raise fault
    if records := [item for item in items if isinstance(item, Record)]:
        return records
    raise Fault(Place(file or home(LAST_GAME)), Unreadable("app.analyse.not-a-record"))


def _as_json(record: Record, weighing: Weighing) -> dict[str, Any]:
    game, (moment, appraisal) = record.game, weighing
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
    }


def _show(record: Record, table: Any, weighings: list[Weighing], shown: list[Weighing], is_the_learners: bool) -> None:
    learner = Learner()
    learner.screen.heading(game_name(record.game.id), say("app.analyse.name"))
    learner.screen.write(summing_up(table, weighings))
    if is_the_learners:
        remember(learner, shown)
    PostMortem(learner, table, [place.line for place in record.places]).run(shown)
    if shown:
        learner.screen.gap()
        learner.screen.write(say("app.analyse.after" if is_the_learners else "app.analyse.all-seats"), QUIET)


def _save(file: str, weighings: list[Weighing], quietly: bool) -> None:
    scenarios = list(map(as_scenario, weighings))
    for number, scenario in enumerate(scenarios, 1):
        scenario.texts = {"title": {"": say("app.analyse.title", number=number)}}
    if scenarios:
        save_scenarios(file, scenarios, MARK)
    if not quietly:
        Learner().screen.write(say("app.saved", file=file) if scenarios else say("app.not-saved"))
