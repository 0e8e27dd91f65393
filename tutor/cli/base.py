"""What every command shares: help from the catalogue, the options that work everywhere, and their readers."""

import os
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any, TypeVar

import click

from engines import GAME_NAMES, all_games, game_named, load_game
from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.parsing.values import closest, number, one_of, read_language
from engines.text.catalogue import lookup, say
from engines.text.languages import LANGUAGES
from tutor.activities.options import about_option
from tutor.terminal.output import fitted

F = TypeVar("F", bound=Callable[..., Any])
COMPLETION_VARIABLE = "_TUTOR_COMPLETE"
LANGUAGE_GIVEN = "tutor.language"
_OPTION_COLUMN = 24


def _note_language(ctx: click.Context, param: click.Parameter, name: str | None) -> None:
    if name and not ctx.resilient_parsing:
        ctx.meta[LANGUAGE_GIVEN] = read_language(name)


def _common_options() -> list[click.Parameter]:
    # `main` has already acted on these, since help and errors need them before any command runs.
    return [
        click.Option(
            ["--lang"],
            metavar="|".join(LANGUAGES),
            expose_value=False,
            callback=_note_language,
            shell_complete=completing(lambda: LANGUAGES),
        ),
        click.Option(["--ascii"], is_flag=True, expose_value=False),
    ]


class Command(click.Command):
    """A command whose help is `help.NAME.about`, `help.NAME.examples` and `help.NAME.OPTION` in the catalogue."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.params += _common_options()
        self.topic = self.name

    def get_short_help_str(self, limit: int = 0) -> str:
        return say(f"help.{self.topic}.short")

    def help_sections(self, ctx: click.Context) -> list[tuple[str, list[tuple[str, str]]]]:
        rows = []
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and not option.hidden:
                name = next(spelling[2:] for spelling in option.opts if spelling.startswith("--"))
                text = lookup(f"help.{self.topic}.--{name}") or say(f"help.--{name}")
                rows.append((" ".join([", ".join(option.opts), *filter(None, [option.metavar])]), text))
        return [(say("help.options"), rows)]

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        import shutil

        from rich.cells import cell_len, set_cell_size

        from tutor.terminal.wrapping import wrap

        width = min(shutil.get_terminal_size().columns, 100)

        def lines(text: str, indent: int) -> list[str]:
            return [" " * indent + line for line in wrap(fitted(text), max(width - indent, 10))]

        out = [say("help.usage"), *lines(say(f"help.{self.topic}.usage"), 2), ""]
        out += lines(lookup(f"help.{self.topic}.about") or self.get_short_help_str(), 0)
        for title, rows in self.help_sections(ctx):
            out += ["", *lines(title, 0)]
            for name, text in rows:
                if width >= 60 and cell_len(name) + 4 <= _OPTION_COLUMN:
                    first, *rest = lines(text, _OPTION_COLUMN)
                    out += [set_cell_size(f"  {name}", _OPTION_COLUMN) + first.lstrip(), *rest]
                else:
                    out += [*lines(name, 2), *lines(text, _OPTION_COLUMN if width >= 60 else 6)]
        formatter.write("\n".join([*out, "", say("help.examples"), *lines(say(f"help.{self.topic}.examples"), 2)]))


class Group(Command, click.Group):
    def add_command(self, cmd: click.Command, name: str | None = None) -> None:
        if isinstance(cmd, Command):
            cmd.topic = f"{self.topic}.{cmd.name}"
        super().add_command(cmd, name)

    def help_sections(self, ctx: click.Context) -> list[tuple[str, list[tuple[str, str]]]]:
        commands = {name: self.get_command(ctx, name) for name in self.list_commands(ctx)}
        rows = [(name, command.get_short_help_str()) for name, command in commands.items() if command]
        return [(say("help.commands"), rows), *super().help_sections(ctx)]

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and not args[0].startswith("-") and self.get_command(ctx, args[0]) is None:
            game = game_named(args[0])
            suggestion = f"learn {game}" if game else closest(args[0].lower(), self.list_commands(ctx))
            raise Unreadable("app.usage.command", text=args[0]).suggesting(
                suggestion and f"{ctx.command_path} {suggestion}"
            )
        return super().resolve_command(ctx, args)


def completing(choices: Callable[[], Sequence[str]]) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    return lambda ctx, param, start: [choice for choice in choices() if choice.startswith(start)]


def game_names() -> list[str]:
    return list(GAME_NAMES)


def rule_ids() -> list[str]:
    return [rule.id for game in all_games() for rule in game.rules + game.tips]


def _read_game(ctx: click.Context, param: click.Parameter, name: str | None) -> Game[Any] | None:
    return None if name is None or ctx.resilient_parsing else load_game(name)


def game_argument(required: bool = True) -> Callable[[F], F]:
    return click.argument("game", required=required, callback=_read_game, shell_complete=completing(game_names))


def number_option(*names: str, low: int, high: int, default: int | None = None) -> Callable[[F], F]:
    def read(ctx: click.Context, param: click.Parameter, text: str | None) -> int | None:
        with about_option(names[0].lstrip("-")):
            return default if text is None or ctx.resilient_parsing else number(text, low, high)

    return click.option(*names, metavar="N", callback=read)


def choice_option(name: str, choices: type[StrEnum], default: StrEnum | None = None) -> Callable[[F], F]:
    names = tuple(map(str, choices))

    def read(ctx: click.Context, param: click.Parameter, text: str | None) -> StrEnum | None:
        with about_option(name.lstrip("-")):
            return default if text is None or ctx.resilient_parsing else choices(one_of(text, names))

    return click.option(name, metavar="|".join(names), callback=read, shell_complete=completing(lambda: names))


def seed_option() -> Callable[[F], F]:
    return number_option("--seed", low=-(10**20), high=10**20)


def file_option(*names: str, **more: Any) -> Callable[[F], F]:
    def at_home(ctx: click.Context, param: click.Parameter, file: str | None) -> str | None:
        """A shell leaves the tilde in `--save=~/game.yaml` alone."""
        return file and os.path.expanduser(file)

    return click.option(*names, metavar="FILE", type=click.Path(readable=False), callback=at_home, **more)


def json_option() -> Callable[[F], F]:
    return click.option("--json", "as_json", is_flag=True)


def sheet_options() -> Callable[[F], F]:
    return lambda command: file_option("--sheet")(click.option("--both", is_flag=True)(command))
