"""Taking a lesson: its pages and questions in order, then the missed questions again."""

import random
from concurrent.futures import Executor, Future
from functools import partial

from engines.core.exercises.aids import Aids
from engines.core.judging.house import HouseRules
from engines.text.catalogue import say
from tutor.activities.courses.adapting import at_table, bearing_on, house_for, is_dropped
from tutor.activities.courses.taught_so_far import WHOLE, Reach
from tutor.activities.questions.practice import fresh_scenario
from tutor.activities.questions.question import Learner, Reply, ask
from tutor.activities.views.rulebook import show_differences
from tutor.content.items.lessons import DrillStep, Lesson, Page, Reference
from tutor.content.items.scenarios import Scenario
from tutor.content.library import Shelf, course, shipped
from tutor.content.wording.phrases import local
from tutor.progress.memory import Grade
from tutor.progress.store import Bookmark
from tutor.terminal.cards import draw, draw_groups
from tutor.terminal.screen import QUIET, STRONG
from tutor.terminal.waiting import waiting

_SEEDS = 10**9


def reach_of(lesson: Lesson) -> Reach:
    lessons = course(lesson.game.id) if lesson.place.file.startswith(shipped("lessons", lesson.game.id)) else []
    ids = [each.id for each in lessons]
    if lesson.id not in ids:
        return WHOLE
    taught = {rule for each in lessons[: ids.index(lesson.id) + 1] for rule in each.teaches}
    return Reach(frozenset(rule.id for rule in lesson.game.rules) - taught, is_a_course=True)


def lesson_question(lesson: Lesson, step: DrillStep | Scenario, table: HouseRules, seed: str) -> Scenario | None:
    """None for a question on a rule that the table does not play. One that does not fit there is made anew."""
    rule = step.rule if isinstance(step, DrillStep) else step.main_rule
    if is_dropped(lesson, rule, table):
        return None
    if not isinstance(step, DrillStep) and (adapted := at_table(step, table)):
        return adapted
    return fresh_scenario(lesson.game, rule, seed, house_for(lesson, table)) if rule else None


class Sitting:
    """A bookmark's `step` counts questions, so that a lesson's pages can be reworded without moving anyone's place."""

    def __init__(self, learner: Learner, lesson: Lesson, table: HouseRules, restart: bool = False) -> None:
        self.learner = learner
        self.lesson = lesson
        self.table = table
        self.shelf = Shelf(lesson)
        self.questions = [step for step in lesson.steps if not isinstance(step, Page)]
        self.pages_before: list[list[Page]] = [[]]
        for step in lesson.steps:
            if isinstance(step, Page):
                self.pages_before[-1].append(step)
            else:
                self.pages_before.append([])
        # Finding a scenario may mean reading a large pack, which must not happen between two questions.
        with waiting(say("waiting.reading")):
            for step in self.questions:
                if isinstance(step, Reference):
                    self.shelf.find(step)
        count = len(self.questions)
        saved = None if restart else learner.store.bookmarks().get(lesson.id)
        if saved and (missed := tuple(step for step in saved.missed if step < count), saved.step < count) != (
            (),
            False,
        ):
            self.mark = saved._replace(step=min(saved.step, count), missed=missed)
        else:
            self.mark = Bookmark(lesson.id, lesson.game.id, seed=random.randrange(_SEEDS))
        self.first_tries: dict[int, bool] = {}
        self.reach = reach_of(lesson)
        self._coming: dict[int, Future[Scenario | None]] = {}

    def find_ahead(self, worker: Executor) -> None:
        tips = [tip.id for tip in self.lesson.game.tips]
        for at in (*range(self.mark.step, len(self.questions)), *self.mark.missed):
            if isinstance(step := self.questions[at], DrillStep) and step.rule in tips:
                self._coming[at] = worker.submit(self._made, at)

    def run(self) -> None:
        """Returns at the end of the lesson. Raises `Quit`, with the place already saved."""
        screen = self.learner.screen
        count = len(self.questions)
        teaches = self.lesson.teaches
        is_needless = bool(teaches) and all(is_dropped(self.lesson, rule, self.table) for rule in teaches)
        with screen.block():
            screen.heading(local(self.lesson.title), self.lesson.id)
            if not is_needless:
                screen.write(say("app.lesson.resuming" if self.mark.step else "app.prompt.commands"), QUIET)
            self._show_differences("app.lesson.needless" if is_needless else "app.lesson.differs")
        if is_needless:
            self.learner.store.keep_place(self.mark._replace(step=count, missed=(), finished=True))
            return
        while self.mark.step < count or self.mark.missed:
            self.learner.store.keep_place(self.mark)
            self._ask_next()
        self.learner.store.keep_place(self.mark._replace(finished=True))
        self._show_pages(count)
        screen.gap()
        score = say("app.lesson.score", right=sum(self.first_tries.values()), count=len(self.first_tries))
        screen.judged(True, say("app.lesson.done", title=local(self.lesson.title)))
        if self.first_tries:
            screen.write(score, indent=2)

    def _show_differences(self, key: str) -> None:
        game = self.lesson.game
        screen = self.learner.screen
        if self.table == game.default_house:
            return
        fixed = [self._as_written(step) for step in self.questions if not isinstance(step, DrillStep)]
        names = bearing_on(self.lesson, fixed, self.table)
        if names:
            screen.gap()
            screen.write(say(key), STRONG)
            show_differences(screen, game, self.table, names)

    def _ask_next(self) -> None:
        mark = self.mark
        count = len(self.questions)
        again = mark.step >= count
        at = mark.missed[0] if again else mark.step
        if not again:
            self._show_pages(at)
        name = say("app.lesson.again") if again else say(f"{self.lesson.game.id}.short-name")
        scenario = self._scenario(at)
        if scenario is None:
            self._advance(at, missed=False)
            return
        reply = ask(
            self.learner,
            scenario,
            say("app.count", name=name, number=at + 1, count=count),
            partial(self._save, scenario, at),
            self.reach,
            self._aids_for(scenario),
        )
        if reply is Reply.BACK:
            earlier = reversed(range(mark.step))
            self.mark = mark._replace(step=next((step for step in earlier if self._scenario(step)), mark.step))
        elif reply is Reply.SKIP:
            self._advance(at, missed=False)
        elif not again:
            self.first_tries.setdefault(at, reply is Reply.RIGHT)

    def _aids_for(self, scenario: Scenario) -> Aids:
        """A course's test teaches nothing new, and has no labels however little is known."""
        aids = self.learner.aids_for(scenario)
        is_a_test = self.reach.is_a_course and not self.lesson.teaches
        return Aids.SOME if is_a_test and aids is Aids.ALL and not self.learner.aids else aids

    def _advance(self, at: int, missed: bool) -> None:
        count = len(self.questions)
        still = tuple(step for step in self.mark.missed if step != at) + (at,) * missed
        step = min(self.mark.step + 1, count)
        self.mark = self.mark._replace(step=step, missed=still, finished=step == count and not still)

    def _save(self, scenario: Scenario, at: int, grade: Grade) -> None:
        self._advance(at, missed=grade is Grade.WRONG)
        self.learner.record(scenario, "lesson", grade, self.mark)

    def _as_written(self, step: Reference | Scenario) -> Scenario:
        return self.shelf.find(step) if isinstance(step, Reference) else step

    def _scenario(self, at: int) -> Scenario | None:
        with waiting(say("waiting.questions")):
            return self._coming[at].result() if at in self._coming else self._made(at)

    def _made(self, at: int) -> Scenario | None:
        step = self.questions[at]
        written = step if isinstance(step, DrillStep) else self._as_written(step)
        return lesson_question(self.lesson, written, self.table, f"{self.mark.seed}/{at}")

    def _show_pages(self, before: int) -> None:
        screen = self.learner.screen
        game = self.lesson.game
        for page in self.pages_before[before]:
            with screen.block():
                for paragraph in filter(None, local(page.text).split("\n")):
                    screen.gap()
                    screen.write(paragraph)
                if page.cards or page.position:
                    screen.gap()
                if page.cards:
                    draw_groups(screen, game, page.cards)
                if page.position:
                    draw(screen, game, game.layout(page.position, None))
