"""A strategy weighs every move from one seat's position. Bots, hints, `best` and analysis are views of that."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from math import exp
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engines.core.advice.options import Option, options_sheet
from engines.core.advice.outcomes import DIGITS, Weighed, percent
from engines.core.facts import Fact, Rule, fact
from engines.core.seeded import SeededRandom
from engines.core.verdict import BestMoves, Move, Sheet, Verdict

P = TypeVar("P")
# Moves within this share of the margin are all named as the best.
_TIED = 0.1
_MOST_NAMED = 4
# With the learner's own move, that many rows fit on a small screen under a question.
_USUAL_ROWS = 4


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    STRONG = "strong"


class Unit(StrEnum):
    STAKES = "stakes"
    # The chance of winning the game.
    PERCENT = "percent"


class Appraisal(NamedTuple):
    """One move beside the best. `reasons` say why the best is better or, for a near tie, what the move achieves."""

    ranked: list[Weighed]
    played: Weighed
    is_near_enough: bool
    reasons: tuple[Fact, ...]

    @property
    def best(self) -> Weighed:
        return self.ranked[0]

    @property
    def loss(self) -> float:
        return self.best.value - self.played.value


def subject(move: Move, is_named: bool) -> Fact:
    """For a sentence about a move, which need not be named again if it is the only one being spoken of."""
    return fact("core.quoted-move", move=move) if is_named else fact("core.that-move")


def in_percent(chance: float) -> Fact:
    return fact("core.percent", number=percent(chance))


def compared_chances(better: Weighed, worse: Weighed) -> Fact:
    """For a game whose values are chances of winning."""
    ours = percent(better.value / 100)
    theirs = percent(worse.value / 100)
    return fact("core.best.chances", move=better.move, percent=ours, other=worse.move, other_percent=theirs)


class Strategy(ABC, Generic[P]):
    unit: ClassVar[Unit]
    # Moves that are worth this little less than the best are as good as it: the values are not finer than that.
    margin: ClassVar[float]
    # At each level, a move that is worth this much less than another is chosen 1/e times as often.
    looseness: ClassVar[Mapping[Level, float]]
    # The headings of `cells`.
    columns: ClassVar[tuple[Fact, ...]]

    @abstractmethod
    def weigh(self, position: P, verbs: Collection[str] | None = None, also: Move | None = None) -> list[Weighed]:
        """The legal moves with these verbs. Where they are too many, some stand for the rest, and `also` is added."""

    @abstractmethod
    def reasons(self, position: P, weighed: Weighed) -> tuple[Fact, ...]:
        """The facts behind one move's value."""

    @abstractmethod
    def difference(self, position: P, better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
        """Why one move beats another. The first fact's rule is the tip that it follows, if there is one."""

    @abstractmethod
    def cells(self, weighed: Weighed) -> tuple[Any, ...]:
        """A move's row among the options, ending in its value."""

    @abstractmethod
    def counts(self, weighed: Weighed) -> dict[str, Any]:
        """The figures beside a move's outcomes, for a program."""

    @abstractmethod
    def easy(self, position: P, rng: SeededRandom) -> Move:
        """The move of the baseline bot, which weighs nothing."""

    def beats(self, one: Weighed, other: Weighed) -> bool:
        """Is the one move never worse than the other, whatever the unseen cards are, and sometimes better?"""
        return False

    def may_show(self, position: P, tip: Rule) -> bool:
        """A quick look, before any weighing: might this position be an example of the tip?"""
        return True

    def bot_level_for(self, tip: Rule) -> Level:
        """Whose games the tip's examples are taken from. The easy bot is the quickest."""
        return Level.EASY

    def is_plain_case(self, best: Weighed, tempting: Weighed) -> bool:
        """Whether a learner could tell the two apart by the tip alone, without the strategy's finer reckoning."""
        return True

    def as_a_relative_sees_it(self, position: P) -> P:
        """The position, less what an ordinary player does not keep track of."""
        return position

    def allure(self, weighed: Weighed) -> float:
        """How good a move looks to a beginner."""
        return weighed.value

    def rank(self, position: P, verbs: Collection[str] | None = None, also: Move | None = None) -> list[Weighed]:
        """The best first. Of equal values, a move comes after any that beats it."""
        found = self.weigh(position, verbs, also)
        top = max(weighed.value for weighed in found)
        tied = [weighed for weighed in found if weighed.value == top]
        return sorted(found, key=lambda weighed: (-weighed.value, self._is_beaten(weighed, tied)))

    def _is_beaten(self, weighed: Weighed, rivals: Sequence[Weighed]) -> bool:
        return any(self.beats(rival, weighed) for rival in rivals)

    def is_good(self, weighed: Weighed, ranked: Sequence[Weighed]) -> bool:
        return ranked[0].value - weighed.value <= self.margin and not self._is_beaten(weighed, ranked)

    def choose(self, level: Level, position: P, verbs: Collection[str], rng: SeededRandom) -> Move:
        if level is Level.EASY:
            return self.easy(position, rng)
        seen = self.as_a_relative_sees_it(position) if level is Level.NORMAL else position
        ranked = self.rank(seen, verbs)
        sensible = [weighed for weighed in ranked if not self.beats(ranked[0], weighed)]
        return pick_loosely(sensible, self.looseness[level], rng).move

    def appraise(self, position: P, move: Move, verbs: Collection[str] | None = None) -> Appraisal:
        """`move` must be legal."""
        return self.appraise_among(position, move, self.rank(position, verbs, move))

    def appraise_among(self, position: P, move: Move, ranked: list[Weighed]) -> Appraisal:
        played = next(weighed for weighed in ranked if weighed.move == move)
        if self.is_good(played, ranked):
            return Appraisal(ranked, played, True, self.reasons(position, played))
        return Appraisal(ranked, played, False, self.difference(position, self._better_than(played, ranked), played))

    def _better_than(self, played: Weighed, ranked: Sequence[Weighed]) -> Weighed:
        """The best, unless the move is near enough to it and is wrong only because another beats it."""
        if ranked[0].value - played.value > self.margin:
            return ranked[0]
        return next(rival for rival in ranked if self.beats(rival, played))

    def tempting(self, position: P, ranked: Sequence[Weighed]) -> Weighed | None:
        """The wrong move that is most worth warning of: the easy bot's, or else the most alluring."""
        wrong = [weighed for weighed in ranked if not self.is_good(weighed, ranked)]
        if not wrong:
            return None
        easy = self.easy(position, SeededRandom("tempting"))
        for weighed in wrong:
            if weighed.move == easy:
                return weighed
        return max(wrong, key=self.allure)

    def best(self, position: P) -> Verdict:
        return self._best_of(position, self.rank(position))

    def _best_of(self, position: P, ranked: list[Weighed]) -> Verdict:
        top = ranked[0]
        good = [weighed for weighed in ranked if self.is_good(weighed, ranked)]
        answer = BestMoves(weighed.move for weighed in good if top.value - weighed.value <= self.margin * _TIED)
        answer.position = position
        tempting = self.tempting(position, ranked)
        if tempting:
            found = [*self.difference(position, self._better_than(tempting, ranked), tempting)]
            found += self.cost_of(tempting.move, top.value - tempting.value)
        else:
            found = [*self.reasons(position, top)]
        near = [weighed.move for weighed in good if weighed.move not in answer]
        if near:
            found.append(fact("core.best.near", moves=near[:_MOST_NAMED], margin=self.amount(self.margin)))
        return Verdict(answer, tuple(found))

    def cost_of(self, move: Move, loss: float) -> tuple[Fact, ...]:
        """Nothing for a loss within the margin: that move is wrong for a certain reason, and not for its size."""
        return (fact("core.best.costs", move=move, amount=self.amount(loss)),) if loss > self.margin else ()

    def options(self, position: P) -> Verdict:
        """It is `best`, with every move laid out."""
        ranked = self.rank(position)
        best = self._best_of(position, ranked)
        best.answer.options = self.laid_out(ranked)
        return best._replace(sheets=(self.sheet(ranked, most=None),))

    def laid_out(self, ranked: Sequence[Weighed]) -> list[Option]:
        return [
            Option(
                weighed=weighed,
                loss=ranked[0].value - weighed.value,
                is_good=self.is_good(weighed, ranked),
                figures=self.counts(weighed),
                cells=self.cells(weighed),
            )
            for weighed in ranked
        ]

    def sheet(self, ranked: Sequence[Weighed], own: Move | None = None, most: int | None = _USUAL_ROWS) -> Sheet:
        return options_sheet(self.laid_out(ranked), self.columns, own, most)

    def amount(self, value: float) -> Fact:
        return fact(f"core.unit.{self.unit}", amount=f"{value:.1f}")


def pick_loosely(ranked: Sequence[Weighed], looseness: float, rng: SeededRandom) -> Weighed:
    """Near ties are mixed, so that a player cannot be read."""
    if not looseness:
        return ranked[0]
    shares = [round(exp((weighed.value - ranked[0].value) / looseness), DIGITS) for weighed in ranked]
    left = rng.fraction() * sum(shares)
    for weighed, share in zip(ranked, shares, strict=True):
        left -= share
        if left < 0:
            return weighed
    return ranked[0]
