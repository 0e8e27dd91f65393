"""Scenarios read as the verdicts of real players. They need not hold, or even be possible, under the defaults."""

from collections.abc import Iterable, Iterator
from typing import Any

from engines.core.game import Game
from engines.core.survey.inference import Claim
from tutor.content.faults import Fault, Place
from tutor.content.files import Stretch, entries_of, kind_of
from tutor.content.items import scenarios
from tutor.content.syntax.documents import documents


def claims_in(files: Iterable[Stretch], game: Game[Any]) -> Iterator[tuple[Place, Claim]]:
    """Each scenario of this game that has an answer. Raises `Fault` at the first that cannot be read."""
    for stretch in files:
        for document in documents(stretch.text, stretch.file):
            if isinstance(document, Fault):
                raise document
            if kind_of(document) != "scenario":
                continue
            written = scenarios.read_written(entries_of(document, scenarios.KEYS), stretch.context)
            if written.game is game and written.claimed:
                # A format's defaults are only defaults, and may be what these players changed.
                stated = written.context.stated.get(game.id, {})
                yield written.place, Claim(written.position, written.ask, written.claimed[0], stated)
