"""--sheet on `quiz`, `drill` and `learn`: the questions as a page to hand out."""

from collections.abc import Callable, Iterable

from engines.core.exercises.aids import Aids
from engines.text.catalogue import say
from engines.text.languages import LANGUAGES, language
from tutor.content.items.scenarios import Scenario
from tutor.content.saving import seals
from tutor.content.saving.writing import write_file
from tutor.pages.quiz import Asking, Passage, quiz_html
from tutor.terminal.screen import Screen
from tutor.terminal.waiting import waiting


def _asking(scenario: Scenario) -> Asking:
    game = scenario.game
    verdict = scenario.verdict
    return Asking(game, scenario.position, scenario.ask, verdict, scenario.main_rule, dict(scenario.texts))


def write_handout(
    file: str, title: Callable[[], str], steps: Iterable[Scenario | Passage], both: bool, aids: Aids | None
) -> None:
    """It is for someone else, so the aids do not follow the writer's own progress."""
    languages = list(dict.fromkeys([language(), *(LANGUAGES[:2] if both else ())]))
    with waiting(say("waiting.writing")):
        parts = [_asking(step) if isinstance(step, Scenario) else step for step in steps]
        write_file(file, quiz_html(title, parts, languages, aids or Aids.SOME), seals.QUIZ_PAGE)
    Screen().write(say("app.page.written", file=file, count=sum(isinstance(part, Asking) for part in parts)))
