"""tutor table find: work out a table's house rules from its verdicts."""

from contextlib import suppress
from itertools import count
from typing import Any

import click

from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.survey.inference import infer
from engines.core.survey.inquiry import Inquiry
from engines.text.catalogue import complaint, say
from tutor.activities.commands import command_in
from tutor.activities.consent import consent_in, consents
from tutor.activities.questions.question import Learner
from tutor.activities.survey import Interview
from tutor.activities.views.rulebook import show_table
from tutor.cli import base
from tutor.cli.setup.table_use import use_table
from tutor.content.items.claims import claims_in
from tutor.content.items.house_styles import HouseStyle
from tutor.content.saving import seals
from tutor.content.saving.writing import write_file
from tutor.pages.survey import survey_html
from tutor.progress.house_styles import free_name
from tutor.progress.settings import change_settings, load_settings
from tutor.terminal.output import write_json
from tutor.terminal.prompt import Quit
from tutor.terminal.screen import QUIET, Screen
from tutor.terminal.waiting import waiting

UNEXPLAINED = 1


@click.command("find", cls=base.Command)
@base.game_argument()
@click.argument("more", nargs=-1, type=click.Path(readable=False))
@click.option("--from", "paths", metavar="PATH", multiple=True, type=click.Path(readable=False))
@click.option("--name", metavar="NAME")
@base.file_option("--sheet")
@base.json_option()
def find(
    game: Game[Any], more: tuple[str, ...], paths: tuple[str, ...], name: str | None, sheet: str | None, as_json: bool
) -> int:
    if more and not paths:
        raise Unreadable("app.usage.extra", text=" ".join(more)).suggesting(f"--from {more[0]}")
    if as_json and not paths:
        raise Unreadable("find.json-needs-from")
    if sheet and (paths or name):
        raise Unreadable("core.not-both", one="--sheet", other="--from" if paths else "--name")
    with base.about_option("name"):
        name = name and free_name(name, load_settings())
    if paths:
        return _infer(game, paths + more, name, as_json)
    if sheet:
        _write_sheet(game, sheet)
    else:
        _interview(game, name)
    return 0


def _write_sheet(game: Game[Any], file: str) -> None:
    write_file(file, survey_html(game), seals.SURVEY_PAGE)
    Screen().write(say("app.saved", file=file))


def _save(game: Game[Any], house: HouseRules, name: str) -> None:
    change_settings(lambda settings: settings.tables.setdefault(name, {}).update({game.id: game.write_house(house)}))


def _show_findings(screen: Screen, game: Game[Any], house: HouseRules, unsettled: list[str]) -> None:
    screen.heading(say("find.result"))
    show_table(screen, game, house)
    if unsettled:
        screen.gap()
        screen.write(say("find.open", names=unsettled), QUIET)


def _infer(game: Game[Any], paths: tuple[str, ...], name: str | None, as_json: bool) -> int:
    with waiting(say("waiting.reading")):
        claims = list(claims_in(paths, game))
    if not claims:
        raise Unreadable("find.no-verdicts", game=say(f"{game.id}.short-name"))
    with waiting(say("waiting.rules")) as work:
        found = infer(game, [claim for _, claim in claims], work.reached)
    places = [claims[at][0] for at in found.unexplained]
    if name:
        _save(game, found.house, name)
    if as_json:
        lines = {"unexplained": [place.line for place in places], "files": [place.file for place in places]}
        write_json({"game": game.id, "house": game.write_house(found.house), "open": found.open, **lines})
        return UNEXPLAINED if places else 0
    screen = Screen()
    _show_findings(screen, game, found.house, found.open)
    screen.gap()
    for place in places:
        screen.judged(False, say("find.unexplained-at", place=str(place)), style="")
    screen.write(say("find.saved", name=name) if name else say("find.how-to-save"))
    return UNEXPLAINED if places else 0


def _interview(game: Game[Any], name: str | None) -> None:
    learner = Learner()
    before = load_settings().tables.get(name or "", {}).get(game.id, {})
    inquiry = Inquiry(game, game.read_house(dict(before)))
    interview = Interview(learner, inquiry)
    learner.screen.heading(say("find.title", game=say(f"{game.id}.short-name")))
    with suppress(Quit):
        interview.run()
    learner.screen.pause = None
    if not (inquiry.answers or inquiry.prices):
        learner.screen.gap()
        learner.screen.write(say("find.nothing-said", game=game.id))
        return
    house = inquiry.house()
    _show_findings(learner.screen, game, house, inquiry.open())
    if interview.unexplained:
        learner.screen.write(say("find.left-out", numbers=[query.number for query in interview.unexplained]))
    learner.screen.gap()
    name = name or _ask_for_a_name(learner, game)
    _save(game, house, name)
    learner.screen.write(say("find.saved", name=name))
    _offer_to_use(learner, game, house, name)


def _ask_for_a_name(learner: Learner, game: Game[Any]) -> str:
    """Whatever happens here, the answers are saved under some name."""
    settings = load_settings()

    def checked(written: str) -> str:
        name = free_name(written, settings)
        if game.id in settings.tables.get(name, {}):
            raise Unreadable("find.name-in-use", text=name)
        return name

    usual = ""
    for number in count(1):
        with suppress(Problem):
            usual = checked("family" if number == 1 else f"family-{number}")
            break
    learner.screen.write(say("find.name", name=usual))
    while True:
        try:
            line = learner.prompt.read(say("find.prompt.name"))
            if not line or consent_in(line) or command_in(line, ("quit", "skip"))[0]:
                return usual
            if consent_in(line) is None:
                return checked(line)
            learner.screen.write(say("find.name", name=usual))
        except Quit:
            return usual
        except Problem as problem:
            learner.screen.write(complaint(problem))


def _offer_to_use(learner: Learner, game: Game[Any], house: HouseRules, name: str) -> None:
    learner.screen.write(say("find.use"))
    if consents(learner.prompt, say("find.prompt.use"), on_enter=True):
        use_table(learner.screen, HouseStyle(name, "saved", {game.id: game.write_house(house)}))
    else:
        learner.screen.write(say("app.table.not-used", name=name))
