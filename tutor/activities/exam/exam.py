"""The final test: questions with no aids, hints or second try, and then hands at the table."""

from typing import Any, NamedTuple

from engines.core.advice.strategy import Level
from engines.core.exercises.aids import Aids
from engines.core.exercises.exam_questions import exam_items
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.play.match import Match
from engines.core.play.runner import Runner
from engines.core.play.state import Setup
from engines.text.catalogue import say, sentences
from tutor.activities.activity import Activity, Quit, Script, Working, ask
from tutor.activities.exam.question import ExamQuestion, Marked
from tutor.activities.games.match import MatchPlay
from tutor.activities.games.playing import Playing
from tutor.activities.learner import Learner
from tutor.activities.views.elements import GAP, Elements, Heading, Judged, Note, Tone, together
from tutor.activities.views.verdicts import show_house
from tutor.content.items.scenarios import Scenario
from tutor.content.wording.phrases import game_name, rule_name

_MOST_MISSED = 1
_LEARNERS_SEAT = 1
# At a real table nobody tells you which cards to look at, so more are asked about than in a practice game.
_DECOYS = 0.25


class ExamTerms(NamedTuple):
    """A decision that takes more than `seconds` is late."""

    game: Game[Any]
    house: HouseRules
    seed: int
    hands: int
    seconds: int | None = None
    is_at_a_glance: bool = False


class ExamResult(NamedTuple):
    answers: list[Marked]
    fouls: list[Scenario]
    late_moves: int

    @property
    def missed(self) -> list[Marked]:
        return [answer for answer in self.answers if not answer.is_right]

    @property
    def late(self) -> int:
        """A wrong answer is a miss already, however long it took."""
        return self.late_moves + sum(answer.is_late for answer in self.answers if answer.is_right)

    @property
    def is_ready(self) -> bool:
        return len(self.missed) + self.late <= _MOST_MISSED and not self.fouls

    @property
    def to_practise(self) -> list[str]:
        rules = [answer.rule for answer in self.missed] + [foul.main_rule for foul in self.fouls]
        return list(dict.fromkeys(rule for rule in rules if rule))


class Exam(Activity[ExamResult | None]):
    """One that is stopped has no result."""

    def __init__(self, learner: Learner, terms: ExamTerms) -> None:
        super().__init__(learner)
        self.terms = terms
        self.game = terms.game

    def script(self) -> Script[ExamResult | None]:
        yield Working(say("waiting.questions"))
        questions = self._questions()
        yield from self._introduction(len(questions))
        try:
            answers = yield from self._ask(questions)
            playing = yield from self._play()
        except (Quit, KeyboardInterrupt):
            yield GAP
            yield Note(say("exam.stopped"))
            return None
        result = ExamResult(answers, playing.fouls, playing.late)
        self.learner.store.exams.keep(self.game.id, *[result.is_ready] * 3)
        yield together(self._show_result(result))
        return result

    def _questions(self) -> list[ExamQuestion]:
        items = exam_items(self.game, self.terms.house, self.terms.seed)
        questions = []
        for number, item in enumerate(items, 1):
            aside = say("app.count", name=say("exam.name"), number=number, count=len(items))
            questions.append(ExamQuestion(self.learner, self.game, item, aside, self.terms.seconds))
        return questions

    def _introduction(self, count: int) -> Elements:
        about = say("exam.about", count=count, hands=self.terms.hands)
        yield Heading(say("exam.title", game=game_name(self.game.id)), say("app.play.seed", seed=self.terms.seed))
        yield Note(sentences([about, say(f"{self.game.id}.exam.foul")]))
        yield from show_house(self.game, self.terms.house)

    def _ask(self, questions: list[ExamQuestion]) -> Script[list[Marked]]:
        """There is no word of right or wrong until all are answered."""
        answers = []
        for question in questions:
            answers.append((yield from question.script()))
        for question, answer in zip(questions, answers, strict=True):
            if not answer.is_right:
                yield question.gone_over(answer)
        yield GAP
        yield Note(say("app.score", right=sum(answer.is_right for answer in answers), count=len(answers)))
        return answers

    def _play(self) -> Script[Playing]:
        game = self.game
        terms = self.terms
        table = game.table(Setup(terms.house, game.usual_players, terms.seed))
        match = Match(terms.hands, Runner(table, _LEARNERS_SEAT, Level.NORMAL, _DECOYS))
        playing = Playing(self.learner, game, match, Aids.NONE, is_exam=True, seconds_allowed=terms.seconds)
        if terms.is_at_a_glance:
            # The table is about to cover the questions that were missed.
            yield from ask(say("exam.to-the-table"))
        else:
            yield Note(sentences([say("exam.hands"), say(f"{game.id}.how.play")]))
        yield from MatchPlay(playing, terms.is_at_a_glance, say("exam.hands")).script()
        return playing

    def _show_result(self, result: ExamResult) -> Elements:
        count = len(result.answers)
        tally = say("exam.tally", right=count - len(result.missed), count=count, fouls=len(result.fouls))
        yield GAP
        yield Judged(result.is_ready, say("exam.ready" if result.is_ready else "exam.not-ready"))
        yield Note(sentences([tally, say("exam.late", count=result.late) if result.late else ""]), indent=2)
        rules = result.to_practise
        if rules:
            yield Note(say("exam.practise", names=list(map(rule_name, rules))), indent=2)
            yield Note(say("exam.how", game=self.game.id, rule=rules[0]), Tone.QUIET, indent=2)
