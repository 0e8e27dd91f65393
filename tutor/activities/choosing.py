"""Asking which game."""

from engines import GAME_NAMES, game_named
from engines.core.parsing.values import fold
from engines.text.catalogue import say
from engines.text.words import vocabulary
from tutor.activities.activity import Quit, Script, ask
from tutor.activities.commands import command_in
from tutor.activities.views.elements import GAP, Heading, Note, Tone
from tutor.content.wording.phrases import game_name


def choose_game(greeting: str) -> Script[str]:
    yield Heading(greeting)
    numbered = {str(number): game for number, game in enumerate(GAME_NAMES, 1)}
    for number, game in numbered.items():
        yield GAP
        yield Note(f"{number}  {game_name(game)}", Tone.STRONG, indent=2)
        yield Note(say(f"{game}.about"), Tone.QUIET, indent=5)
    yield GAP
    while True:
        line = yield from ask(say("app.welcome.prompt", count=len(numbered)), GAME_NAMES)
        chosen = numbered.get(fold(line)) or game_named(line)
        if chosen:
            return chosen
        if command_in(line, ("quit",))[0]:
            raise Quit
        yield Note(say("app.welcome.how", games=vocabulary("game").choices))
