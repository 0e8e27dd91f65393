"""Do mistakes cost what the analysis says? python -m bench.mistakes [GAME…] [--mistakes N] [--repeats N]

Each seat's level is drawn at random, and some of the decisions are analysed. From each mistake, the game is played
out both ways on the same cards: after the best move, and after the one made. The others keep their levels, and the
seat plays on as `strong`, which is what the values assume. Each repeat gives the bots other luck, and Changchun
another order of the wall, the same for both moves.
"""

import argparse
import statistics
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from bench.playing_on import result_after
from bench.sampling import ratio, workers
from engines import GAME_NAMES, load_game
from engines.arena import play_out
from engines.core.advice.strategy import Level
from engines.core.play.bots import Player
from engines.core.play.state import Setup
from engines.core.play.table import Table
from engines.core.referee.analysis import Weighing, appraise_at, mistakes
from engines.core.referee.replay import Moment
from engines.core.seeded import SeededRandom
from engines.core.verdict import Move

SEATS = 4
# Bragging's luck is all in the bots' choices, so it can be averaged out on the same cards.
REPEATS = {"bragging": 6, "changchun": 3}
# The share of the decisions that are analysed. Sichuan has less than one mistake a game.
ANALYSED = {"bragging": 0.1, "sichuan": 1.0, "changchun": 0.4}
_GAMES_AT_ONCE = 20


class Mistake(NamedTuple):
    """`kind` is the tip that it goes against, or else the verbs of the best move and of the one made."""

    kind: str
    stated: float
    real: float


def _player(table: Table[Any], level: Level, luck: SeededRandom) -> Player:
    return lambda position, verbs, _: table.game.strategy().choose(level, position, verbs, luck)


def _result(moment: Moment, move: Move, levels: list[Level], repeat: int) -> float:
    table = moment.table.copy()
    players = []
    for seat, level in enumerate(levels, 1):
        luck = SeededRandom(table.setup.seed or 0, "repeat", repeat, len(table.events), seat)
        players.append(_player(table, Level.STRONG if seat == moment.seat else level, luck))
    return result_after(table, move, players, repeat)


def _played_both_ways(mistake: Weighing, levels: list[Level], repeats: int) -> Mistake:
    moment = mistake.moment
    appraisal = mistake.appraisal
    best = appraisal.best.move
    gains = [
        _result(moment, best, levels, repeat) - _result(moment, moment.move, levels, repeat)
        for repeat in range(repeats)
    ]
    kind = appraisal.reasons[0].rule or f"{best.verb}, not {moment.move.verb}"
    return Mistake(kind, appraisal.loss, statistics.fmean(gains))


def mistakes_in(name: str, repeats: int, seed: int) -> list[Mistake]:
    game = load_game(name)
    rng = SeededRandom(seed, "mistakes")
    table = game.table(Setup(game.default_house, SEATS, seed))
    levels = [rng.pick(list(Level)) for _ in range(SEATS)]
    moments = []

    def watched(position: Any, verbs: list[str], luck: SeededRandom) -> Move:
        seat = table.waiting[0]
        move = game.strategy().choose(levels[seat - 1], position, verbs, luck)
        if table.claiming and not table.expects(move):
            move = table.idle_move(seat) or move
        if rng.chance(ANALYSED[name]) and move.verb in verbs and len(table.legal_moves(seat)) > 1:
            moments.append(Moment(len(table.lines), seat, move, table.copy(), is_written=True))
        return move

    play_out(table, [watched] * SEATS)
    weighings = [Weighing(moment, appraise_at(moment, moment.move)) for moment in moments]
    return [_played_both_ways(mistake, levels, repeats) for mistake in mistakes(weighings)]


def _games(pool: Executor, name: str, repeats: int, wanted: int, first_seed: int) -> Iterator[list[Mistake]]:
    for first in count(first_seed, _GAMES_AT_ONCE):
        for found in pool.map(partial(mistakes_in, name, repeats), range(first, first + _GAMES_AT_ONCE)):
            yield found
            wanted -= len(found)
            if wanted <= 0:
                return


def summary(games: list[list[Mistake]]) -> str:
    games = [found for found in games if found]
    sizes = [len(found) for found in games]
    stated = [sum(mistake.stated for mistake in found) for found in games]
    real = [sum(mistake.real for mistake in found) for found in games]
    gain = ratio(list(zip(real, sizes, strict=True)))
    times = f", {ratio(list(zip(real, stated, strict=True))):.2f} times the stated" if any(stated) else ""
    return f"{sum(sizes)} mistakes, stated {sum(stated) / sum(sizes):.2f}, real {gain:+.2f}{times}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAME_NAMES))
    parser.add_argument("--mistakes", type=int, default=300)
    parser.add_argument("--repeats", type=int)
    parser.add_argument("--first-seed", type=int, default=0, help="tune on seeds from a million up")
    options = parser.parse_args()
    with workers() as pool:
        for name in options.games:
            repeats = options.repeats or REPEATS.get(name, 1)
            games = list(_games(pool, name, repeats, options.mistakes, options.first_seed))
            print(f"{name}, {len(games)} games, in {load_game(name).strategy().unit}: {summary(games)}")
            for kind in sorted({mistake.kind for found in games for mistake in found}):
                of_kind = [[mistake for mistake in found if mistake.kind == kind] for found in games]
                print(f"  {kind}: {summary(of_kind)}", flush=True)


if __name__ == "__main__":
    main()
