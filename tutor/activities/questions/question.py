"""One question: posing it, reading the answer, and saying why it is right or wrong."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from engines.core.exercises.aids import Aids, layout_with
from engines.core.facts import Problem
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.judging.judge import Kind
from engines.core.judging.marking import mark_typed
from engines.core.verdict import Ask
from engines.text.catalogue import complaint, say, sentences
from tutor.activities.activity import Activity, Asked, Quit, Script
from tutor.activities.commands import answer_words, command_in, command_words
from tutor.activities.consent import consents
from tutor.activities.courses.mastery import aids_for
from tutor.activities.courses.taught_so_far import EVERYTHING, TaughtSoFar
from tutor.activities.learner import Learner
from tutor.activities.questions.feedback import feedback, show_in_full
from tutor.activities.questions.hints import show_hint
from tutor.activities.views.elements import GAP, Element, Elements, Heading, Note, Tone, cards, together
from tutor.activities.views.verdicts import show_setting
from tutor.content.items.choices import Choice
from tutor.content.items.scenarios import Scenario
from tutor.content.wording.phrases import as_at_the_table, differences, local, question
from tutor.progress.memory import Grade
from tutor.progress.store import Bookmark

_COMMANDS = ("hint", "skip", "back", "why", "help", "quit")


class Reply(Enum):
    RIGHT = auto()
    WRONG = auto()
    SKIP = auto()
    BACK = auto()


def aids_needed(learner: Learner, scenario: Scenario) -> Aids:
    rules = [scenario.main_rule] if scenario.main_rule else []
    return learner.aids or aids_for(learner.store.memories(), rules)


def record(learner: Learner, scenario: Scenario, source: str, grade: Grade, mark: Bookmark | None = None) -> None:
    house = scenario.game.write_house(scenario.position.house)
    learner.store.record(scenario.main_rule, grade, source, house, mark)


def pose(scenario: Scenario, aside: str, aids: Aids = Aids.ALL, taught: TaughtSoFar = EVERYTHING) -> Elements:
    """The title is kept back for the feedback, since it often gives the answer."""
    game = scenario.game
    position = scenario.position
    yield Heading(question(game, position, scenario.ask), aside)
    story = local(scenario.texts.get("story", {}))
    if story:
        yield Note(story, indent=2)
    yield GAP
    yield cards(game, layout_with(aids, game, game.layout(position, scenario.ask)))
    if taught.is_a_course:
        yield from show_own_ways(game, position.house, taught)
    else:
        yield from show_setting(game, position)
    yield GAP


def show_own_ways(game: Game[Any], house: HouseRules, taught: TaughtSoFar) -> Elements:
    own_ways = sentences(list(differences(game, taught.house_to_name(game, house)).values()))
    if own_ways:
        yield Note(say("app.rules.at-this-table", text=own_ways), indent=2)


def prompt_for(game: Game[Any], ask: Ask) -> str:
    if not ask.move and game.questions[ask.name].names_one_card:
        return say("app.prompt.one-card")
    return say(f"app.prompt.{game.kind_of(ask).name.lower()}")


def how_to_answer(game: Game[Any], ask: Ask) -> str:
    kind = game.kind_of(ask)
    if kind is Kind.BEST:
        return say(f"{game.id}.how.play")
    section = game.id if kind in (Kind.CARDS, Kind.MOVES) else "app"
    return say(f"{section}.how.{kind.name.lower()}")


def explain_the_last(learner: Learner) -> list[Element]:
    answered = learner.answered
    if answered is None:
        return [Note(say("app.mark.no-why"), Tone.QUIET)]
    if isinstance(answered, Choice):
        return [Note(answered.explanation)]
    with as_at_the_table(answered.game, answered.position):
        return [together(show_in_full(answered))]


def agrees(learner: Learner, offer: str) -> Script[bool]:
    """Enter alone is yes."""
    return consents(offer, on_enter=True, why=lambda: explain_the_last(learner))


class Question(Activity[Reply]):
    """`save` is called with the grade before any feedback shows."""

    def __init__(
        self,
        learner: Learner,
        scenario: Scenario,
        aside: str,
        save: Callable[[Grade], None],
        taught: TaughtSoFar = EVERYTHING,
        aids: Aids | None = None,
    ) -> None:
        super().__init__(learner)
        self.scenario = scenario
        self.aside = aside
        self.save = save
        self.taught = taught
        self.aids = aids or aids_needed(learner, scenario)
        self.hints_given = 0

    def script(self) -> Script[Reply]:
        scenario = self.scenario
        game = scenario.game
        with as_at_the_table(game, scenario.position):
            label = prompt_for(game, scenario.ask)
            words = answer_words(game, scenario.position, scenario.ask) + command_words(_COMMANDS)
            posed = together(pose(scenario, self.aside, self.aids, self.taught))
            asked = Asked(label, words, (posed,), scenario)
            while True:
                line = yield asked
                reply = yield from self._take(line)
                if reply:
                    return reply

    def _take(self, line: str) -> Script[Reply | None]:
        command, _ = command_in(line, _COMMANDS, self._cards_to_name())
        if command == "quit":
            raise Quit
        if command == "skip":
            return Reply.SKIP
        if command == "back":
            return Reply.BACK
        if command == "why":
            yield from explain_the_last(self.learner)
        elif command == "hint":
            yield from show_hint(self.scenario, self.hints_given)
            self.hints_given += 1
        elif command == "help" or not line:
            yield Note(sentences([self._how_to_answer(), say("app.prompt.commands")]), Tone.QUIET)
        else:
            return (yield from self._mark(line))
        return None

    def _cards_to_name(self) -> list[str]:
        scenario = self.scenario
        takes_cards = scenario.game.kind_of(scenario.ask) in (Kind.CARDS, Kind.MOVES, Kind.BEST)
        return scenario.game.layout(scenario.position, None).cards if takes_cards else []

    def _how_to_answer(self) -> str:
        return how_to_answer(self.scenario.game, self.scenario.ask)

    def _mark(self, line: str) -> Script[Reply | None]:
        """None, and a word of help, for an answer that cannot be read or could mean several things."""
        scenario = self.scenario
        try:
            marked = mark_typed(scenario.game, scenario.position, scenario.ask, line, scenario.verdict.answer)
        except Problem as problem:
            yield Note(sentences([complaint(problem, scenario.game), self._how_to_answer()]))
            return None
        if not marked.right:
            self.save(Grade.WRONG)
        else:
            self.save(Grade.HINTED if self.hints_given else Grade.RIGHT)
        yield from feedback(scenario, marked, self.taught)
        self.learner.answered = scenario
        return Reply.RIGHT if marked.right else Reply.WRONG
