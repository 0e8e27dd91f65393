"""Keeping a match safe while it is played: in the history, and in its own file if it has one."""

import os

from engines.core.play.match import Match
from engines.text.catalogue import say
from tutor.content.faults import Fault
from tutor.content.saving.games import GameFile, MatchSoFar
from tutor.content.saving.writing import as_argument, require_fit_name, typed_path
from tutor.content.wording.pointers import pointer
from tutor.progress.history import HistoryEntry


def so_far(match: Match) -> MatchSoFar:
    return MatchSoFar(match.tables, match.runner.seat, match.runner.level, match.length)


class Keeper:
    """Until the game `is_begun`, it was only looked at: the history gets nothing, and a resumed file is not touched."""

    def __init__(self, match: Match, entry: HistoryEntry) -> None:
        self.match = match
        self.entry = entry
        self.file: GameFile | None = None
        self.is_file_asked_for = False
        self.is_begun = False
        self.file_fault: Fault | None = None
        self.history_fault: Fault | None = None

    def save_to(self, file: GameFile) -> None:
        """From now on. Raises `Fault`, and then keeps the file that there was."""
        file.save(so_far(self.match))
        self.file = file
        self.is_file_asked_for = True
        self.file_fault = None

    def save_as(self, typed: str) -> str:
        """With no name, in the file that it has. Returns what to say. Raises `Fault`."""
        name = typed_path(typed)
        file = self.file
        if name:
            require_fit_name(name)
            if file is None or os.path.realpath(name) != os.path.realpath(file.name):
                file = GameFile.for_a_new_game(name)
        if file is None:
            return say("app.not-saved")
        self.save_to(file)
        return say("app.saved", file=file.name)

    def save(self) -> None:
        """A full disk must not end the game, so faults are only noted."""
        match = so_far(self.match)
        # A game that is only watched is not the learner's, and its seed gives it again.
        if self.is_begun and match.seat:
            self.history_fault = _fault_in_saving(self.entry, match)
        if self.file and (self.is_begun or self.is_file_asked_for):
            self.file_fault = _fault_in_saving(self.file, match)

    @property
    def warning(self) -> str | None:
        """The history matters less while the game's own file holds it."""
        fault = self.file_fault if self.file else self.history_fault
        return say("save.game.warning", why=str(fault)) if fault else None

    def where_it_is(self) -> str:
        """Only a place that holds every move is named."""
        is_over = self.match.is_over
        if self.file and not self.file_fault:
            if is_over:
                return say("app.saved", file=self.file.name)
            return say("save.game.in-file", file=as_argument(self.file.name))
        if self.entry.number is not None and not self.history_fault:
            number = self.entry.number
            return (
                say("save.game.in-history", number=number) if is_over else pointer("save.game.to-resume", number=number)
            )
        return say("save.game.lost") if self.is_begun and self.match.runner.seat else ""


def _fault_in_saving(place: GameFile | HistoryEntry, match: MatchSoFar) -> Fault | None:
    try:
        place.save(match)
    except Fault as fault:
        return fault
    return None
