"""Asking whether to do something. An answer that is not understood is asked for again."""

from collections.abc import Callable, Iterable

from engines.core.facts import Problem
from engines.core.parsing.values import phrase_in, yes_no
from engines.text.catalogue import say
from engines.text.words import vocabulary
from tutor.activities.activity import Quit, Script, ask
from tutor.activities.commands import command_in
from tutor.activities.views.elements import Element, Note


def consent_in(line: str) -> bool | None:
    """An offer can be met with "OK" or 好, which would be no answer to a question of fact."""
    meaning = phrase_in(line, vocabulary("consent"))
    if meaning:
        return meaning == "yes"
    try:
        return yes_no(line)
    except Problem:
        return None


def consents(question: str, on_enter: bool, why: Callable[[], Iterable[Element]] | None = None) -> Script[bool]:
    """A wish to stop is a no, and so is the end of the input."""
    while True:
        try:
            line = yield from ask(question, [say("core.yes"), say("core.no")])
        except Quit:
            return False
        answer = consent_in(line) if line else on_enter
        if answer is not None:
            return answer
        command, rest = command_in(line, ("quit", "skip", "why"))
        if command == "why" and why:
            yield from why()
        elif command in ("quit", "skip") and not rest:
            return False
        else:
            yield Note(say("app.how.consent", text=line))
