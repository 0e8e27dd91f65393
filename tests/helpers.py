import os
import subprocess
import sys
from pathlib import Path

import pexpect
import pyte

from engines import load_game
from engines.core.exercises.drafts import draft
from engines.core.judging.answers import json_answer, write_answer
from tutor.content.faults import Fault
from tutor.content.files import Stretch, read_stretch
from tutor.content.items.choices import Choice
from tutor.content.items.houses import Context
from tutor.content.items.lessons import DrillStep, Page, Reference
from tutor.content.items.play_throughs import PlayThrough
from tutor.content.library import Shelf, course
from tutor.content.staging import MoveStop, Narration, stage

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "tutor"]


def judged(name, ask, house="", **fields):
    """The answer as JSON has it, and the deciding rules without their game's name."""
    game = load_game(name)
    position = game.read_position(draft(ask, **fields).fields, game.read_house(house))
    verdict = game.judge(position, game.read_ask(ask))
    return json_answer(game, verdict.answer), [rule.partition(".")[2] for rule in verdict.rules]


def random_house(name, random, usual=0.5):
    """Every house rule of a game, as it is written. Each keeps its default with at least the chance `usual`."""
    options = load_game(name).options.items()
    return {
        key: option.choices[0] if random.random() < usual else random.choice(option.choices) for key, option in options
    }


def typed_answer(scenario):
    answer = write_answer(scenario.game, scenario.verdict.answer)
    return answer if isinstance(answer, str) else ", ".join(answer)


def typed_answers(question):
    """The right answers to anything that a lesson asks, in lines."""
    if isinstance(question, Choice):
        return [question.choices[question.answer]["en"]]
    if isinstance(question, PlayThrough):
        return [right_answer(beat) for beat in stage(question).beats if not isinstance(beat, Narration)]
    return [typed_answer(question)]


def right_answer(stop):
    if isinstance(stop, MoveStop):
        return stop.table.game.write_move(stop.right[0])
    return typed_answer(stop.scenario)


def fixed_questions(lesson):
    """A lesson's questions in order: as written, or None for a drill."""
    shelf = Shelf(lesson)
    steps = [step for step in lesson.steps if not isinstance(step, Page)]
    return [
        shelf.find(step) if isinstance(step, Reference) else None if isinstance(step, DrillStep) else step
        for step in steps
    ]


def environment(**more):
    return {**os.environ, "PYTHONPATH": str(ROOT), "TERM": "xterm", **more}


def mouse(button, cell, ending="M"):
    """A terminal's report of a press, or with "m" of a release. Cells count from 0."""
    return f"\x1b[<{button};{cell[0] + 1};{cell[1] + 1}{ending}"


def click(cell, button=0):
    return mouse(button, cell) + mouse(button, cell, "m")


def paste(text):
    return f"\x1b[200~{text}\x1b[201~"


def line_at(screen, row):
    """pyte's own `display` measures every cell of every row, which costs more than the tutor's drawing does."""
    cells = screen.buffer[row]
    width = min(max(cells, default=-1) + 1, screen.columns)
    return "".join([cells[column].data for column in range(width)]).rstrip()


class Terminal:
    """The real command on a real pseudo-terminal, with a model of what its screen shows."""

    def __init__(self, *arguments, rows=200, columns=80, command=COMMAND, **variables):
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.Stream(self.screen)
        self.raw = ""
        self._lines = {}
        self.child = pexpect.spawn(
            command[0], [*command[1:], *arguments], dimensions=(rows, columns), encoding="utf-8", timeout=60,
            env=environment(**variables),
        )  # fmt: skip
        self.child.delaybeforesend = None
        self.child.delayafterread = None

    @property
    def text(self):
        for row in self.screen.dirty:
            self._lines[row] = line_at(self.screen, row)
        self.screen.dirty.clear()
        return "\n".join(self._lines[row] for row in range(self.screen.lines)).rstrip()

    def _feed(self, output):
        self.raw += output
        self.stream.feed(output)

    def until(self, is_there):
        while not is_there(self.text):
            self._feed(self.child.read_nonblocking(65536, 30))

    def sees(self, words):
        self.until(lambda text: words in text)

    def wait(self):
        """Until a fresh prompt has been drawn, or the program has ended. True at a prompt."""
        start = len(self.raw)
        # prompt_toolkit turns bracketed paste on as each prompt begins, and shows the cursor once it is drawn.
        while "\x1b[?25h" not in self.raw[start:].partition("\x1b[?2004h")[2]:
            try:
                self._feed(self.child.read_nonblocking(65536, 60))
            except pexpect.EOF:
                self.child.close()
                return False
        return True

    def send(self, keys):
        self.child.send(keys)
        return self.wait()

    def type(self, line):
        return self.send(line + "\r")


def read_record(text):
    [(item, _)] = read_stretch(Stretch("record.yaml", text, Context()))
    if isinstance(item, Fault):
        raise item
    return item


def replayed(start, *moves):
    return read_record(start + "moves:\n" + "".join(f"  - {move}\n" for move in moves)).replay()


def rules_course(name):
    """Without the lessons on playing well, whose drills take whole games to make."""
    tips = {tip.id for tip in load_game(name).tips}
    return [lesson for lesson in course(name) if tips.isdisjoint(lesson.teaches)]


def run_apart(*arguments, **variables):
    """The real command in a process of its own, with no input."""
    return subprocess.run(
        [*COMMAND, *arguments], capture_output=True, stdin=subprocess.DEVNULL, env=environment(**variables)
    )
