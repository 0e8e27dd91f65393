"""Keeping an evening's score: a line after each hand, corrections, and settling up."""

import re
from contextlib import suppress

from engines.core.facts import Problem, Unreadable
from engines.core.parsing.values import fold, number
from engines.core.scoring.tally import Entry
from engines.text.catalogue import complaint, say, sentences, tell
from engines.text.names import seated
from engines.text.safety import harmless
from tutor.activities.activity import Activity, Quit, Script, ask
from tutor.activities.commands import command_in, command_words
from tutor.activities.evening.asking import Cancelled, SaidInstead, ask_about, choose, starts_with_a_name
from tutor.activities.evening.completing import Questions
from tutor.activities.evening.entering import correcting, entering
from tutor.activities.evening.opening import Wanted, open_evening
from tutor.activities.evening.saving import ScoreSaving
from tutor.activities.evening.telling import read_hand
from tutor.activities.learner import Learner
from tutor.activities.views.elements import GAP, Elements, Heading, Note, Tone
from tutor.activities.views.evenings import score_sheet, show_hand, show_later_changes, show_settling_up
from tutor.activities.views.verdicts import show_house
from tutor.content.items.accounts import totals_line
from tutor.content.items.evenings import Evening
from tutor.content.saving.evening_file import Edit
from tutor.content.saving.evening_text import Change, Renaming
from tutor.content.wording.phrases import game_name

_COMMANDS = ("undo", "fix", "remove", "show", "help", "done", "quit")
_ABOUT_A_HAND = ("undo", "fix", "remove")


class Scorekeeper(Activity[bool]):
    """Its result is False if the evening's own file does not hold all that was entered."""

    def __init__(self, learner: Learner, wanted: Wanted) -> None:
        super().__init__(learner)
        self.wanted = wanted
        self._made: list[list[Change | Renaming]] = []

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
        yield from show_settling_up(self.evening)
        return (yield from self.saving.close())

    def _show_opening(self) -> Elements:
        yield Heading(game_name(self.evening.game.id), harmless(self.file.name))
        yield from show_house(self.evening.game, self.evening.house)
        yield from self.saving.mention_earlier_failures()
        yield from self.saving.after_saving()
        yield from self._show_help()
        yield Note(totals_line(self.evening))

    def _show_help(self) -> Elements:
        yield Note(say(f"{self.evening.game.id}.score.how"), Tone.QUIET)
        yield Note(say("evening.commands"), Tone.QUIET)

    def _take_a_line(self) -> Script[None]:
        prompted = self.evening.hand_in_play
        words = [*self.evening.seats_now.names, *command_words(_COMMANDS)]
        line = yield from ask(say("app.score.prompt", number=self.evening.numbers[prompted]), words)
        while True:
            try:
                return (yield from self._take(line, prompted))
            except SaidInstead as instead:
                line = instead.line

    def _take(self, line: str, prompted: int) -> Script[None]:
        was_changed = yield from self.saving.take_in_changes()
        command, rest = self._command_in(line)
        if command in ("done", "quit"):
            raise Quit
        try:
            if was_changed and self._is_about_a_numbered_hand(command, prompted):
                # The hand that was meant may have another number by now.
                yield score_sheet(self.evening)
                raise Unreadable("save.evening.look-again")
            yield from self._obey(command, rest)
        except Problem as problem:
            yield Note(sentences([complaint(problem, self.evening.game), say("app.score.not-entered")]))
        except (Cancelled, Quit) as stop:
            yield Note(say("app.score.not-entered"))
            if isinstance(stop, Quit | SaidInstead):
                raise

    def _command_in(self, line: str) -> tuple[str | None, str]:
        # Chinese leaves no space after a command, as in 改2.
        spaced = re.sub(r"^([^\W\d]+)(?=\d)", r"\1 ", line)
        command, rest = command_in(spaced, _COMMANDS)
        everyone = self.evening.everyone
        if command is None or starts_with_a_name(line, everyone) or starts_with_a_name(spaced, everyone):
            return None, line
        return command, rest

    def _is_about_a_numbered_hand(self, command: str | None, prompted: int) -> bool:
        if command:
            return command in _ABOUT_A_HAND
        # A result would end a hand from before the one that was prompted for.
        return self.evening.hand_in_play < min(prompted, len(self.evening.entries))

    def _obey(self, command: str | None, rest: str) -> Script[None]:
        if command == "show" and rest:
            yield from show_hand(self.evening, self._numbered(rest)[0])
        elif command == "show":
            yield score_sheet(self.evening)
        elif command == "undo":
            yield from self._undo()
        elif command == "help":
            yield from self._show_help()
        elif command:
            at, rest = self._numbered(rest)
            yield from self._about(at, self._fix(at, rest) if command == "fix" else self._remove(at, rest))
        else:
            yield from self._about(self.evening.hand_in_play, self._enter(rest))

    def _about(self, at: int, script: Script[None]) -> Script[None]:
        """With that entry's players seated, until any complaint has been put into words."""
        with seated(self.evening.seats_at(at).names):
            try:
                yield from script
            except Problem as problem:
                yield Note(sentences([complaint(problem, self.evening.game), say("app.score.not-entered")]))

    def _numbered(self, text: str) -> tuple[int, str]:
        """The place of the entry whose number the text starts with, or else of the last; and the rest of the text."""
        numbers = self.evening.numbers[:-1]
        if not numbers:
            raise Unreadable("app.score.no-hands")
        if not text:
            return len(numbers) - 1, ""
        found = re.match(r"\d+([.．]\d+)?|\S+", text)
        assert found is not None
        written = fold(found[0])
        if "." not in written and self.evening.hand_count:
            written = str(number(written, 1, self.evening.hand_count))
        if written not in numbers:
            raise Unreadable("evening.no-such-entry", text=written)
        return numbers.index(written), text[found.end() :].strip()

    def _enter(self, line: str) -> Script[None]:
        at = self.evening.hand_in_play
        said = yield from read_hand(self.evening, at, line)
        if "swap" in said and at < len(self.evening.entries) and self.evening.game.tally.is_open(said):
            question = say("evening.mid-hand", number=self.evening.numbers[at])
            choices = [say("evening.choice.now"), say("evening.choice.later")]
            is_for_later = yield from choose(self.evening.game, question, choices)
            if is_for_later:
                raise Cancelled
        yield from self.saving.take_in_changes()
        self._made.append((yield from self._make(entering(said))))

    def _fix(self, at: int, line: str) -> Script[None]:
        before = self.file.written
        if not line:
            yield from show_hand(self.evening, at)
            line = yield from ask_about(say("app.score.ask.again"), self.evening.seats_at(at).names, takes_enter=True)
        said = yield from read_hand(self.evening, at, line, is_a_correction=True)
        self._made.append((yield from self._make(correcting(before, at, said))))

    def _remove(self, at: int, rest: str) -> Script[None]:
        """With anything after the number, it may be only a kong that is to go."""
        before = self.file.written
        left = (yield from self._without_a_kong(at, rest)) if rest else None
        if left:
            made = yield from self._make([lambda now: before.putting(at, left)])
        else:
            message = say("app.score.removed", number=self.evening.numbers[at])
            made = yield from self._make([lambda now: before.removing(at)], message)
        self._made.append(made)

    def _without_a_kong(self, at: int, line: str) -> Script[Entry | None]:
        """None if the whole entry is to go."""
        game = self.evening.game
        seating = self.evening.seating(at)
        kongs = game.tally.kongs_apart(seating, self.evening.entries[at])
        choices = [tell(kong, game) for kong, _ in kongs]
        readings = Questions(self.evening, at).hear(line).readings
        is_only_kongs = len(readings) == 1 and readings[0].keys() == {"kongs"}
        named = [tell(kong, game) for kong, _ in game.tally.kongs_apart(seating, readings[0])] if is_only_kongs else []
        if len(named) == 1 and named[0] in choices:
            chosen = choices.index(named[0])
        else:
            whole = say("evening.choice.whole", number=self.evening.numbers[at])
            chosen = yield from choose(game, say("evening.remove-what"), [*choices, whole])
        left = kongs[chosen][1] if chosen < len(kongs) else {}
        return left if left.keys() - {"note"} else None

    def _undo(self) -> Script[None]:
        """Past what was typed today, it takes back the file's last hand."""
        if self._made:
            changes = [change.reversed for change in reversed(self._made[-1])]
        else:
            changes = [self.file.written.removing(self._numbered("")[0])]
        yield from self._make(list(map(_always, changes)), say("app.score.undone"))
        if self._made:
            self._made.pop()

    def _make(self, edits: list[Edit], message: str = "") -> Script[list[Change | Renaming]]:
        """All or none. With no message, the working of each entry is shown."""
        if len(edits) > 1:
            tried = self.file.written
            for edit in edits:
                tried = tried.after(edit(tried))
        made = []
        for edit in edits:
            before = self.evening
            made.append(self.file.make(edit))
            yield from self.saving.after_saving()
            yield from self._show_change(before, made[-1], is_told=not message)
        yield Note(sentences([message, totals_line(self.evening)]))
        return made

    def _show_change(self, before: Evening, change: Change | Renaming, is_told: bool) -> Elements:
        if isinstance(change, Renaming):
            yield Note(say("evening.renamed", old=change.old, new=change.new))
            return
        if is_told:
            yield from show_hand(self.evening, change.at)
        later = len(self.evening.entries) - change.at - bool(change.new)
        yield from show_later_changes(before, self.evening, min(later, len(before.entries)))


def _always(change: Change | Renaming) -> Edit:
    return lambda now: change
