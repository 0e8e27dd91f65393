"""A hand told line by line: the news, the learner's cards, and a prompt."""

from functools import partial

from engines.core.exercises.aids import Aids, layout_with
from engines.core.exercises.table_talk import as_heard
from engines.core.facts import Aspect
from engines.core.play.runner import Decision
from engines.core.verdict import IN_PLAY, Layout, Move, Ruling
from engines.text.catalogue import say, sentences, tell
from tutor.activities.activity import Asked, Quit, Script, ask
from tutor.activities.commands import command_words, move_words
from tutor.activities.games import money_count
from tutor.activities.games.hand import PROMPTS, Hand
from tutor.activities.games.table_view import table_command_in
from tutor.activities.views.elements import GAP, Elements, Judged, Note, Tone, cards, together
from tutor.activities.views.verdicts import show_reasons


class HandInLines(Hand[None]):
    def script(self) -> Script[None]:
        while not self.playing.match.is_forfeited:
            decision = self.runner.advance()
            if decision is None:
                break
            yield from self._show_news()
            yield from self._decide(decision)
        yield from self._show_news()

    def count_the_money(self) -> Script[None]:
        """Once the hand is over. Lets `Quit` through."""
        if not self._is_count_to_come:
            return
        try:
            is_all_counted = yield from self._count()
        except Quit:
            yield from self._show_working()
            raise
        if not is_all_counted:
            yield from self._show_working()

    def _count(self) -> Script[bool]:
        in_view = None
        for asked in self.playing.sums():
            seen = () if asked.seen == in_view else (GAP, *money_count.show_seen(self.playing, asked))
            in_view = asked.seen
            shown = together([*seen, *money_count.show_question(asked)])
            view = Asked(say("money.prompt"), command_words(money_count.COMMANDS), (shown,), asked)
            feedback = yield from money_count.answer(self.playing, asked, view)
            if not feedback:
                return False
            yield from feedback
        return True

    def _show_working(self) -> Elements:
        """The news that was kept back for the count."""
        for event in self.runner.table.events:
            if event.is_money and event.public:
                yield Note(tell(event.public, self.game), indent=2)

    def _decide(self, decision: Decision) -> Script[None]:
        commands = self.playing.commands
        words = move_words(self.game, self.runner.view()) + command_words(commands)
        asked = Asked(say(PROMPTS[decision]), words, subject=self.playing)
        yield from self._show_own_cards()
        yield from self._begin_decision()
        is_decided = False
        while not is_decided:
            line = yield asked
            command, rest = table_command_in(line, commands, self.game.layout(self.runner.view(), None).cards)
            if command:
                is_decided = yield from self._obey(command, rest)
            else:
                is_decided = yield from self._try(partial(self._move_in, line))

    def _move_in(self, line: str) -> Move | None:
        return self.runner.read(line) if line else self.runner.waiting_move

    def _show_news(self) -> Elements:
        for event in self.runner.new_events():
            told = as_heard(event, self.runner.seat, self.playing.aids)
            if told and self._may_tell(event):
                yield Note(tell(told, self.game), indent=2)

    def _own_cards(self) -> Layout:
        table = self.runner.table
        aids = self.playing.aids
        own = self.game.layout(table.for_display(table.waiting[0]), IN_PLAY)
        every_note = (*own.notes, *table.still_lacking(table.waiting[0]))
        notes = [note for note in every_note if aids is Aids.ALL or not note.has(Aspect.REMINDER)]
        return self.playing.order.laid_out(own._replace(notes=notes))

    def _surroundings(self) -> Layout:
        table = self.runner.table
        return table.surroundings(table.waiting[0])

    def _show_own_cards(self) -> Elements:
        own = self._own_cards()
        yield GAP
        yield cards(self.game, own._replace(notes=own.notes + self._surroundings().notes[:1]))
        yield GAP

    def _show_new_order(self) -> Elements:
        return self._show_own_cards()

    def _show_table(self) -> Elements:
        yield GAP
        yield cards(self.game, layout_with(self.playing.aids, self.game, self._surroundings()), has_legend=False)
        yield cards(self.game, self._own_cards())
        yield GAP

    def _show_help(self) -> Elements:
        more = "" if self.playing.is_exam else say("app.play.commands")
        yield Note(sentences([say(f"{self.game.id}.how.play"), more, say("screen.help-in-lines")]), Tone.QUIET)

    def _show_how_to_move(self) -> Elements:
        return self._show_help()

    def _show_foul(self, ruling: Ruling) -> Elements:
        yield Judged(False, say("app.play.illegal"))
        yield from show_reasons(self.game, ruling.reasons, self.runner.table.house)

    def _save_with_no_file(self) -> Script[None]:
        typed = yield from ask(say("app.play.save-as"))
        yield from self._save_as(typed)
