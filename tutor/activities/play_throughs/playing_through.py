"""Playing a play-through: the story moves on by itself, and stops wherever it asks."""

from collections.abc import Callable
from typing import Any

from engines.core.exercises.aids import Aids
from engines.core.judging.house import HouseRules
from engines.core.play.table import Table
from engines.core.verdict import Move
from engines.text.catalogue import say, sentences
from tutor.activities.activity import Activity, Quit, Script, ask
from tutor.activities.commands import command_in
from tutor.activities.courses.mastery import aids_for
from tutor.activities.courses.taught_so_far import EVERYTHING, TaughtSoFar
from tutor.activities.learner import Learner
from tutor.activities.play_throughs.at_a_glance import AtAGlance
from tutor.activities.play_throughs.front import Front
from tutor.activities.play_throughs.in_lines import InLines
from tutor.activities.play_throughs.remarks import show_the_end, who_sits_where
from tutor.activities.play_throughs.stops import AskingAMove, AskingAnAnswer, Leaving, Sitting
from tutor.activities.questions.question import Reply, show_own_ways
from tutor.activities.views.elements import GAP, Elements, Heading, Note, Tone, together
from tutor.activities.views.naming import as_seen_from
from tutor.content.items.play_throughs import Say
from tutor.content.results import Try
from tutor.content.staging import MoveStop, Narration, QuestionStop, Staged
from tutor.content.wording.phrases import local
from tutor.progress.memory import Grade


def _in_words(narration: Say) -> str:
    return "\n".join(filter(None, [local(narration.text), local(narration.typing)]))


class PlayingThrough(Activity[Reply]):
    """It is `RIGHT` if every stop was answered rightly at the first try. `source` is stored with each answer.

    `when_done` is called once nothing is left to ask, before the ending shows. `usual` are the learner's house rules.
    """

    def __init__(
        self,
        learner: Learner,
        staged: Staged,
        aside: str,
        source: str,
        taught: TaughtSoFar = EVERYTHING,
        when_done: Callable[[], None] = lambda: None,
        usual: HouseRules | None = None,
    ) -> None:
        super().__init__(learner)
        self.staged = staged
        self.through = staged.through
        self.aside = aside
        self.source = source
        self.taught = taught
        self.when_done = when_done
        self.usual = usual
        self.replies: list[Reply] = []
        # By the stop's place from 0. They are there even if the story is left half-way.
        self.first_tries: dict[int, Try] = {}

    def script(self) -> Script[Reply]:
        through = self.through
        with as_seen_from(through.own_seat, through.setup, is_at_a_glance=True):
            try:
                front = self._front()
                yield from self._introduce(front)
                yield from self._play(front)
            except Leaving as leaving:
                if leaving.reply is Reply.SKIP:
                    yield Note(say("through.left"), Tone.QUIET)
                return leaving.reply
        if all(reply is Reply.SKIP for reply in self.replies):
            return Reply.SKIP
        return Reply.RIGHT if all(reply is Reply.RIGHT for reply in self.replies) else Reply.WRONG

    def _introduction(self, front: Front) -> Elements:
        through = self.through
        yield Heading(through.title, self.aside)
        story = local(through.texts.get("story", {}))
        if story:
            yield Note(story, indent=2)
        if self.usual and self.usual != through.setup.house:
            yield Note(say("through.other-rules"), Tone.STRONG, indent=2)
        yield from show_own_ways(through.game, through.setup.house, self.taught)
        if not self.learner.has_table_screen:
            how = sentences([who_sits_where(through.setup.players), front.how_to_move])
            yield Note(how, Tone.QUIET, indent=2)
        yield GAP

    def _introduce(self, front: Front) -> Script[None]:
        yield together(self._introduction(front))
        if not self.learner.has_table_screen:
            return
        # The table is about to cover what was last said.
        line = yield from ask(say("through.to-the-table"))
        command, _ = command_in(line, ("quit", "skip", "back"))
        if command == "quit":
            raise Quit
        if command:
            raise Leaving(Reply.SKIP if command == "skip" else Reply.BACK)

    def _front(self) -> Front:
        through = self.through
        table = self.staged.story.after(through.opens_after)
        seat = through.own_seat
        aids = self._aids()
        front = (
            AtAGlance(table, seat, aids, self.taught, through.title)
            if self.learner.has_table_screen
            else InLines(table, seat, aids, self.taught)
        )
        if self.taught.is_at_the_start(through.game):
            front.only_verbs = through.own_verbs
        return front

    def _aids(self) -> Aids:
        return self.learner.aids or aids_for(self.learner.store.memories(), self.staged.rules)

    def _play(self, front: Front) -> Script[None]:
        sitting = Sitting(self.learner, front, self.taught, self._save, self._play_on)
        waiting: Narration | None = None
        for beat in self.staged.beats:
            goes_with_it = waiting and waiting.table is beat.table and not isinstance(beat, Narration)
            if waiting and not goes_with_it:
                yield from front.narrate(_in_words(waiting.say))
            narration = _in_words(waiting.say) if waiting and goes_with_it else ""
            waiting = beat if isinstance(beat, Narration) else None
            yield from self._move_on(front, beat.table)
            if isinstance(beat, MoveStop):
                self._settle((yield from AskingAMove(sitting, beat, narration).script()))
            elif isinstance(beat, QuestionStop):
                self._settle((yield from AskingAnAnswer(sitting, beat, narration).script()))
        self.when_done()
        yield from self._finish(front, waiting)

    def _settle(self, reply: Reply) -> None:
        # A skip shows the answer, so it uses the first try up.
        self.first_tries.setdefault(len(self.replies), Try(is_right=False))
        self.replies.append(reply)

    def _finish(self, front: Front, last_words: Narration | None) -> Script[None]:
        """Words on how the hand came out follow its result. Any others need the table in view."""
        ending = tuple(show_the_end(self.staged, self.taught))
        last_table = self.staged.story.last_table
        text = _in_words(last_words.say) if last_words else ""
        if last_words and not (ending and last_words.say.at == len(self.through.lines)):
            yield from front.narrate(text)
            text = ""
        yield from self._move_on(front, last_table)
        note = local(self.through.texts.get("note", {}))
        words = [Note(said) for said in (text, note) if said]
        right = self.replies.count(Reply.RIGHT)
        score = Note(say("through.score", right=right, count=len(self.replies)), Tone.QUIET)
        # The words come straight under the heading, since on a small screen the cards may fill the rest.
        under_the_heading = next((at + 1 for at, part in enumerate(ending) if isinstance(part, Heading)), 0)
        yield from front.close((*ending[:under_the_heading], GAP, *words, *ending[under_the_heading:], GAP, score))

    def _move_on(self, front: Front, table: Table[Any]) -> Script[None]:
        """One thing that happens at a time."""
        for still in self.staged.story.stills:
            if len(front.table.events) < len(still.table.events) < len(table.events):
                yield from front.move_on_to(still.table)
        yield from front.move_on_to(table)

    def _save(self, rule: str | None, grade: Grade) -> None:
        self.first_tries[len(self.replies)] = Try(grade is not Grade.WRONG, rule)
        self.learner.store.record(rule, grade, self.source, self.through.game.write_house(self.through.setup.house))

    def _play_on(self, stop: MoveStop, move: Move) -> Script[None]:
        # Most lessons never come to a game, and start sooner without its code.
        from tutor.activities.play_throughs.playing_on import play_on_from

        return play_on_from(self.learner, self.through, stop, move)
