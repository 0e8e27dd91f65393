"""A run of questions that is not a lesson: a quiz, a drill or a review."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from typing import Any

from engines.core.exercises.drills import drills
from engines.core.facts import Impossible
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.seeded import SeededRandom
from engines.text.catalogue import say
from tutor.activities.questions.question import Learner, Reply, ask
from tutor.content.items.scenarios import Scenario
from tutor.terminal.prompt import Quit
from tutor.terminal.waiting import waiting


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


def practise(learner: Learner, scenarios: Iterator[Scenario], count: int, source: str) -> dict[int, Reply]:
    """Returns the first answer to each question, by its number from 0."""
    asked: list[Scenario] = []
    replies: dict[int, Reply] = {}
    at = 0
    try:
        while at < count:
            with waiting(say("waiting.questions")):
                asked += islice(scenarios, max(at + 1 - len(asked), 0))
            scenario = asked[at]
            aside = say("app.count", name=say(f"{scenario.game.id}.short-name"), number=at + 1, count=count)
            reply = ask(learner, scenario, aside, partial(learner.record, scenario, source))
            if reply in (Reply.RIGHT, Reply.WRONG):
                replies.setdefault(at, reply)
            at = max(at - 1, 0) if reply is Reply.BACK else at + 1
    except Quit:
        learner.screen.pause = None
    learner.screen.gap()
    learner.screen.write(
        say("app.score", right=sum(reply is Reply.RIGHT for reply in replies.values()), count=len(replies))
    )
    return replies
