"""Every field of a game's position as a command-line option."""

from collections.abc import Mapping
from typing import Any

import click

from engines import all_games, game_named, load_game
from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.parsing.values import Raw
from engines.text.catalogue import say
from engines.text.words import Word, vocabulary
from tutor.cli.base import Command
from tutor.content.wording.phrases import game_name

_PREFIX = "field_"


class PositionCommand(Command):
    """Has the options of the game that its arguments name, so that no other game need be loaded."""

    _games: list[Game[Any]]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        named = next(filter(None, map(game_named, args)), None)
        own = {name for param in self.params if not str(param.name).startswith(_PREFIX) for name in param.opts}
        # With no game named, an unknown option is more likely a slip in the game's name than in its own.
        unknown = any(arg.startswith("-") and arg != "-" and arg.partition("=")[0] not in own for arg in args)
        self._games = [load_game(named)] if named else all_games() if unknown or ctx.resilient_parsing else []
        shapes = {field.name: field.shape for game in self._games for field in game.fields}
        names = vocabulary("field", tuple(shapes))
        self.params = [param for param in self.params if not str(param.name).startswith(_PREFIX)]
        for name, shape in shapes.items():
            bare: dict[str, Any] = {"is_flag": False, "flag_value": "yes"} if shape == "flag" else {}
            spellings = [f"--{spelling}" for spelling, meaning in names.items() if meaning == name]
            self.params.append(click.Option([*spellings, _PREFIX + name.replace("-", "_")], multiple=True, **bare))
        return super().parse_args(ctx, args)

    def help_sections(self, ctx: click.Context) -> list[tuple[str, list[tuple[str, str]]]]:
        self.params = [param for param in self.params if not str(param.name).startswith(_PREFIX)]
        sections = super().help_sections(ctx)
        for game in self._games:
            rows = [(_spellings(field.name), say(f"help.field.{game.id}.{field.name}")) for field in game.fields]
            asks = say("help.asks", questions=game.question_words.choices, verbs=game.verb_words.choices)
            sections.append((game_name(game.id), [*rows, ("--ask", asks)]))
        return sections


def _spellings(field: str) -> str:
    return ", ".join(dict.fromkeys([f"--{field}", f"--{Word('field', field)}"]))


def fields_given(options: Mapping[str, Any], hand: tuple[str, ...] = ()) -> dict[str, Raw]:
    """An option that is given more than once is a list."""
    fields: dict[str, Raw] = {
        name.removeprefix(_PREFIX).replace("_", "-"): values[0] if len(values) == 1 else list(values)
        for name, values in options.items()
        if name.startswith(_PREFIX) and values
    }
    if hand and "hand" in fields:
        raise Unreadable("core.repeated-key", text="hand").at("hand")
    return ({"hand": " ".join(hand)} if hand else {}) | fields
