"""tutor table find: work out a table's house rules from its verdicts."""

import re
from typing import Any, NamedTuple

import click

from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parts import Part
from engines.core.survey.inference import infer
from engines.core.survey.questionnaire import take_answers
from engines.text.catalogue import say, sentences
from tutor.activities.options import about_option
from tutor.activities.survey.survey import Survey, inquiry_from, save_style, show_findings
from tutor.cli import base
from tutor.content.faults import Fault, Place
from tutor.content.files import Reader, Stretch, expand
from tutor.content.items.claims import claims_in
from tutor.content.items.survey_lines import returned_in
from tutor.content.line_pieces import has_a_line
from tutor.content.saving import seals
from tutor.content.saving.writing import write_file
from tutor.content.wording.survey import why_left_out
from tutor.pages.survey import survey_html
from tutor.progress.house_styles import free_name
from tutor.progress.settings import load_settings
from tutor.terminal.drawing import draw
from tutor.terminal.loop import at_the_keyboard, run
from tutor.terminal.output import write_json
from tutor.terminal.screen import Screen
from tutor.terminal.waiting import waiting

UNEXPLAINED = 1


class _Unused(NamedTuple):
    """`questions` are numbers on the survey's sheet."""

    place: Place
    cause: str
    questions: list[int]


class _Findings(NamedTuple):
    house: HouseRules
    open: list[str]
    unused: list[_Unused]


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
        return _report(game, _read(game, paths + more, name), name, as_json)
    game.require(Part.SURVEY)
    if sheet:
        _write_sheet(game, sheet)
    else:
        run(Survey(at_the_keyboard(), game, name))
    return 0


def _write_sheet(game: Game[Any], file: str) -> None:
    write_file(file, survey_html(game), seals.SURVEY_PAGE)
    Screen().write(say("app.saved", file=file))


def _is_a_chat(file: Stretch) -> bool:
    """A scenario may quote a line in a comment or a title. A chat that has lost its line should be told so."""
    has_scenarios = re.search(r"""(?m)(^[ \t-]*|[{,]\s*)["']?(position|ask)["']?\s*[:：]""", file.text)
    return not has_scenarios and (has_a_line(file.text) or file.file.lower().endswith(".txt"))


def _read(game: Game[Any], paths: tuple[str, ...], name: str | None) -> _Findings:
    with waiting(say("waiting.reading")):
        files = list(map(Reader().open, expand(paths)))
    chats = list(filter(_is_a_chat, files))
    if not chats:
        return _from_scenarios(game, files)
    others = [file for file in files if file not in chats]
    if others:
        raise Fault(Place(others[0].file), Unreadable("find.line.not-a-chat"))
    return _from_chats(game, chats, name)


def _from_chats(game: Game[Any], chats: list[Stretch], name: str | None) -> _Findings:
    game.require(Part.SURVEY)
    returned = returned_in([(chat.file, chat.text) for chat in chats], game)
    inquiry = inquiry_from(game, name)
    left_out = take_answers(inquiry, returned.answers)
    unused = [_Unused(returned.place, why_left_out(game, answer), answer.numbers) for answer in left_out]
    if not inquiry.has_answers:
        causes = sentences([answer.cause for answer in unused])
        raise Fault(returned.place, Unreadable("find.line.no-answers", causes=causes))
    unused += [_Unused(fault.place, fault.cause, []) for fault in returned.unused]
    return _Findings(inquiry.house(), inquiry.open(), unused)


def _from_scenarios(game: Game[Any], files: list[Stretch]) -> _Findings:
    with waiting(say("waiting.reading")):
        claims = list(claims_in(files, game))
    if not claims:
        raise Unreadable("find.no-verdicts", game=say(f"{game.id}.short-name"))
    with waiting(say("waiting.rules")) as work:
        found = infer(game, [claim for _, claim in claims], work.reached)
    unused = [_Unused(claims[at][0], say("find.unexplained-scenario"), []) for at in found.unexplained]
    return _Findings(found.house, found.open, unused)


def _as_json(game: Game[Any], found: _Findings) -> dict[str, Any]:
    return {
        "game": game.id,
        "house": game.write_house(found.house),
        "open": found.open,
        "unexplained": [unused.place.line for unused in found.unused],
        "files": [unused.place.file for unused in found.unused],
        "causes": [unused.cause for unused in found.unused],
        "questions": [unused.questions for unused in found.unused],
    }


def _report(game: Game[Any], found: _Findings, name: str | None, as_json: bool) -> int:
    if name:
        save_style(game, found.house, name)
    if as_json:
        write_json(_as_json(game, found))
    else:
        screen = Screen()
        draw(screen, show_findings(game, found.house, found.open))
        screen.gap()
        for unused in found.unused:
            screen.judged(False, say("find.unused-at", place=str(unused.place), cause=unused.cause), style="")
        screen.write(say("find.saved", name=name) if name else say("find.how-to-save"))
    return UNEXPLAINED if found.unused else 0
