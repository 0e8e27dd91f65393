"""Keeping an evening's score: a line after each hand, and a question only for what would change the money."""

from engines.core.facts import Problem, Unreadable
from engines.core.judging.fields import write_flag
from engines.core.parsing.seats import read_seat
from engines.core.parsing.values import number, yes_no
from engines.core.scoring.score_lines import read_result
from engines.core.scoring.tally import Entry, Seating
from engines.text.catalogue import complaint, say, sentences
from engines.text.names import seated
from engines.text.words import vocabulary
from tutor.activities.commands import command_in, command_words
from tutor.activities.evening.saving import ScoreSaving
from tutor.activities.questions.question import Learner
from tutor.activities.views.evenings import show_hand, show_sheet
from tutor.content.items.accounts import totals_line
from tutor.content.items.evenings import Evening
from tutor.content.saving.evening_file import Edit
from tutor.content.saving.evening_text import Change, EveningText
from tutor.terminal.screen import QUIET

_COMMANDS = ("undo", "fix", "remove", "show", "help", "done", "quit")


class Cancelled(Exception):
    """The hand that was being asked about is not to be entered after all."""


class Scorekeeper:
    def __init__(self, learner: Learner, saving: ScoreSaving) -> None:
        self.screen = learner.screen
        self.prompt = learner.prompt
        self.saving = saving
        self.file = saving.file
        self.game = self.evening.game
        self.tally = self.game.tally
        self._made: list[Change] = []

    @property
    def evening(self) -> Evening:
        return self.file.evening

    def run(self) -> None:
        """Returns at `done`. Raises `Quit`."""
        with seated(self.evening.names):
            self._help()
            self.screen.write(totals_line(self.evening))
        while self._take_a_line():
            pass

    def _take_a_line(self) -> bool:
        """False at `done`."""
        words = [*self.evening.names, *command_words(_COMMANDS)]
        prompted = self.evening.hand_in_play
        line = self.prompt.read(say("app.score.prompt", number=prompted + 1), words)
        was_changed = self.saving.take_in_changes()
        would_end_an_earlier_hand = self.evening.hand_in_play < min(prompted, len(self.evening.entries))
        command, rest = command_in(line, _COMMANDS)
        # A player may be called Q.
        if line.lower().startswith(tuple(f"{name.lower()} " for name in self.evening.names)):
            command = None
            rest = line
        if command in ("done", "quit"):
            return False
        with seated(self.evening.names):
            try:
                is_about_a_hand = command in ("undo", "fix", "remove") or (would_end_an_earlier_hand and not command)
                if was_changed and is_about_a_hand:
                    # The hand that was meant may have another number by now.
                    show_sheet(self.screen, self.evening)
                    raise Unreadable("save.evening.look-again")
                self._obey(command, rest)
            except Problem as problem:
                self.screen.write(sentences([complaint(problem, self.game), say("app.score.not-entered")]))
            except Cancelled:
                self.screen.write(say("app.score.not-entered"))
        return True

    def _help(self) -> None:
        for text in (say(f"{self.game.id}.score.how"), say("app.score.commands")):
            self.screen.write(text, QUIET)

    def _obey(self, command: str | None, rest: str) -> None:
        if command == "show":
            self._show(rest)
        elif command == "undo":
            self._undo()
        elif command in ("fix", "remove"):
            self._correct(command, rest)
        elif command or not rest:
            self._help()
        else:
            self._enter(self._read(self.evening.hand_in_play, rest))

    def _hand_numbered(self, text: str) -> int:
        if not self.evening.entries:
            raise Unreadable("app.score.no-hands")
        return (number(text, 1, len(self.evening.entries)) if text else len(self.evening.entries)) - 1

    def _show(self, rest: str) -> None:
        if rest:
            show_hand(self.screen, self.evening, self._hand_numbered(rest))
        else:
            show_sheet(self.screen, self.evening)

    def _correct(self, command: str, rest: str) -> None:
        written, _, line = rest.partition(" ")
        at = self._hand_numbered(written)
        before = self.file.written
        if command == "remove":
            self._made.append(self._change(lambda now: before.removing(at), say("app.score.removed", number=at + 1)))
            return
        if not line:
            show_hand(self.screen, self.evening, at)
            line = self._answer("again")
        kept = before.evening.entries[at]
        said = self._read(at, line)
        if not self.tally.is_open(said):
            # The note stays, and so does what was owed before the hand ended, unless it is said anew.
            kept = {key: value for key, value in kept.items() if key in (*self.tally.side_keys, "note")}
        self._made.append(self._change(lambda now: before.putting(at, {**kept, **said})))

    def _undo(self) -> None:
        """Past what was typed today, it takes back the file's last hand."""
        change = self._made[-1].reversed if self._made else self.file.written.removing(self._hand_numbered(""))
        self._change(lambda now: change, say("app.score.undone"))
        del self._made[-1:]

    def _answer(self, key: str, **values: object) -> str:
        line = self.prompt.read(say(f"app.score.ask.{key}", **values), self.evening.names)
        if command_in(line, ("quit", "undo", "skip"))[0] or (not line and key != "from"):
            raise Cancelled
        return line

    def _told(self, seating: Seating, entry: Entry, key: str) -> Entry:
        line = self._answer(key, seat=seating.seat(entry, "from") or 1)
        if key == "from-ready":
            return {key: write_flag(yes_no(line))}
        if key == "from":
            is_self_drawn = not line or vocabulary("score").get(line.lower().replace(" ", "-")) == "self-draw"
            return {
                key: "" if is_self_drawn else self.evening.names[read_seat(line, self.game.id, seating.players) - 1]
            }
        try:
            return {key: str(number(line))}
        except Problem:
            return read_result(self.tally, seating, f"{entry['winner']} {line}")

    def _read(self, at: int, line: str) -> Entry:
        seating = self.evening.seating(at)
        entry = read_result(self.tally, seating, line)
        while key := self.tally.lacking(seating, entry):
            try:
                entry = {**entry, **self._told(seating, entry, key)}
            except Problem as problem:
                self.screen.write(complaint(problem, self.game))
        return {key: value for key, value in entry.items() if value != "" and (key != "by" or "hand" in entry)}

    def _enter(self, said: Entry) -> None:
        def into_the_hand_in_play(now: EveningText) -> Change:
            at = now.evening.hand_in_play
            so_far = now.hand(at)
            return now.putting(at, self.tally.joined(so_far.entry if so_far else {}, said))

        self.saving.take_in_changes()
        self._made.append(self._change(into_the_hand_in_play))

    def _change(self, edit: Edit, message: str = "") -> Change:
        """With no message, the hand's working is shown."""
        change = self.file.make(edit)
        self.saving.after_saving()
        if not message:
            show_hand(self.screen, self.evening, change.at)
        self.screen.write(sentences([message, totals_line(self.evening)]))
        return change
