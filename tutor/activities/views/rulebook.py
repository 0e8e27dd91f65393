"""The rulebook on the screen."""

from collections.abc import Collection
from typing import Any

from rich.text import Text

from engines.core.facts import Rule
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.text.catalogue import say
from tutor.activities.views.verdicts import show_sheet
from tutor.content.wording.phrases import basis_text, differences, game_name, rule_name, rule_ruling, rule_text
from tutor.content.wording.search import rules_matching
from tutor.terminal.cards import draw_groups
from tutor.terminal.screen import QUIET, Screen


def show_rule(screen: Screen, game: Game[Any], rule: Rule, house: HouseRules) -> None:
    screen.heading(rule_name(rule.id), f"{rule.id} · {basis_text(game, rule, house)}")
    screen.write(rule_text(game, rule, house), indent=2)
    ruling = rule_ruling(game, rule, house)
    if ruling:
        screen.write(say("app.rules.ruling", text=ruling), indent=2)


def show_differences(screen: Screen, game: Game[Any], house: HouseRules, only: Collection[str] | None = None) -> None:
    """Each changed house rule in words, and as it is written."""
    written = game.write_house(house)
    for name, meaning in differences(game, house).items():
        if only is None or name in only:
            screen.write(f"{meaning} ({name}={written[name]})", indent=2, mark=Text("-"))


def show_table(screen: Screen, game: Game[Any], house: HouseRules) -> None:
    screen.gap()
    screen.write(
        say("app.table.usual" if house == game.default_house else "app.table.differs", game=game_name(game.id))
    )
    show_differences(screen, game, house)


def show_options(screen: Screen, game: Game[Any], house: HouseRules, rule: str | None = None) -> None:
    """What a table may change. At one that has changed something, only that: the rest is not played there."""
    options = {name: option for name, option in game.options.items() if rule in (None, option.rule)}
    if house != game.default_house:
        if options.keys() & game.write_house(house):
            screen.heading(say("app.rules.this-table"))
            show_differences(screen, game, house, options)
        return
    if options:
        screen.heading(say("app.rules.house"))
    for name, option in options.items():
        screen.write(f"{name}={option.written(house)}", indent=2)
        screen.write(say(f"rule.house.{game.id}.{name}"), QUIET, 4)


def show_rulebook(screen: Screen, game: Game[Any], house: HouseRules) -> None:
    screen.heading(game_name(game.id))
    if house == game.default_house:
        screen.write(say(f"{game.id}.about"))
    screen.write(say("app.rules.bases"), QUIET)
    screen.gap()
    cards, sheets = game.reference(house)
    draw_groups(screen, game, cards)
    for sheet in sheets:
        show_sheet(screen, game, sheet)
    for rule in game.rules_played(house):
        show_rule(screen, game, rule, house)
    show_options(screen, game, house)


def show_rules_about(screen: Screen, game: Game[Any], house: HouseRules, word: str) -> None:
    """With no word, the whole rulebook."""
    if not word:
        show_rulebook(screen, game, house)
        return
    found = rules_matching(word, [game])
    for _, rule in found:
        show_rule(screen, game, rule, house)
    if not found:
        screen.write(say("app.rules.unknown", text=word))
