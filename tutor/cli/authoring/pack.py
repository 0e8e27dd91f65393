"""tutor pack: start a pack of scenarios and lessons, or install other people's."""

import os

import click

from engines import load_game
from engines.text.catalogue import say
from engines.text.safety import harmless
from tutor.activities.courses.planning import Syllabus, installed
from tutor.activities.options import about_option
from tutor.cli.base import Command, Group, completing, game_names, json_option
from tutor.cli.checking.reports import in_one_line
from tutor.cli.houses import Given, house_options, house_over
from tutor.content.items.manifests import pack_name
from tutor.content.packs.own_source import own_source
from tutor.content.packs.start import WORKFLOW_FILE, start_pack
from tutor.content.wording.phrases import local
from tutor.terminal.output import complain, warn, write_json
from tutor.terminal.screen import Screen


@click.group("pack", cls=Group, invoke_without_command=True)
@click.pass_context
def pack(ctx: click.Context) -> None:
    if ctx.invoked_subcommand is None:
        ctx.invoke(list_packs, as_json=False)


@pack.command("new", cls=Command)
@click.argument("folder", type=click.Path(readable=False))
@click.option("--game", "written_game", metavar="GAME", default="changchun", shell_complete=completing(game_names))
@click.option("--name", metavar="NAME")
@house_options()
def new(folder: str, written_game: str, name: str | None, house: Given) -> None:
    with about_option("game"):
        game = load_game(written_game)
    with about_option("name"):
        name = pack_name(name or os.path.basename(os.path.abspath(folder)))
    tutor_url = own_source()
    # The author's saved house rules are their own, and a pack has only those that it is given.
    files = start_pack(folder, name, game, house_over(game, house, lambda: game.default_house), tutor_url)
    screen = Screen()
    for file in files:
        screen.write(harmless(file), indent=2)
    screen.write(say("app.pack.new.done", folder=folder))
    if tutor_url:
        screen.write(say("pack.workflow.source", url=tutor_url, file=WORKFLOW_FILE))
    else:
        screen.write(say("pack.workflow.no-source", file=WORKFLOW_FILE))


@pack.command("add", cls=Command)
@click.argument("source", type=click.Path(readable=False))
@click.option("--name", metavar="NAME")
def add(source: str, name: str | None) -> int:
    before = installed().names()
    added = installed().add(source, name, warn)
    for failure in added.failures:
        complain(f"{failure.place}: {in_one_line(failure)}")
    if added.failures:
        complain(say("app.pack.refused", count=len(added.failures)))
        return max(failure.code for failure in added.failures)
    key = "app.pack.updated" if added.name in before else "app.pack.added"
    Screen().judged(
        True, say(key, name=added.name, scenarios=len(added.scenarios), lessons=len(added.own_lessons)), style=""
    )
    return 0


@pack.command("list", cls=Command)
@json_option()
def list_packs(as_json: bool) -> None:
    screen = Screen()
    packs = list(Syllabus(warn).pack_indexes())
    for index in packs:
        about = {key: local(text) for key, text in index.about.items()}
        counts = {"scenarios": index.scenarios, "lessons": index.lessons}
        if as_json:
            write_json({"name": index.name, **about, "house": index.house, **counts})
            continue
        screen.heading(say("app.pack.name", name=index.name))
        for key, text in about.items():
            if text:
                screen.write(say(f"app.pack.{key}", text=text), indent=2)
        screen.write(say("app.pack.contents", name=index.name, **counts), indent=2)
    if not packs and not as_json:
        screen.write(say("app.pack.none"))


def _installed_names() -> list[str]:
    return installed().names()


@pack.command("remove", cls=Command)
@click.argument("name", shell_complete=completing(_installed_names))
def remove(name: str) -> None:
    installed().remove(name)
    Screen().write(say("app.pack.removed", name=name))
