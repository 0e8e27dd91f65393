"""The final test: questions with no aids, hints or second try, and then hands at the table."""

from typing import Any, NamedTuple

from engines.core.exercises.aids import Aids
from engines.core.exercises.exam_hands import ExamMatch
from engines.core.exercises.exam_questions import Item, exam_items
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parts import Part
from engines.text.catalogue import say, sentences
from tutor.activities.activity import Activity, Quit, Script, Working, ask
from tutor.activities.exam.calls import CallQuestion, calls_asked
from tutor.activities.exam.hands import WeighedPlaying
from tutor.activities.exam.marking import Marked, MarkedInSilence
from tutor.activities.exam.question import ExamQuestion
from tutor.activities.exam.result import ExamResult
from tutor.activities.exam.verdicts import show_result
from tutor.activities.games.match import MatchPlay
from tutor.activities.learner import Learner
from tutor.activities.questions.choice import Shuffled
from tutor.activities.views.elements import GAP, Elements, Heading, Note, together
from tutor.activities.views.verdicts import show_house
from tutor.content.wording.phrases import game_name


class ExamTerms(NamedTuple):
    """A decision that takes more than `seconds` is late."""

    game: Game[Any]
    house: HouseRules
    seed: int
    hands: int
    seconds: int | None = None
    is_at_a_glance: bool = False


class Exam(Activity[ExamResult | None]):
    """One that is stopped has no result."""

    def __init__(self, learner: Learner, terms: ExamTerms) -> None:
        super().__init__(learner)
        self.terms = terms
        self.game = terms.game
        self.answers: list[Marked] = []

    def script(self) -> Script[ExamResult | None]:
        self.game.require(Part.EXAM)
        yield Working(say("waiting.questions"))
        questions = self._questions()
        yield from self._introduction(len(questions))
        try:
            yield from self._ask(questions)
            playing = yield from self._play()
        except (Quit, KeyboardInterrupt):
            yield GAP
            yield Note(say("exam.stopped"))
            return None
        result = ExamResult(self.answers, playing.fouls, playing.decisions, playing.late, self.terms.hands)
        self.learner.store.exams.keep(self.game.id, result.will_not_foul, result.can_count, result.plays_soundly)
        playing.keep_for_review()
        yield from playing.go_over()
        yield together(show_result(self.game, result))
        return result

    def _questions(self) -> list[MarkedInSilence]:
        game, house, seed, _, seconds, _ = self.terms
        items: list[Shuffled | Item] = [*calls_asked(game.id, seed), *exam_items(game, house, seed)]
        questions: list[MarkedInSilence] = []
        for number, item in enumerate(items, 1):
            aside = say("app.count", name=say("exam.name"), number=number, count=len(items))
            if isinstance(item, Item):
                questions.append(ExamQuestion(self.learner, game, item, aside, seconds))
            else:
                questions.append(CallQuestion(self.learner, item, aside, seconds))
        return questions

    def _introduction(self, count: int) -> Elements:
        about = say("exam.about", count=count, hands=self.terms.hands)
        to_pass = say("exam.to-pass.money" if self.game.exam.has_money else "exam.to-pass.cards")
        yield Heading(say("exam.title", game=game_name(self.game.id)), say("app.play.seed", seed=self.terms.seed))
        yield Note(sentences([about, to_pass, say(f"{self.game.id}.exam.foul")]))
        yield from show_house(self.game, self.terms.house)

    def _ask(self, questions: list[MarkedInSilence]) -> Script[None]:
        """There is no word of right or wrong until all are answered."""
        answers = self.answers
        for question in questions:
            answers.append((yield from question.script()))
        for question, answer in zip(questions, answers, strict=True):
            if not answer.is_right:
                yield question.gone_over(answer)
        yield GAP
        yield Note(say("app.score", right=sum(answer.is_right for answer in answers), count=len(answers)))

    def _play(self) -> Script[WeighedPlaying]:
        game, house, seed, hands, seconds, is_at_a_glance = self.terms
        yield Working(say("waiting.deal"))
        match = ExamMatch.begun(game, house, seed, hands)
        playing = WeighedPlaying(self.learner, game, match, Aids.NONE, is_exam=True, seconds_allowed=seconds)
        how = "" if is_at_a_glance else say(f"{game.id}.how.play")
        yield Note(sentences([say("exam.hands"), say("exam.under-way"), how]))
        if is_at_a_glance:
            # The table is about to cover the questions that were missed.
            yield from ask(say("exam.to-the-table"))
        yield from MatchPlay(playing, is_at_a_glance, say("exam.hands")).script()
        return playing
