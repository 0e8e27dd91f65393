"""Finding rules by id, name or any word in them, in any language."""

import re
from collections.abc import Iterable
from typing import Any

from engines.core.facts import Rule
from engines.core.game import Game
from engines.core.parsing.values import fold, slug
from engines.text.languages import LANGUAGES, section

_PLACEHOLDER_NAME = re.compile(r"\{[\w-]+|[:|][\w*-]+=")


def _said_of(rule: Rule, parts: tuple[str, ...]) -> str:
    texts = (section(name, "rule").get(f"{rule.id}.{part}", "") for name in LANGUAGES for part in parts)
    return fold(_PLACEHOLDER_NAME.sub("", " ".join(texts)))


def _rule_meant(game: Game[Any], word: str) -> str | None:
    if word in game.rule_words:
        return f"{game.id}.{game.rule_words[word]}"
    if word in game.option_words:
        return game.option_named(word).rule
    return game.rule_names.get(word.replace(",-", "-").replace(",", "-"))


def rules_matching(word: str, games: Iterable[Game[Any]]) -> list[tuple[Game[Any], Rule]]:
    """A rule with this id or house rule; else what players mean by the word, then names with it, then texts."""
    rules = [(game, rule) for game in games for rule in game.rules + game.tips]
    name = slug(word)
    text = fold(word)
    exact = [(game, rule) for game, rule in rules if name in (rule.id, rule.id.partition(".")[2])]
    if exact:
        return exact
    by_option = [(game, rule) for game, rule in rules if name in game.options and game.options[name].rule == rule.id]
    if by_option:
        return by_option
    meant = [(game, rule) for game, rule in rules if rule.id == _rule_meant(game, name)]
    named = [(game, rule) for game, rule in rules if name in rule.id or text in _said_of(rule, ("name",))]
    mentioning = [(game, rule) for game, rule in rules if text in _said_of(rule, ("text", "ruling"))]
    return list(dict.fromkeys(meant + named + mentioning))
