"""Keeping an evening's score: a line after each hand, corrections, and settling up."""

from contextlib import suppress

from engines.core.facts import Problem, Unreadable
from engines.core.parsing.values import number
from engines.core.scoring.tally import Entry
from engines.text.catalogue import complaint, say, sentences
from engines.text.names import seated
from engines.text.safety import harmless
from tutor.activities.activity import Activity, Quit, Script, ask
from tutor.activities.commands import command_in, command_words
from tutor.activities.evening.opening import Wanted, open_evening
from tutor.activities.evening.saving import ScoreSaving
from tutor.activities.evening.telling import Cancelled, ask_about, read_hand
from tutor.activities.learner import Learner
from tutor.activities.views.elements import GAP, Elements, Heading, Note, Tone
from tutor.activities.views.evenings import score_sheet, show_hand, show_settling_up
from tutor.activities.views.verdicts import show_house
from tutor.content.items.accounts import totals_line
from tutor.content.items.evenings import Evening
from tutor.content.saving.evening_file import Edit
from tutor.content.saving.evening_text import Change, EveningText
from tutor.content.wording.phrases import game_name

_COMMANDS = ("undo", "fix", "remove", "show", "help", "done", "quit")
_ABOUT_A_HAND = ("undo", "fix", "remove")


class Scorekeeper(Activity[bool]):
    """Its result is False if the evening's own file does not hold all that was entered."""

    def __init__(self, learner: Learner, wanted: Wanted) -> None:
        super().__init__(learner)
        self.wanted = wanted
        self._made: list[Change] = []

    @property
    def evening(self) -> Evening:
        return self.file.evening

    def script(self) -> Script[bool]:
        try:
            self.file = yield from open_evening(self.learner, self.wanted)
        except Quit:
            yield Note(say("app.not-saved"))
            return True
        self.saving = ScoreSaving(self.file)
        yield from self._show_opening()
        with suppress(Quit):
            while True:
                yield from self._take_a_line()
        yield from self.saving.take_in_changes()
        yield GAP
        with seated(self.evening.names):
            yield from show_settling_up(self.evening)
        return (yield from self.saving.close())

    def _show_opening(self) -> Elements:
        yield Heading(game_name(self.evening.game.id), harmless(self.file.name))
        yield from show_house(self.evening.game, self.evening.house)
        yield from self.saving.mention_earlier_failures()
        yield from self.saving.after_saving()
        with seated(self.evening.names):
            yield from self._show_help()
            yield Note(totals_line(self.evening))

    def _show_help(self) -> Elements:
        yield Note(say(f"{self.evening.game.id}.score.how"), Tone.QUIET)
        yield Note(say("app.score.commands"), Tone.QUIET)

    def _take_a_line(self) -> Script[None]:
        prompted = self.evening.hand_in_play
        words = [*self.evening.names, *command_words(_COMMANDS)]
        line = yield from ask(say("app.score.prompt", number=prompted + 1), words)
        was_changed = yield from self.saving.take_in_changes()
        command, rest = self._command_in(line)
        if command in ("done", "quit"):
            raise Quit
        with seated(self.evening.names):
            try:
                if was_changed and self._is_about_a_numbered_hand(command, prompted):
                    # The hand that was meant may have another number by now.
                    yield score_sheet(self.evening)
                    raise Unreadable("save.evening.look-again")
                yield from self._obey(command, rest)
            except Problem as problem:
                yield Note(sentences([complaint(problem, self.evening.game), say("app.score.not-entered")]))
            except Cancelled:
                yield Note(say("app.score.not-entered"))

    def _command_in(self, line: str) -> tuple[str | None, str]:
        # A player may be called Q.
        if any(line.lower().startswith(f"{name.lower()} ") for name in self.evening.names):
            return None, line
        return command_in(line, _COMMANDS)

    def _is_about_a_numbered_hand(self, command: str | None, prompted: int) -> bool:
        if command:
            return command in _ABOUT_A_HAND
        # A result would end a hand from before the one that was prompted for.
        return self.evening.hand_in_play < min(prompted, len(self.evening.entries))

    def _obey(self, command: str | None, rest: str) -> Script[None]:
        if command == "show" and rest:
            yield from show_hand(self.evening, self._hand_numbered(rest))
        elif command == "show":
            yield score_sheet(self.evening)
        elif command == "undo":
            yield from self._undo()
        elif command == "remove":
            yield from self._remove(rest)
        elif command == "fix":
            yield from self._fix(rest)
        elif command or not rest:
            yield from self._show_help()
        else:
            said = yield from read_hand(self.evening, self.evening.hand_in_play, rest)
            yield from self._enter(said)

    def _hand_numbered(self, text: str) -> int:
        """Its place from 0. With no number, the last hand's."""
        count = len(self.evening.entries)
        if not count:
            raise Unreadable("app.score.no-hands")
        return number(text, 1, count) - 1 if text else count - 1

    def _enter(self, said: Entry) -> Script[None]:
        def into_the_hand_in_play(now: EveningText) -> Change:
            at = now.evening.hand_in_play
            so_far = now.hand(at)
            return now.putting(at, now.evening.game.tally.joined(so_far.entry if so_far else {}, said))

        yield from self.saving.take_in_changes()
        change = yield from self._change(into_the_hand_in_play)
        self._made.append(change)

    def _remove(self, rest: str) -> Script[None]:
        at = self._hand_numbered(rest.partition(" ")[0])
        before = self.file.written
        change = yield from self._change(lambda now: before.removing(at), say("app.score.removed", number=at + 1))
        self._made.append(change)

    def _fix(self, rest: str) -> Script[None]:
        written, _, line = rest.partition(" ")
        at = self._hand_numbered(written)
        before = self.file.written
        if not line:
            yield from show_hand(self.evening, at)
            line = yield from ask_about(self.evening, "again")
        said = yield from read_hand(self.evening, at, line)
        kept = before.evening.entries[at]
        tally = self.evening.game.tally
        if not tally.is_open(said):
            # The note stays, and so does what was owed before the hand ended, unless it is said anew.
            kept = {key: value for key, value in kept.items() if key in (*tally.side_keys, "note")}
        change = yield from self._change(lambda now: before.putting(at, {**kept, **said}))
        self._made.append(change)

    def _undo(self) -> Script[None]:
        """Past what was typed today, it takes back the file's last hand."""
        change = self._made[-1].reversed if self._made else self.file.written.removing(self._hand_numbered(""))
        yield from self._change(lambda now: change, say("app.score.undone"))
        if self._made:
            self._made.pop()

    def _change(self, edit: Edit, message: str = "") -> Script[Change]:
        """With no message, the hand's working is shown."""
        change = self.file.make(edit)
        yield from self.saving.after_saving()
        if not message:
            yield from show_hand(self.evening, change.at)
        yield Note(sentences([message, totals_line(self.evening)]))
        return change
