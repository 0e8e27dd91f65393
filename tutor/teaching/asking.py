"""Asking one question: posing it, reading the answer, and saying why it is right or wrong."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from engines.core.answers import Comparison, compare, read_answer
from engines.core.contrast import find_contrast
from engines.core.facts import Fact, Problem
from engines.core.fields import write_flag
from engines.core.judge import Kind
from engines.core.reading import yes_no
from engines.text.catalogue import complaint, say, sentences, tell
from tutor.content.scenarios import Scenario
from tutor.progress.memory import Grade
from tutor.progress.store import Bookmark, Store
from tutor.teaching.commands import answer_words, command_in, command_words
from tutor.teaching.hints import hints
from tutor.text.wording import answer_text, as_at_the_table, local, question
from tutor.view.cards import draw
from tutor.view.prompt import Prompt, Quit
from tutor.view.screen import QUIET, Screen
from tutor.view.terminal import complain, is_plain
from tutor.view.verdicts import show_house, show_verdict

_COMMANDS = ("hint", "skip", "back", "help", "quit")


class Reply(Enum):
    RIGHT = auto()
    WRONG = auto()
    SKIP = auto()
    BACK = auto()


class Learner:
    """The person being taught, as the program meets them: a screen, a prompt and their store."""

    def __init__(self) -> None:
        self.screen = Screen()
        self.prompt = Prompt(self.screen)
        self.store = Store(warn)

    def record(self, scenario: Scenario, source: str, grade: Grade, mark: Bookmark | None = None) -> None:
        self.store.record(scenario.main_rule, grade, source, scenario.game.write_house(scenario.position.house), mark)


def warn(warning: Fact) -> None:
    complain(say("app.warning", text=tell(warning)))


def agrees(learner: Learner, question: str) -> bool:
    """Enter alone is yes, and so is anything else but a no or a wish to stop."""
    try:
        line = learner.prompt.read(question, [say("core.yes"), say("core.no")])
    except Quit:
        return False
    try:
        return not line or yes_no(line)
    except Problem:
        return not command_in(line, ("quit", "skip"))[0]


def pose(screen: Screen, scenario: Scenario, aside: str = "") -> None:
    """The title is kept back for the feedback, since it often gives the answer."""
    game, position = scenario.game, scenario.position
    screen.heading(question(game, position, scenario.ask), aside)
    if story := local(scenario.texts.get("story", {})):
        screen.write(story, indent=2)
    screen.gap()
    draw(screen, game, game.layout(position, scenario.ask))
    show_house(screen, game, position)
    screen.gap()


def ask(learner: Learner, scenario: Scenario, aside: str, save: Callable[[Grade], None]) -> Reply:
    """`save` is called with the grade before any feedback shows. Raises `Quit`."""
    with as_at_the_table(scenario.game, scenario.position):
        return _ask(learner, scenario, aside, save)


def _ask(learner: Learner, scenario: Scenario, aside: str, save: Callable[[Grade], None]) -> Reply:
    screen, game = learner.screen, scenario.game
    with screen.block():
        pose(screen, scenario, aside)
    label = say(f"app.prompt.{game.kind_of(scenario.ask).name.lower()}")
    words = answer_words(game, scenario.position, scenario.ask) + command_words(_COMMANDS)
    hints_given = 0
    while True:
        line = learner.prompt.read(label, words)
        command, _ = command_in(line, _COMMANDS)
        if command == "quit":
            raise Quit
        if command in ("skip", "back"):
            return Reply[command.upper()]
        if command == "hint":
            _give_hint(screen, scenario, hints_given)
            hints_given += 1
        elif command == "help" or not line:
            screen.write(sentences([_how_to_answer(scenario), say("app.prompt.commands")]), QUIET)
        elif (marked := _mark(screen, scenario, line)) is not None:
            save(Grade.WRONG if not marked.right else Grade.HINTED if hints_given else Grade.RIGHT)
            feedback(screen, scenario, marked)
            return Reply.RIGHT if marked.right else Reply.WRONG


def _how_to_answer(scenario: Scenario) -> str:
    kind = scenario.game.kind_of(scenario.ask)
    if kind is Kind.BEST:
        return say(f"{scenario.game.id}.how.play")
    return say(f"{scenario.game.id if kind in (Kind.CARDS, Kind.MOVES) else 'app'}.how.{kind.name.lower()}")


def _mark(screen: Screen, scenario: Scenario, line: str) -> Comparison | None:
    """None, and a word of help, for an answer that cannot be read."""
    if scenario.game.kind_of(scenario.ask) is Kind.YES_NO:
        in_words = {answer_text(scenario.game, scenario.ask, flag): write_flag(flag) for flag in (True, False)}
        line = in_words.get(line, line)
    try:
        given = read_answer(scenario.game, scenario.ask, line)
        for move in given if scenario.game.kind_of(scenario.ask) is Kind.BEST else ():
            # A move that could mean several is asked about, and not marked.
            scenario.game.resolve(scenario.position, move)
    except Problem as problem:
        screen.write(sentences([complaint(problem, scenario.game), _how_to_answer(scenario)]))
        return None
    return compare(scenario.game, scenario.ask, given, scenario.verdict.answer)


def _give_hint(screen: Screen, scenario: Scenario, given: int) -> None:
    steps = hints(scenario)
    if given >= len(steps):
        screen.write(say("app.hint.no-more"), QUIET)
        return
    hint = steps[given]
    if hint.cards and not is_plain():
        layout = scenario.game.layout(scenario.position, scenario.ask)
        rows = [row._replace(groups=[group._replace(marked=()) for group in row.groups]) for row in layout.rows]
        draw(screen, scenario.game, layout._replace(rows=rows, notes=[]), hint.cards, legend=False)
    screen.write(say("app.hint.step", number=given + 1, count=len(steps), text=hint.text))


def feedback(screen: Screen, scenario: Scenario, marked: Comparison) -> None:
    game, verdict = scenario.game, scenario.verdict

    def named(answer: Any) -> str:
        return answer_text(game, scenario.ask, answer)

    partly = not marked.right and (marked.missing or marked.extra) and len(marked.missing) < len(verdict.answer)
    key = "app.mark.right" if marked.right else "app.mark.partly" if partly else "app.mark.wrong"
    screen.judged(marked.right, say(key, answer=named(verdict.answer)))
    if partly:
        lists = (("app.mark.missing", marked.missing), ("app.mark.extra", marked.extra))
        screen.write(sentences([say(key, items=named(items)) for key, items in lists if items]), indent=2)
    if title := local(scenario.texts.get("title", {})):
        screen.write(title, "italic", 2)
    show_verdict(screen, game, verdict, scenario.position.house)
    if contrast := find_contrast(game, scenario.position, scenario.ask, verdict, scenario.main_rule):
        line = say("app.mark.contrast", game, change=contrast.change.difference, answer=named(contrast.verdict.answer))
        screen.write(sentences([line, *([tell(contrast.reason, game)] if contrast.reason else [])]), indent=2)
    if note := local(scenario.texts.get("note", {})):
        screen.write(note, indent=2)
