"""Taking a lesson: its pages and questions in order, then the missed questions again."""

import random
from functools import partial

from tutor.content.lessons import DrillStep, Lesson, Page, Reference
from tutor.content.library import Shelf
from tutor.content.scenarios import Scenario
from tutor.progress.memory import Grade
from tutor.progress.store import Bookmark
from tutor.teaching.asking import Desk, Reply, ask
from tutor.teaching.practice import fresh_scenarios
from tutor.text.catalogue import say
from tutor.text.wording import local
from tutor.view.cards import draw, draw_groups
from tutor.view.screen import QUIET

_SEEDS = 10**9


class Sitting:
    """A bookmark's `step` counts questions, so that a lesson's pages can be reworded without moving anyone's place."""

    def __init__(self, desk: Desk, lesson: Lesson, restart: bool = False) -> None:
        self.desk, self.lesson, self.shelf = desk, lesson, Shelf(lesson)
        self.questions = [step for step in lesson.steps if not isinstance(step, Page)]
        self.pages_before: list[list[Page]] = [[]]
        for step in lesson.steps:
            if isinstance(step, Page):
                self.pages_before[-1].append(step)
            else:
                self.pages_before.append([])
        count = len(self.questions)
        saved = None if restart else desk.store.bookmarks().get(lesson.id)
        if saved and (missed := tuple(step for step in saved.missed if step < count), saved.step < count) != (
            (),
            False,
        ):
            self.mark = saved._replace(step=min(saved.step, count), missed=missed)
        else:
            self.mark = Bookmark(lesson.id, lesson.game.id, seed=random.randrange(_SEEDS))
        self.first_tries: dict[int, bool] = {}

    def run(self) -> None:
        """Returns at the end of the lesson. Raises `Quit`, with the place already saved."""
        screen, count = self.desk.screen, len(self.questions)
        with screen.block():
            screen.heading(local(self.lesson.title), self.lesson.id)
            screen.write(say("app.lesson.resuming" if self.mark.step else "app.prompt.commands"), QUIET)
        while self.mark.step < count or self.mark.missed:
            self.desk.store.keep_place(self.mark)
            self._ask_next()
        self.desk.store.keep_place(self.mark._replace(finished=True))
        self._show_pages(count)
        screen.gap()
        score = say("app.lesson.score", right=sum(self.first_tries.values()), count=len(self.first_tries))
        screen.judged(True, say("app.lesson.done", title=local(self.lesson.title)))
        if self.first_tries:
            screen.write(score, indent=2)

    def _ask_next(self) -> None:
        mark, count = self.mark, len(self.questions)
        again = mark.step >= count
        at = mark.missed[0] if again else mark.step
        if not again:
            self._show_pages(at)
        name = say("app.lesson.again") if again else say(f"{self.lesson.game.id}.short-name")
        scenario = self._scenario(at)
        reply = ask(
            self.desk,
            scenario,
            say("app.count", name=name, number=at + 1, count=count),
            partial(self._save, scenario, at),
        )
        if reply is Reply.BACK:
            self.mark = mark._replace(step=max(mark.step - 1, 0))
        elif reply is Reply.SKIP:
            self._advance(at, missed=False)
        elif not again:
            self.first_tries.setdefault(at, reply is Reply.RIGHT)

    def _advance(self, at: int, missed: bool) -> None:
        count = len(self.questions)
        still = tuple(step for step in self.mark.missed if step != at) + (at,) * missed
        step = min(self.mark.step + 1, count)
        self.mark = self.mark._replace(step=step, missed=still, finished=step == count and not still)

    def _save(self, scenario: Scenario, at: int, grade: Grade) -> None:
        self._advance(at, missed=grade is Grade.WRONG)
        self.desk.store.record(scenario.main_rule, grade, "lesson", self.mark)

    def _scenario(self, at: int) -> Scenario:
        step, lesson = self.questions[at], self.lesson
        if isinstance(step, DrillStep):
            return next(
                fresh_scenarios(lesson.game, [step.rule], f"{self.mark.seed}/{at}", lesson.context.house(lesson.game))
            )
        return self.shelf.find(step) if isinstance(step, Reference) else step

    def _show_pages(self, before: int) -> None:
        screen, game = self.desk.screen, self.lesson.game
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
