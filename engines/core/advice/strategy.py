"""A strategy values every move from one seat's position. Bots, hints, `best` and analysis are views of that."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from math import exp
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engines.core.facts import Fact, Rule, fact
from engines.core.seeded import SeededRandom
from engines.core.verdict import BestMoves, Move, Verdict

P = TypeVar("P")
# Machines differ in a float's last digits, which must never decide between two moves.
_DIGITS = 4
# Moves within this share of the margin are all named as the best.
_TIED = 0.1
_MOST_NAMED = 4


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    STRONG = "strong"


class Unit(StrEnum):
    STAKES = "stakes"
    # The chance of winning the game.
    PERCENT = "percent"


class Weighed(NamedTuple):
    """`figures` are the game's own numbers behind the value."""

    move: Move
    value: float
    figures: Any


class Appraisal(NamedTuple):
    """One move beside the best. `reasons` say why the best is better or, for a near tie, what the move achieves."""

    best: Weighed
    played: Weighed
    is_near_enough: bool
    reasons: tuple[Fact, ...]
    choices: int

    @property
    def loss(self) -> float:
        return self.best.value - self.played.value


def subject(move: Move, is_named: bool) -> Fact:
    """For a sentence about a move, which need not be named again if it is the only one being spoken of."""
    return fact("core.quoted-move", move=move) if is_named else fact("core.that-move")


def percent(chance: float) -> int:
    """An estimate is never told as a certainty."""
    rounded = round(100 * chance)
    return min(max(rounded, 1), 99) if 0 < chance < 1 else rounded


class Strategy(ABC, Generic[P]):
    unit: ClassVar[Unit]
    # Moves that are worth this little less than the best are as good as it: the values are not finer than that.
    margin: ClassVar[float]
    # At each level, a move that is worth this much less than another is chosen 1/e times as often.
    looseness: ClassVar[Mapping[Level, float]]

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
    def easy(self, position: P, rng: SeededRandom) -> Move:
        """The move of the baseline bot, which weighs nothing."""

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

    def rank(self, position: P, verbs: Collection[str] | None = None, also: Move | None = None) -> list[Weighed]:
        """The best first."""
        unranked = self.weigh(position, verbs, also)
        rounded = [weighed._replace(value=round(weighed.value, _DIGITS)) for weighed in unranked]
        return sorted(rounded, key=lambda weighed: -weighed.value)

    def choose(self, level: Level, position: P, verbs: Collection[str], rng: SeededRandom) -> Move:
        if level is Level.EASY:
            return self.easy(position, rng)
        seen = self.as_a_relative_sees_it(position) if level is Level.NORMAL else position
        return pick_loosely(self.rank(seen, verbs), self.looseness[level], rng).move

    def appraise(self, position: P, move: Move, verbs: Collection[str] | None = None) -> Appraisal:
        """`move` must be legal."""
        ranked = self.rank(position, verbs, move)
        best = ranked[0]
        played = next(weighed for weighed in ranked if weighed.move == move)
        if best.value - played.value <= self.margin:
            return Appraisal(best, played, True, self.reasons(position, played), len(ranked))
        return Appraisal(best, played, False, self.difference(position, best, played), len(ranked))

    def allure(self, weighed: Weighed) -> float:
        """How good a move looks to a beginner."""
        return weighed.value

    def tempting(self, position: P, ranked: Sequence[Weighed]) -> Weighed | None:
        """The wrong move that is most worth warning of: the easy bot's, or else the most alluring."""
        wrong = [weighed for weighed in ranked if ranked[0].value - weighed.value > self.margin]
        if not wrong:
            return None
        easy = self.easy(position, SeededRandom("tempting"))
        for weighed in wrong:
            if weighed.move == easy:
                return weighed
        return max(wrong, key=self.allure)

    def best(self, position: P) -> Verdict:
        ranked = self.rank(position)
        top = ranked[0]
        tempting = self.tempting(position, ranked)
        answer = BestMoves(weighed.move for weighed in ranked if top.value - weighed.value <= self.margin * _TIED)
        answer.position = position
        found = list(self.difference(position, top, tempting) if tempting else self.reasons(position, top))
        if tempting:
            found.append(fact("core.best.costs", move=tempting.move, amount=self.amount(top.value - tempting.value)))
        near = [weighed.move for weighed in ranked[len(answer) :] if top.value - weighed.value <= self.margin]
        if near:
            found.append(fact("core.best.near", moves=near[:_MOST_NAMED], margin=self.amount(self.margin)))
        return Verdict(answer, tuple(found))

    def amount(self, value: float) -> Fact:
        return fact(f"core.unit.{self.unit}", amount=f"{value:.1f}")


def pick_loosely(ranked: Sequence[Weighed], looseness: float, rng: SeededRandom) -> Weighed:
    """Near ties are mixed, so that a player cannot be read."""
    if not looseness:
        return ranked[0]
    shares = [round(exp((weighed.value - ranked[0].value) / looseness), _DIGITS) for weighed in ranked]
    left = rng.fraction() * sum(shares)
    for weighed, share in zip(ranked, shares, strict=True):
        left -= share
        if left < 0:
            return weighed
    return ranked[0]
