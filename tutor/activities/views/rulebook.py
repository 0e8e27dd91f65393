"""The rulebook, as it is played under some house rules."""

from collections.abc import Collection
from typing import Any

from engines.core.facts import Rule
from engines.core.game import Game
from engines.core.judging.house import HouseRules, settings_in_words
from engines.text.catalogue import say, words_for
from tutor.activities.views.elements import GAP, Elements, Heading, Note, Tone, groups_of_cards
from tutor.activities.views.verdicts import show_sheet
from tutor.content.wording.phrases import basis_text, differences, game_name, rule_name, rule_ruling, rule_text
from tutor.content.wording.search import rules_matching


def show_rule(game: Game[Any], rule: Rule, house: HouseRules) -> Elements:
    yield Heading(rule_name(rule.id), say("app.rules.id-and-basis", id=rule.id, basis=basis_text(game, rule, house)))
    yield Note(rule_text(game, rule, house), indent=2)
    ruling = rule_ruling(game, rule, house)
    if ruling:
        yield Note(say("app.rules.ruling", text=ruling), indent=2)


def show_differences(game: Game[Any], house: HouseRules, only: Collection[str] | None = None) -> Elements:
    """Each changed house rule in words, and as it is written."""
    written = game.write_house(house)
    for name, meaning in differences(game, house).items():
        if only is None or name in only:
            setting = settings_in_words({name: written[name]})
            yield Note(say("app.table.meaning", meaning=meaning, setting=setting), indent=2, is_listed=True)


def show_house_style(game: Game[Any], house: HouseRules) -> Elements:
    key = "app.table.usual" if house == game.default_house else "app.table.differs"
    yield GAP
    yield Note(say(key, game=game_name(game.id)))
    yield from show_differences(game, house)


def show_options(game: Game[Any], house: HouseRules, rule: str | None = None) -> Elements:
    """What a house may change. Where it has changed something, only that: the rest is not played there."""
    options = {name: option for name, option in game.options.items() if rule in (None, option.rule)}
    if house != game.default_house:
        if options.keys() & game.write_house(house):
            yield Heading(say("app.rules.this-table"))
            yield from show_differences(game, house, options)
        return
    if options:
        yield Heading(say("app.rules.house"))
    for name, option in options.items():
        yield Note(words_for(settings_in_words({name: option.written(house)})), indent=2)
        yield Note(say(f"rule.house.{game.id}.{name}"), Tone.QUIET, indent=4)


def show_rulebook(game: Game[Any], house: HouseRules) -> Elements:
    yield Heading(game_name(game.id))
    if house == game.default_house:
        yield Note(say(f"{game.id}.about"))
    yield Note(say("app.rules.bases"), Tone.QUIET)
    yield GAP
    groups, sheets = game.reference(house)
    yield groups_of_cards(game, groups)
    for sheet in sheets:
        yield from show_sheet(game, sheet)
    for rule in game.rules_played(house):
        yield from show_rule(game, rule, house)
    yield from show_options(game, house)


def show_rules_about(game: Game[Any], house: HouseRules, word: str) -> Elements:
    """With no word, the whole rulebook."""
    if not word:
        yield from show_rulebook(game, house)
        return
    found = rules_matching(word, [game])
    for _, rule in found:
        yield from show_rule(game, rule, house)
    if not found:
        yield Note(say("app.rules.unknown", text=word))
