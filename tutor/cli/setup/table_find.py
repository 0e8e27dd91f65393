"""tutor table find: work out a table's house rules from its verdicts."""

from typing import Any

import click

from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.parts import Part
from engines.core.survey.inference import infer
from engines.text.catalogue import say
from tutor.activities.options import about_option
from tutor.activities.survey.survey import Survey, save_style, show_findings
from tutor.cli import base
from tutor.content.items.claims import claims_in
from tutor.content.saving import seals
from tutor.content.saving.writing import write_file
from tutor.pages.survey import survey_html
from tutor.progress.house_styles import free_name
from tutor.progress.settings import load_settings
from tutor.terminal.drawing import draw
from tutor.terminal.loop import at_the_keyboard, run
from tutor.terminal.output import write_json
from tutor.terminal.screen import Screen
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
    with about_option("name"):
        name = name and free_name(name, load_settings())
    if paths:
        return _infer(game, paths + more, name, as_json)
    game.require(Part.SURVEY)
    if sheet:
        _write_sheet(game, sheet)
    else:
        run(Survey(at_the_keyboard(), game, name))
    return 0


def _write_sheet(game: Game[Any], file: str) -> None:
    write_file(file, survey_html(game), seals.SURVEY_PAGE)
    Screen().write(say("app.saved", file=file))


def _infer(game: Game[Any], paths: tuple[str, ...], name: str | None, as_json: bool) -> int:
    with waiting(say("waiting.reading")):
        claims = list(claims_in(paths, game))
    if not claims:
        raise Unreadable("find.no-verdicts", game=say(f"{game.id}.short-name"))
    with waiting(say("waiting.rules")) as work:
        found = infer(game, [claim for _, claim in claims], work.reached)
    places = [claims[at][0] for at in found.unexplained]
    if name:
        save_style(game, found.house, name)
    if as_json:
        lines = {"unexplained": [place.line for place in places], "files": [place.file for place in places]}
        write_json({"game": game.id, "house": game.write_house(found.house), "open": found.open, **lines})
        return UNEXPLAINED if places else 0
    screen = Screen()
    draw(screen, show_findings(game, found.house, found.open))
    screen.gap()
    for place in places:
        screen.judged(False, say("find.unexplained-at", place=str(place)), style="")
    screen.write(say("find.saved", name=name) if name else say("find.how-to-save"))
    return UNEXPLAINED if places else 0
