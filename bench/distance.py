"""Changchun distance beside two libraries' shanten, each in a fresh process: python -m bench.distance"""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random

from bench.measuring import paired, scratch_home

HANDS = 10_000
# The clock starts before the import, so that loading lookups is counted.
_PROGRAM = """
import json, resource, sys, time
hands = json.load(open(sys.argv[1]))
start = time.perf_counter()
{setup}
for hand in hands:
    {call}
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
"""
_CONTENDERS = {
    "distance": ("from engines.changchun import distance", "distance(hand)"),
    "mahjong": ("from mahjong.shanten import Shanten; shanten = Shanten()", "shanten.calculate_shanten(hand)"),
    "xiangting": (
        "from xiangting import PlayerCount, calculate_replacement_number",
        "calculate_replacement_number(hand, PlayerCount.FOUR)",
    ),
}


def random_hands(count: int) -> list[tuple[int, ...]]:
    random = Random(1)
    hands: dict[tuple[int, ...], None] = {}
    while len(hands) < count:
        kinds = [tile // 4 for tile in random.sample(range(136), 14)]
        hands[tuple(map(kinds.count, range(34)))] = None
    return list(hands)


def main() -> None:
    memory: dict[str, float] = {}

    def measure(name: str, file: Path) -> float:
        setup, call = _CONTENDERS[name]
        output = subprocess.check_output([sys.executable, "-c", _PROGRAM.format(setup=setup, call=call), file])
        taken, memory[name] = map(float, output.split())
        return taken

    with scratch_home() as folder:
        file = folder / "hands.json"
        file.write_text(json.dumps(random_hands(HANDS)))
        medians = paired([partial(measure, name, file) for name in _CONTENDERS], rounds=7)
    times = dict(zip(_CONTENDERS, medians, strict=True))
    for name, taken in times.items():
        print(f"{name:10} {taken * 1000:6.0f} ms  {taken / times['mahjong']:.2f} of mahjong's  {memory[name]:.0f} MB")


if __name__ == "__main__":
    main()
