"""A lesson as a part of a page."""

from functools import partial

from engines.core.exercises.aids import Aids
from engines.core.facts import fact
from engines.core.judging.house import HouseRules
from engines.core.verdict import Group, Layout, Row
from tutor.activities.courses.adapting import house_for, is_needless, lesson_question
from tutor.activities.courses.lesson import taught_by
from tutor.content.items.lessons import Lesson, Page, Reference
from tutor.content.library import Shelf
from tutor.content.wording.phrases import local
from tutor.pages.quiz.steps import Part, Passage, Step


def _passage(lesson: Lesson, page: Page) -> Passage:
    game = lesson.game
    cards = [Row(fact("core.blank"), list(map(Group, page.cards)))] if page.cards else []
    shown = game.layout(page.position, None) if page.position else Layout([], [])
    layout = shown._replace(rows=cards + shown.rows)
    return Passage(game, page.text, layout if layout.rows or layout.notes else None)


def lesson_part(lesson: Lesson, usual: HouseRules) -> Part | None:
    """None for a lesson on what is not played under these house rules."""
    if is_needless(lesson, usual):
        return None
    shelf = Shelf(lesson)
    steps: list[Step | None] = []
    for at, step in enumerate(lesson.steps):
        if isinstance(step, Page):
            steps.append(_passage(lesson, step) if step.text or step.cards or step.position else None)
        else:
            asked = shelf.find(step) if isinstance(step, Reference) else step
            steps.append(lesson_question(lesson, asked, usual, f"{lesson.id}/{at}"))
    return Part(
        name=lesson.id,
        title=partial(local, lesson.title),
        steps=[step for step in steps if step is not None],
        house=house_for(lesson, usual),
        written_for=lesson.context.house(lesson.game),
        taught=taught_by(lesson),
        aids=Aids.ALL if lesson.teaches or lesson.is_prelude else Aids.SOME,
    )
