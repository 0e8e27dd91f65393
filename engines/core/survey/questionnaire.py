"""All of a survey's questions at once, as a sheet has them, and what a filled sheet says of a table."""

import zlib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from engines.core.facts import Fact, Problem, fact
from engines.core.game import Game
from engines.core.judging.answers import read_answer
from engines.core.judging.judge import Kind
from engines.core.parsing.replies import is_not_known
from engines.core.parsing.values import yes_no
from engines.core.survey.inquiry import Inquiry, Query, queries


class Entry(NamedTuple):
    """A position, which has a `query`, or a house rule that is asked outright, which has a `usual` value."""

    number: int
    name: str
    is_yes_or_no: bool
    query: Query | None = None
    usual: str = ""


class LeftOut(NamedTuple):
    """Answers that cannot be used, by their questions' numbers. `problem` is why one could not be read."""

    numbers: list[int]
    cause: Fact
    problem: Problem | None = None


@cache
def entries(game: Game[Any]) -> list[Entry]:
    found = [
        Entry(query.number, query.id, game.kind_of(query.claim.ask) is Kind.YES_NO, query) for query in queries(game)
    ]
    for number, name in enumerate(game.survey.asked_outright, len(found) + 1):
        option = game.options[name]
        is_yes_or_no = name in game.survey.customs or set(option.choices) == {"yes", "no"}
        found.append(Entry(number, name, is_yes_or_no, usual=option.written(game.default_house)))
    return found


def edition(game: Game[Any]) -> str:
    """It changes with whatever gives an answer its meaning, and not with the questions' wording."""
    survey = game.survey
    asked = [(entry.name, entry.is_yes_or_no, entry.usual) for entry in entries(game)]
    drafts = [probe.draft for topic in survey.topics for probe in topic.probes]
    positions = [(draft.ask, sorted(draft.fields.items())) for draft in drafts]
    customs = [game.options[name].choices for name in survey.customs]
    return f"{zlib.crc32(repr((asked, positions, customs)).encode()):08x}"


def take_answers(inquiry: Inquiry, answers: Mapping[int, str]) -> list[LeftOut]:
    """Record what an interview would, given these answers by number. Of two that conflict, neither stands."""
    left_out: list[LeftOut] = []
    priced_by: dict[str, int] = {}
    for entry in entries(inquiry.game):
        text = answers.get(entry.number, "")
        if text in ("", "?") or is_not_known(text):
            continue
        try:
            if entry.query:
                left_out += _take_verdict(inquiry, entry.query, text)
            else:
                left_out += _take_price(inquiry, entry, text, priced_by)
        except Problem as problem:
            cause = fact("find.line.unreadable", number=entry.number, text=text)
            left_out.append(LeftOut([entry.number], cause, problem))
    return left_out


def _conflict(numbers: list[int]) -> LeftOut:
    return LeftOut(numbers, fact("find.line.conflict", numbers=numbers))


def _take_verdict(inquiry: Inquiry, query: Query, text: str) -> Iterator[LeftOut]:
    if not inquiry.possible_answers(query):
        # A sheet also asks what follows a pass, say, of a table at which nobody may pass.
        return
    answer = read_answer(inquiry.game, query.claim.ask, text)
    if inquiry.fits(query, answer):
        if query in inquiry.to_ask():
            inquiry.answers[query] = answer
    elif at_odds := inquiry.at_odds_with(query, answer):
        for earlier in at_odds:
            del inquiry.answers[earlier]
        yield _conflict([*(earlier.number for earlier in at_odds), query.number])
    else:
        yield LeftOut([query.number], fact("find.line.unexplained", number=query.number, text=text))


def _take_price(inquiry: Inquiry, entry: Entry, text: str, priced_by: dict[str, int]) -> Iterator[LeftOut]:
    """`priced_by` has the question that set each house rule, since the last question may name one again."""
    game = inquiry.game
    if entry.name in game.survey.customs:
        text = game.options[entry.name].choices[yes_no(text)]
    if entry.name in game.survey.rare_prices and not inquiry.matters(entry.name):
        return
    for name, value in inquiry.read_price(entry.name, text).items():
        if name in priced_by and inquiry.prices[name] != value:
            del inquiry.prices[name]
            yield _conflict([priced_by[name], entry.number])
        else:
            inquiry.prices[name] = value
            priced_by[name] = entry.number
