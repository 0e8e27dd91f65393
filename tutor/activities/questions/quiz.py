"""A run of questions that is not a lesson: a quiz, a drill or a review."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import cycle
from typing import Any

from engines.core.exercises.drills import drills
from engines.core.facts import Impossible
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.seeded import SeededRandom
from engines.text.catalogue import say
from tutor.activities.activity import Activity, Quit, Script, Working
from tutor.activities.learner import Learner
from tutor.activities.options import seed_or_new
from tutor.activities.play_throughs.playing_through import PlayingThrough
from tutor.activities.questions.ahead import finder, found_ahead
from tutor.activities.questions.choice import ChoiceQuestion
from tutor.activities.questions.question import Question, Reply, record
from tutor.activities.views.elements import GAP, Elements, Note, Tone, Verbatim
from tutor.content.items.choices import Choice
from tutor.content.items.scenarios import Scenario
from tutor.content.results import Result, Try
from tutor.content.staging import Askable, Staged
from tutor.progress.memory import Grade


def fresh_scenarios(game: Game[Any], rules: Sequence[str], seed: int | str, house: HouseRules) -> Iterator[Scenario]:
    """New positions without end, going round the rules in a shuffled order."""
    runs = [drills(game, rule, SeededRandom(seed, rule), house) for rule in SeededRandom(seed).shuffled(rules)]
    for drill in map(next, cycle(runs)):
        yield Scenario(game, drill.position, drill.ask, drill.verdict, (drill.rule,))


def fresh_scenario(game: Game[Any], rule: str, seed: int | str, house: HouseRules) -> Scenario | None:
    """None for a tip that never clearly applies under these house rules."""
    try:
        return next(fresh_scenarios(game, [rule], seed, house))
    except Impossible:
        return None


class Quiz(Activity[dict[int, Reply]]):
    """Its result is the first answer to each question, by its place from 0. `source` is stored with each answer."""

    def __init__(self, learner: Learner, scenarios: Iterable[Askable], count: int, source: str) -> None:
        super().__init__(learner)
        self.scenarios = iter(scenarios)
        self.count = count
        self.source = source
        self.replies: dict[int, Reply] = {}
        # By the question's place and, in a play-through, the stop's.
        self.first_tries: dict[tuple[int, int], Try] = {}

    def script(self) -> Script[dict[int, Reply]]:
        with suppress(Quit):
            yield from self._ask_all()
        right = sum(reply is Reply.RIGHT for reply in self.replies.values())
        yield GAP
        yield Note(say("app.score", right=right, count=len(self.replies)))
        return self.replies

    def _ask_all(self) -> Script[None]:
        found: list[Askable] = []
        at = 0
        while at < self.count:
            if at == len(found):
                yield Working(say("waiting.questions"))
                found.append(next(self.scenarios))
            reply = yield from self._ask(found[at], at)
            if reply in (Reply.RIGHT, Reply.WRONG):
                self.replies.setdefault(at, reply)
            at = max(at - 1, 0) if reply is Reply.BACK else at + 1

    def _ask(self, exercise: Askable, at: int) -> Script[Reply]:
        learner = self.learner
        aside = say("app.count", name=say(f"{exercise.game.id}.short-name"), number=at + 1, count=self.count)
        if isinstance(exercise, Choice):
            return ChoiceQuestion(learner, exercise, aside, seed_or_new(None), partial(self._note, at)).script()
        if isinstance(exercise, Staged):
            return self._play(PlayingThrough(learner, exercise, aside, self.source), at)
        return Question(learner, exercise, aside, partial(self._save, exercise, at)).script()

    def _note(self, at: int, is_right: bool, rule: str | None = None) -> None:
        self.first_tries.setdefault((at, 0), Try(is_right, rule))

    def _save(self, scenario: Scenario, at: int, grade: Grade) -> None:
        self._note(at, grade is not Grade.WRONG, scenario.main_rule)
        record(self.learner, scenario, self.source, grade)

    def _play(self, story: PlayingThrough, at: int) -> Script[Reply]:
        try:
            return (yield from story.script())
        finally:
            for stop, tried in story.first_tries.items():
                self.first_tries.setdefault((at, stop), tried)


def _questions_in(exercise: Askable) -> int:
    return exercise.through.asked if isinstance(exercise, Staged) else 1


class QuizForAClub(Activity[None]):
    """It ends with the line that its page would give, however early it is stopped."""

    def __init__(self, learner: Learner, scenarios: Sequence[Askable], person: str, quiz_name: str) -> None:
        super().__init__(learner)
        self.quiz = Quiz(learner, scenarios, len(scenarios), "quiz")
        self.asked = sum(map(_questions_in, scenarios))
        self.person = person
        self.quiz_name = quiz_name

    def script(self) -> Script[None]:
        try:
            yield from self.quiz.script()
        except KeyboardInterrupt:
            yield from self._send_back()
            raise
        yield from self._send_back()

    def _send_back(self) -> Elements:
        tries = [tried for _, tried in sorted(self.quiz.first_tries.items())]
        result = Result.of(self.person, self.quiz_name, tries, self.asked, self.learner.clock.now())
        replies = list(self.quiz.replies.values())
        yield GAP
        if (result.right, result.asked) != (replies.count(Reply.RIGHT), len(replies)):
            yield Note(say("results.how-counted", right=result.right, count=result.asked), Tone.QUIET)
        yield Note(say("page.send"))
        yield Verbatim(result.line + "\n")


class Drill(Activity[None]):
    def __init__(
        self, learner: Learner, game: Game[Any], rules: Sequence[str], house: HouseRules, count: int, seed: int
    ) -> None:
        super().__init__(learner)
        self.scenarios = fresh_scenarios(game, rules, seed, house)
        self.is_slow = any(tip.id in rules for tip in game.tips)
        self.count = count
        self.seed = seed

    def script(self) -> Script[None]:
        with finder() as worker:
            scenarios = found_ahead(worker, self.scenarios, self.count) if self.is_slow else self.scenarios
            yield from Quiz(self.learner, scenarios, self.count, "drill").script()
        yield Note(say("app.drill.seed", seed=self.seed), Tone.QUIET)
