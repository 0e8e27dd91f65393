"""Asking the learner to pick by number."""

from collections.abc import Mapping
from typing import TypeVar

from engines.core.parsing.values import fold
from engines.text.catalogue import say
from tutor.activities.activity import Quit, Script, ask
from tutor.activities.commands import command_in
from tutor.activities.consent import consent_in
from tutor.activities.pasted import unless_pasted
from tutor.activities.views.elements import GAP, Element, Note, together

T = TypeVar("T")


def pick(choices: Mapping[T, str], on_enter: str, *above: Element, first: int = 1) -> Script[T | None]:
    """None for Enter, which does what `on_enter` says. Raises `Pasted`."""
    numbered = {str(number): choice for number, choice in enumerate(choices, first)}
    width = max(map(len, numbered), default=0)
    rows = [Note(f"{number}  {choices[choice]}", indent=2 + width - len(number)) for number, choice in numbered.items()]
    yield together([*above, GAP, *rows, GAP])
    while True:
        line = unless_pasted((yield from ask(say("guide.prompt.pick", enter=on_enter))))
        if fold(line) in numbered:
            return numbered[fold(line)]
        if command_in(line, ("quit",))[0]:
            raise Quit
        if not line or consent_in(line) is False or command_in(line, ("back", "skip"))[0]:
            return None
        yield Note(say("guide.how.pick", first=first, last=first + len(numbered) - 1, enter=on_enter))
