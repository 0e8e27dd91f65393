"""Any of the survey's questions may be met with "don't know", or with a step back."""

from engines.core.facts import Problem
from engines.core.parsing.replies import is_not_known, yes_or_no_to
from engines.text.catalogue import say, sentences
from tutor.activities.activity import Asked, Quit, Script
from tutor.activities.commands import command_in, command_words
from tutor.activities.pasted import unless_pasted
from tutor.activities.views.elements import Note, Tone

_COMMANDS = ("skip", "back", "hint", "help", "quit")


class Back(Exception):
    pass


def reply_to(label: str, words: list[str], how: str, subject: object = None) -> Script[str | None]:
    """None for "don't know". Raises `Back` or `Pasted`."""
    asked = Asked(label, [*words, say("find.not-known"), *command_words(("back", "quit"))], subject=subject)
    while True:
        line = unless_pasted((yield asked))
        command, _ = command_in(line, _COMMANDS)
        if command == "quit":
            raise Quit
        if command == "back":
            raise Back
        if command == "skip" or line in ("?", "？") or is_not_known(line):
            return None
        if command is None:
            return line
        yield Note(sentences([how, say("find.how")]), Tone.QUIET)


def yes_or_no(question: str) -> Script[bool | None]:
    yield Note(question)
    how = say("app.how.yes_no")
    while True:
        line = yield from reply_to(say("find.prompt.yes_no"), [say("core.yes"), say("core.no")], how)
        if line is None:
            return None
        try:
            return yes_or_no_to(question, line)
        except Problem:
            yield Note(sentences([how, say("find.or-not-known")]))
