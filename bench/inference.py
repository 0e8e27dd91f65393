"""Working out a house style from its answers, as a whole command: python -m bench.inference [GAME…] [--tables N]

The answers are drills made under random house rules, which the file does not name. Three in a hundred are made wrong.
A style is missed if more answers are left unexplained than were made wrong.
"""

import argparse
import json
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from bench.measuring import scratch_home
from engines import GAME_NAMES, load_game
from engines.core.game import Game
from engines.core.judging.answers import write_answer
from tutor.activities.questions.quiz import fresh_scenarios
from tutor.content.saving.writing import to_yaml

SIZES = (250, 1000)
_WRONG = 0.03
_MONEY = ("changchun.fan", "changchun.pay", "changchun.pay-for-all", "changchun.kong-pay")


def _mistaken(answer: Any) -> Any:
    if isinstance(answer, bool):
        return not answer
    if isinstance(answer, int):
        return answer + 1
    is_money = isinstance(answer, list) and all(isinstance(change, int) for change in answer)
    return [2 * change for change in answer] if is_money else answer


def write_answers(file: Path, game: Game[Any], rules: tuple[str, ...], seed: int, count: int) -> int:
    """Of these rules, or else of every rule. Returns how many answers are wrong."""
    random = Random(seed)
    changed = [option for option in game.options.values() if random.random() < 0.5]
    house = game.read_house({option.name: random.choice(option.choices) for option in changed})
    played = [rule.id for rule in game.rules_played(house) if not rules or rule.id in rules]
    documents = []
    wrong = 0
    for drill in islice(fresh_scenarios(game, played, seed, house), count):
        answer = _mistaken(drill.verdict.answer) if random.random() < _WRONG else drill.verdict.answer
        wrong += answer != drill.verdict.answer
        question = {"position": game.write_position(drill.position), "ask": game.write_ask(drill.ask)}
        documents.append({"game": game.id, "format": "2", **question, "answer": write_answer(game, answer)})
    file.write_text(to_yaml(documents), "utf-8")
    return wrong


def find(game: Game[Any], file: Path) -> tuple[float, int]:
    """The seconds that the command takes, and how many answers it leaves unexplained."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "tutor", "table", "find", game.id, "--from", str(file), "--json"]
    output = subprocess.run(command, capture_output=True, check=False).stdout
    return time.perf_counter() - start, len(json.loads(output)["unexplained"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAME_NAMES))
    parser.add_argument("--tables", type=int, default=5)
    options = parser.parse_args()
    mixes: list[tuple[str, str, tuple[str, ...]]] = [(name, name, ()) for name in options.games]
    if "changchun" in options.games:
        mixes.append(("changchun, money only", "changchun", _MONEY))
    with scratch_home() as folder:
        file = folder / "answers.yaml"
        for label, name, rules in mixes:
            game = load_game(name)
            for size in SIZES:
                times = []
                missed = 0
                for seed in range(options.tables):
                    wrong = write_answers(file, game, rules, seed, size)
                    seconds, unexplained = find(game, file)
                    times.append(seconds)
                    missed += unexplained > wrong
                print(f"{label:22}{size:5} answers: {min(times):.1f} to {max(times):.1f} s, {missed} missed")


if __name__ == "__main__":
    main()
