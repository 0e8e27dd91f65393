"""How long `tutor analyse` takes over one hand, start-up included: python -m bench.analysis"""

import statistics

from bench.measuring import TUTOR, scratch_home, seconds
from engines import all_games
from engines.arena import play_out
from engines.core.advice.strategy import Level
from engines.core.play.bots import bot
from engines.core.play.state import Setup
from tutor.content.saving.games import GameFile, MatchSoFar

HANDS = 20
PLAYERS = 4


def main() -> None:
    with scratch_home() as folder:
        record = str(folder / "game.yaml")
        for game in all_games():
            tables = [game.table(Setup(game.default_house, PLAYERS, seed)) for seed in range(HANDS)]
            for table in tables:
                play_out(table, [bot(game, Level.NORMAL)] * PLAYERS)
            for whose, seat in (("one seat", 1), ("every seat", None)):
                taken = []
                for table in tables:
                    GameFile.for_a_new_game(record).save(MatchSoFar([table], seat, Level.NORMAL, 1))
                    taken.append(seconds(TUTOR, "analyse", record, "--json"))
                print(f"{game.id:10} {whose:11} mean {statistics.fmean(taken):.1f} s, worst {max(taken):.1f} s")


if __name__ == "__main__":
    main()
