"""Asking one question: posing it, reading the answer, and saying why it is right or wrong."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from engines.core.exercises.aids import Aids, layout_with
from engines.core.facts import Fact, Problem
from engines.core.game import Game
from engines.core.judging.answers import Comparison
from engines.core.judging.judge import Kind
from engines.core.judging.marking import mark_typed
from engines.core.verdict import Ask
from engines.text.catalogue import complaint, say, sentences, tell
from tutor.activities.commands import answer_words, command_in, command_words
from tutor.activities.consent import consents
from tutor.activities.courses.mastery import aids_for
from tutor.activities.courses.taught_so_far import WHOLE, Reach
from tutor.activities.questions.feedback import feedback, show_in_full
from tutor.activities.questions.hints import hints
from tutor.activities.views.verdicts import show_house
from tutor.content.items.scenarios import Scenario
from tutor.content.wording.phrases import as_at_the_table, differences, local, question
from tutor.progress.memory import Grade
from tutor.progress.store import Bookmark, Store
from tutor.terminal.cards import draw
from tutor.terminal.output import complain, is_plain
from tutor.terminal.prompt import Prompt, Quit
from tutor.terminal.screen import QUIET, Screen

_COMMANDS = ("hint", "skip", "back", "why", "help", "quit")


class Reply(Enum):
    RIGHT = auto()
    WRONG = auto()
    SKIP = auto()
    BACK = auto()


class Learner:
    """The person being taught, as the program meets them: a screen, a prompt and their store."""

    def __init__(self, aids: Aids | None = None) -> None:
        """Unless `aids` are given, they follow how well each rule is known."""
        self.aids = aids
        # The question just answered, for `why`.
        self.answered: Scenario | None = None
        self.screen = Screen()
        self.prompt = Prompt(self.screen)
        self.store = Store(warn)

    def aids_for(self, scenario: Scenario) -> Aids:
        return self.aids or aids_for(self.store.memories(), filter(None, [scenario.main_rule]))

    def record(self, scenario: Scenario, source: str, grade: Grade, mark: Bookmark | None = None) -> None:
        self.store.record(scenario.main_rule, grade, source, scenario.game.write_house(scenario.position.house), mark)


def warn(warning: Fact) -> None:
    complain(say("app.warning", text=tell(warning)))


def agrees(learner: Learner, question: str) -> bool:
    """Enter alone is yes."""
    return consents(learner.prompt, question, on_enter=True, why=lambda: explain_the_last(learner))


def pose(screen: Screen, scenario: Scenario, aside: str = "", aids: Aids = Aids.ALL, reach: Reach = WHOLE) -> None:
    """The title is kept back for the feedback, since it often gives the answer."""
    game = scenario.game
    position = scenario.position
    screen.heading(question(game, position, scenario.ask), aside)
    story = local(scenario.texts.get("story", {}))
    if story:
        screen.write(story, indent=2)
    screen.gap()
    draw(screen, game, layout_with(aids, game, game.layout(position, scenario.ask)))
    if not reach.is_a_course:
        show_house(screen, game, position)
    elif own_ways := differences(game, reach.house_to_name(game, position.house)):
        screen.write(say("app.rules.at-this-table", text=sentences(list(own_ways.values()))), indent=2)
    screen.gap()


def ask(
    learner: Learner, scenario: Scenario, aside: str, save: Callable[[Grade], None], reach: Reach = WHOLE,
    aids: Aids | None = None,
) -> Reply:  # fmt: skip
    """`save` is called with the grade before any feedback shows. Raises `Quit`."""
    with as_at_the_table(scenario.game, scenario.position):
        with learner.screen.block():
            pose(learner.screen, scenario, aside, aids or learner.aids_for(scenario), reach)
        return _read_reply(learner, scenario, save, reach)


def explain_the_last(learner: Learner) -> None:
    if learner.answered is None:
        learner.screen.write(say("app.mark.no-why"), QUIET)
        return
    with as_at_the_table(learner.answered.game, learner.answered.position), learner.screen.block():
        show_in_full(learner.screen, learner.answered)


def _read_reply(learner: Learner, scenario: Scenario, save: Callable[[Grade], None], reach: Reach) -> Reply:
    screen = learner.screen
    game = scenario.game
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
        if command == "why":
            explain_the_last(learner)
        elif command == "hint":
            _give_hint(screen, scenario, hints_given)
            hints_given += 1
        elif command == "help" or not line:
            screen.write(sentences([how_to_answer(scenario.game, scenario.ask), say("app.prompt.commands")]), QUIET)
        elif (marked := _mark(screen, scenario, line)) is not None:
            save(Grade.WRONG if not marked.right else Grade.HINTED if hints_given else Grade.RIGHT)
            feedback(screen, scenario, marked, reach)
            learner.answered = scenario
            return Reply.RIGHT if marked.right else Reply.WRONG


def how_to_answer(game: Game[Any], ask: Ask) -> str:
    kind = game.kind_of(ask)
    if kind is Kind.BEST:
        return say(f"{game.id}.how.play")
    return say(f"{game.id if kind in (Kind.CARDS, Kind.MOVES) else 'app'}.how.{kind.name.lower()}")


def _mark(screen: Screen, scenario: Scenario, line: str) -> Comparison | None:
    """None, and a word of help, for an answer that cannot be read or could mean several things."""
    try:
        return mark_typed(scenario.game, scenario.position, scenario.ask, line, scenario.verdict.answer)
    except Problem as problem:
        screen.write(sentences([complaint(problem, scenario.game), how_to_answer(scenario.game, scenario.ask)]))
        return None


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
