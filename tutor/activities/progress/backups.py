"""Exporting the learner's progress, importing it, and resetting it."""

from typing import Any

from engines import GAME_NAMES, load_game
from engines.core.facts import Problem
from engines.core.game import Game
from engines.core.judging.house import settings_in_words
from engines.text.catalogue import complaint, say
from engines.text.languages import LANGUAGES
from tutor.activities.activity import Script, Working
from tutor.activities.consent import consents
from tutor.activities.learner import Learner
from tutor.activities.views.elements import Note
from tutor.content.faults import Fault, Place
from tutor.content.limits import PACK_BYTES
from tutor.content.saving import seals
from tutor.content.saving.writing import require_writable, write_file
from tutor.content.syntax.decoding import read_text
from tutor.content.wording.phrases import game_name
from tutor.progress.settings import Settings, change_settings
from tutor.progress.transfer import Export, export_text, read_export


def _require_lasting(learner: Learner) -> None:
    if not learner.store.database.lasting:
        raise Problem("app.progress.not-stored")


def _read(file: str) -> Export:
    try:
        # Years of answers come to more than any scenario file may.
        return read_export(read_text(file, PACK_BYTES))
    except Problem as problem:
        raise Fault(Place(file), problem) from None


def export_progress(learner: Learner, file: str, settings: Settings) -> Script[None]:
    yield Working(say("waiting.writing"))
    earlier = require_writable(file, seals.PROGRESS)
    if not learner.store.memories():
        _require_lasting(learner)
    if earlier:
        lost = {answer.id for answer in _read(file).answers} - {answer.id for answer in learner.store.answers()}
        if lost:
            raise Fault(Place(file), Problem("app.progress.backup-has-more", count=len(lost), file=file))
    write_file(file, export_text(learner.store, settings), seals.PROGRESS)
    yield Note(say("app.progress.exported", file=file))


def import_progress(learner: Learner, file: str, own: Settings) -> Script[None]:
    yield Working(say("waiting.reading"))
    answers, bookmarks, theirs, mistakes, hands, exams = _read(file)
    added = learner.store.merge(answers, bookmarks)
    learner.store.games.merge(mistakes, hands)
    learner.store.exams.merge(exams)
    _require_lasting(learner)
    yield Note(say("app.progress.imported", count=added))
    styles = {name: _usable(learner, file, houses) for name, houses in theirs.tables.items()}
    language = theirs.language if theirs.language in LANGUAGES else None
    house = _usable(learner, file, theirs.house)

    def take_in(settings: Settings) -> None:
        settings.language = settings.language or language
        settings.house = house | settings.house
        settings.tables = styles | settings.tables
        settings.plans = theirs.plans | settings.plans

    joined = change_settings(take_in)
    for line in _changes(own, joined):
        yield Note(line)
    differing = [game for game, rules in theirs.house.items() if own.house.get(game, rules) != rules]
    if differing or joined.language != (language or joined.language):
        yield Note(say("app.progress.settings-kept"))


def _usable(learner: Learner, file: str, houses: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
    """A game's house rules are left out, with a warning, unless all of them can be read."""
    usable = {}
    for game, rules in houses.items():
        try:
            load_game(game).read_house(dict(rules))
        except Problem as problem:
            left_out = say("app.progress.house-left-out", file=file, name=problem.field or game, why=complaint(problem))
            learner.warn(left_out)
        else:
            usable[load_game(game).id] = rules
    return usable


def _changes(own: Settings, joined: Settings) -> list[str]:
    lines = [say("app.progress.language-taken", language=joined.language)] if joined.language != own.language else []
    for game in GAME_NAMES:
        rules = joined.house.get(game)
        if rules and game not in own.house:
            written = settings_in_words(rules)
            lines.append(say("app.progress.house-taken", name=game_name(game), rules=written, game=game))
    names = [name for name in joined.tables if name not in own.tables]
    if names:
        lines.append(say("app.progress.tables-taken", names=names))
    return lines


def reset_progress(learner: Learner, game: Game[Any], is_sure: bool) -> Script[None]:
    if not is_sure:
        yield Note(say("app.progress.reset-question", game=game_name(game.id)))
        is_sure = yield from consents(say("app.progress.reset-prompt"), on_enter=False)
    if is_sure:
        learner.store.reset(game.id)
        _require_lasting(learner)
    yield Note(say("app.progress.reset-done" if is_sure else "app.progress.reset-kept"))
