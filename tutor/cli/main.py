"""The `tutor` command: choosing the language, finding the command, and turning every failure into a message."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from engines.core.facts import Problem
from engines.core.parsing.values import read_language
from engines.text.catalogue import complaint, say
from engines.text.languages import ENGLISH, LANGUAGES, section, set_language
from tutor.cli.base import COMPLETION_VARIABLE, Group
from tutor.cli.environment import command_line, locale_languages
from tutor.content.faults import Fault
from tutor.progress.settings import Settings, load_settings
from tutor.terminal import output

# By the folder that holds them, in the order in which help lists them.
_FOLDERS = {
    **dict.fromkeys(("learn", "lessons", "quiz", "drill", "review", "progress"), "learning"),
    **dict.fromkeys(("play", "analyse", "history"), "playing"),
    **dict.fromkeys(("exam", "results"), "learning"),
    **dict.fromkeys(("score", "standings"), "playing"),
    "check": "checking",
    **dict.fromkeys(("rules", "table"), "setup"),
    **dict.fromkeys(("new", "pack", "upgrade"), "authoring"),
    "settings": "setup",
    "schema": "authoring",
    "completion": "setup",
}
COMMANDS = tuple(_FOLDERS)
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


class _Tutor(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"tutor.cli.{_FOLDERS[cmd_name]}.{cmd_name}"), cmd_name)
        return command


@click.group("tutor", cls=_Tutor, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rules-tutor", message="rules-tutor %(version)s")
@click.pass_context
def tutor(ctx: click.Context) -> None:
    if ctx.invoked_subcommand is None:
        guide = _guide()
        guide.invoke(guide.make_context("tutor", []))


def _guide() -> click.Command:
    from tutor.cli.learning.guide import guide

    return guide


def _language_given(arguments: Sequence[str]) -> str | None:
    found = None
    for argument, following in zip(arguments, [*arguments[1:], None], strict=False):
        if argument == "--lang" or argument.startswith("--lang="):
            found = argument.partition("=")[2] or following
    return found and read_language(found)


def _prepare(arguments: Sequence[str]) -> None:
    output.prepare("--ascii" in arguments)
    set_language(next(filter(_can_show, locale_languages()), ENGLISH))
    try:
        saved = load_settings()
    except Problem as problem:
        saved = Settings()
        output.warn(complaint(problem))
    output.set_wide_symbols(saved.symbols == "wide")
    chosen = _language_given(arguments) or (saved.language if saved.language in LANGUAGES else None)
    if chosen and not _can_show(chosen) and "--json" not in arguments:
        output.warn(say("app.usage.cannot-show", language=chosen))
    elif chosen:
        set_language(chosen)


def _can_show(language: str) -> bool:
    return output.can_show(section(language, "core").get("unusual-letters", ""))


def _usage_message(error: click.UsageError) -> str:
    if isinstance(error, click.NoSuchOption):
        problem = Problem("app.usage.option", text=error.option_name).suggesting(
            next(iter(error.possibilities or ()), None)
        )
    elif isinstance(error, click.MissingParameter) and error.param:
        problem = Problem("app.usage.missing", name=error.param.human_readable_name)
    elif isinstance(error, click.BadOptionUsage):
        problem = Problem(
            "app.usage.no-value" if "does not take" in error.message else "app.usage.value", name=error.option_name
        )
    elif "extra argument" in error.message:
        problem = Problem("app.usage.extra", text=error.message.partition("(")[2][:-1])
    else:
        problem = Problem("app.usage.other", text=error.format_message())
    return f"{complaint(problem)}\n{say('app.usage.see', command=error.ctx.command_path if error.ctx else 'tutor')}"


def _command_for(arguments: list[str]) -> tuple[click.Command, list[str]]:
    """`tutor --house cap=32 play …` is as with the option after the command. With no command, it is the guide's."""
    at = next((at for at, argument in enumerate(arguments) if argument in COMMANDS), len(arguments))
    options = {argument.partition("=")[0] for argument in arguments[:at]}
    if at == len(arguments) and options & {"--house", "--table", "--plain", "--pace", "--aids"}:
        return _guide(), arguments
    if options & {"--house", "--table", "--json"}:
        return tutor, arguments[at:] + arguments[:at]
    return tutor, arguments


def _run(arguments: list[str]) -> int:
    _prepare(arguments)
    instruction = os.environ.get(COMPLETION_VARIABLE)
    if instruction:
        from click.shell_completion import shell_complete

        return shell_complete(tutor, {}, "tutor", COMPLETION_VARIABLE, instruction)
    command, arguments = _command_for(arguments)
    try:
        with command.make_context("tutor", arguments) as ctx:
            return int(command.invoke(ctx) or 0)
    except click.exceptions.Exit as done:
        return done.exit_code


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        try:
            code = _run(command_line() if arguments is None else list(arguments))
        except (click.UsageError, Problem, Fault) as error:
            output.complain(_message(error))
            code = BAD_INPUT
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            sys.stderr.write(f"tutor: {say('file.failed', text=str(error))}\n")
        # Python flushes stdout once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED if isinstance(error, BrokenPipeError) else BAD_INPUT
    return code


def _message(error: click.UsageError | Problem | Fault) -> str:
    if isinstance(error, Fault):
        return str(error)
    if isinstance(error, Problem):
        place = f"--{error.field}" if error.field else "tutor"
        return f"{place}: {complaint(error)}"
    return f"tutor: {_usage_message(error)}"
