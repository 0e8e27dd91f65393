"""A review: new positions for the rules that are due, and the mistakes from the learner's games."""

import json
import time
from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parts import Part
from engines.text.catalogue import say
from tutor.activities.activity import Activity, Script, Working
from tutor.activities.learner import Learner
from tutor.activities.questions.mistakes import readable, unmended
from tutor.activities.questions.question import Reply
from tutor.activities.questions.quiz import Quiz, fresh_scenario
from tutor.activities.views.elements import Note
from tutor.progress.memory import Memory
from tutor.progress.store import REVIEW

Houses = Mapping[Game[Any], HouseRules]


class Scheduled(NamedTuple):
    game: Game[Any]
    rule: str
    house: HouseRules
    due: float


def _house_of_the_miss(game: Game[Any], memory: Memory) -> HouseRules | None:
    try:
        return game.read_house(json.loads(memory.missed_under)) if memory.missed_under else None
    except (ValueError, TypeError):
        return None


def schedule(memories: Mapping[str, Memory], usual: Houses, as_missed: bool = True) -> list[Scheduled]:
    """Every rule that has been answered, is played and can be drilled, the soonest due first.

    With `as_missed`, one that was missed comes back under the house rules that it was missed under.
    """
    found = []
    for game, usual_house in usual.items():
        if not game.has(Part.DRILLS):
            continue
        for rule in game.rules + game.tips:
            memory = memories.get(rule.id)
            if memory is None:
                continue
            missed_under = _house_of_the_miss(game, memory) if as_missed else None
            house = missed_under if missed_under and missed_under.plays(rule) else usual_house
            if house.plays(rule):
                found.append(Scheduled(game, rule.id, house, memory.due))
    return sorted(found, key=lambda scheduled: scheduled.due)


class Review(Activity[None]):
    def __init__(self, learner: Learner, houses: Houses, count: int, seed: int, as_missed: bool = True) -> None:
        super().__init__(learner)
        self.houses = houses
        self.count = count
        self.seed = seed
        self.as_missed = as_missed

    def script(self) -> Script[None]:
        store = self.learner.store
        known = schedule(store.memories(), self.houses, self.as_missed)
        due = [scheduled for scheduled in known if scheduled.due <= self.learner.clock.now()][: self.count]
        waiting = unmended(store, [game.id for game in self.houses])
        own = list(islice(readable(waiting), self.count - len(due)))
        if not (due or own):
            yield Note(_nothing_due(known, has_answered=self._has_answered()))
            return
        work = Working(say("waiting.questions"))
        yield work
        made = [fresh_scenario(item.game, item.rule, self.seed, item.house) for item in work.through(due, len(due))]
        fresh = [scenario for scenario in made if scenario]
        scenarios = fresh + [scenario for _, scenario in own]
        replies = yield from Quiz(self.learner, scenarios, len(scenarios), REVIEW).script()
        for at, (mistake, _) in enumerate(own, len(fresh)):
            if replies.get(at) is Reply.RIGHT:
                store.games.mend(mistake)

    def _has_answered(self) -> bool:
        memories = self.learner.store.memories()
        return any(rule.id in memories for game in self.houses for rule in game.rules)


def _nothing_due(known: list[Scheduled], has_answered: bool) -> str:
    if not known:
        return say("app.review.nothing-to-drill" if has_answered else "app.review.nothing-yet")
    return say("app.review.nothing-due", when=time.strftime("%Y-%m-%d %H:%M", time.localtime(known[0].due)))
