"""How one person did at one quiz, as a line for a chat, and what a club's lines add up to."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from engines import GAME_NAMES
from engines.core.facts import Unreadable
from tutor.content.chat_lines import OPENING, ChatLine, chat_line, without_spaces
from tutor.content.faults import Fault, Place

_KIND = "result"
_NO_RULES = "-"
_TIME = "%Y-%m-%dT%H:%M:%SZ"
_SCORE = re.compile(r"([0-9]{1,9})/([0-9]{1,9})")
_RULE_ID = re.compile(r"\w[\w-]*\.[\w-]*\w")
_BEFORE_A_RULE_ID = re.compile(rf"(?=(?:{'|'.join(GAME_NAMES)})\.)")
# What is left of a result: its kind, or else a score or a time between bars.
_REMAINS = re.compile(
    rf"(?i)^{OPENING}(?:&nbsp;)?(?:{_KIND}\b|resu?l?$)|^{OPENING}[^|]*\|(?:[^|]*\|){{2}}\d+/\d+\||\d\dZ\|#"
)
_ELLIPSIS = re.compile(r"\.\.\.|…")
_MOST_QUOTED = 60
# It ends the name of a whole course, which asks other questions than a quiz of the same game or pack.
WHOLE_COURSE = "-course"


class Try(NamedTuple):
    """The first answer to a question, and the rule that it was about."""

    is_right: bool
    rule: str | None = None


class Result(NamedTuple):
    name: str
    quiz: str
    right: int
    asked: int
    missed: tuple[str, ...]
    time: datetime

    @classmethod
    def of(cls, name: str, quiz: str, tries: Sequence[Try], asked: int, now: float) -> "Result":
        missed = dict.fromkeys(tried.rule for tried in tries if tried.rule and not tried.is_right)
        right = sum(tried.is_right for tried in tries)
        return cls(name, quiz, right, asked, tuple(missed), datetime.fromtimestamp(int(now), UTC))

    @property
    def line(self) -> str:
        """`resultLine` in tutor/pages/quiz/course.js writes the same."""
        missed = " ".join(self.missed) or _NO_RULES
        return chat_line(_KIND, self.name, self.quiz, self.score, missed, self.time.strftime(_TIME))

    @property
    def score(self) -> str:
        return f"{self.right}/{self.asked}"

    @property
    def person(self) -> str:
        return _comparable(self.name)

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "quiz": self.quiz,
            "right": self.right,
            "asked": self.asked,
            "missed": [*self.missed],
        }


def _comparable(text: str) -> str:
    return without_spaces(text).casefold()


def _rule_ids(field: str) -> list[str]:
    if field == _NO_RULES:
        return []
    if all(map(_RULE_ID.fullmatch, field.split())):
        return field.split()
    # The chat has wrapped the line in the middle of an id.
    return list(filter(None, _BEFORE_A_RULE_ID.split(without_spaces(field))))


def _result_from(fields: Sequence[str]) -> Result | None:
    """None for what no quiz could have ended with."""
    try:
        _, name, quiz, score, rules, written_time = fields
        time = datetime.fromisoformat(without_spaces(written_time))
    except ValueError:
        return None
    figures = _SCORE.fullmatch(without_spaces(score))
    missed = tuple(dict.fromkeys(_rule_ids(rules)))
    if not (name and quiz and figures and time.tzinfo == UTC and all(map(_RULE_ID.fullmatch, missed))):
        return None
    right, asked = map(int, figures.groups())
    # A wrong answer misses one rule at most.
    return Result(name, quiz, right, asked, missed, time) if asked and right + len(missed) <= asked else None


def _is_a_preview(text: str, whole_lines: Sequence[str]) -> bool:
    """A reply shows how the message that it answers begins, and then dots. `whole_lines` are sorted."""
    beginning, *after_the_dots = _ELLIPSIS.split(without_spaces(text), maxsplit=1)
    at = bisect_left(whole_lines, beginning)
    return bool(after_the_dots) and at < len(whole_lines) and whole_lines[at].startswith(beginning)


def _quoted(text: str) -> str:
    text = text.removeprefix(OPENING).strip()
    return text if len(text) <= _MOST_QUOTED else text[:_MOST_QUOTED] + "…"


def results_among(lines: Iterable[tuple[str, ChatLine]]) -> tuple[list[Result], list[Fault]]:
    """Every try once, and the damage. Each line comes with its file, and those of other kinds are passed over."""
    results: dict[str, Result] = {}
    unsound: list[tuple[str, ChatLine]] = []
    for file, found in lines:
        if found.fields is None:
            unsound += [(file, found)] if _REMAINS.search(without_spaces(found.text)) else []
        elif without_spaces(found.fields[0]) == _KIND:
            if result := _result_from(found.fields):
                results.setdefault(without_spaces(chat_line(*found.fields)), result)
            else:
                unsound.append((file, found))
    whole_lines = sorted(results)
    damage = []
    for file, (line, text, fields) in unsound:
        if not _is_a_preview(text, whole_lines):
            problem = Unreadable("results.impossible" if fields else "results.damaged", text=_quoted(text))
            damage.append(Fault(Place(file, line), problem))
    return list(results.values()), damage


def latest_tries(results: Iterable[Result]) -> list[Result]:
    """One a person and quiz, by name and then by quiz. Of two in the same second, the one further down is the later."""
    latest = {(result.person, _comparable(result.quiz)): result for result in sorted(results, key=lambda it: it.time)}
    return [latest[key] for key in sorted(latest)]


def misses_by_rule(results: Iterable[Result]) -> dict[str, int]:
    """How many people missed each, the most first. A course's line repeats its lessons', so lines are not counted."""
    people = Counter(rule for _, rule in {(result.person, rule) for result in results for rule in result.missed})
    return dict(sorted(people.items(), key=lambda miss: (-miss[1], miss[0])))
