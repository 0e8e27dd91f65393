"""Fresh positions on a rule's edge. A game's makers propose them, and the judge has the last word."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from engines.core.exercises.drafts import Draft
from engines.core.exercises.tip_drills import examples
from engines.core.facts import Impossible, Problem, Rule, rule_named
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.seeded import SeededRandom
from engines.core.verdict import BEST, Ask, Verdict

_PATIENCE = 150
_MOST_TRIES = 3000


class Drill(NamedTuple):
    rule: str
    position: Any
    ask: Ask
    verdict: Verdict

    @property
    def fingerprint(self) -> str:
        return repr((self.position, self.ask))


def drills(game: Game[Any], rule: str, rng: SeededRandom, house: HouseRules | None = None) -> Iterator[Drill]:
    """An endless run of positions that `rule` decides, with no answer much commoner than the rest."""
    house = house or game.default_house
    for tip in game.tips:
        if tip.id == rule:
            return _tip_drills(game, tip, rng, house)
    return _rule_drills(game, rule, rng, house)


def _tip_drills(game: Game[Any], tip: Rule, rng: SeededRandom, house: HouseRules) -> Iterator[Drill]:
    for example in examples(game, tip, rng, house):
        yield Drill(tip.id, example.position, BEST, game.judge(example.position, BEST))


def _rule_drills(game: Game[Any], rule: str, rng: SeededRandom, house: HouseRules) -> Iterator[Drill]:
    make = game.drill_makers(house)[rule]
    seen: set[str] = set()
    answers: Counter[str] = Counter()
    while True:
        barred = _barred(answers, rng)
        tries = (_judged(game, rule, make(rng), house) for _ in range(_MOST_TRIES))
        drill = _freshest(tries, barred, seen)
        if drill is None:
            raise Impossible("core.no-drill", rule=rule_named(rule))
        seen.add(drill.fingerprint)
        answers[str(drill.verdict.answer)] += 1
        yield drill


def _barred(answers: Counter[str], rng: SeededRandom) -> set[str]:
    """The answer that is ahead. With none ahead a coin decides, so that there is no pattern to learn."""
    total = answers.total()
    ahead = {answer for answer, count in answers.items() if count - (total - count) >= 2}
    return ahead or {str(rng.chance())}


def _freshest(tries: Iterator[Drill | None], barred: set[str], seen: set[str]) -> Drill | None:
    """The first that is new and not barred. Failing that, a repeat is better than a barred answer."""
    fallback = None
    for attempt, drill in enumerate(tries):
        if drill and str(drill.verdict.answer) in barred:
            fallback = fallback or drill
        elif drill and drill.fingerprint in seen:
            fallback = drill
        elif drill:
            return drill
        if fallback and attempt >= _PATIENCE:
            break
    return fallback


def _judged(game: Game[Any], rule: str, proposal: Draft, house: HouseRules) -> Drill | None:
    try:
        position = game.read_position(proposal.fields, house)
        ask = game.read_ask(proposal.ask)
        verdict = game.judge(position, ask)
    except Problem:
        return None
    return Drill(rule, position, ask, verdict) if rule in verdict.rules else None
