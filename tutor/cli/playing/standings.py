"""tutor standings: add up a season of evenings."""

import os
from collections.abc import Iterator, Sequence

import click

from engines.core.facts import Unreadable
from tutor.activities.views.evenings import show_standings
from tutor.cli import base
from tutor.content.faults import Fault, Place
from tutor.content.files import Reader, expand
from tutor.content.items.evenings import Evening
from tutor.content.items.standings import standings_of
from tutor.terminal.drawing import show
from tutor.terminal.output import complain, write_json

OK = 0
BAD_FILE = 2


@click.command("standings", cls=base.Command)
@click.argument("paths", nargs=-1, required=True, metavar="PATH", type=click.Path(readable=False))
@base.json_option()
def standings(paths: Sequence[str], as_json: bool) -> int:
    found = list(_evenings_in(paths))
    evenings = [item for item in found if isinstance(item, Evening)]
    faults = [item for item in found if isinstance(item, Fault)]
    if not found:
        raise Fault(Place(paths[0]), Unreadable("evening.standings.none"))
    for fault in faults:
        complain(str(fault))
    players = standings_of(evenings)
    if as_json:
        for player in players:
            write_json(player.as_json())
    elif evenings:
        show(show_standings(players, evenings, left_out=len(faults)))
    return BAD_FILE if faults else OK


def _identity(file: str) -> object:
    """The same for every name and link that a file has."""
    try:
        status = os.stat(file)
    except (OSError, ValueError):
        return file
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(file)


def _evenings_in(paths: Sequence[str]) -> Iterator[Evening | Fault]:
    """A folder may hold other things too. A file that is named must be an evening."""
    reader = Reader()
    seen = set()
    for file in expand(dict.fromkeys(paths)):
        if isinstance(file, Fault):
            yield file
        elif _identity(file) not in seen:
            seen.add(_identity(file))
            found = [item for item, _ in reader.read(file) if isinstance(item, Evening | Fault)]
            if not found and file in paths:
                yield Fault(Place(file), Unreadable("app.score.not-an-evening"))
            yield from found
