"""An exam's result in words."""

from collections.abc import Collection
from typing import Any

from engines.core.exercises.exam_play import MOST_LOST
from engines.core.exercises.exam_topics import COUNTING, Topic
from engines.core.game import Game
from engines.text.catalogue import say, sentences
from tutor.activities.exam.result import ON_THE_RULES, ExamResult
from tutor.activities.views.elements import GAP, Elements, Heading, Judged, Note, Tone
from tutor.content.wording.phrases import rule_name

_MOST_NAMED = 6


def _scores(result: ExamResult, topics: Collection[Topic]) -> str:
    scores = []
    for topic in topics:
        marks = [answer.is_right for answer in result.on([topic])]
        if marks:
            scores.append(say("exam.topic-score", topic=say(f"exam.topic.{topic}"), right=sum(marks), count=len(marks)))
    return say("exam.scores", scores=scores) if scores else ""


def _at_the_table(result: ExamResult) -> list[str]:
    real = result.real_decisions
    if not real:
        return [say("exam.no-decisions")]
    tally = say("exam.decisions", costly=sum(decision.is_costly for decision in real), count=len(real))
    lost = say("exam.lost", percent=result.percent_lost, most=MOST_LOST)
    return [tally, lost, *(say(f"exam.habit.{habit}") for habit in result.habits)]


def _verdict(name: str, holds: bool, grounds: list[str]) -> Elements:
    yield Judged(holds, say(f"exam.{name}.{'yes' if holds else 'no'}"), Tone.PLAIN)
    yield Note(sentences(grounds), indent=2)


def _what_to_practise(result: ExamResult) -> Elements:
    names = list(map(rule_name, result.to_practise[:_MOST_NAMED]))
    if not all(answer.is_right for answer in result.on([Topic.CALLS])):
        names.append(say("exam.the-calls"))
    if names:
        yield Note(say("exam.practise", names=names))
    if result.to_practise:
        yield Note(say("exam.comes-back"), Tone.QUIET)


def show_result(game: Game[Any], result: ExamResult) -> Elements:
    has_money = game.exam.has_money
    fouls = say("exam.fouls", count=len(result.fouls)) if result.fouls else say("exam.no-foul")
    counting = [_scores(result, COUNTING), "" if has_money else say("exam.no-money")]
    yield Heading(say("exam.result"))
    yield from _verdict("rules", result.will_not_foul, [_scores(result, ON_THE_RULES), fouls])
    yield from _verdict("money" if has_money else "cards", result.can_count, counting)
    yield from _verdict("sound", result.plays_soundly, [_scores(result, [Topic.CHOICE]), *_at_the_table(result)])
    yield GAP
    yield Judged(result.is_ready, say("exam.ready" if result.is_ready else "exam.not-ready"))
    if result.late:
        yield Note(say("exam.late", count=result.late))
    yield from _what_to_practise(result)
