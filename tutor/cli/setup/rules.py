"""tutor rules: read the rulebook, or write a sheet for the table."""

from typing import Any

import click

from engines import all_games, game_named, load_game
from engines.core.facts import Rule, Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.values import closest
from engines.text.catalogue import say
from tutor.activities.views.rulebook import show_options, show_rule, show_rulebook
from tutor.cli import base
from tutor.cli.houses import Given, house_options, usual_house, usual_houses
from tutor.content.saving import seals
from tutor.content.saving.writing import write_file
from tutor.content.wording.phrases import game_name, rule_name, rule_ruling, rule_text
from tutor.content.wording.search import rules_matching
from tutor.pages.rules import sheet_html
from tutor.pages.turn_card import card_html
from tutor.terminal.output import write_json
from tutor.terminal.screen import QUIET, Screen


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
    else:
        _show(found, houses, word, whole_book=bool(named))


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


def _show(
    found: list[tuple[Game[Any], Rule]], houses: dict[Game[Any], HouseRules], word: str, whole_book: bool
) -> None:
    screen = Screen()
    if word:
        for game, rule in found:
            show_rule(screen, game, rule, houses[game])
            if len(found) == 1 or houses[game] != game.default_house:
                show_options(screen, game, houses[game], rule.id)
        if len(found) == 1 and houses[game].plays(rule):
            screen.gap()
            screen.write(say("app.rules.practise", game=game.id, rule=rule.id), QUIET)
        return
    for game, house in houses.items():
        if whole_book:
            show_rulebook(screen, game, house)
        else:
            screen.heading(game_name(game.id), f"tutor rules {game.id}")
            listed = [*game.rules_played(house), *filter(house.plays, game.tips)]
            screen.columns([[rule.id, rule_name(rule.id)] for rule in listed])


def _write_sheet(game: Game[Any], house: HouseRules, file: str, short: bool) -> None:
    if short:
        write_file(file, card_html(game, house), seals.CARD_PAGE)
    else:
        write_file(file, sheet_html(game, house), seals.RULES_PAGE)
    Screen().write(say("app.saved", file=file))
