"""Writing a scenario: whatever the options leave out is asked for."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from engines import load_game
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.values import Raw, any_of, fold, slug
from engines.core.parts import Part
from engines.core.verdict import Summary
from engines.text.catalogue import say
from engines.text.words import vocabulary
from tutor.activities.activity import Activity, Quit, Script, ask
from tutor.activities.authoring.files import ask_for_file, unused_name
from tutor.activities.authoring.written_hand import judge_written, read_written
from tutor.activities.choosing import choose_game
from tutor.activities.learner import Learner
from tutor.activities.views.elements import GAP, Note, Tone
from tutor.activities.views.hands import show_judged
from tutor.content.faults import Fault
from tutor.content.saving.scenarios import save_scenario
from tutor.content.wording.phrases import question

T = TypeVar("T")


class Draft(NamedTuple):
    """What the options give. `texts` has the title, the story and the like."""

    game: str | None
    fields: dict[str, Raw]
    ask: str | None
    texts: dict[str, Any]
    file: str | None
    house_of: Callable[[Game[Any]], HouseRules]


class NewScenario(Activity[bool]):
    """Its result is whether a file was written."""

    def __init__(self, learner: Learner, draft: Draft) -> None:
        super().__init__(learner)
        self.draft = draft

    def script(self) -> Script[bool]:
        try:
            file = yield from self._write()
        except Quit:
            yield Note(say("app.not-saved"))
            return False
        yield Note(say("app.new.saved", file=file))
        return True

    def _write(self) -> Script[str]:
        draft = self.draft
        game = load_game(draft.game or (yield from choose_game(say("app.new.which-game"))))
        house = draft.house_of(game)
        if not draft.fields and game.has(Part.PLAY):
            yield Note(say("through.new.or-play", game=game.id), Tone.QUIET)
        fields = draft.fields or (yield from _ask_for_position(game, house))
        if draft.ask:
            position, summary = judge_written(game, fields, draft.ask, house)
        else:
            position, summary = yield from _ask_for_question(game, fields, house)
        yield from show_judged(game, position, summary, [])
        yield GAP
        is_an_interview = not (draft.fields and draft.ask)
        texts = dict(draft.texts)
        if is_an_interview and not texts.get("title"):
            texts["title"] = yield from ask(say("app.new.title"))
        file = draft.file or unused_name(texts.get("title") or question(game, position, summary.ask))
        if is_an_interview and not draft.file:
            file = yield from ask_for_file(file)
        save_scenario(file, game, position, summary.ask, **texts)
        return file


def _until_read(key: str, read: Callable[[str], T], words: Sequence[str] = ()) -> Script[T]:
    while True:
        line = yield from ask(say(key), words)
        try:
            return read(line)
        except Fault as fault:
            yield Note(fault.cause)


def _field_in(game: Game[Any], line: str) -> dict[str, Raw]:
    """A name with no value after it is a flag that is set."""
    named = rf"^-*({any_of(game.field_words)}|[a-z_-]+)\s*[:=]?\s*"
    name, _, value = re.sub(named, r"\1:", fold(line)).partition(":")
    return {slug(name): value or "yes"} if line else {}


def _ask_for_position(game: Game[Any], house: HouseRules) -> Script[dict[str, Raw]]:
    """The hand, then other fields a line at a time, each checked as it comes."""
    fields: dict[str, Raw] = {}
    names = [str(name) for name in game.field_words.choices if name.meaning != "hand"]

    def add(more: dict[str, Raw]) -> bool:
        read_written(game, fields | more, house)
        fields.update(more)
        return bool(more)

    yield Note(say("app.new.hand-help", example=say(f"{game.id}.example-hand")))
    yield from _until_read("app.new.hand", lambda line: add({"hand": line} if line else {}))
    yield Note(say("app.new.fields-help", example=say(f"{game.id}.example-field"), names=names))
    was_added = True
    while was_added:
        was_added = yield from _until_read("app.new.field", lambda line: add(_field_in(game, line)), names)
    return fields


def _ask_for_question(game: Game[Any], fields: dict[str, Raw], house: HouseRules) -> Script[tuple[Any, Summary]]:
    # A position that cannot be read must not be blamed on the question.
    read_written(game, fields, house)
    yield Note(say("help.asks", questions=game.question_words.choices, verbs=game.verb_words.choices))
    words = [*game.question_words.choices, *vocabulary("modal").choices, *game.verb_words.choices]

    def judged(line: str) -> tuple[Any, Summary]:
        return judge_written(game, fields, line or None, house)

    return (yield from _until_read("app.new.question", judged, list(map(str, words))))
