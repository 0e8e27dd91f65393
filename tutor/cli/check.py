"""tutor check: judge a written hand, or files."""

import os
from typing import Any

import click

from engines import game_named, load_game
from engines.core.facts import Unreadable
from engines.core.reading import one_of
from tutor.cli.base import about_option, completing, file_option, game_names, json_option
from tutor.cli.houses import Given, house_options
from tutor.cli.position_options import PositionCommand, fields_given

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
        from tutor.cli.check_hand import check_hand

        if os.path.exists(what[0]) and not game_named(what[0]):
            raise Unreadable("app.check.files-take-no-fields")
        return check_hand(load_game(what[0]), fields_given(options, what[1:]), ask, house, form == "json", save)
    from tutor.cli.check_files import check_files

    return check_files(what, house, form, strict, verbose)
