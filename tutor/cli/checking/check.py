"""tutor check: judge a written hand, or files.

Programs call this in a loop, so each of its jobs is loaded only when it is wanted, as a command is.
"""

import os
from typing import Any

import click

from engines import game_named, load_game
from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.parsing.values import Raw, one_of
from engines.text.catalogue import say
from tutor.activities.options import about_option
from tutor.cli.base import completing, file_option, game_names, json_option
from tutor.cli.checking.check_hand import UNREADABLE, judge_hand, write_hand_json
from tutor.cli.houses import Given, house_options, usual_house
from tutor.cli.position_options import PositionCommand, fields_given
from tutor.terminal.output import is_at_a_terminal

FORMATS = ("text", "json", "github")


def _games_or_files(ctx: click.Context, param: click.Parameter, start: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    games = [] if ctx.params.get("what") else completing(game_names)(ctx, param, start)
    return games or [CompletionItem(start, type="file")]


@click.command("check", cls=PositionCommand)
@click.argument("what", nargs=-1, required=True, metavar="GAME|PATH", shell_complete=_games_or_files)
@click.option("--ask", metavar="QUESTION")
@house_options()
@json_option()
@click.option("--format", "form", metavar="|".join(FORMATS), default="text", shell_complete=completing(lambda: FORMATS))
@click.option("--strict", is_flag=True)
@click.option("--verbose", is_flag=True)
@file_option("--save")
def check(
    what: tuple[str, ...], ask: str | None, house: Given, as_json: bool, form: str, strict: bool,
    verbose: bool, save: str | None, **options: Any,
) -> int:  # fmt: skip
    with about_option("format"):
        form = "json" if as_json else one_of(form, FORMATS)
    about_a_hand = bool(ask or save or fields_given(options))
    if about_a_hand or (game_named(what[0]) and not all(map(os.path.exists, what))):
        if os.path.exists(what[0]) and not game_named(what[0]):
            raise Unreadable("app.check.files-take-no-fields")
        game = load_game(what[0])
        fields = fields_given(options, what[1:])
        if not (fields or ask) and form == "text" and is_at_a_terminal():
            return _check_dispute(game, house, save)
        return _check_hand(game, fields, ask, house, form == "json", save)
    return _check_files(what, house, form, strict, verbose)


def _check_dispute(game: Game[Any], house: Given, save: str | None) -> int:
    from tutor.activities.disputes.dispute import Dispute
    from tutor.content.checking import DIFFERS, OK
    from tutor.content.saving.writing import require_writable
    from tutor.terminal.loop import at_the_keyboard, run

    if save:
        require_writable(save)
    report = run(Dispute(at_the_keyboard(), game, usual_house(game, house), save))
    return DIFFERS if report and report.foul else OK


def _check_hand(
    game: Game[Any], fields: dict[str, Raw], ask: str | None, house: Given, as_json: bool, save: str | None
) -> int:
    hand = judge_hand(game, fields, ask, house, as_json)
    if hand is None:
        return UNREADABLE
    if save:
        from tutor.content.saving.scenarios import save_scenario

        save_scenario(save, game, hand.position, hand.summary.ask)
    if as_json:
        write_hand_json(game, hand)
    else:
        from tutor.activities.views.hands import show_judged
        from tutor.terminal.drawing import show

        saved = [say("app.saved", file=save)] if save else []
        show(show_judged(game, hand.position, hand.summary, hand.notes + saved))
    return hand.code


def _check_files(paths: tuple[str, ...], house: Given, form: str, strict: bool, verbose: bool) -> int:
    from tutor.cli.checking.check_files import check_files
    from tutor.cli.checking.reports import GithubReport, JsonReport

    if form != "text":
        return check_files(paths, house, JsonReport() if form == "json" else GithubReport(), strict)
    from tutor.cli.checking.text_report import TextReport

    return check_files(paths, house, TextReport(verbose), strict)
