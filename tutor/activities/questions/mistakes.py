"""Mistakes from the learner's games, as scenarios that come back in a review."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from engines.core.facts import Problem, Unreadable
from engines.core.referee.analysis import Weighing
from engines.core.verdict import BEST, Verdict
from tutor.content.faults import Fault
from tutor.content.files import entries_of
from tutor.content.items.houses import Context
from tutor.content.items.scenarios import KEYS, Scenario, read_written, scenario_data
from tutor.content.saving.writing import to_yaml
from tutor.content.syntax.documents import Document, documents
from tutor.progress.games import Mistake
from tutor.progress.store import Store


def as_scenario(weighing: Weighing) -> Scenario:
    game = weighing.moment.table.game
    position = weighing.position
    return Scenario(game, position, BEST, game.judge(position, BEST))


def keep_mistake(store: Store, scenario: Scenario) -> None:
    """The answer is left out, since the strong player's may change."""
    data = {key: value for key, value in scenario_data(scenario, Context()).items() if key not in ("answer", "rule")}
    store.games.keep_mistake(scenario.game.id, to_yaml([data]))


def keep_decision(store: Store, weighing: Weighing) -> None:
    """Without weighing it again for an answer that is not kept."""
    verdict = Verdict([weighing.appraisal.best.move], ())
    keep_mistake(store, Scenario(weighing.moment.table.game, weighing.position, BEST, verdict))


def unmended(store: Store, games: Collection[str]) -> list[Mistake]:
    return [mistake for mistake in store.games.mistakes() if not mistake.mended and mistake.game in games]


def readable(mistakes: list[Mistake]) -> Iterator[tuple[Mistake, Scenario]]:
    for mistake in mistakes:
        with suppress(Fault, Problem):
            yield mistake, _as_kept(mistake.scenario)


def _as_kept(text: str) -> Scenario:
    """The position was met in play, so it is not asked whether play leads to it.

    A game that went on from a `start` may have dealt again a card that was remembered only as gone by.
    """
    document = next(documents(text, "", 0), None)
    if not isinstance(document, Document):
        raise Unreadable("file.position", text=text)
    written = read_written(entries_of(document, KEYS), Context())
    game = written.game
    position = game.settled(written.position)
    return Scenario(game, position, BEST, game.judge(position, BEST), stated=written.context.rules(game))
