"""A play-through told line by line."""

from collections.abc import Iterable
from typing import Any

from engines.core.exercises.aids import Aids, layout_with
from engines.core.facts import Aspect
from engines.core.play.table import Table
from engines.core.verdict import IN_PLAY
from engines.text.catalogue import tell
from tutor.activities.activity import Asked, Script
from tutor.activities.commands import command_words
from tutor.activities.consent import consents
from tutor.activities.courses.taught_so_far import TaughtSoFar
from tutor.activities.games.selection import Selection
from tutor.activities.games.table_view import Command, table_command_in
from tutor.activities.play_throughs.front import COMMANDS, Cue, Front
from tutor.activities.play_throughs.remarks import put_in_words
from tutor.activities.views.elements import GAP, Element, Elements, Heading, Note, Tone, cards, together


class InLines(Front):
    def __init__(self, table: Table[Any], seat: int, aids: Aids, taught: TaughtSoFar) -> None:
        super().__init__(table, seat, aids, taught)
        self._cue: Cue | None = None
        self._asked = Asked("")

    def tell(self, elements: Iterable[Element]) -> Script[None]:
        yield from elements

    def move_on_to(self, table: Table[Any]) -> Script[None]:
        for told in filter(None, self.heard(table, since=len(self.table.events))):
            yield together([Note(tell(told, self.game), indent=2)])
        self.table = table

    def narrate(self, text: str) -> Script[None]:
        yield together([GAP, Note(text), GAP])

    def prompt(self, cue: Cue) -> Script[Selection | Command]:
        if cue is not self._cue:
            self._cue = cue
            if cue.scenario and cue.narration:
                # With the question too, it would not fit under a large hand on a small screen.
                yield together([GAP, Note(cue.narration)])
            words = cue.words + command_words(COMMANDS)
            self._asked = Asked(cue.label, words, (together(self._show(cue)),), cue.subject)
        line = yield self._asked
        command, rest = table_command_in(line, COMMANDS, cue.table.scene(self.seat).cards_in_hand)
        return Command(command, rest) if command else Selection(line)

    def _show(self, cue: Cue) -> Elements:
        game = self.game
        scenario = cue.scenario
        own = game.layout(cue.table.for_display(self.seat), scenario.ask if scenario else IN_PLAY)
        notes = [note for note in own.notes if scenario or self.aids is Aids.ALL or not note.has(Aspect.REMINDER)]
        if not cue.table.has_unknown_cards:
            notes += cue.table.surroundings(self.seat).notes[:1]
        yield GAP
        yield cards(game, self.order.laid_out(own._replace(notes=notes)))
        yield GAP
        if scenario:
            yield Note(put_in_words(scenario), Tone.STRONG)
        elif cue.narration:
            yield Note(cue.narration)

    def show_new_order(self) -> Script[None]:
        if self._cue:
            yield together(self._show(self._cue))

    def linger(self) -> Script[None]:
        yield GAP

    def look_round(self) -> Script[None]:
        yield GAP
        yield cards(self.game, layout_with(self.aids, self.game, self.table.surroundings(self.seat)), has_legend=False)
        yield GAP

    def offer(self, question: str) -> Script[bool]:
        return consents(question, on_enter=False)

    def close(self, result: tuple[Element, ...]) -> Script[None]:
        """One at a time, so that a small screen can wait between any two."""
        for element in result:
            yield together([element]) if isinstance(element, Note | Heading) else element
