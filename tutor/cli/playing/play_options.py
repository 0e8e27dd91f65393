"""The options that choose between the full screen and plain lines."""

from collections.abc import Callable

import click

from engines.core.facts import Unreadable
from tutor.activities.options import about_option
from tutor.cli.base import F
from tutor.terminal.pace import Pace

_SLOWEST = 10


def _read_pace(ctx: click.Context, param: click.Parameter, text: str | None) -> Pace:
    if text is None or ctx.resilient_parsing:
        return Pace()
    with about_option("pace"):
        if not text.isascii() or not text.replace(".", "", 1).isdigit() or float(text) > _SLOWEST:
            raise Unreadable("core.out-of-range", text=text, low=0, high=_SLOWEST)
    return Pace(float(text))


def front_end_options() -> Callable[[F], F]:
    plain = click.option("--plain", is_flag=True)
    pace = click.option("--pace", metavar="SECONDS", callback=_read_pace)
    return lambda command: plain(pace(command))
