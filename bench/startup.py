"""How soon the tutor answers, beside Python importing its libraries: python -m bench.startup"""

import os
import sys
import time
from functools import partial

import pexpect

from bench.measuring import TUTOR, paired, scratch_home, seconds
from engines import GAME_NAMES, all_games
from tutor.progress.store import FILE, Answer, Bookmark, Store

ROUNDS = 21
STORED_ANSWERS = 100_000
IMPORTS = "import click, yaml, rich.console, rich.panel, rich.table"
HANDS = {
    "bragging": ["3 3 7 9 K", "--ask", "may play 7 9 as 3"],
    "sichuan": ["4 9 5", "--offered", "6", "--ask", "must eat"],
    "changchun": ["123m 456p 789s 222m 55p"],
    "changchun, 13 tiles": ["258m 147p 369s 1z pung 777z"],
}


def to_first_prompt(home: str, *arguments: str) -> float:
    """On a terminal tall enough that no page has to be turned."""
    start = time.perf_counter()
    child = pexpect.spawn(
        TUTOR,
        list(arguments),
        encoding="utf-8",
        env={**os.environ, "TUTOR_HOME": home, "TERM": "xterm"},
        dimensions=(90, 80),
    )
    child.expect("›")
    taken = time.perf_counter() - start
    child.close(force=True)
    return taken


def fill(home: str) -> None:
    rules = [rule.id for game in all_games() for rule in game.rules]
    begin = time.time() - STORED_ANSWERS * 600
    answers = [
        Answer(str(n), begin + n * 600, rules[n % len(rules)], 1 + n % 3, "drill") for n in range(STORED_ANSWERS)
    ]
    Store(print, os.path.join(home, FILE)).merge(answers, [Bookmark("sichuan-cards", "sichuan", time=begin)])


def main() -> None:
    with scratch_home() as folder:
        for name, hand in HANDS.items():
            check = (TUTOR, "check", name.partition(",")[0], *hand)
            commands = [(sys.executable, "-c", IMPORTS), check, (*check, "--json")]
            base, text, as_json = paired([partial(seconds, *command) for command in commands], ROUNDS)
            print(f"check {name:20} {text / base:.2f} times {base * 1000:.0f} ms; with --json {as_json / base:.2f}")
        baseline = partial(seconds, sys.executable, "-c", f"{IMPORTS}, prompt_toolkit")
        for game in GAME_NAMES:
            base, lesson = paired([baseline, partial(to_first_prompt, str(folder / game), "learn", game)], ROUNDS)
            print(f"learn {game:20} {lesson / base:.2f} times {base * 1000:.0f} ms")
        fill(str(folder / "veteran"))
        homes = (str(folder / f"new-{number}") for number in range(ROUNDS + 1))
        measures = [lambda: to_first_prompt(next(homes)), lambda: to_first_prompt(str(folder / "veteran"))]
        new, veteran = paired(measures, ROUNDS)
        print(f"tutor with {STORED_ANSWERS:,} answers {veteran / new:.2f} times a new learner's {new * 1000:.0f} ms")


if __name__ == "__main__":
    main()
