"""tutor completion: the script that teaches a shell to complete tutor's commands."""

import click

from engines.core.parsing.values import one_of
from tutor.cli.base import COMPLETION_VARIABLE, Command, completing

SHELLS = ("bash", "zsh", "fish")
_START_ZSH_COMPLETION = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit; }"


@click.command("completion", cls=Command)
@click.argument("shell", shell_complete=completing(lambda: SHELLS))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    from click.shell_completion import get_completion_class

    name = one_of(shell, SHELLS)
    kind = get_completion_class(name)
    assert kind is not None
    script = kind(ctx.find_root().command, {}, "tutor", COMPLETION_VARIABLE).source()
    # The first line must stay first, for zsh to find the script in a file.
    script = script.replace("\n", f"\n{_START_ZSH_COMPLETION}\n", 1) if name == "zsh" else script
    click.echo(script.encode())
