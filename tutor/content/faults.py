"""Problems with a place in a file."""

from typing import Any, NamedTuple

from engines.core.facts import Problem
from engines.core.judging.judge import Judge
from engines.text.catalogue import complaint
from engines.text.names import seat_names, seated
from engines.text.safety import harmless


class Place(NamedTuple):
    file: str
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return harmless(":".join(str(part) for part in self if part is not None))


class Fault(Exception):
    def __init__(self, place: Place, problem: Problem, game: Judge[Any] | None = None) -> None:
        self.place = place
        self.problem = problem
        self.game = game
        self._names = seat_names()

    @property
    def cause(self) -> str:
        with seated(self._names):
            return complaint(self.problem, self.game)

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


class MissingFile(Fault):
    """There is no such file, or no folder for it to be in."""


def file_fault(file: object, error: OSError) -> Fault:
    place = Place(str(file))
    reason = error.strerror or str(error)
    if isinstance(error, FileNotFoundError):
        return MissingFile(place, Problem("file.missing", text=reason))
    messages: dict[type[OSError], str] = {
        PermissionError: "file.forbidden",
        IsADirectoryError: "file.is-folder",
        FileExistsError: "file.exists",
    }
    return Fault(place, Problem(messages.get(type(error), "file.failed"), text=reason))
