"""The questions that tell one table from another, and what follows from the answers. The judge marks them all."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from engines.core.game import Game
from engines.core.judging.answers import compare
from engines.core.judging.house import HouseRules
from engines.core.survey.inference import Claim, outcome
from engines.core.verdict import Verdict


class Query(NamedTuple):
    """A probe, read. `number` is its place on the printed sheet."""

    number: int
    id: str
    claim: Claim
    topic: tuple[str, ...]
    confirms: bool

    def __hash__(self) -> int:
        return self.number


@cache
def queries(game: Game[Any]) -> list[Query]:
    probes = [(topic, probe) for topic in game.survey.topics for probe in topic.probes]
    found = []
    first_examples = [(topic, probe) for topic, probe in probes if not probe.confirms]
    confirming = [(topic, probe) for topic, probe in probes if probe.confirms]
    for number, (topic, probe) in enumerate(first_examples + confirming, 1):
        claim = Claim(game.position_as_written(probe.draft.fields), game.read_ask(probe.draft.ask), None)
        found.append(Query(number, probe.id, claim, topic.options, probe.confirms))
    return found


def answer_under(game: Game[Any], query: Query, house: HouseRules) -> Any:
    """None where the position cannot arise."""
    found = outcome(game, query.claim, house)
    return found.answer if isinstance(found, Verdict) else None


@cache
def _ways_to_play(game: Game[Any], topic: tuple[str, ...]) -> dict[HouseRules, dict[Query, Any]]:
    """Each way to play a topic, with its answers."""
    settings = product(*(game.options[name].choices for name in topic))
    houses = dict.fromkeys(game.read_house(dict(zip(topic, values, strict=True))).normal() for values in settings)
    asked = [query for query in queries(game) if query.topic == topic]
    return {house: {query: answer_under(game, query, house) for query in asked} for house in houses}


class Inquiry:
    """What the answers so far say of a table. Where they say nothing, it is taken to play as `start` does."""

    def __init__(self, game: Game[Any], start: HouseRules) -> None:
        self.game = game
        self.start = start
        self.answers: dict[Query, Any] = {}
        self.prices: dict[str, str] = {}

    @property
    def has_answers(self) -> bool:
        return bool(self.answers or self.prices)

    def _fitting(self, topic: tuple[str, ...], answers: dict[Query, Any]) -> list[HouseRules]:
        def agrees(query: Query, answer: Any) -> bool:
            return answer is not None and compare(self.game, query.claim.ask, answers[query], answer).right

        return [
            house
            for house, own in _ways_to_play(self.game, topic).items()
            if all(agrees(query, answer) for query, answer in own.items() if query in answers)
        ]

    def possible_answers(self, query: Query) -> set[Any]:
        """Given those so far. There are none if the position cannot arise at this table."""
        ways = _ways_to_play(self.game, query.topic)
        return {ways[house][query] for house in self._fitting(query.topic, self.answers)} - {None}

    def to_ask(self) -> Iterator[Query]:
        """Each question that is worth asking, given the answers that have been recorded when it comes up."""
        for query in queries(self.game):
            possible = self.possible_answers(query)
            usual = _ways_to_play(self.game, query.topic)[self.game.default_house][query]
            if len(possible) > 1 or (query.confirms and possible - {usual}):
                yield query

    def fits(self, query: Query, answer: Any) -> bool:
        return bool(self._fitting(query.topic, {**self.answers, query: answer}))

    def at_odds_with(self, query: Query, answer: Any) -> list[Query]:
        """The earlier answers that must go if this one is to stand; none if no table gives it at all."""
        if not self._fitting(query.topic, {query: answer}):
            return []
        kept = {query: answer}
        dropped = []
        for earlier, said in self.answers.items():
            if self._fitting(query.topic, {**kept, earlier: said}):
                kept[earlier] = said
            else:
                dropped.append(earlier)
        return dropped

    def read_price(self, name: str, text: str) -> dict[str, str]:
        """The house rules that this answer sets, as they are written. Raises `Problem`."""
        game = self.game
        extras = game.survey.extras
        rules = extras.read(text) if extras and extras.option == name else {name: text}
        told = game.read_house(dict(rules), self.house())
        return {rule: game.options[rule].written(told) for rule in rules}

    def house(self) -> HouseRules:
        game = self.game
        written = dict(self.prices)
        for topic in game.survey.topics:
            fitting = self._fitting(topic.options, self.answers)
            nearest = min(fitting, key=lambda house: len(game.write_house(house, self.start).keys() & topic.options))
            written |= {name: game.options[name].written(nearest) for name in topic.options}
        return game.read_house(dict(written), self.start).normal()

    def matters(self, name: str) -> bool:
        """False for a house rule that makes no difference at this table, such as the treasure's fan without one."""
        house = self.house()
        others = self.game.options[name].others(house)
        return not others or any(other.normal() != house for other in others)

    def open(self) -> list[str]:
        """The house rules that the answers do not settle."""
        game = self.game
        unsettled = []
        for topic in game.survey.topics:
            fitting = self._fitting(topic.options, self.answers)
            for name in topic.options:
                values = {game.options[name].written(house) for house in fitting}
                if len(values) > 1:
                    unsettled.append(name)
        unasked = [name for name in game.survey.asked_outright if name not in self.prices]
        return unsettled + list(filter(self.matters, unasked))
