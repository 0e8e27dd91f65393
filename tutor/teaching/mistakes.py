"""Mistakes from the learner's games, as scenarios that come back in a review."""

from collections.abc import Collection, Iterator

from engines import load_game
from engines.core.analysis import Weighing
from engines.core.verdict import Ask
from tutor.content.files import Stretch, read_stretch
from tutor.content.houses import Context
from tutor.content.scenarios import Scenario, scenario_data
from tutor.content.writing import to_yaml
from tutor.progress.games import Mistake
from tutor.progress.store import Store

BEST = Ask("best")


def as_scenario(weighing: Weighing) -> Scenario:
    game, position = load_game(weighing.moment.table.game.id), weighing.position
    return Scenario(game, position, BEST, game.judge(position, BEST))


def keep_mistake(store: Store, scenario: Scenario) -> None:
    """The answer is left out, since the strong player's may change."""
    data = {key: value for key, value in scenario_data(scenario, Context()).items() if key not in ("answer", "rule")}
    store.games.keep_mistake(scenario.game.id, to_yaml([data]))


def unmended(store: Store, games: Collection[str]) -> list[Mistake]:
    return [mistake for mistake in store.games.mistakes() if not mistake.mended and mistake.game in games]


def readable(mistakes: list[Mistake]) -> Iterator[tuple[Mistake, Scenario]]:
    for mistake in mistakes:
        items = [item for item, _ in read_stretch(Stretch("", mistake.scenario, Context()))]
        if items and isinstance(items[0], Scenario):
            yield mistake, items[0]
