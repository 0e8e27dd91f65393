"""Showing a hand that has been judged."""

from typing import Any

from engines.core.game import Game
from engines.core.judging.judge import Kind
from engines.core.verdict import Summary
from engines.text.catalogue import say, sentences
from tutor.activities.views.verdicts import show_house, show_verdict
from tutor.content.wording.phrases import answer_text, as_at_the_table, question
from tutor.terminal.cards import draw
from tutor.terminal.screen import STRONG, Screen


def show_judged(game: Game[Any], position: Any, summary: Summary, notes: list[str]) -> None:
    with as_at_the_table(game, position):
        screen = Screen()
        (ask, verdict, losing) = summary
        screen.heading(question(game, position, ask), say(f"{game.id}.short-name"))
        screen.gap()
        draw(screen, game, game.layout(position, None))
        show_house(screen, game, position)
        screen.gap()
        answer = say("app.answer", answer=answer_text(game, ask, verdict.answer))
        if game.kind_of(ask) is Kind.YES_NO:
            screen.judged(verdict.answer, say("app.verdict", answer=answer_text(game, ask, verdict.answer)))
        else:
            screen.write(sentences([answer, say("app.check.no-win")]) if losing else answer, STRONG)
        show_verdict(screen, game, verdict, position.house)
        for note in notes:
            screen.gap()
            screen.write(note)
