"""Playing on against bots from a move that the story did not make."""

from engines.core.advice.strategy import Level
from engines.core.facts import Problem
from engines.core.play.runner import Runner
from engines.core.referee.branching import table_from
from engines.core.referee.replay import Still
from engines.core.verdict import Move
from engines.text.catalogue import say, sentences
from tutor.activities.activity import Script, Working
from tutor.activities.games.match import play_on
from tutor.activities.learner import Learner
from tutor.activities.options import seed_or_new
from tutor.content.items.play_throughs import PlayThrough
from tutor.content.staging import MoveStop


def play_on_from(learner: Learner, through: PlayThrough, stop: MoveStop, move: Move) -> Script[None]:
    """Raises `Problem` if the cards that the story leaves unknown cannot be dealt so as to come to this move."""
    at, seat, before = stop.turn
    level = Level(through.level or Level.NORMAL)
    table = table_from(Still(at, before), through.lines, seed_or_new(None))
    is_dealt = before.has_unknown_cards or len(table.all_cards()) > len(before.all_cards())
    runner = Runner(table, seat, level, decoys=0.0)
    if runner.advance() is None or not runner.submit(move).legal:
        raise Problem("through.cannot-play-on")
    greeting = sentences([say("through.playing-on"), say("replay.dealt-at-random") if is_dealt else ""])
    # A table's screen is closed before another opens.
    yield Working()
    yield from play_on(learner, runner.table, seat, level, greeting, learner.has_table_screen)
    yield Working()
