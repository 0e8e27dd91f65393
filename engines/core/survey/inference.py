"""Working out house rules from what a table says of some positions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from engines.core.effort import Effort, Progress
from engines.core.facts import Fact, Problem
from engines.core.judging.house import HouseRules
from engines.core.judging.judge import Judge
from engines.core.judging.marking import claim_holds
from engines.core.parsing.values import Raw
from engines.core.survey.best_fit import best_house, expected_effort
from engines.core.survey.consulting import Settings, consulted, noting_house, settings_of
from engines.core.survey.evidence import JUDGING, Evidence, Trial
from engines.core.verdict import Ask, Verdict

# A usual claim is no more work for the judge than so many of its plain questions.
_PLAIN_QUESTIONS = 10


class Claim(NamedTuple):
    """An answer that someone gives. The position is as written; `stated` house rules hold for it whatever is tried."""

    position: Any
    ask: Ask
    answer: Any
    stated: Mapping[str, Raw] = {}


class Inference(NamedTuple):
    """`open` names the house rules on which the claims are silent, and `unexplained` counts claims from 0."""

    house: HouseRules
    open: list[str]
    unexplained: list[int]


def outcome(game: Judge[Any], claim: Claim, house: HouseRules) -> Verdict | Fact:
    """The verdict under these house rules, or why there is none."""
    return _judged(game, claim, game.read_house(dict(claim.stated), house))


def _judged(game: Judge[Any], claim: Claim, house: HouseRules) -> Verdict | Fact:
    try:
        return game.judge(game.settled(claim.position._replace(house=house)), claim.ask)
    except Problem as problem:
        return problem.fact


def holds(game: Judge[Any], claim: Claim, house: HouseRules) -> bool:
    return _agrees(game, claim, outcome(game, claim, house))


def _agrees(game: Judge[Any], claim: Claim, found: Verdict | Fact) -> bool:
    return isinstance(found, Verdict) and claim_holds(game, claim.position, claim.ask, claim.answer, found.answer)


def _numbers_in(claims: Iterable[Claim]) -> list[int]:
    answers = []
    for claim in claims:
        answers += claim.answer if isinstance(claim.answer, list) else [claim.answer]
    return sorted({abs(answer) for answer in answers if type(answer) is int})


def single_changes(game: Judge[Any], claim: Claim, house: HouseRules) -> Iterator[HouseRules]:
    """For each house rule that alone would make the claim hold, the house with that change."""
    numbers = _numbers_in([claim])
    for option in game.options.values():
        mending = (other for other in option.others(house, numbers) if holds(game, claim, other))
        found = next(mending, None)
        if found:
            yield found


def _evidence(game: Judge[Any], claim: Claim, effort: Effort) -> Evidence:
    as_stated = game.read_house(dict(claim.stated))
    attributes = [game.option_named(name).attribute for name in claim.stated]
    stated = {attribute: getattr(as_stated, attribute) for attribute in attributes}
    work = JUDGING * max(game.effort(claim.position, claim.ask) // _PLAIN_QUESTIONS, 1)

    def judge(settings: Settings) -> Trial:
        effort.spend(work)
        house = noting_house(type(game.default_house), {**settings, **stated})
        found = _judged(game, claim, house)
        agrees = _agrees(game, claim, found)
        return Trial(found, agrees, tuple([attribute for attribute in consulted(house) if attribute not in stated]))

    return Evidence(judge, list(game.options.values()), tuple(_numbers_in([claim])), effort)


def _silent(game: Judge[Any], explained: list[Evidence], house: Settings, numbers: list[int]) -> Iterator[str]:
    for name, option in game.options.items():
        bearing = [claim for claim in explained if option.attribute in claim.trial(house).consulted]
        others = ({**house, option.attribute: value} for value in option.other_values(house[option.attribute], numbers))
        if all(claim.holds(other) for other in others for claim in bearing):
            yield name


def infer(game: Judge[Any], claims: Sequence[Claim], progress: Progress | None = None) -> Inference:
    """`progress` is told from time to time what share of the work is done, from 0 to 1."""
    effort = Effort(expected_effort(len(claims)), progress)
    evidence = [_evidence(game, claim, effort) for claim in claims]
    house = best_house(evidence, settings_of(game.default_house), effort)
    explained = [claim for claim in evidence if claim.holds(house)]
    unexplained = [at for at, claim in enumerate(evidence) if not claim.holds(house)]
    silent = list(_silent(game, explained, house, _numbers_in(claims)))
    effort.finish()
    return Inference(replace(game.default_house, **house), silent, unexplained)
