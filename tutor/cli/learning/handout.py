"""--sheet on `quiz`, `drill`, `learn` and `results`: the questions as a page to hand out."""

from collections.abc import Callable, Sequence

from engines.core.exercises.aids import Aids
from engines.core.judging.house import HouseRules
from engines.text.catalogue import say
from engines.text.languages import LANGUAGES, language
from tutor.content.items.scenarios import Scenario
from tutor.content.saving import seals
from tutor.content.saving.writing import require_writable, write_file
from tutor.content.staging import Askable, Staged
from tutor.pages.quiz.course import quiz_html
from tutor.pages.quiz.steps import Part
from tutor.terminal.screen import Screen
from tutor.terminal.waiting import waiting

USUAL_COUNT = 10


def name_with(name: str, **choices: object) -> str:
    """A quiz's name, with what was chosen that makes it another quiz."""
    return " ".join([name, *(f"{option}={value}" for option, value in choices.items() if value is not None)])


def write_course(
    file: str, name: str, title: Callable[[], str], parts: Sequence[Part], both: bool, aids: Aids | None
) -> None:
    """It is for someone else, so the aids do not follow the writer's own progress."""
    require_writable(file, seals.QUIZ_PAGE)
    languages = list(dict.fromkeys([language(), *(LANGUAGES[:2] if both else ())]))
    with waiting(say("waiting.writing")):
        page = quiz_html(name, title, parts, languages, aids)
        write_file(file, page.html, seals.QUIZ_PAGE)
    Screen().write(say("page.written", file=file, count=page.questions))


def write_handout(
    file: str, name: str, title: Callable[[], str], questions: Sequence[Askable], both: bool, aids: Aids | None
) -> None:
    """`name` is the quiz's, in its results."""
    write_course(file, name, title, [Part(name, title, questions, _shared_house(questions))], both, aids)


def _shared_house(questions: Sequence[Askable]) -> HouseRules | None:
    """The house rules that all have, where all are of one game."""
    houses = [question.position.house for question in questions if isinstance(question, Scenario)]
    houses += [question.through.setup.house for question in questions if isinstance(question, Staged)]
    game = questions[0].game
    if not houses or any(question.game is not game for question in questions):
        return None
    shared = set.intersection(*(set(game.write_house(house).items()) for house in houses))
    return game.read_house(dict(shared))
