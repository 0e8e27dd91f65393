"""The rulebook on the screen."""

from typing import Any

from engines.core.facts import Rule
from engines.core.game import Game
from engines.core.house import HouseRules
from tutor.text.catalogue import say
from tutor.text.wording import game_name, house_effects, rule_name, rule_ruling, rule_text
from tutor.view.cards import draw_groups
from tutor.view.screen import QUIET, STRONG, Screen
from tutor.view.verdicts import show_sheet


def show_rule(screen: Screen, game: Game[Any], rule: Rule, house: HouseRules) -> None:
    screen.heading(rule_name(rule.id), f"{rule.id} · {say(f'core.basis.{rule.basis}')}")
    screen.write(rule_text(rule.id), indent=2)
    if ruling := rule_ruling(rule.id):
        screen.write(say("app.rules.ruling", text=ruling), indent=2)
    for effect in house_effects(game, house, rule.id):
        screen.write(say("app.rules.at-this-table", text=effect), STRONG, 2)


def show_options(screen: Screen, game: Game[Any], house: HouseRules, rule: str | None = None) -> None:
    options = [option for option in game.options.values() if rule in (None, option.rule)]
    if options:
        screen.heading(say("app.rules.house"))
    for option in options:
        screen.write(f"{option.name}={option.written(house)}", indent=2)
        screen.write(say(f"rule.house.{game.id}.{option.name}"), QUIET, 4)


def show_rulebook(screen: Screen, game: Game[Any], house: HouseRules) -> None:
    screen.heading(game_name(game.id))
    screen.write(say(f"{game.id}.about"))
    screen.write(say("app.rules.bases"), QUIET)
    screen.gap()
    cards, sheets = game.reference(house)
    draw_groups(screen, game, cards)
    for sheet in sheets:
        show_sheet(screen, game, sheet)
    for rule in game.rules:
        show_rule(screen, game, rule, house)
    show_options(screen, game, house)
