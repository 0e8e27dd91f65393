"""tutor rules: read the rulebook, or write a sheet for the table."""

from typing import Any

import click

from engines import all_games, game_named, load_game
from engines.core.facts import Rule, Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.values import closest
from engines.text.catalogue import say
from tutor.activities.views.elements import GAP, Columns, Elements, Heading, Note, Tone
from tutor.activities.views.rulebook import show_options, show_rule, show_rulebook
from tutor.cli import base
from tutor.cli.houses import Given, house_options, usual_house, usual_houses
from tutor.content.saving import seals
from tutor.content.saving.writing import write_file
from tutor.content.wording.phrases import game_name, rule_name, rule_ruling, rule_text
from tutor.content.wording.search import rules_matching
from tutor.pages.rules import sheet_html
from tutor.pages.turn_card import card_html
from tutor.terminal.drawing import show
from tutor.terminal.output import write_json
from tutor.terminal.screen import Screen


@click.command("rules", cls=base.Command)
@click.argument("what", nargs=-1, shell_complete=base.completing(lambda: base.game_names() + base.rule_ids()))
@base.json_option()
@base.file_option("--sheet")
@click.option("--short", is_flag=True)
@house_options()
def rules(what: tuple[str, ...], as_json: bool, sheet: str | None, short: bool, house: Given) -> None:
    if short and not sheet:
        raise Unreadable("app.usage.missing", name="--sheet FILE")
    named = game_named(what[0]) if what else None
    games = [load_game(named)] if named else all_games()
    word = " ".join(what[1:] if named else what)
    houses = {games[0]: usual_house(games[0], house)} if named else usual_houses(house)
    if sheet:
        if not named:
            raise Unreadable("app.usage.missing", name="GAME")
        _write_sheet(games[0], houses[games[0]], sheet, short)
        return
    found = rules_matching(word, games) if word else [(game, rule) for game in games for rule in game.rules]
    if not found:
        raise Unreadable("app.rules.unknown", text=word).suggesting(closest(word, base.game_names() + base.rule_ids()))
    if as_json:
        for game, rule in found:
            write_json(_rule_json(game, rule, houses[game]))
    elif word:
        show(_show_found(found, houses))
    elif named:
        show(show_rulebook(games[0], houses[games[0]]))
    else:
        show(_show_contents(houses))


def _rule_json(game: Game[Any], rule: Rule, house: HouseRules) -> dict[str, Any]:
    return {
        "id": rule.id,
        "game": game.id,
        "name": rule_name(rule.id),
        "basis": rule.basis,
        "text": rule_text(game, rule, house),
        "ruling": rule_ruling(game, rule, house),
        "house": [name for name, option in game.options.items() if option.rule == rule.id],
        "played": house.plays(rule),
    }


def _show_found(found: list[tuple[Game[Any], Rule]], houses: dict[Game[Any], HouseRules]) -> Elements:
    is_alone = len(found) == 1
    for game, rule in found:
        house = houses[game]
        yield from show_rule(game, rule, house)
        if is_alone or house != game.default_house:
            yield from show_options(game, house, rule.id)
        if is_alone and house.plays(rule):
            yield GAP
            yield Note(say("app.rules.practise", game=game.id, rule=rule.id), Tone.QUIET)


def _contents_row(rule: Rule) -> list[str]:
    """What to type for the rule, and its name if that is something else."""
    name = rule_name(rule.id)
    typed = say("app.rules.id-as-typed", id=rule.id, name=name)
    return [name] if typed == name else [typed, name]


def _show_contents(houses: dict[Game[Any], HouseRules]) -> Elements:
    for game, house in houses.items():
        listed = [*game.rules_played(house), *filter(house.plays, game.tips)]
        yield Heading(game_name(game.id), f"tutor rules {game.id}")
        yield Columns(list(map(_contents_row, listed)))


def _write_sheet(game: Game[Any], house: HouseRules, file: str, short: bool) -> None:
    if short:
        write_file(file, card_html(game, house), seals.CARD_PAGE)
    else:
        write_file(file, sheet_html(game, house), seals.RULES_PAGE)
    Screen().write(say("app.saved", file=file))
