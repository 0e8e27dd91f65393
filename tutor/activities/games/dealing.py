"""Dealing a hand, so that a chosen rule comes up if there is one."""

from typing import Any, NamedTuple

from engines.core.advice.strategy import Level
from engines.core.exercises.focus import begin, can_deal_for, focused
from engines.core.game import Game
from engines.core.play.state import Setup
from engines.core.play.table import Table
from engines.text.catalogue import say
from tutor.activities.activity import Script, Working
from tutor.activities.views.elements import Note, Tone
from tutor.content.wording.phrases import rule_name
from tutor.content.wording.pointers import pointer


class Focus(NamedTuple):
    """The rule should come up for this seat, among bots of this level."""

    rule: str
    seat: int
    level: Level


def deal(game: Game[Any], usual: Setup, focus: Focus | None) -> Script[Table[Any]]:
    table = game.table(usual)
    if focus is None or focus.rule in game.focusing.in_every_hand:
        return table
    rule, seat, level = focus
    if rule not in game.focusing.too_rare and not can_deal_for(game, usual, rule, seat):
        return table
    yield Note(say("app.play.finding", name=rule_name(rule)), Tone.QUIET)
    work = Working(say("waiting.deal"))
    yield work
    found = focused(game, usual, rule, seat, level, work.reached)
    if found:
        return begin(game, found)
    yield Note(pointer("app.play.not-found", game=game.id, rule=rule))
    return table
