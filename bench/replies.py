"""The longest wait between typing a line and the next prompt: python -m bench.replies

Every lesson is taken, every rule drilled, each game played and each interview given, with a hint before each answer.
The learner takes up to a second over each line, in which the tutor may look for its next questions on playing well.
"""

import contextlib
import io
import itertools
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from unittest import mock

from bench.measuring import scratch_home
from engines import all_games
from tutor.activities.activity import Quit, Script
from tutor.activities.games.hand_in_lines import HandInLines
from tutor.cli.main import main as tutor
from tutor.content.library import course
from tutor.terminal.prompt import Prompt

BARE_POINTS = """game: sichuan
position: {hand: 6 6 7 7 8 8 4 10, checked: 6 7 8 4 10 5 9, offered: 7}
ask: wins
"""
MOST_LINES = 400
READING_SECONDS = 1.0
# One of these can be read as an answer to any question.
ANSWERS = ["hint", "hint", "no", "none", "1", "0 0 0 0", "skip"]


def _read_for_a_moment() -> None:
    """Only as long as the tutor is busy, to keep the benchmark short."""
    until = time.perf_counter() + READING_SECONDS
    while threading.active_count() > 1 and time.perf_counter() < until:
        before = time.process_time()
        time.sleep(0.02)
        if time.process_time() - before < 0.002:
            return


def waits(arguments: list[str], typing: Callable[[], str]) -> list[float]:
    found: list[float] = []
    typed_at: list[float] = []

    def read(prompt: Prompt, label: str, words: Any = ()) -> str:
        found.extend(time.perf_counter() - moment for moment in typed_at)
        if len(found) >= MOST_LINES:
            raise Quit
        _read_for_a_moment()
        line = typing()
        typed_at[:] = [time.perf_counter()]
        return line

    with mock.patch.object(Prompt, "read", read), contextlib.redirect_stdout(io.StringIO()):
        code = tutor(arguments)
    assert code == 0, arguments
    return found + [time.perf_counter() - moment for moment in typed_at]


def answering(arguments: list[str], answers: list[str] = ANSWERS) -> list[float]:
    return waits(arguments, itertools.cycle(answers).__next__)


def playing(arguments: list[str]) -> list[float]:
    hands: list[HandInLines] = []
    asking = itertools.cycle(["hint", "hint", None])
    script = HandInLines.script

    def watched(hand: HandInLines) -> Script[None]:
        hands.append(hand)
        return script(hand)

    def advised() -> str:
        runner = hands[0].runner
        if runner.table.finished:
            return ""
        return next(asking) or runner.table.game.write_move(runner.advice()[0])

    with mock.patch.object(HandInLines, "script", watched):
        return waits(arguments, advised)


def runs(folder: Path) -> Iterator[tuple[str, list[str], list[float]]]:
    (folder / "bare.yaml").write_text(BARE_POINTS)
    arguments = ["quiz", str(folder / "bare.yaml")]
    yield "quiz of bare points", arguments, answering(arguments)
    for game in all_games():
        for lesson in course(game.id):
            arguments = ["learn", lesson.id]
            yield f"{game.id} lessons", arguments, answering(arguments)
        for rule in (*game.rules_played(game.default_house), *game.tips):
            arguments = ["drill", game.id, "--rule", rule.id, "--seed", "1"]
            yield f"{game.id} drills", arguments, answering(arguments)
        for seed in range(10):
            arguments = ["play", game.id, "--seed", str(seed), "--save", str(folder / "game.yaml")]
            yield f"{game.id} play", arguments, playing(arguments)
        arguments = ["table", "find", game.id]
        yield f"{game.id} interview", arguments, answering(arguments, ["no", "yes", "1", "no", "2", "skip"])


def main() -> None:
    print(f"{'':24}{'replies':>8}{'worst':>10}")
    with scratch_home() as folder:
        for name, group in itertools.groupby(runs(folder), key=lambda run: run[0]):
            timed = [(wait, " ".join(arguments[:4])) for _, arguments, found in group for wait in found]
            print(f"{name:24}{len(timed):8}{1000 * max(timed)[0]:7.0f} ms  {max(timed)[1]}")
            sys.stdout.flush()


if __name__ == "__main__":
    main()
