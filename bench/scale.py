"""Checking many scenarios, beside PyYAML merely loading them: python -m bench.scale"""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path

from bench.measuring import TUTOR, paired, run, scratch_home, seconds
from engines import all_games
from engines.core.seeded import SeededRandom
from tutor.activities.questions.quiz import fresh_scenarios
from tutor.content.items.houses import Context
from tutor.content.items.scenarios import scenario_data
from tutor.content.saving.writing import to_yaml

PER_FILE = 10_000
FILES = 10
ROUNDS = 9
_LOAD = """
import sys, time, yaml
start = time.perf_counter()
list(yaml.load_all(open(sys.argv[1], "rb"), yaml.CSafeLoader))
print(time.perf_counter() - start)
"""


def write_mixed(file: Path, seed: int) -> None:
    """Fresh drills, a third from each game, of every rule, shuffled together."""
    items = []
    for game in all_games():
        drills = fresh_scenarios(game, [rule.id for rule in game.rules], seed, game.default_house)
        items += [
            {"title": "A drill", **scenario_data(scenario, Context())} for scenario in islice(drills, PER_FILE // 3 + 1)
        ]
    file.write_text(to_yaml(SeededRandom(seed).shuffled(items)[:PER_FILE]), encoding="utf-8")


def time_listing(files: list[Path], folder: Path) -> None:
    """`tutor lessons` with all the files installed as a pack, against a home with none."""
    pack = folder / "pack"
    pack.mkdir()
    for file in files:
        file.rename(pack / file.name)
    in_home = ("env", f"TUTOR_HOME={folder / 'full'}", TUTOR)
    seconds(*in_home, "pack", "add", str(pack))
    empty = ("env", f"TUTOR_HOME={folder / 'empty'}", TUTOR)
    without, installed = paired([lambda: seconds(*empty, "lessons"), lambda: seconds(*in_home, "lessons")], ROUNDS)
    print(f"tutor lessons, with them installed: {installed / without:.2f} times as long")


def main() -> None:
    with scratch_home() as folder:
        files = [folder / f"{seed}.yaml" for seed in range(FILES)]
        # Written by other processes, since a child's peak memory starts from its parent's.
        for seed, file in enumerate(files):
            subprocess.run([sys.executable, "-m", "bench.scale", str(file), str(seed)], check=True)
        check = (TUTOR, "check", "--json")
        measures = [
            lambda: float(subprocess.check_output([sys.executable, "-c", _LOAD, files[0]])),
            lambda: seconds(*check, str(files[0])),
        ]
        load, one = paired(measures, ROUNDS)
        print(f"{PER_FILE:,}: {one:.2f} s with start-up, {one / load:.2f} times CSafeLoader's {load:.2f} s without")
        processors = os.sched_getaffinity(0)
        os.sched_setaffinity(0, [min(processors)])
        load, alone = paired(measures, ROUNDS)
        os.sched_setaffinity(0, processors)
        print(f"  held to one processor: {alone / load:.2f} times")
        one, all_ten = paired([measures[1], lambda: seconds(*check, str(folder))], 3)
        print(f"{PER_FILE * FILES:,}: {all_ten:.1f} s, {all_ten / one:.1f} times as long")
        small = run(*check, str(files[0]))
        large = run(*check, str(folder))
        print(f"peak memory of the main process: {small.megabytes:.0f} MB, then {large.megabytes:.0f} MB")
        time_listing(files, folder)


if __name__ == "__main__":
    write_mixed(Path(sys.argv[1]), int(sys.argv[2])) if sys.argv[1:] else main()
