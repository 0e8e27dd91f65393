"""Why an answer is right, in a line or two."""

import unicodedata

from engines.core.facts import Aspect, Fact, merged, rules_of
from engines.core.judging.judge import Kind
from engines.core.verdict import Ask
from engines.text.catalogue import say, tell
from tutor.activities.courses.taught_so_far import EVERYTHING, TaughtSoFar
from tutor.activities.views.verdicts import in_words
from tutor.content.items.scenarios import Scenario

# Two lines of 78, less what breaking them between words leaves unused.
_MOST_COLUMNS = 150


def columns_of(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _main_reason(reasons: tuple[Fact, ...], rule: str | None) -> Fact:
    return next((reason for reason in reasons if reason.rule == rule), reasons[0])


def _parts(scenario: Scenario, main: Fact) -> tuple[Fact, ...]:
    """The fewest reasons that account for the whole answer. A total stands for all of its rule's facts."""
    game = scenario.game
    reasons = scenario.verdict.reasons
    kind = game.kind_of(scenario.ask)
    totals = [reason for reason in reasons if reason.has(Aspect.TOTAL)]
    if totals:
        return tuple(totals) if main.rule in rules_of(totals) else (*totals, main)
    if kind is Kind.MOVES:
        allowed = [game.judge(scenario.position, Ask("may", move)) for move in scenario.verdict.answer]
        grounds = merged(_main_reason(verdict.reasons, main.rule) for verdict in allowed)
        return grounds if main.rule in rules_of(grounds) else (*grounds, main)
    if kind is Kind.BEST:
        return (main,)
    if kind is Kind.YES_NO:
        # One move is enough for `may`, and another legal move is what decides `must`.
        fellows = [reason for reason in reasons if reason.rule == main.rule and not reason.is_worded_like(main)]
        return (*(reason for reason in reasons if reason.has(Aspect.ALTERNATIVE)), main, *fellows)
    return tuple(reason for reason in reasons if reason.rule == main.rule)


def _sum_in_short(scenario: Scenario, parts: tuple[Fact, ...], taught: TaughtSoFar) -> str:
    """Every total is needed to follow the money, so none gives way. The likeliest thing to miscount comes with them."""
    reasons = scenario.verdict.reasons
    absent = [reason for reason in reasons if reason.has(Aspect.ABSENT)][:1]
    told = taught.facts(reason for reason in reasons if reason.has(Aspect.TOTAL) or reason in absent)
    return in_words(scenario.game, [*told, *(part for part in parts if not part.has(Aspect.TOTAL))])


def in_short(scenario: Scenario, taught: TaughtSoFar = EVERYTHING) -> str:
    """Why the answer is right. Where all of a list will not fit, it says that there is more."""
    if not scenario.verdict.reasons:
        return ""
    game = scenario.game
    main = _main_reason(scenario.verdict.reasons, scenario.main_rule)
    parts = _parts(scenario, main)
    if any(part.has(Aspect.TOTAL) for part in taught.facts(parts)):
        return _sum_in_short(scenario, parts, taught)
    known = [part for part in parts if part == main or taught.facts([part])]
    text = in_words(game, known)
    if len(known) == len(parts) and (len(parts) == 1 or columns_of(text) <= _MOST_COLUMNS):
        return text
    if game.kind_of(scenario.ask) in (Kind.YES_NO, Kind.SEAT):
        return tell(main, game)
    return say("core.in-part", game, reason=main)
