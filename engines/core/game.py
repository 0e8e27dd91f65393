"""A game is its judge, and whichever of the optional parts it has."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from engines.core.facts import Problem, fact
from engines.core.judging.judge import Judge, Kind, Question
from engines.core.judging.notation import P
from engines.core.parsing.seats import require_players
from engines.core.parts import BUILT_ON, Exam, Part, Parts, Play
from engines.core.verdict import Ask, Change, Move, Verdict
from engines.text.names import seated

if TYPE_CHECKING:
    from engines.core.advice.strategy import Strategy
    from engines.core.exercises.drafts import Maker
    from engines.core.play.signs import Focusing
    from engines.core.play.state import Setup
    from engines.core.play.table import Table
    from engines.core.referee.remembered import Remembered
    from engines.core.scoring.tally import Tally
    from engines.core.survey.probes import Survey

T = TypeVar("T")


class Game(Judge[P]):
    """Whatever belongs to a part that the game lacks raises a `Problem` that says so."""

    parts = Parts()

    def has(self, part: Part) -> bool:
        """Asking loads nothing."""
        return all(getattr(self.parts, needed) for needed in (part, *BUILT_ON.get(part, ())))

    def require(self, *parts: Part) -> None:
        for part in parts:
            if not self.has(part):
                raise Problem(f"core.lacks.{part}", name=fact(f"{self.id}.name"))

    def _loaded(self, part: Part, load: Callable[[], T] | None) -> T:
        self.require(part)
        assert load is not None
        return load()

    @property
    def usual_players(self) -> int:
        """How many sit down when nobody says."""
        return self.players[0]

    @cached_property
    def _play(self) -> Play:
        return self._loaded(Part.PLAY, self.parts.play)

    @property
    def table_type(self) -> type[Table[P]]:
        return self._play.table_type

    @property
    def focusing(self) -> Focusing:
        return self._play.focusing

    def calls(self, position: P) -> list[Move]:
        return self._play.calls(position)

    def pointed_at(self, position: P, cards: tuple[str, ...], call: Move | None) -> Move:
        return self._play.pointed_at(position, cards, call)

    @cached_property
    def remembered_type(self) -> type[Remembered[P]]:
        return self._loaded(Part.DISPUTES, self.parts.disputes)

    def table(self, setup: Setup) -> Table[P]:
        table_type = self.table_type if setup.start is None else self.remembered_type
        try:
            require_players(setup.players, self.players[0], self.players[-1])
        except Problem as problem:
            raise problem.at("players") from None
        with seated(setup.names):
            return table_type.begun(self, setup)

    @cached_property
    def _strategy(self) -> Strategy[P]:
        return self._loaded(Part.ADVICE, self.parts.advice)

    def strategy(self) -> Strategy[P]:
        return self._strategy

    @cached_property
    def questions(self) -> dict[str, Question]:
        questions = list(self.own_questions)
        if self.has(Part.ADVICE):
            questions.append(Question("best", Kind.BEST, self._best, is_near_enough=self._is_near_enough))
            questions.append(Question("options", Kind.BEST, self._options, is_near_enough=self._is_near_enough))
        return {question.name: question for question in questions}

    def _best(self, position: P) -> Verdict:
        return self.strategy().best(position)

    def _options(self, position: P) -> Verdict:
        return self.strategy().options(position)

    def _is_near_enough(self, position: P, move: Move) -> bool:
        return self.strategy().appraise(position, move).is_near_enough

    def drill_makers(self, house: Any) -> Mapping[str, Maker]:
        makers_for = self._loaded(Part.DRILLS, self.parts.drills)
        return makers_for(house)

    def neighbours(self, position: P, ask: Ask) -> Iterator[Change]:
        neighbours_of = self._loaded(Part.CONTRAST, self.parts.contrast)
        return neighbours_of(position, ask)

    @cached_property
    def exam(self) -> Exam:
        return self._loaded(Part.EXAM, self.parts.exam)

    @cached_property
    def tally(self) -> Tally:
        return self._loaded(Part.SCOREKEEPING, self.parts.scorekeeping)

    @cached_property
    def survey(self) -> Survey:
        return self._loaded(Part.SURVEY, self.parts.survey)
