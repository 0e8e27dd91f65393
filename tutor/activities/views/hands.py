"""A written hand that has been judged."""

from typing import Any

from engines.core.game import Game
from engines.core.judging.judge import Kind
from engines.core.verdict import Summary
from engines.text.catalogue import say, sentences
from tutor.activities.views.elements import GAP, Element, Elements, Heading, Judged, Note, Tone, cards
from tutor.activities.views.verdicts import show_setting, show_verdict
from tutor.content.wording.phrases import answer_text, as_at_the_table, question


def _show_answer(game: Game[Any], summary: Summary) -> Elements:
    answer = answer_text(game, summary.ask, summary.verdict.answer)
    if game.kind_of(summary.ask) is Kind.YES_NO:
        yield Judged(summary.verdict.answer, say("app.verdict", answer=answer))
    else:
        no_win = say("app.check.no-win") if summary.losing else ""
        yield Note(sentences([say("app.answer", answer=answer), no_win]), Tone.STRONG)


def show_judged(game: Game[Any], position: Any, summary: Summary, notes: list[str]) -> list[Element]:
    with as_at_the_table(game, position):
        elements: list[Element] = [
            Heading(question(game, position, summary.ask), say(f"{game.id}.short-name")),
            GAP,
            cards(game, game.layout(position, None)),
            *show_setting(game, position),
            GAP,
            *_show_answer(game, summary),
            *show_verdict(game, summary.verdict, position.house),
        ]
    for note in notes:
        elements += [GAP, Note(note)]
    return elements
