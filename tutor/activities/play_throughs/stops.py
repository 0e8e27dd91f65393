"""Asking at one stop of a play-through, for a move or for an answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from engines.core.facts import Aspect, Problem, rules_of
from engines.core.judging.judge import Kind
from engines.core.judging.marking import mark_typed
from engines.core.play.reading import read_move_at
from engines.core.verdict import PASS, Move, Ruling
from engines.text.catalogue import complaint, say, sentences
from tutor.activities.activity import Quit, Script
from tutor.activities.commands import answer_words, move_words
from tutor.activities.courses.taught_so_far import TaughtSoFar
from tutor.activities.games import hand_order
from tutor.activities.games.selection import Selection, selected_move
from tutor.activities.games.table_view import Command
from tutor.activities.learner import Learner
from tutor.activities.play_throughs.front import Cue, Front
from tutor.activities.play_throughs.remarks import hints_for, show_other_move, show_refusal, show_right_move
from tutor.activities.questions.feedback import feedback
from tutor.activities.questions.hints import hints
from tutor.activities.questions.question import Reply, explain_the_last, how_to_answer, prompt_for
from tutor.activities.views.elements import Note
from tutor.activities.views.rulebook import show_rules_about
from tutor.activities.views.verdicts import in_words
from tutor.content.staging import MoveStop, QuestionStop
from tutor.content.wording.phrases import answer_text
from tutor.progress.memory import Grade


class Leaving(Exception):
    """The learner skips the rest of the hand, or goes back to the question before it."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


class Sitting(NamedTuple):
    """What every stop of one play-through shares. `save` is given a rule and its grade."""

    learner: Learner
    front: Front
    taught: TaughtSoFar
    save: Callable[[str | None, Grade], None]
    play_on: Callable[[MoveStop, Move], Script[None]]


class Asking(ABC):
    """Its script's result is how the first answer was marked."""

    def __init__(self, sitting: Sitting, cue: Cue) -> None:
        self.sitting = sitting
        self.front = sitting.front
        self.game = cue.table.game
        self.cue = cue
        self.hints_given = 0
        self.first_reply: Reply | None = None

    @abstractmethod
    def _take(self, selection: Selection) -> Script[bool]:
        """True once the story can go on. Raises `Problem` for what cannot be read, or could mean several things."""

    @abstractmethod
    def _hints(self) -> list[str]: ...

    @abstractmethod
    def _how_to_answer(self) -> str: ...

    @abstractmethod
    def _answer(self) -> str: ...

    def script(self) -> Script[Reply]:
        is_settled = False
        while not is_settled:
            action = yield from self.front.prompt(self.cue)
            try:
                is_settled = yield from self._obey(action) if isinstance(action, Command) else self._take(action)
            except Problem as problem:
                how = "" if isinstance(action, Command) else self._how_to_answer()
                yield from self._say(complaint(problem, self.game), how)
        return self.first_reply or Reply.SKIP

    def _mark(self, rule: str | None, is_right: bool) -> None:
        """Only the first answer counts."""
        if self.first_reply:
            return
        self.first_reply = Reply.RIGHT if is_right else Reply.WRONG
        helped = Grade.HINTED if self.hints_given else Grade.RIGHT
        self.sitting.save(rule, helped if is_right else Grade.WRONG)

    def _say(self, *parts: str) -> Script[None]:
        return self.front.tell([Note(sentences(list(parts)))])

    def _obey(self, command: Command) -> Script[bool]:
        name, rest = command
        if name == "quit":
            raise Quit
        if name == "back":
            raise Leaving(Reply.BACK)
        if name == "skip" and rest:
            raise Leaving(Reply.SKIP)
        if name == "skip":
            yield from self._say(say("through.skipped", answer=self._answer()))
        elif name == "hint":
            yield from self._hint()
        elif name == "why":
            yield from self.front.tell(explain_the_last(self.sitting.learner))
        elif name == "rules":
            yield from self.front.tell(show_rules_about(self.game, self.cue.table.house, rest))
        elif name in hand_order.COMMANDS:
            self.front.order.obey(name, rest)
            yield from self.front.show_new_order()
        elif name == "log":
            yield from self.front.show_log()
        elif name == "table":
            yield from self.front.look_round()
        else:
            yield from self._say(self._how_to_answer(), say("through.commands"))
        return name == "skip"

    def _hint(self) -> Script[None]:
        steps = self._hints()
        given = self.hints_given
        self.hints_given += 1
        if given < len(steps):
            return self._say(say("app.hint.step", number=given + 1, count=len(steps), text=steps[given]))
        return self._say(say("through.no-more-hints"))


class AskingAnAnswer(Asking):
    def __init__(self, sitting: Sitting, stop: QuestionStop, narration: str) -> None:
        self.scenario = stop.scenario
        game = stop.table.game
        ask = stop.scenario.ask
        label = prompt_for(game, ask)
        words = answer_words(game, stop.scenario.position, ask)
        super().__init__(sitting, Cue(stop.table, narration, label, words, stop, stop.scenario))

    def _take(self, selection: Selection) -> Script[bool]:
        scenario = self.scenario
        typed = selection.typed or self._pointed_at(selection.cards)
        if not typed:
            yield from self._say(self._how_to_answer())
            return False
        marked = mark_typed(self.game, scenario.position, scenario.ask, typed, scenario.verdict.answer)
        self._mark(scenario.main_rule, marked.right)
        self.sitting.learner.answered = scenario
        yield from self.front.tell(feedback(scenario, marked, self.sitting.taught))
        if not marked.right:
            yield from self.front.linger()
        return True

    def _pointed_at(self, cards: tuple[str, ...]) -> str:
        """As it would be typed, where cards can be an answer."""
        game = self.game
        kind = game.kind_of(self.scenario.ask)
        if cards and kind is Kind.BEST:
            return game.write_move(game.pointed_at(self.scenario.position, cards, None))
        return game.write_cards(cards) if cards and kind is Kind.CARDS else ""

    def _hints(self) -> list[str]:
        return [hint.text for hint in hints(self.scenario)]

    def _how_to_answer(self) -> str:
        return how_to_answer(self.game, self.scenario.ask)

    def _answer(self) -> str:
        return answer_text(self.game, self.scenario.ask, self.scenario.verdict.answer)


class AskingAMove(Asking):
    """It is asked until a move will do."""

    def __init__(self, sitting: Sitting, stop: MoveStop, narration: str) -> None:
        self.stop = stop
        self.turn = stop.turn
        words = move_words(stop.table.game, stop.turn.position)
        super().__init__(sitting, Cue(stop.table, narration, label_for(stop), words, stop))

    def _move_in(self, selection: Selection) -> Move | None:
        """Enter alone is no move: it goes on everywhere else in a story, and must not pass by accident."""
        position = self.turn.position
        pointed = selected_move(self.game, position, selection)
        if pointed or not selection.typed:
            return pointed
        return read_move_at(self.game, position, selection.typed)

    def _take(self, selection: Selection) -> Script[bool]:
        move = self._move_in(selection)
        if move is None:
            yield from self._say(self._how_to_answer())
            return False
        ruling = self.turn.ruling(move)
        if not ruling.legal:
            yield from self._refuse(ruling)
            return False
        if any(self.turn.comes_to(ruling.move, right) for right in self.stop.right):
            self._mark(self.stop.step.rule, is_right=True)
            self.sitting.learner.answered = self.stop.as_scenario(ruling)
            yield from self.front.tell(show_right_move(self.stop, ruling, self.sitting.taught))
            return True
        return (yield from self._weigh(ruling))

    def _refuse(self, ruling: Ruling) -> Script[None]:
        """Naming a card that is not held is only a slip, and a rule that is still to be taught does not count."""
        if any(reason.has(Aspect.NOT_HELD) for reason in ruling.reasons):
            return self._say(in_words(self.game, ruling.reasons))
        rule = next(iter(rules_of(ruling.reasons)), None)
        if rule not in self.sitting.taught.ahead:
            self._mark(rule, is_right=False)
        self.sitting.learner.answered = self.stop.as_scenario(ruling)
        return self.front.tell(show_refusal(self.stop, ruling))

    def _weigh(self, ruling: Ruling) -> Script[bool]:
        compared = self.turn.compared(ruling.move, self.stop.right[0])
        self._mark(self.stop.rule_if_legal, compared.is_no_worse)
        self.sitting.learner.answered = self.stop.as_scenario(ruling)
        yield from self.front.tell(show_other_move(self.stop, ruling.move, compared, self.sitting.taught))
        if self.sitting.learner.is_present and (yield from self.front.offer(say("through.play-on"))):
            yield from self.sitting.play_on(self.stop, ruling.move)
            self.front.is_open = False
            self.cue = self.cue._replace()
            yield from self._say(say("through.back-in-the-story"))
        if not compared.is_no_worse:
            yield from self._say(say("through.try-again", self.game, move=self.stop.right[0]))
        return compared.is_no_worse

    def _hints(self) -> list[str]:
        return hints_for(self.stop)

    def _how_to_answer(self) -> str:
        return self.front.how_to_move

    def _answer(self) -> str:
        return say("core.any-of", self.game, moves=self.stop.right)


def label_for(stop: MoveStop) -> str:
    turn = stop.turn
    if turn.waiting_move and not turn.table.judge(turn.seat, PASS).legal:
        return say("through.prompt.speak", turn.table.game, move=turn.waiting_move)
    is_a_claim = turn.table.claiming and not turn.waiting_move
    return say("app.prompt.claim" if is_a_claim else "app.prompt.move")
