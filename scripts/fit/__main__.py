import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

from engines import GAME_NAMES

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Refit a strategy's weights from games that it plays.")
    parser.add_argument("game", choices=GAME_NAMES)
    game = parser.parse_args().game
    # The arrays are small, so numpy's own threads would only get in the way of the games.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor() as pool:
        import_module(f"scripts.fit.{game}").fit(pool)
