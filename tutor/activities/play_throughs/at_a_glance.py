"""A play-through on the table's screen."""

from collections.abc import Iterable
from typing import Any

from engines.core.exercises.aids import Aids
from engines.core.facts import Aspect
from engines.core.play.scene import NOT_REMEMBERED, Scene
from engines.core.play.table import Table
from engines.core.verdict import Group
from engines.text.catalogue import say, sentences
from engines.text.names import Viewpoint
from engines.text.voice import voice
from tutor.activities.activity import Quit, Script
from tutor.activities.commands import command_in
from tutor.activities.consent import consent_in
from tutor.activities.courses.taught_so_far import TaughtSoFar
from tutor.activities.games.selection import Selection
from tutor.activities.games.table_view import Command, News, Stage, TableView
from tutor.activities.play_throughs.front import COMMANDS, Cue, Front
from tutor.activities.play_throughs.remarks import put_in_words
from tutor.activities.questions.in_short import columns_of
from tutor.activities.views.elements import GAP, AlreadySeen, Element, Gap, Judged, LookedUp, Note, Tone
from tutor.activities.views.rulebook import show_rules_about

# Three lines. More would push the other players off a small screen, and gets a page of its own.
_MOST_COLUMNS = 220
_WHILE_NOTHING_IS_ASKED = ("rules", "log", "quit")


def _as_one(elements: list[Element]) -> Element:
    """A few words stand under the table, without the rules' names. Anything longer covers it."""
    said = [element for element in elements if isinstance(element, Note | Judged)]
    has_more = any(not isinstance(element, Note | Judged | Gap) for element in elements)
    text = sentences([part.text for part in [part for part in said if part.tone is not Tone.QUIET] or said])
    if has_more or columns_of(text) > _MOST_COLUMNS:
        return LookedUp(tuple(elements))
    return Judged(all(part.is_good for part in said if isinstance(part, Judged)), text)


def _without_reminders(scene: Scene) -> Scene:
    return scene._replace(notes=tuple(note for note in scene.notes if not note.has(Aspect.REMINDER)))


class AtAGlance(Front):
    def __init__(self, table: Table[Any], seat: int, aids: Aids, taught: TaughtSoFar, title: str) -> None:
        super().__init__(table, seat, aids, taught)
        self.title = title
        self._fresh_from = len(table.events)
        self._cue: Cue | None = None
        self._cue_view: TableView | None = None
        # What has been told since the learner last acted, and how much of it is on the screen.
        self._told: list[Element] = []
        self._on_screen = 0

    def tell(self, elements: Iterable[Element]) -> Script[None]:
        """It goes with the next view, since the screen has one place for it."""
        self._told += elements
        yield from ()

    def move_on_to(self, table: Table[Any]) -> Script[None]:
        has_news = any(self.heard(table, since=len(self.table.events)))
        self.table = table
        if has_news:
            view = self._view(Stage.OTHERS_PLAY, self.aids)
            view.has_news = True
            yield from self._wait_at(view)

    def narrate(self, text: str) -> Script[None]:
        view = self._pause(text, say("screen.prompt.go-on"))
        while (yield from self._wait_at(view)) != Selection():
            yield Note(say("through.nothing-asked"))

    def linger(self) -> Script[None]:
        if isinstance(_as_one(self._told), Judged):
            yield from self._wait_at(self._pause("", say("screen.prompt.go-on")))

    def offer(self, question: str) -> Script[bool]:
        view = self._pause("", question)
        while True:
            typed = (yield from self._wait_at(view)).typed
            answer = consent_in(typed) if typed else False
            if answer is not None:
                return answer
            yield Note(say("app.how.consent", text=typed))

    def prompt(self, cue: Cue) -> Script[Selection | Command]:
        if cue is not self._cue or self._cue_view is None:
            self._cue = cue
            self._cue_view = self._view_of(cue)
        action: Selection | Command = yield from self._show(self._cue_view)
        self._fresh_from = len(self.table.events)
        return action

    def look_round(self) -> Script[None]:
        """It is in view already."""
        yield from ()

    def show_new_order(self) -> Script[None]:
        view = self._cue_view
        if view:
            view.scene = view.scene._replace(hand=self._scene(view.aids).hand)
            view.cards = view.scene.cards_in_hand
        yield from ()

    def close(self, result: tuple[Element, ...]) -> Script[None]:
        """The result covers the table, and so repeats the last feedback, which may not have been read."""
        view = self._view(Stage.OVER, self.aids)
        view.result = (*self._told, GAP, *result)
        self._told = []
        self._on_screen = 0
        action = yield from self._wait_at(view)
        yield AlreadySeen(result)
        if command_in(action.typed, ("quit",))[0]:
            raise Quit

    def _show(self, view: TableView) -> Script[Any]:
        if not self.is_open:
            # A screen that has only just opened shows nothing that came before its first view.
            self.is_open = True
            yield self._view(Stage.OTHERS_PLAY, self.aids)
        if self._told[self._on_screen :]:
            yield _as_one(self._told)
            self._on_screen = len(self._told)
        action = yield view
        if view.stage is not Stage.OTHERS_PLAY:
            self._told = []
            self._on_screen = 0
        return action

    def _wait_at(self, view: TableView) -> Script[Any]:
        view.commands = _WHILE_NOTHING_IS_ASKED
        action = yield from self._show(view)
        while isinstance(action, Command):
            if action.name == "quit":
                raise Quit
            if action.name == "log":
                yield from self.show_log()
            elif action.name == "rules":
                yield LookedUp(tuple(show_rules_about(self.game, self.table.house, action.rest)))
            action = yield view
        if view.stage is not Stage.OTHERS_PLAY:
            self._fresh_from = len(self.table.events)
        return action

    def _pause(self, text: str, label: str) -> TableView:
        view = self._view(Stage.DECIDING, self.aids)
        view.coaching = text
        view.label = label
        view.keys = say("through.keys.pause")
        return view

    def _view_of(self, cue: Cue) -> TableView:
        scenario = cue.scenario
        # The labels under a hand, and the reminders, could give an answer away.
        view = self._view(Stage.DECIDING, Aids.SOME if scenario and self.aids is Aids.ALL else self.aids)
        view.label = cue.label
        view.subject = cue.subject
        view.cards = view.scene.cards_in_hand
        if scenario:
            view.coaching = "\n".join(filter(None, [cue.narration, put_in_words(scenario)]))
            view.keys = say("through.keys.question")
            view.scene = _without_reminders(view.scene)
        else:
            view.coaching = cue.narration
            view.keys = say("through.keys.move")
            calls = self.game.calls(cue.table.position(self.seat))
            view.calls = [call for call in calls if call.verb in (self.only_verbs or self.game.verbs)]
        return view

    def _view(self, stage: Stage, aids: Aids) -> TableView:
        table = self.table
        return TableView(
            stage=stage,
            game=self.game,
            voice=voice(),
            viewpoint=Viewpoint(self.seat, table.players),
            aids=aids,
            title=self.title,
            totals=[],
            scene=self._scene(aids),
            news=self._news(),
            commands=COMMANDS,
            is_timed=False,
            seconds_left=lambda: None,
        )

    def _scene(self, aids: Aids) -> Scene:
        scene = self.table.scene(self.seat)
        groups = self.order.arranged(scene.hand)
        if aids is not self.aids:
            groups = [Group(tuple(card for group in groups for card in group.cards))]
        # A story leaves the others' hands out on purpose.
        places = [
            place._replace(marks=[mark for mark in place.marks if mark != NOT_REMEMBERED]) for place in scene.places
        ]
        return scene._replace(hand=groups, places=places)

    def _news(self) -> list[News]:
        seen = self.heard(self.table)
        return [News(told, is_fresh=at >= self._fresh_from) for at, told in enumerate(seen) if told]
