"""Short written-down games. The learner is seat 1."""

from pathlib import Path

from engines.core.advice.strategy import Level
from engines.core.play.match import Match
from engines.core.play.runner import Runner
from tests.activities.driving import learner
from tutor.activities.analysis.findings import Findings
from tutor.activities.games.match import MatchPlay
from tutor.activities.games.play import Wishes
from tutor.activities.games.playing import Playing
from tutor.activities.games.resuming import ResumedPlay, table_of
from tutor.activities.views.elements import Cards, Heading, Trouble
from tutor.content.faults import Place
from tutor.content.items.records import Record
from tutor.content.saving.games import records_in
from tutor.progress.history import file_of

# The 5 that is offered wins, and nothing else is legal.
TO_WIN = """game: sichuan
players: 2
start: {turn: 2, seats: {1: 1-3 2-4 1-4, 2: 2-3 3-6 3-6}}
moves:
  - 2 discard 2-3
"""
# The 4 and the 6 are tied. Discarding the 9 is best, and seat 2 wins on the 5.
TO_DISCARD = """game: sichuan
players: 2
start: {turn: 1, seats: {1: 1-3 2-4 1-4 3-6, 2: 2-3}}
"""
# The 9 that was stolen must be checked, since an 11 has gone by.
TO_CHECK = """game: sichuan
players: 2
start: {turn: 1, seats: {1: {hand: 3-3 3-3 3-3 1-4 3-6 3-6, passed: 5-6}, 2: 1-1 1-1 4-6}}
moves:
  - 1 conceal 3-3
  - 1 steal 4-5
"""
TO_KONG = "game: changchun\nstart: {turn: 1, seats: {1: 111m 258p 379s 1234z}}\nmoves: [1 draw 1m]\n"
TO_LEAD = """game: bragging
players: 3
start: {turn: 1, seats: {1: 3 3 9 Q, 2: 4 5 6 7 8, 3: 4 5 6 7 8}}
"""
# Seat 1's mistakes, in the order made: a needless bluff, a pass, a sure lie let by, and one king laid of three.
# The pass costs most, then the lie, then the bluff. Seat 2's last card is true, and wins.
BLUNDERS = """game: bragging
players: 3
seat: 1
start: {turn: 3, seats: {1: 3 3 3 5 9 K K K, 2: 4 5 K, 3: 4 5 6 7 8 Q}}
moves:
  - 3 play Q as 3
  - 1 play 9 as 3
  - 2 pass
  - 3 pass
  - 1 pass
  - 2 play 4 5 as K
  - 3 pass
  - 1 play K as K
  - 2 play K as K
"""
COSTLIEST_FIRST = [f"Seat 1 chose to {move}. What is better?" for move in ("pass", "play 9 as 3", "wait")]


def written(record, file="game.yaml"):
    Path(file).write_text(record, "utf-8")
    return file


def playing_at(record, hands=1, seat=1, who=None, **options):
    [hand] = records_in(written(record))
    runner = Runner(table_of(hand, seed=1), seat, Level.EASY, decoys=0)
    return Playing(who or learner(), hand.game, Match(hands, runner), **options)


def in_lines(record, **options):
    return MatchPlay(playing_at(record, **options), is_at_a_glance=False)


def at_a_glance(record, greeting="", **options):
    return MatchPlay(playing_at(record, **options), is_at_a_glance=True, greeting=greeting)


def resumed(source, who=None, game=None, **wishes):
    return ResumedPlay(who or learner(), source, game, Wishes(**{"has_decoys": False, **wishes}))


def play_from(record, who=None, **wishes):
    return resumed(written(record), who, **{"seed": 1, "level": Level.EASY, **wishes})


def findings_of(table, seat=1):
    """Not weighed yet."""
    return Findings(Record(table.game, table.setup, table.lines, [], Place("")), seat)


def moves_in(file):
    """Those of the file's last hand."""
    hand = records_in(file)[-1]
    return [f"{line.seat} {hand.game.write_move(line.move)}" for line in hand.lines]


def moves_in_the_history(number=1):
    return moves_in(file_of(number))


def headings(elements):
    return [element.text for element in elements if isinstance(element, Heading)]


def troubles(elements):
    return [element.text for element in elements if isinstance(element, Trouble)]


def layouts(elements):
    return [element.layout for element in elements if isinstance(element, Cards)]
