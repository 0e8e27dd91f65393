"""tutor table: name a table's house rules, or work them out."""

import click

from engines import all_games, load_game
from engines.core.facts import Unreadable
from engines.core.parsing.values import closest, slug
from engines.text.catalogue import say
from engines.text.safety import harmless
from tutor.activities.survey.adopting import adopt, games_following
from tutor.activities.views.rulebook import show_house_style
from tutor.cli.base import Command, Group, completing, file_option, json_option
from tutor.cli.houses import saved_settings, style_names
from tutor.cli.setup.table_find import find
from tutor.content.items.house_styles import HouseStyle, house_style_data
from tutor.content.saving.writing import to_yaml, write_file
from tutor.content.wording.phrases import local
from tutor.progress.house_styles import all_house_styles, find_house_style
from tutor.progress.settings import Settings, change_settings, load_settings
from tutor.terminal.drawing import draw
from tutor.terminal.output import write_json
from tutor.terminal.screen import QUIET, Screen


@click.group("table", cls=Group, invoke_without_command=True)
@click.pass_context
def table(ctx: click.Context) -> None:
    if ctx.invoked_subcommand is None:
        ctx.invoke(list_tables, as_json=False)


table.add_command(find)


def _write_style(found: HouseStyle, settings: Settings) -> None:
    about = {"name": found.name, "title": local(found.title), "source": found.source}
    write_json(about | {"house": found.house, "in_use": games_following(found, settings)})


@table.command("list", cls=Command)
@json_option()
def list_tables(as_json: bool) -> None:
    settings = saved_settings()
    screen = Screen()
    rows = []
    for style in all_house_styles(settings):
        if as_json:
            _write_style(style, settings)
        in_use = [say(f"{game}.short-name") for game in games_following(style, settings)]
        games = [say(f"{game}.short-name") for game in style.house]
        about = local(style.title) or say(f"app.table.source.{style.source}", games=games)
        rows.append([harmless(style.name), about, say("app.table.in-use", games=in_use) if in_use else ""])
    if not as_json:
        screen.columns(rows, indent=0)
        screen.gap()
        screen.write(say("app.table.how"), QUIET)


@table.command("show", cls=Command)
@click.argument("name", required=False, shell_complete=completing(style_names))
@json_option()
@file_option("--save")
def show(name: str | None, as_json: bool, save: str | None) -> None:
    settings = saved_settings()
    screen = Screen()
    in_use = {game.id: settings.house.get(game.id, {}) for game in all_games()}
    found = find_house_style(name, settings) if name else HouseStyle(say("app.table.yours"), "saved", in_use)
    if save:
        write_file(save, to_yaml([house_style_data(found)]))
    if as_json:
        _write_style(found, settings)
        return
    screen.heading(local(found.title) or harmless(found.name), harmless(found.name) if found.title else "")
    for game, rules in found.house.items():
        draw(screen, show_house_style(load_game(game), load_game(game).read_house(dict(rules))))
    if save:
        screen.gap()
        screen.write(say("app.saved", file=save))


@table.command("use", cls=Command)
@click.argument("name", shell_complete=completing(style_names))
def use(name: str) -> None:
    draw(Screen(), adopt(find_house_style(name, load_settings())))


@table.command("remove", cls=Command)
@click.argument("name", shell_complete=completing(lambda: list(saved_settings().tables)))
def remove(name: str) -> None:
    def forget(settings: Settings) -> None:
        if settings.tables.pop(slug(name), None) is None:
            raise Unreadable("app.table.not-saved", text=name).suggesting(closest(name, settings.tables))

    change_settings(forget)
    Screen().write(say("app.table.removed", name=name))
