"""tutor completion: the script that teaches a shell to complete tutor's commands."""

import click

from engines.core.reading import one_of
from tutor.cli.base import COMPLETION_VARIABLE, Command, completing

SHELLS = ("bash", "zsh", "fish")


@click.command("completion", cls=Command)
@click.argument("shell", shell_complete=completing(lambda: SHELLS))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> int:
    from click.shell_completion import shell_complete

    name = one_of(shell, SHELLS)
    return shell_complete(ctx.find_root().command, {}, "tutor", COMPLETION_VARIABLE, f"{name}_source")
