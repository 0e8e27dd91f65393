"""Taking someone through a half-remembered dispute by questions, and writing the record for them."""

from collections.abc import Callable
from typing import Any

from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.seats import read_players
from engines.core.parsing.values import slug
from engines.core.referee.report import Report
from engines.text.catalogue import complaint, say, sentences
from engines.text.names import seated
from engines.text.words import markers
from tutor.activities.commands import command_in, command_words
from tutor.activities.questions.question import Learner
from tutor.content.faults import Fault
from tutor.content.files import Stretch, read_stretch
from tutor.content.items.houses import Context
from tutor.content.items.records import Record
from tutor.content.limits import FORMAT_VERSION
from tutor.content.saving.writing import to_yaml
from tutor.terminal.prompt import Quit
from tutor.terminal.screen import QUIET

_COMMANDS = ("back", "undo", "skip", "hint", "help", "quit")
_USUAL_PLAYERS = "4"
# A question is what it asks for, and the seat that it is about.
Question = tuple[str, int | None]


class Inquest:
    """The record is made anew from `answers` after each one, so every answer is checked as it comes."""

    def __init__(self, learner: Learner, game: Game[Any], house: HouseRules) -> None:
        self.learner = learner
        self.screen = learner.screen
        self.game = game
        self.house = house
        self.answers: dict[Question, str] = {}
        self.moves: list[str] = []

    def run(self) -> tuple[Record, Report]:
        """Raises `Quit`."""
        self.screen.write(say("dispute.how", example=say(f"{self.game.id}.example")), QUIET)
        while True:
            with seated(self.names):
                question = next((each for each in self._questions() if each not in self.answers), None)
                if question:
                    self._ask(question)
                elif self._ask_for_move():
                    return self.judged()

    @property
    def _players(self) -> tuple[int, tuple[str, ...]]:
        written = self.answers.get(("players", None)) or _USUAL_PLAYERS
        return read_players(written, self.game.players[0], self.game.players[-1])

    @property
    def names(self) -> tuple[str, ...]:
        return self._players[1]

    def _questions(self) -> list[Question]:
        kind = self.game.remembered_type
        seats = range(1, self._players[0] + 1)
        about_seats: list[Question] = [(name, seat) for seat in seats for name in ("hand", *kind.asked_of_seats)]
        return [("players", None), ("turn", None), *((name, None) for name in kind.asked_of_table), *about_seats]

    def data(self, context: Context) -> dict[str, Any]:
        """The record as a file holds it."""
        count, names = self._players
        start: dict[str, Any] = {"turn": "1"}
        for (name, seat), answer in self.answers.items():
            if answer and seat:
                start.setdefault("seats", {}).setdefault(names[seat - 1] if names else str(seat), {})[name] = answer
            elif answer and name != "players":
                start[name] = answer
        house = context.to_write(self.game, self.house)
        data = {"game": self.game.id, "format": str(FORMAT_VERSION), **({"house": house} if house else {})}
        return data | {"players": list(names) or str(count), "start": start, "moves": self.moves}

    def judged(self) -> tuple[Record, Report]:
        [(record, _)] = read_stretch(Stretch("", to_yaml([self.data(Context())]), Context()))
        if isinstance(record, Fault):
            raise record
        assert isinstance(record, Record)
        return record, record.replay()

    def _read(self, label: str, how: str) -> str | None:
        """None is a step back, and nothing at all means that nobody remembers."""
        while True:
            line = self.learner.prompt.read(
                label, [*self.names, *map(str, self.game.verb_words.choices), *command_words(_COMMANDS)]
            )
            command, rest = command_in(line, _COMMANDS)
            if line.strip() in ("?", "？") or slug(line) in markers("not-known") or (command == "skip" and not rest):
                return ""
            if command is None or rest:
                return line
            if command == "quit":
                raise Quit
            if command in ("back", "undo"):
                return None
            self.screen.write(sentences([how, say("dispute.commands")]), QUIET)

    def _step_back(self) -> None:
        if self.moves:
            self.screen.write(say("dispute.taken-back", text=self.moves.pop()))
        elif self.answers:
            self.answers.popitem()

    def _holds(self, check: Callable[[], object]) -> bool:
        try:
            check()
        except Problem as problem:
            self.screen.write(complaint(problem, self.game))
        except Fault as fault:
            self.screen.write(fault.cause)
        else:
            return True
        return False

    def _ask(self, question: Question) -> None:
        name, seat = question
        self.screen.gap()
        how = say(f"dispute.ask.{name}", seat=seat, example=say(f"{self.game.id}.example-start"))
        self.screen.write(how)
        answer = self._read(say(f"dispute.prompt.{name}"), how)
        if answer is None:
            self._step_back()
            return
        self.answers[question] = answer
        if not self._holds(lambda: self._check(name, answer)):
            del self.answers[question]

    def _check(self, name: str, answer: str) -> None:
        if name == "turn" and not answer:
            raise Unreadable("dispute.turn-needed")
        self.judged()

    def _ask_for_move(self) -> bool:
        """True when there are no more."""
        how = say(
            "dispute.ask.moves", example=say(f"{self.game.id}.example-move", self.game, who=(*self.names, "1")[0])
        )
        if not self.moves:
            self.screen.gap()
            self.screen.write(how)
        line = self._read(say("dispute.prompt.move", number=len(self.moves) + 1), how)
        if line is None:
            self._step_back()
        elif line:
            self.moves.append(line)
            if not self._holds(self.judged):
                self.moves.pop()
        return line == "" and bool(self.moves)
