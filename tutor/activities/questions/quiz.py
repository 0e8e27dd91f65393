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
from tutor.activities.views.elements import GAP, Note, Tone
from tutor.content.items.choices import Choice
from tutor.content.items.scenarios import Scenario
from tutor.content.staging import Askable, Staged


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
            reply = yield from self._question(found[at], at).script()
            if reply in (Reply.RIGHT, Reply.WRONG):
                self.replies.setdefault(at, reply)
            at = max(at - 1, 0) if reply is Reply.BACK else at + 1

    def _question(self, exercise: Askable, at: int) -> Activity[Reply]:
        learner = self.learner
        aside = say("app.count", name=say(f"{exercise.game.id}.short-name"), number=at + 1, count=self.count)
        if isinstance(exercise, Choice):
            return ChoiceQuestion(learner, exercise, aside, seed_or_new(None))
        if isinstance(exercise, Staged):
            return PlayingThrough(learner, exercise, aside, self.source)
        return Question(learner, exercise, aside, partial(record, learner, exercise, self.source))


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
