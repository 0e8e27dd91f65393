"""A lesson as the steps of a page."""

from collections.abc import Iterator

from engines.core.facts import fact
from engines.core.judging.house import HouseRules
from engines.core.verdict import Group, Layout, Row
from engines.text.catalogue import say, sentences
from engines.text.languages import LANGUAGES, in_language
from tutor.activities.courses.adapting import is_needless, lesson_question
from tutor.content.items.lessons import Lesson, Page, Reference
from tutor.content.items.scenarios import Scenario
from tutor.content.library import Shelf
from tutor.content.wording.phrases import differences
from tutor.pages.quiz import Passage


def house_notice(lesson: Lesson, house: HouseRules) -> list[Passage]:
    text = {}
    for name in LANGUAGES:
        with in_language(name):
            text[name] = sentences([say("app.lesson.differs"), *differences(lesson.game, house).values()])
    return [Passage(lesson.game, text)] if house != lesson.game.default_house else []


def _passage(lesson: Lesson, page: Page) -> Passage:
    game = lesson.game
    cards = [Row(fact("core.blank"), list(map(Group, page.cards)))] if page.cards else []
    shown = game.layout(page.position, None) if page.position else Layout([], [])
    return Passage(game, page.text, shown._replace(rows=cards + shown.rows))


def lesson_steps(lesson: Lesson, house: HouseRules) -> Iterator[Scenario | Passage]:
    if is_needless(lesson, house):
        return
    shelf = Shelf(lesson)
    for at, step in enumerate(lesson.steps):
        if isinstance(step, Page):
            yield _passage(lesson, step)
            continue
        asked = shelf.find(step) if isinstance(step, Reference) else step
        scenario = lesson_question(lesson, asked, house, f"{lesson.id}/{at}")
        if isinstance(scenario, Scenario):
            yield scenario
