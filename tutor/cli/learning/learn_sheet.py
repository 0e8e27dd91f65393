"""tutor learn --sheet: a lesson, or a whole course, as a page."""

from collections.abc import Iterator

from engines.core.facts import fact
from engines.core.judging.house import HouseRules
from engines.core.verdict import Group, Layout, Row
from engines.text.catalogue import say, sentences
from engines.text.languages import LANGUAGES, in_language
from tutor.activities.courses.adapting import is_dropped
from tutor.activities.courses.lesson import lesson_question
from tutor.content.items.lessons import Lesson, Page, Reference
from tutor.content.items.scenarios import Scenario
from tutor.content.library import Shelf
from tutor.content.wording.phrases import differences
from tutor.pages.quiz import Reading


def table_differs(lesson: Lesson, table: HouseRules) -> list[Reading]:
    text = {}
    for name in LANGUAGES:
        with in_language(name):
            text[name] = sentences([say("app.lesson.differs"), *differences(lesson.game, table).values()])
    return [Reading(lesson.game, text)] if table != lesson.game.default_house else []


def _reading(lesson: Lesson, page: Page) -> Reading:
    game = lesson.game
    cards = [Row(fact("core.blank"), list(map(Group, page.cards)))] if page.cards else []
    shown = game.layout(page.position, None) if page.position else Layout([], [])
    return Reading(game, page.text, shown._replace(rows=cards + shown.rows))


def lesson_steps(lesson: Lesson, table: HouseRules) -> Iterator[Scenario | Reading]:
    if lesson.teaches and all(is_dropped(lesson, rule, table) for rule in lesson.teaches):
        return
    shelf = Shelf(lesson)
    for at, step in enumerate(lesson.steps):
        if isinstance(step, Page):
            yield _reading(lesson, step)
        elif found := lesson_question(
            lesson, shelf.find(step) if isinstance(step, Reference) else step, table, f"{lesson.id}/{at}"
        ):
            yield found
