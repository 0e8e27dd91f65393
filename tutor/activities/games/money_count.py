"""With aids down, the learner counts the fan and their own money before either is shown."""

from engines.core.facts import Problem
from engines.core.play.reckoning import Sum
from engines.text.catalogue import complaint, say, sentences, tell
from tutor.activities.activity import Quit, Script, View
from tutor.activities.commands import command_in
from tutor.activities.games.playing import Playing
from tutor.activities.games.selection import Selection
from tutor.activities.views.elements import GAP, Element, Elements, Heading, Judged, Note, Tone, cards
from tutor.activities.views.endings import who_won
from tutor.activities.views.verdicts import in_words, show_house
from tutor.progress.memory import Grade

COMMANDS = ("skip", "help", "quit")


def show_seen(playing: Playing, asked: Sum) -> Elements:
    yield Heading(who_won(playing.table, playing.runner.seat))
    yield cards(playing.game, asked.seen, has_legend=False)
    yield from show_house(playing.game, playing.table.house, indent=2)


def show_question(asked: Sum) -> Elements:
    yield GAP
    yield Note(tell(asked.question), Tone.STRONG)


def answer(playing: Playing, asked: Sum, view: View) -> Script[tuple[Element, ...]]:
    """Asks at `view`, stores the mark, and returns the feedback. There is none after `skip`. Lets `Quit` through."""
    game = playing.game
    while True:
        action: str | Selection = yield view
        typed = action if isinstance(action, str) else action.typed
        command, _ = command_in(typed, COMMANDS)
        if command == "quit":
            raise Quit
        if command == "skip":
            return ()
        if command or not typed:
            yield Note(say("money.how"))
            continue
        try:
            is_right = asked.is_right(typed)
        except Problem as problem:
            yield Note(sentences([complaint(problem, game), say("money.how")]))
            continue
        house = game.write_house(playing.table.house)
        playing.learner.store.record(asked.rule.id, Grade.RIGHT if is_right else Grade.WRONG, "play", house)
        judged = say("app.mark.right" if is_right else "app.mark.wrong", answer=asked.answer)
        return Judged(is_right, judged), Note(in_words(game, asked.working), indent=2)
