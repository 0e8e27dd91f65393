"""Asking whether to do something. An answer that is not understood is asked for again."""

from collections.abc import Callable

from engines.core.facts import Problem
from engines.core.parsing.values import phrase_in, yes_no
from engines.text.catalogue import say
from engines.text.words import vocabulary
from tutor.activities.commands import command_in
from tutor.terminal.prompt import Prompt, Quit


def consent_in(line: str) -> bool | None:
    """An offer can be met with "OK" or 好, which would be no answer to a question of fact."""
    meaning = phrase_in(line, vocabulary("consent"))
    if meaning:
        return meaning == "yes"
    try:
        return yes_no(line)
    except Problem:
        return None


def consents(prompt: Prompt, question: str, on_enter: bool, why: Callable[[], None] | None = None) -> bool:
    """A wish to stop is a no, and so is the end of the input."""
    while True:
        try:
            line = prompt.read(question, [say("core.yes"), say("core.no")])
        except Quit:
            return False
        answer = consent_in(line) if line else on_enter
        if answer is not None:
            return answer
        command, rest = command_in(line, ("quit", "skip", "why"))
        if command == "why" and why:
            why()
        elif command in ("quit", "skip") and not rest:
            return False
        else:
            prompt.screen.write(say("app.how.consent", text=line))
