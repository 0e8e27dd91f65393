"""An exam's question about cards. It is marked at once, but gone over only later."""

from typing import Any

from engines.core.exercises.aids import Aids, layout_with
from engines.core.exercises.exam_questions import Item
from engines.core.exercises.exam_topics import Topic
from engines.core.facts import Problem
from engines.core.game import Game
from engines.core.judging.answers import read_answer
from engines.core.judging.judge import Kind
from engines.core.judging.marking import mark_typed
from engines.core.verdict import PASS, Ask
from engines.text.catalogue import complaint, say
from tutor.activities.activity import Script
from tutor.activities.exam.marking import Marked, MarkedInSilence
from tutor.activities.learner import Learner
from tutor.activities.questions.question import how_to_answer
from tutor.activities.views.elements import GAP, Elements, Heading, Together, cards, together
from tutor.activities.views.verdicts import show_reasons
from tutor.content.wording.phrases import answer_text, as_at_the_table, question

_A_MOVE = Ask("moves")


class ExamQuestion(MarkedInSilence):
    def __init__(self, learner: Learner, game: Game[Any], item: Item, aside: str, seconds: int | None) -> None:
        super().__init__(learner, aside, seconds)
        self.game = game
        self.item = item

    def script(self) -> Script[Marked]:
        position, ask, topic = self.item
        with as_at_the_table(self.game, position):
            label = say("exam.answer" if ask and topic is not Topic.CHOICE else "exam.your-move")
            how = how_to_answer(self.game, ask) if ask else say(f"{self.game.id}.how.play")
            marked = yield from self._ask(label, how, together(self._pose()), self.item)
        self.learner.store.record(marked.rule, marked.grade, "exam", self.game.write_house(position.house))
        return marked

    def gone_over(self, marked: Marked) -> Together:
        position = self.item.position
        with as_at_the_table(self.game, position):
            reasons = show_reasons(self.game, marked.reasons, position.house)
            return together([*self._pose(), marked.correction(), *reasons])

    @property
    def _could_pass(self) -> bool:
        return PASS in self.game.legal_moves(self.item.position)

    def _pose(self) -> Elements:
        game = self.game
        position, ask, _ = self.item
        if ask:
            yield Heading(question(game, position, ask), self.aside)
        else:
            yield Heading(say("exam.move-with-cards" if self._could_pass else "exam.move"), self.aside)
        yield GAP
        yield cards(game, layout_with(Aids.NONE, game, game.layout(position, ask or _A_MOVE)))
        yield GAP

    def _is_an_answer(self, line: str) -> bool:
        """A queen is typed as `q`, which is also short for `quit`."""
        ask = self.item.ask
        if ask is None or self.game.kind_of(ask) is not Kind.CARDS:
            return False
        try:
            read_answer(self.game, ask, line)
        except Problem:
            return False
        return True

    def _complaint(self, problem: Problem) -> str:
        return complaint(problem, self.game)

    def _marked(self, line: str) -> Marked:
        position, ask, topic = self.item
        if ask is None:
            return self._marked_as_legal(line)
        verdict = self.game.judge(position, ask)
        missed = Marked(topic, line, False, answer_text(self.game, ask, verdict.answer), verdict.reasons)
        if not line:
            return missed
        if topic is Topic.CHOICE:
            return self._marked_as_sound(missed)
        return missed._replace(is_right=mark_typed(self.game, position, ask, line, verdict.answer).right)

    def _marked_as_legal(self, line: str) -> Marked:
        game = self.game
        position, _, topic = self.item
        needs_cards = self._could_pass
        moves = [
            move for move in game.choices(position) if move.verb == game.usual_verb or move.cards or not needs_cards
        ]
        legal = say("core.any-of", game, moves=moves)
        if not line:
            return Marked(topic, line, False, legal, game.rulings(position)[0].reasons)
        ruling = game.resolve(position, game.read_move(line))
        if ruling.legal and needs_cards and not ruling.move.cards:
            raise Problem("exam.needs-cards")
        return Marked(topic, line, ruling.legal, legal, ruling.reasons)

    def _marked_as_sound(self, missed: Marked) -> Marked:
        """As at the table, a move need not be the best: only not costly."""
        game = self.game
        position = self.item.position
        ruling = game.resolve(position, game.read_move(missed.typed))
        if not ruling.legal:
            return missed._replace(reasons=ruling.reasons)
        strategy = game.strategy()
        appraisal = strategy.appraise(position, ruling.move)
        if appraisal.loss < game.exam.costly:
            return missed._replace(is_right=True)
        return missed._replace(reasons=(*appraisal.reasons, *strategy.cost_of(ruling.move, appraisal.loss)))
