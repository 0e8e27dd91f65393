"""What a replay shows of one step."""

from typing import Any

from engines.core.facts import Fact, fact, rules_of
from engines.core.judging.piles import lacking
from engines.core.play.scene import Scene
from engines.core.play.table import Table
from engines.core.referee.analysis import Weighing
from engines.core.verdict import Move
from engines.text.catalogue import say, sentences
from tutor.activities.analysis.remarks import remark_on
from tutor.activities.analysis.replay_view import OpenHand
from tutor.activities.analysis.steps import Step
from tutor.activities.games.table_view import News
from tutor.activities.views.elements import GAP, Elements, Note, Tone
from tutor.activities.views.endings import who_won
from tutor.activities.views.verdicts import in_words, show_citations, show_sheet

_FEW_OPTIONS = 4


def scene_at(step: Step) -> Scene:
    table = step.still.table
    scene = table.scene(step.seat)
    if table.setup.start is None or table.has_unknown_cards:
        return scene
    return scene._replace(notes=(*scene.notes, fact("replay.dealt-at-random")))


def cards_played(step: Step, move: Move, following: Step) -> tuple[str, ...]:
    """Those that left the hand. A claim may name the card that it takes too."""
    before = step.still.table.scene(step.seat).cards_in_hand
    after = following.still.table.scene(step.seat).cards_in_hand
    return tuple(card for card in lacking(tuple(after), tuple(before)) if card in move.cards)


def _in_full(step: Step, at: int, is_the_learners: bool) -> Fact | None:
    """The full account speaks of every seat in the third person."""
    event = step.still.table.events[at]
    if is_the_learners and event.witness == step.seat:
        return event.seen_by(step.seat)
    return event.in_full or event.public


def news_at(step: Step, is_the_learners: bool, is_open: bool) -> list[News]:
    """With `is_open`, what the others drew and laid is told too."""
    news = []
    for at, event in enumerate(step.still.table.events):
        told = event.seen_by(step.seat)
        if is_open or (event.witness == step.seat and not is_the_learners):
            told = _in_full(step, at, is_the_learners)
        if told:
            news.append(News(told, is_fresh=at >= step.fresh_from))
    return news


def open_hands(step: Step) -> list[OpenHand]:
    table = step.still.table
    hands = []
    for seat in range(1, table.players + 1):
        if seat != step.seat:
            scene = table.scene(seat)
            place = next(place for place in scene.places if place.seat == seat)
            hands.append(OpenHand(place, tuple(scene.cards_in_hand), table.behind_the_hand(seat)))
    return hands


def show_options(weighing: Weighing | None, are_all_wanted: bool) -> Elements:
    if weighing is None:
        yield Note(say("replay.no-decision"))
        return
    table = weighing.moment.table
    game = table.game
    appraisal = weighing.appraisal
    sheet = game.strategy().sheet(appraisal.ranked, appraisal.played.move, None if are_all_wanted else _FEW_OPTIONS)
    yield Note(remark_on(weighing), Tone.STRONG)
    yield from (element for element in show_sheet(game, sheet) if element is not GAP)
    yield Note(in_words(game, appraisal.reasons))
    yield from show_citations(game, rules_of(appraisal.reasons), table.house)


def ending_in_words(table: Table[Any], seat: int | None) -> str:
    if not table.finished:
        return say("replay.unfinished")
    return sentences([say("replay.over"), who_won(table, seat)])
