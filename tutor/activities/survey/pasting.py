"""Taking the line that a survey's page ends with, pasted at a prompt."""

from contextlib import suppress
from typing import Any

from engines.core.facts import Problem
from engines.core.game import Game
from engines.text.catalogue import complaint, say
from tutor.activities.activity import Quit, Script, ask
from tutor.activities.commands import command_in
from tutor.activities.consent import consent_in
from tutor.activities.learner import Learner
from tutor.activities.views.elements import Judged, Note
from tutor.content.faults import Fault
from tutor.content.items.survey_lines import returned_in
from tutor.content.line_pieces import is_unfinished


def _with_its_end(text: str) -> Script[str]:
    """A chat may have broken the line in several."""
    with suppress(Quit):
        while is_unfinished(text):
            more = yield from ask(say("find.prompt.rest"))
            if not more or command_in(more, ("quit", "back"))[0]:
                break
            text += f"\n{more}"
    return text


def _with_the_rest_of_the_chat(text: str) -> Script[str | None]:
    """What was pasted after the line must not answer later questions, so it is read up to a yes. None for a no."""
    while True:
        more = yield from ask(say("find.prompt.use-line"), [say("core.yes"), say("core.no")])
        if command_in(more, ("quit",))[0]:
            raise Quit
        is_wanted = consent_in(more) if more else None
        if is_wanted is not None:
            return text if is_wanted else None
        text += f"\n{more}"


def answers_pasted(learner: Learner, game: Game[Any], line: str) -> Script[dict[int, str] | None]:
    """None if there are none to use, and the learner has been told why."""
    text = yield from _with_its_end(line)
    try:
        returned = returned_in([("", text)], game)
        if learner.is_present:
            yield Note(say("find.line.has", count=len(returned.answers)))
            chat = yield from _with_the_rest_of_the_chat(text)
            if chat is None:
                yield Note(say("find.line.not-used"))
                return None
            returned = returned_in([("", chat)], game)
    except (Fault, Problem) as error:
        yield Judged(False, error.cause if isinstance(error, Fault) else complaint(error))
        return None
    for fault in returned.unused:
        yield Judged(False, say("find.line.another", text=fault.cause))
    return returned.answers
