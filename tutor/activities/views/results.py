"""A club's results: the scores by person, and the misses by rule."""

from collections.abc import Sequence

from engines import all_games
from engines.text.catalogue import say
from tutor.activities.views.elements import GAP, Columns, Elements, Note, Tone
from tutor.content.results import Result, misses_by_rule
from tutor.content.wording.phrases import rule_name


def _header(*columns: str) -> list[str]:
    return [say(f"results.column.{column}") for column in columns]


def show_results(results: Sequence[Result], damaged: int) -> Elements:
    yield Note(say("results.scores", count=len({result.person for result in results})), Tone.STRONG)
    yield Columns([[result.name, result.quiz, result.score] for result in results], _header("name", "quiz", "right"))
    yield GAP
    known = {rule.id for game in all_games() for rule in game.rules + game.tips}
    rows = [
        [str(people), rule_name(rule) if rule in known else say("results.unknown-rule"), rule]
        for rule, people in misses_by_rule(results).items()
    ]
    yield Note(say("results.misses" if rows else "results.no-misses"), Tone.STRONG)
    if rows:
        yield Columns(rows, _header("people", "rule", "id"))
    if damaged:
        yield GAP
        yield Note(say("results.left-out", count=damaged))
