"""The smallest change that alters an answer, found by asking the engine."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from engines.core.facts import Fact, Problem, fact
from engines.core.game import Game
from engines.core.judging.answers import compare
from engines.core.judging.house import settings_in_words
from engines.core.judging.judge import Kind
from engines.core.parts import Part
from engines.core.verdict import Ask, Change, Move, Verdict

# The learner is waiting. Effort is counted, not time, so that every machine shows the same contrast.
_MOST_EFFORT = 1000
_MOST_TRIES = 700


class Contrast(NamedTuple):
    change: Change
    verdict: Verdict
    reason: Fact | None


def _house_changes(game: Game[Any], position: Any, ask: Ask) -> Iterator[Change]:
    for option in game.options.values():
        for choice in option.choices:
            if choice != option.written(position.house):
                changed = position._replace(house=option.set(position.house, choice))
                [setting] = settings_in_words({option.name: choice})
                yield Change(fact("core.change.house", setting=setting), changed, ask)


def _other_modal(position: Any, ask: Ask) -> Iterator[Change]:
    if ask.move:
        other = "must" if ask.name == "may" else "may"
        yield Change(fact(f"core.change.{other}"), position, ask._replace(name=other))


def find_contrast(
    game: Game[Any], position: Any, ask: Ask, before: Verdict, rule: str | None = None
) -> Contrast | None:
    """Prefers a change that turns on `rule`, or else on the first deciding rule, and on nothing more."""
    if game.kind_of(ask) in (Kind.BEST, Kind.CHANCES):
        return None
    rule = rule or next(iter(before.rules), None)
    found: list[Contrast] = []
    effort = 0
    nearby = islice(game.neighbours(position, ask), _MOST_TRIES) if game.has(Part.CONTRAST) else ()
    for change in chain(nearby, _house_changes(game, position, ask), _other_modal(position, ask)):
        # For a move, the plainest kind of change teaches more than a far-fetched one that keeps the rule.
        if ask.move and found and not change.difference.is_worded_like(found[0].change.difference):
            break
        try:
            changed = game.settled(change.position)
            effort += game.effort(changed, change.ask)
            if effort > _MOST_EFFORT:
                break
            after = game.judge(changed, change.ask)
            differs = not compare(game, ask, before.answer, after.answer).right
            if differs:
                game.require_reachable(changed)
        except Problem:
            continue
        if differs:
            found.append(Contrast(change, after, _new_reason(before, after, rule)))
            fails_on_more = not ask.move and after.answer is False and after.rules != [rule]
            if rule in after.rules and not fails_on_more:
                return found[-1]
    return min(found, key=lambda contrast: rule not in contrast.verdict.rules, default=None)


def _new_reason(before: Verdict, after: Verdict, rule: str | None) -> Fact | None:
    """One of `rule`, if there is one."""
    news = [reason for reason in after.reasons if reason.rule and reason not in before.reasons]
    return min(news, key=lambda reason: reason.rule != rule, default=None)


def other_claims(position: Any, verbs: tuple[str, ...], players: int) -> Iterator[tuple[Fact, Any]]:
    """Changes to who wants an offered card, and to who offered it."""
    claims = position.claims or {}
    for verb in (*verbs, "pass"):
        for seat in claims:
            changed = position._replace(claims={**claims, seat: verb})
            yield fact("core.change.claim", seat=seat, move=Move(verb)), changed
    for seat in range(1, players + 1):
        yield fact("core.change.from", seat=seat), position._replace(source=seat)
