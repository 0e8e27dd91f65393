"""Fresh positions on a rule's edge. A game's makers propose them, and the judge has the last word."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from engines.core.exercises.drafts import Draft
from engines.core.exercises.tip_drills import examples
from engines.core.facts import Impossible, Problem
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.seeded import SeededRandom
from engines.core.verdict import Ask, Verdict

_BEST = Ask("best")
_PATIENCE = 150
_MOST_TRIES = 3000


class Drill(NamedTuple):
    rule: str
    position: Any
    ask: Ask
    verdict: Verdict


def drills(game: Game[Any], rule: str, rng: SeededRandom, house: HouseRules | None = None) -> Iterator[Drill]:
    """An endless run of positions that `rule` decides, with no answer much commoner than the rest."""
    tip = next((tip for tip in game.tips if tip.id == rule), None)
    if tip:
        for example in examples(game, tip, rng, house or game.default_house):
            yield Drill(rule, example.position, _BEST, game.judge(example.position, _BEST))
    make = game.drill_makers(house or game.default_house)[rule]
    seen: set[str] = set()
    answers: Counter[str] = Counter()
    while True:
        # The answer that is ahead is barred; a coin decides the rest, so that there is no pattern to learn.
        total = answers.total()
        barred = {answer for answer, count in answers.items() if 2 * count - total >= 2}
        barred = barred or {str(rng.chance())}
        fallback = None
        for attempt in range(_MOST_TRIES):
            if fallback and attempt > _PATIENCE:
                break
            drill = _judged(game, rule, make(rng), house)
            if drill is None:
                continue
            if str(drill.verdict.answer) in barred:
                fallback = fallback or drill
                continue
            fallback = drill
            if repr(drill[1:3]) not in seen:
                break
        if fallback is None:
            raise Impossible("core.no-drill", rule=rule)
        seen.add(repr(fallback[1:3]))
        answers[str(fallback.verdict.answer)] += 1
        yield fallback


def _judged(game: Game[Any], rule: str, proposal: Draft, house: HouseRules | None) -> Drill | None:
    try:
        position = game.read_position(proposal.fields, house)
        ask = game.read_ask(proposal.ask)
        verdict = game.judge(position, ask)
    except Problem:
        return None
    return Drill(rule, position, ask, verdict) if rule in verdict.rules else None
