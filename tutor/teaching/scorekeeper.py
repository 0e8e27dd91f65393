"""Keeping an evening's score: a line after each hand, and a question only for what would change the money."""

from collections.abc import Callable
from dataclasses import replace

from engines.core.facts import Problem, Unreadable
from engines.core.fields import write_flag
from engines.core.reading import number, yes_no
from engines.core.score_lines import read_result
from engines.core.seats import read_seat
from engines.core.tally import Company, Entry
from engines.text.catalogue import complaint, say, sentences
from engines.text.words import vocabulary
from tutor.content.accounts import totals_line
from tutor.content.evenings import Evening
from tutor.content.faults import Fault
from tutor.teaching.asking import Learner
from tutor.teaching.commands import command_in, command_words
from tutor.teaching.score_sheet import show_hand, show_sheet
from tutor.view.screen import QUIET
from tutor.view.terminal import complain

_COMMANDS = ("undo", "fix", "remove", "show", "help", "done", "quit")


class Cancelled(Exception):
    """The hand that was being asked about is not to be entered after all."""


class Scorekeeper:
    def __init__(self, learner: Learner, evening: Evening, save: Callable[[Evening], None]) -> None:
        self.screen, self.prompt, self.evening, self._save = learner.screen, learner.prompt, evening, save
        self.game, self.tally = evening.game, evening.game.tally
        self._before: list[list[Entry]] = []
        self.is_saved = True

    @property
    def _next(self) -> int:
        """The place of the hand that is being played."""
        entries = self.evening.entries
        return len(entries) - bool(entries and self.tally.is_open(entries[-1]))

    def run(self) -> None:
        """Returns at `done`. Raises `Quit`."""
        self._help()
        self.screen.write(totals_line(self.evening))
        while True:
            words = [*self.evening.names, *command_words(_COMMANDS)]
            line = self.prompt.read(say("app.score.prompt", number=self._next + 1), words)
            command, rest = command_in(line, _COMMANDS)
            # A player may be called Q.
            is_a_name = line.lower().startswith(tuple(f"{name.lower()} " for name in self.evening.names))
            if command in ("done", "quit") and not is_a_name:
                return
            try:
                self._obey(None if is_a_name else command, line if is_a_name else rest)
            except Problem as problem:
                self.screen.write(sentences([complaint(problem, self.game), say("app.score.not-entered")]))
            except Cancelled:
                self.screen.write(say("app.score.not-entered"))

    def _help(self) -> None:
        for text in (say(f"{self.game.id}.score.how"), say("app.score.commands")):
            self.screen.write(text, QUIET)

    def _obey(self, command: str | None, rest: str) -> None:
        entries = self.evening.entries
        if command == "show":
            self._show(rest)
        elif command == "undo":
            self._undo()
        elif command in ("fix", "remove"):
            self._correct(command, rest)
        elif command or not rest:
            self._help()
        else:
            at = self._next
            self._enter(at, self.tally.joined(entries[at] if at < len(entries) else {}, self._read(at, rest)))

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
        at, entries = self._hand_numbered(written), self.evening.entries
        if command == "remove":
            self._change([*entries[:at], *entries[at + 1 :]], say("app.score.removed", number=at + 1))
            return
        if not line:
            show_hand(self.screen, self.evening, at)
            line = self._answer("again")
        # What was owed before the hand ended stays, unless it is said anew.
        kept = {key: value for key, value in entries[at].items() if key in self.tally.side_keys}
        said = self._read(at, line)
        self._enter(at, {**(entries[at] if self.tally.is_open(said) else kept), **said})

    def _undo(self) -> None:
        """Past what was typed today, it takes back the file's last hand."""
        earlier = self._before.pop() if self._before else self.evening.entries[: self._hand_numbered("")]
        self._change(earlier, say("app.score.undone"))
        self._before.pop()

    def _answer(self, key: str, **values: object) -> str:
        line = self.prompt.read(say(f"app.score.ask.{key}", **values), self.evening.names)
        if command_in(line, ("quit", "undo", "skip"))[0] or (not line and key != "from"):
            raise Cancelled
        return line

    def _told(self, company: Company, entry: Entry, key: str) -> Entry:
        line = self._answer(key, seat=company.seat(entry, "from") or 1)
        if key == "from-ready":
            return {key: write_flag(yes_no(line))}
        if key == "from":
            is_self_drawn = not line or vocabulary("score").get(line.lower().replace(" ", "-")) == "self-draw"
            return {
                key: "" if is_self_drawn else self.evening.names[read_seat(line, self.game.id, company.players) - 1]
            }
        try:
            return {key: str(number(line))}
        except Problem:
            return read_result(self.tally, company, f"{entry['winner']} {line}")

    def _read(self, at: int, line: str) -> Entry:
        company = self.evening.company(at)
        entry = read_result(self.tally, company, line)
        while key := self.tally.lacking(company, entry):
            try:
                entry = {**entry, **self._told(company, entry, key)}
            except Problem as problem:
                self.screen.write(complaint(problem, self.game))
        return {key: value for key, value in entry.items() if value != "" and (key != "by" or "hand" in entry)}

    def _enter(self, at: int, entry: Entry) -> None:
        entries = self.evening.entries
        self._change([*entries[:at], entry, *entries[at + 1 :]], shown=at)

    def _change(self, entries: list[Entry], message: str = "", shown: int | None = None) -> None:
        """Every later hand is worked out again, since the deal may now have moved on differently."""
        changed = replace(self.evening, entries=[], settled=[])
        for entry in entries:
            changed.add(entry)
        self._before.append(self.evening.entries)
        self.evening = changed
        self.save()
        if shown is not None:
            show_hand(self.screen, changed, shown)
        self.screen.write(sentences([message, totals_line(changed)]))

    def save(self) -> None:
        """A full disk must not end the evening."""
        try:
            self._save(self.evening)
            self.is_saved = True
        except Fault as fault:
            self.is_saved = False
            complain(say("app.warning", text=str(fault)))
