"""One sitting with the guide at one game: what it is given, and what it remembers."""

import json
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from engines import GAME_NAMES
from engines.core.facts import Problem
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.text.catalogue import say
from tutor.activities.guide.path import Thing
from tutor.activities.learner import Learner
from tutor.content.faults import Fault
from tutor.progress.memory import DAY
from tutor.progress.plans import Plan, as_text, read_plan
from tutor.progress.settings import change_settings, load_settings


class Means(NamedTuple):
    """What only the front end has. The pages are HTML. A house that `is_house_given` is this run's alone."""

    house_of: Callable[[Game[Any]], HouseRules]
    card_page: Callable[[Game[Any], HouseRules], str]
    survey_page: Callable[[Game[Any]], str]
    is_house_given: bool = False


def saved_plans() -> dict[str, Plan]:
    try:
        return {game: read_plan(plan) for game, plan in load_settings().plans.items() if game in GAME_NAMES}
    except Problem:
        # The front end has already warned of settings that cannot be used.
        return {}


def game_last_studied(learner: Learner) -> str | None:
    """That of the latest lesson, unless another has been chosen since."""
    latest = learner.clock.now() + DAY
    times = [(mark.time, mark.game) for mark in learner.store.bookmarks().values() if mark.game in GAME_NAMES]
    times += [(plan.chosen, game) for game, plan in saved_plans().items() if 0 < plan.chosen <= latest]
    return sorted(times, key=lambda pair: pair[0])[-1][1] if times else None


class Sitting:
    def __init__(self, learner: Learner, means: Means, game: Game[Any]) -> None:
        self.learner = learner
        self.means = means
        self.game = game
        self.house = means.house_of(game)
        self.plan = saved_plans().get(game.id, Plan())
        self.had_their_turn: set[Thing] = set()
        self.has_game_to_go_over = False
        self._has_warned = False

    @property
    def today(self) -> date:
        return date.fromtimestamp(self.learner.clock.now())

    @property
    def house_text(self) -> str:
        return json.dumps(self.game.write_house(self.house), sort_keys=True)

    def note(self, **changes: Any) -> None:
        """Change the plan. One that cannot be saved still holds for this sitting."""
        self.plan = self.plan._replace(**changes)
        written = {name: as_text(value) for name, value in changes.items()}
        try:
            change_settings(lambda settings: settings.plans.setdefault(self.game.id, {}).update(written))
        except (Problem, Fault):
            if not self._has_warned:
                self.learner.warn(say("guide.plan-not-saved"))
            self._has_warned = True

    def follow_the_saved_house(self) -> None:
        house = self.means.house_of(self.game)
        if house != self.house:
            self.house = house
            self.note(rules_changed=self.learner.clock.now())
