"""tutor analyse: weigh each decision of a game."""

import os
from itertools import islice
from typing import Any

import click

from engines import game_named
from engines.core.advice.analysis import Weighing, mistakes, weighed
from engines.core.facts import Unreadable
from engines.core.parsing.seats import read_seat
from engines.text.catalogue import say, sentences, tell
from engines.text.names import seated
from tutor.activities.games.analysis import USUALLY_SHOWN, PostMortem, remember, summing_up
from tutor.activities.games.past_games import games_of, number_named, pick_game
from tutor.activities.questions.mistakes import as_scenario
from tutor.activities.questions.question import Learner
from tutor.cli import base
from tutor.content.checking import DIFFERS, OK
from tutor.content.faults import Fault, Place
from tutor.content.items.records import Record
from tutor.content.saving import seals
from tutor.content.saving.games import records_in, was_played
from tutor.content.saving.scenarios import save_scenarios
from tutor.content.saving.writing import require_writable
from tutor.content.wording.phrases import game_name
from tutor.progress.history import file_of
from tutor.terminal.output import complain, write_json
from tutor.terminal.prompt import Quit
from tutor.terminal.screen import QUIET
from tutor.terminal.waiting import waiting


@click.command("analyse", cls=base.Command)
@click.argument("file", required=False, metavar="RECORD", type=click.Path(readable=False))
@click.option("--seat", "written_seat", metavar="N")
@base.number_option("--count", low=1, high=10**5, default=USUALLY_SHOWN)
@base.file_option("--save")
@base.json_option()
def analyse(file: str | None, written_seat: str | None, count: int, save: str | None, as_json: bool) -> int:
    if save:
        require_writable(save, seals.MISTAKES)
    try:
        records = _records(file, may_ask=not as_json)
    except Quit:
        return OK
    code = OK
    saved = []
    for record in records:
        with seated(record.names):
            with base.about_option("seat"):
                seat = read_seat(written_seat, record.game.id, record.setup.players) if written_seat else record.seat
            with waiting(say("waiting.weighing")) as work:
                report = record.replay(watched=[seat] if seat else range(1, record.setup.players + 1))
                weighings = list(weighed(work.through(report.moments, len(report.moments))))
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


def _records(written: str | None, may_ask: bool) -> list[Record]:
    """From a file or the history's game of that number; or else the hand that was played last. Raises `Quit`."""
    if written is None or (game_named(written) and not os.path.exists(written)):
        games = games_of(written and game_named(written))
        past, is_named = pick_game(Learner(), games if may_ask else islice(games, 1), "history.prompt.analyse")
        if past is None:
            raise Unreadable("app.analyse.no-game")
        played = list(filter(was_played, past.hands)) or past.hands
        return played if is_named else played[-1:]
    number = number_named(written)
    file = written if number is None else file_of(number)
    records = records_in(file)
    if not records:
        raise Fault(Place(file), Unreadable("app.analyse.not-a-record"))
    return records


def _as_json(record: Record, weighing: Weighing) -> dict[str, Any]:
    game = record.game
    (moment, appraisal) = weighing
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
        save_scenarios(file, scenarios, seals.MISTAKES)
    if not quietly:
        Learner().screen.write(say("app.saved", file=file) if scenarios else say("app.not-saved"))
