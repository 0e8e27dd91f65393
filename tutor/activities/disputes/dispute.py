"""Taking someone through a dispute by questions, judging it, and writing the record for them."""

from contextlib import suppress
from typing import Any

from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.judging.fields import write_flag
from engines.core.judging.house import HouseRules
from engines.core.parsing.replies import is_not_known, yes_or_no_to
from engines.core.referee.report import Report
from engines.text.catalogue import complaint, say, sentences
from engines.text.names import seated
from tutor.activities.activity import Activity, Quit, Script, ask
from tutor.activities.commands import command_in, command_words
from tutor.activities.consent import consent_in
from tutor.activities.disputes.recollection import TURN, Recollection, Topic
from tutor.activities.learner import Learner
from tutor.activities.views.elements import GAP, Elements, Heading, Note, Tone, Trouble
from tutor.activities.views.records import show_record
from tutor.content.checking import foul_findings
from tutor.content.faults import Fault
from tutor.content.files import SUFFIXES, context_at
from tutor.content.saving.writing import to_yaml, typed_path, write_file

_COMMANDS = ("back", "undo", "skip", "hint", "help", "quit")
_USUAL_FILE = "dispute"


class Dispute(Activity[Report | None]):
    """The record is judged anew after each answer, so every answer is checked as it comes."""

    def __init__(self, learner: Learner, game: Game[Any], house: HouseRules, file: str | None = None) -> None:
        super().__init__(learner)
        self.game = game
        self.file = file
        self.said = Recollection(game, house)

    def script(self) -> Script[Report | None]:
        try:
            yield from self._ask_all()
        except Quit:
            yield Note(say("app.not-saved"))
            return None
        record, report = self.said.judged()
        # There is no file yet, so a move goes by its number.
        record.places = [place._replace(line=number) for number, place in enumerate(record.places, 1)]
        with seated(record.names):
            yield Heading(say("dispute.finding"))
            yield from show_record(record, report, foul_findings(report, record.places) if report.foul else [])
        with suppress(Quit):
            yield from self._save()
        return report

    def _ask_all(self) -> Script[None]:
        yield Note(say("dispute.how", example=say(f"{self.game.id}.example")), Tone.QUIET)
        is_told = False
        while not is_told:
            with seated(self.said.names):
                topic = self.said.next_topic()
                if topic:
                    yield from self._ask_about(topic)
                else:
                    is_told = yield from self._ask_for_move()

    def _read(self, label: str, how: str) -> Script[str | None]:
        """None is a step back, and nothing at all means that nobody remembers."""
        words = [*self.said.names, *map(str, self.game.verb_words.choices), *command_words(_COMMANDS)]
        while True:
            line = yield from ask(label, words)
            command, rest = command_in(line, _COMMANDS)
            if line in ("?", "？") or is_not_known(line):
                return ""
            if command is None or rest:
                return line
            if command == "skip":
                return ""
            if command == "quit":
                raise Quit
            if command in ("back", "undo"):
                return None
            yield Note(sentences([how, say("dispute.commands")]), Tone.QUIET)

    def _step_back(self) -> Elements:
        if self.said.moves:
            yield Note(say("dispute.taken-back", text=self.said.moves.pop()))
        elif self.said.answers:
            self.said.answers.popitem()

    def _objection(self) -> str | None:
        """Why what has been said cannot be."""
        try:
            if self.said.answers.get(TURN) == "":
                raise Unreadable("dispute.turn-needed")
            self.said.judged()
        except Problem as problem:
            return complaint(problem, self.game)
        except Fault as fault:
            return fault.cause
        return None

    def _ask_about(self, topic: Topic) -> Script[None]:
        how = say(f"dispute.ask.{topic.name}", seat=topic.seat, example=say(f"{self.game.id}.example-start"))
        yield GAP
        yield Note(how)
        answer = yield from self._read(say(f"dispute.prompt.{topic.name}"), how)
        if answer is None:
            yield from self._step_back()
            return
        # A file has yes or no, where the answer may have been 没听.
        with suppress(Problem):
            answer = write_flag(yes_or_no_to(how, answer)) if answer and consent_in(answer) is None else answer
        self.said.answers[topic] = answer
        objection = self._objection()
        if objection:
            yield Note(objection)
            del self.said.answers[topic]

    def _ask_for_move(self) -> Script[bool]:
        """True when there are no more."""
        moves = self.said.moves
        first_player = self.said.names[0] if self.said.names else "1"
        how = say("dispute.ask.moves", example=say(f"{self.game.id}.example-move", self.game, who=first_player))
        if not moves:
            yield GAP
            yield Note(how)
        line = yield from self._read(say("dispute.prompt.move", number=len(moves) + 1), how)
        if line is None:
            yield from self._step_back()
            return False
        if not line:
            return bool(moves)
        moves.append(line)
        objection = self._objection()
        if objection:
            yield Note(objection)
            moves.pop()
        return False

    def _save(self) -> Script[None]:
        file = self.file or (yield from _ask_for_a_file())
        while file:
            try:
                write_file(file, to_yaml([self.said.data(context_at(file))]))
            except Fault as fault:
                yield Trouble(str(fault))
                file = yield from _ask_for_a_file()
            else:
                yield Note(say("dispute.saved", file=file))
                return


def _ask_for_a_file() -> Script[str | None]:
    yield Note(say("dispute.keep"))
    typed = yield from ask(say("app.play.save-as"))
    line = typed_path(typed)
    consent = consent_in(line)
    if not line or consent is False or command_in(line, ("quit", "skip"))[0]:
        return None
    name = _USUAL_FILE if consent else line
    return name if name.lower().endswith(SUFFIXES) else name + SUFFIXES[0]
