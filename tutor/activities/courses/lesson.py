"""Taking a lesson: its pages and questions in order, then the missed questions again."""

import random
from concurrent.futures import Executor, Future
from functools import partial

from engines.core.exercises.aids import Aids
from engines.core.judging.house import HouseRules
from engines.text.catalogue import say, sentences
from tutor.activities.activity import Activity, Script, Working
from tutor.activities.courses.adapting import bearing_on, house_for, is_needless, lesson_question
from tutor.activities.courses.taught_so_far import EVERYTHING, TaughtSoFar
from tutor.activities.learner import Learner
from tutor.activities.play_throughs.playing_through import PlayingThrough
from tutor.activities.questions.choice import ChoiceQuestion
from tutor.activities.questions.question import Question, Reply, aids_needed, record
from tutor.activities.views.elements import GAP, Elements, Heading, Judged, Note, Tone, cards, groups_of_cards, together
from tutor.activities.views.rulebook import show_differences
from tutor.content.items.choices import Choice
from tutor.content.items.lessons import DrillStep, Exercise, Lesson, Page, Reference
from tutor.content.items.scenarios import Scenario
from tutor.content.library import Shelf, course, shipped
from tutor.content.staging import Askable, Staged
from tutor.content.wording.phrases import local
from tutor.progress.memory import Grade
from tutor.progress.store import Bookmark

_SEEDS = 10**9


def taught_by(lesson: Lesson) -> TaughtSoFar:
    is_shipped = lesson.place.file.startswith(shipped("lessons", lesson.game.id))
    lessons = course(lesson.game.id) if is_shipped else []
    ids = [listed.id for listed in lessons]
    if lesson.id not in ids:
        return EVERYTHING
    taught = {rule for earlier in lessons[: ids.index(lesson.id) + 1] for rule in earlier.teaches}
    return TaughtSoFar(frozenset(rule.id for rule in lesson.game.rules) - taught, is_a_course=True)


def _place_to_start(lesson: Lesson, count: int, saved: Bookmark | None) -> Bookmark:
    """The saved place, if something is left to do from there. The lesson may have been shortened since."""
    if saved:
        missed = tuple(step for step in saved.missed if step < count)
        if missed or saved.step < count:
            return saved._replace(step=min(saved.step, count), missed=missed)
    return Bookmark(lesson.id, lesson.game.id, seed=random.randrange(_SEEDS))


class TakingLesson(Activity[None]):
    """A bookmark's `step` counts questions, so that a lesson's pages can be reworded without moving anyone's place.

    Whenever it is stopped, the place is already saved.
    """

    def __init__(self, learner: Learner, lesson: Lesson, house: HouseRules, restart: bool = False) -> None:
        super().__init__(learner)
        self.lesson = lesson
        self.house = house
        self.questions: list[DrillStep | Exercise] = []
        self.pages_before: list[list[Page]] = [[]]
        shelf = Shelf(lesson)
        for step in lesson.steps:
            if isinstance(step, Page):
                self.pages_before[-1].append(step)
            else:
                # Finding a scenario may mean reading a large pack, which must not happen between two questions.
                self.questions.append(shelf.find(step) if isinstance(step, Reference) else step)
                self.pages_before.append([])
        self.count = len(self.questions)
        saved = None if restart else learner.store.bookmarks().get(lesson.id)
        self.mark = _place_to_start(lesson, self.count, saved)
        self.first_tries: dict[int, bool] = {}
        self.skipped: set[int] = set()
        self.taught = taught_by(lesson)
        self._coming: dict[int, Future[Askable | None]] = {}

    def find_ahead(self, worker: Executor) -> None:
        tips = [tip.id for tip in self.lesson.game.tips]
        for at in (*range(self.mark.step, self.count), *self.mark.missed):
            step = self.questions[at]
            if isinstance(step, DrillStep) and step.rule in tips:
                self._coming[at] = worker.submit(self._made, at)

    def script(self) -> Script[None]:
        store = self.learner.store
        yield together(self._opening())
        if is_needless(self.lesson, self.house):
            store.keep_place(self.mark._replace(step=self.count, missed=(), finished=True))
            return
        while self.mark.step < self.count or self.mark.missed:
            store.keep_place(self.mark)
            yield from self._ask_next()
        store.keep_place(self.mark._replace(finished=True))
        yield from self._show_pages(before=self.count)
        yield together(self._closing())

    def _opening(self) -> Elements:
        yield Heading(local(self.lesson.title), say("app.lesson.id-aside", id=self.lesson.id))
        if is_needless(self.lesson, self.house):
            yield from self._show_differences("app.lesson.needless")
        else:
            yield Note(say("app.lesson.resuming" if self.mark.step else "app.prompt.commands"), Tone.QUIET)
            yield from self._show_differences("app.lesson.differs")

    def _closing(self) -> Elements:
        yield GAP
        yield Judged(True, say("app.lesson.done", title=local(self.lesson.title)))
        tries = self.first_tries
        skipped = self.skipped - tries.keys()
        score = say("app.lesson.score", right=sum(tries.values()), count=len(tries)) if tries else ""
        if tries or skipped:
            yield Note(sentences([score, say("app.lesson.skipped", count=len(skipped)) if skipped else ""]), indent=2)

    def _show_differences(self, key: str) -> Elements:
        game = self.lesson.game
        if self.house == game.default_house:
            return
        fixed = [step for step in self.questions if isinstance(step, Scenario)]
        names = bearing_on(self.lesson, fixed, self.house)
        if names:
            yield GAP
            yield Note(say(key), Tone.STRONG)
            yield from show_differences(game, self.house, names)

    def _ask_next(self) -> Script[None]:
        is_again = self.mark.step >= self.count
        at = self.mark.missed[0] if is_again else self.mark.step
        if not is_again:
            yield from self._show_pages(before=at)
        yield Working(say("waiting.questions"))
        exercise = self._exercise(at)
        if exercise is None:
            self._advance(at, is_missed=False)
            return
        name = say("app.lesson.again") if is_again else say(f"{self.lesson.game.id}.short-name")
        aside = say("app.count", name=name, number=at + 1, count=self.count)
        before = self.mark
        reply = yield from self._ask(exercise, at, aside)
        if reply is Reply.BACK:
            self._go_back()
        elif reply is Reply.SKIP:
            self.skipped.add(at)
            if self.mark == before:
                self._advance(at, is_missed=False)
        elif not is_again and not isinstance(exercise, Staged):
            # A hand has given its own score.
            self.first_tries.setdefault(at, reply is Reply.RIGHT)

    def _ask(self, exercise: Askable, at: int, aside: str) -> Script[Reply]:
        """A play-through does not come back, since it goes on only from a move that will do."""
        learner = self.learner
        if isinstance(exercise, Choice):
            seed = f"{self.mark.seed}/{at}/{len(self.mark.missed)}"
            return ChoiceQuestion(learner, exercise, aside, seed, partial(self._keep_place, at)).script()
        if isinstance(exercise, Staged):
            when_done = partial(self._keep_place, at, is_right=True)
            own_house = exercise.game.read_house(dict(exercise.through.stated), house_for(self.lesson, self.house))
            return PlayingThrough(learner, exercise, aside, "lesson", self.taught, when_done, own_house).script()
        save = partial(self._save, exercise, at)
        return Question(learner, exercise, aside, save, self.taught, self._aids_for(exercise)).script()

    def _keep_place(self, at: int, is_right: bool) -> None:
        self._advance(at, is_missed=not is_right)
        self.learner.store.keep_place(self.mark)

    def _aids_for(self, scenario: Scenario) -> Aids:
        """A course's test teaches nothing new, and has no labels however little is known."""
        aids = aids_needed(self.learner, scenario)
        is_a_test = self.taught.is_a_course and not self.lesson.teaches
        if is_a_test and aids is Aids.ALL and not self.learner.aids:
            return Aids.SOME
        return aids

    def _go_back(self) -> None:
        for step in reversed(range(self.mark.step)):
            if self._exercise(step):
                self.mark = self.mark._replace(step=step)
                return

    def _advance(self, at: int, is_missed: bool) -> None:
        missed = [step for step in self.mark.missed if step != at]
        if is_missed:
            missed.append(at)
        step = min(self.mark.step + 1, self.count)
        self.mark = self.mark._replace(step=step, missed=tuple(missed), finished=step == self.count and not missed)

    def _save(self, scenario: Scenario, at: int, grade: Grade) -> None:
        self._advance(at, is_missed=grade is Grade.WRONG)
        record(self.learner, scenario, "lesson", grade, self.mark)

    def _exercise(self, at: int) -> Askable | None:
        return self._coming[at].result() if at in self._coming else self._made(at)

    def _made(self, at: int) -> Askable | None:
        return lesson_question(self.lesson, self.questions[at], self.house, f"{self.mark.seed}/{at}")

    def _show_pages(self, before: int) -> Elements:
        for page in self.pages_before[before]:
            yield together(self._show_page(page))

    def _show_page(self, page: Page) -> Elements:
        game = self.lesson.game
        for paragraph in filter(None, [*local(page.text).split("\n"), local(page.typing)]):
            yield GAP
            yield Note(paragraph)
        if page.cards or page.position:
            yield GAP
        if page.cards:
            yield groups_of_cards(game, page.cards)
        if page.position:
            yield cards(game, game.layout(page.position, None))
