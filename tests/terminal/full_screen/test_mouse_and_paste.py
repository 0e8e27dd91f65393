"""The full screen in this process: a terminal's bytes go in, and a model of its screen shows what comes out."""

import asyncio
import io
from functools import partial
from types import SimpleNamespace

import pyte
import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Point, Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.output.vt100 import Vt100_Output
from rich.cells import cell_len

from engines import GAME_NAMES, load_game
from engines.core.advice.strategy import Level
from engines.core.play.match import Match
from engines.core.play.runner import Runner
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from engines.text.catalogue import move_name, say
from engines.text.languages import language, set_language
from tests.activities.driving import learner
from tests.activities.games.deals import findings_of
from tests.helpers import click, line_at, mouse, paste
from tutor.activities.games.hand_at_a_glance import Closing, HandAtAGlance
from tutor.activities.games.playing import Playing
from tutor.activities.views.elements import Note
from tutor.terminal import output
from tutor.terminal.full_screen import clicks
from tutor.terminal.full_screen.hand_screen import FullScreen
from tutor.terminal.pace import Pace
from tutor.terminal.prompt import Prompt
from tutor.terminal.screen import Screen

MIDDLE = 1
RIGHT = 2
CONTROL = 16
DRAG = 32
WHEEL_UP = 64
WHEEL_DOWN = 65
UP = mouse(WHEEL_UP, (5, 5))
DOWN = mouse(WHEEL_DOWN, (5, 5))


class Seat:
    """Seat 1 at a hand. Time passes only when `seconds` is changed."""

    def __init__(self, name, seed, offers_analysis):
        self.model = pyte.Screen(80, 24)
        self.written = io.StringIO()
        self.seconds = 0.0
        self.name = name
        self.seed = seed
        self.offers_analysis = offers_analysis
        self.has_followed = False

    def play(self, script, left_over):
        game = load_game(self.name)
        self.runner = Runner(game.table(Setup(game.default_house, 4, self.seed)), 1, Level.EASY)
        self.playing = Playing(learner(language=language()), game, Match(1, self.runner))
        self.hand = HandAtAGlance(self.playing, "", self._closing)
        self.hand.begin()
        self.line_prompt = Prompt(Screen())
        self.line_prompt._waiting.extend(left_over)
        output = Vt100_Output(self.written, lambda: Size(self.model.lines, self.model.columns), enable_cpr=False)
        with create_pipe_input() as self.keys, create_app_session(self.keys, output):
            self.screen = FullScreen(self.hand, Pace(0), self.line_prompt.drop_waiting_lines())
            self.app = self.screen.window.app
            self.screen._play = partial(self._follow, self.screen._play, script)
            self.screen.run()
        self.hand.close()

    def _closing(self):
        findings = findings_of(self.runner.table) if self.offers_analysis else None
        return Closing(tuple(Note(f"result {row}") for row in range(40)), findings)

    async def _follow(self, play_the_hand, script):
        hand = asyncio.create_task(play_the_hand())
        await self.send("")
        await script(self)
        self.has_followed = True
        hand.cancel()
        self.screen.window.close()

    def feed(self, data):
        """With no drawing after it."""
        Vt100Parser(self.app.key_processor.feed).feed_and_flush(data)
        self.app.key_processor.process_keys()

    async def send(self, data):
        self.feed(data)
        while not (self.screen.is_deciding or self.screen._result):
            await asyncio.sleep(0)
        self.app._redraw()
        pyte.Stream(self.model).feed(self.written.getvalue())
        self.written.seek(0)
        self.written.truncate()

    async def finish(self):
        game = self.playing.game
        rng = SeededRandom(1)
        while self.screen.is_deciding:
            await self.send(game.write_move(game.strategy().easy(self.runner.view(), rng)) + "\r")

    @property
    def lines(self):
        return [line_at(self.model, row) for row in range(self.model.lines)]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def prompt(self):
        return self.lines[-2].partition("›")[2].strip()

    @property
    def moves(self):
        """Legal or not."""
        return len(self.runner._earlier) + len(self.playing.fouls)

    def cells(self, words):
        """Those that the lowest sight of the words covers."""
        for y in reversed(range(self.model.lines - 2)):
            row = [self.model.buffer[y][x].data for x in range(self.model.columns)]
            starts = [x for x, cell in enumerate(row) if cell and "".join(row[x:]).startswith(words)]
            if starts:
                return [(starts[0] + x, y) for x in range(cell_len(words))]
        raise AssertionError(self.text)


@pytest.fixture
def play(monkeypatch):
    def run(script, name="changchun", seed=4, offers_analysis=True, left_over=()):
        seat = Seat(name, seed, offers_analysis)
        monkeypatch.setattr(clicks, "time", SimpleNamespace(monotonic=lambda: seat.seconds))
        seat.play(script, left_over)
        # A screen that closed early would have cancelled the script, with its assertions unmade.
        assert seat.has_followed
        return seat

    return run


@pytest.mark.parametrize(("language", "is_wide"), [("en", False), ("zh", False), ("zh", True)])
@pytest.mark.parametrize("name", GAME_NAMES)
def test_only_the_cells_of_a_card_or_a_call_are_targets(play, monkeypatch, name, language, is_wide):
    set_language(language)
    monkeypatch.setattr(output, "_wide_symbols", is_wide)

    async def script(seat):
        pointer = seat.screen.pointer
        picture = seat.screen.window._picture()
        found = {(x, y): picture.target_at(Point(x, y)) for x in range(80) for y in range(24)}
        for place, call in enumerate(pointer.calls):
            label = f"[{call.rank or move_name(call, seat.playing.game)}]"
            assert [cell for cell, target in found.items() if target == ("call", place)] == seat.cells(label)
        for place in range(len(pointer.cards)):
            cells = [cell for cell, target in found.items() if target == ("card", place)]
            (left, top) = min(cells)
            (_, bottom) = max(cells)
            assert seat.model.buffer[top][left].data in "┌+" and seat.model.buffer[bottom][left].data in "└+"
        blank = [cell for cell, target in found.items() if target is None]
        for cell in [*blank[::199], (79, 20), (79, 21), (3, 22), (3, 23), (200, 100)]:
            seat.feed(click(cell))
            assert not pointer.picked and pointer.call is None and not seat.moves, cell
        await seat.send(click(max(cells)))
        assert pointer.picked == {len(pointer.cards) - 1}

    play(script, name)


@pytest.mark.parametrize(
    "gesture",
    [
        lambda at: click(at, RIGHT),
        lambda at: click(at, MIDDLE),
        lambda at: mouse(0, at, "m"),
        lambda at: mouse(0, at),
        lambda at: mouse(RIGHT, at) + mouse(0, at, "m"),
        lambda at: mouse(0, at) + mouse(RIGHT, at, "m"),
        lambda at: mouse(0, (70, 2)) + mouse(0, at, "m"),
        lambda at: mouse(0, (at[0] + 6, at[1])) + mouse(0, at, "m"),
        lambda at: mouse(0, at) + mouse(DRAG, (70, 2)) + mouse(DRAG, at) + mouse(0, at, "m"),
        lambda at: mouse(0, at) + mouse(0, (3, 23), "m") + mouse(0, at, "m"),
        lambda at: mouse(0, at) + "\x1b[C" + mouse(0, at, "m"),
        lambda at: mouse(WHEEL_DOWN, at),
        lambda at: old_style(RIGHT, at) + old_style(3, at),
        lambda at: old_style(CONTROL, at) + old_style(CONTROL + 3, at),
    ],
)
def test_what_is_not_a_left_click_makes_no_call(play, gesture):
    async def script(seat):
        await seat.send(gesture(seat.cells("[win]")[1]))
        assert seat.moves == 0 and seat.screen.pointer.call is None

    play(script)


def old_style(button, cell):
    return "\x1b[M" + "".join(chr(32 + number) for number in (button, cell[0] + 1, cell[1] + 1))


@pytest.mark.parametrize(
    "gesture",
    [
        lambda at, beside: click(at),
        lambda at, beside: mouse(0, at) + mouse(DRAG, beside) + mouse(0, beside, "m"),
        lambda at, beside: old_style(0, at) + old_style(3, at),
    ],
)
def test_a_left_click_makes_a_call_even_from_an_unsteady_hand(play, gesture):
    async def script(seat):
        await seat.send(gesture(*seat.cells("[win]")[:2]))
        assert seat.moves == 1 and "That would be a foul" in seat.text

    play(script)


def test_a_resize_ends_a_press_and_clicks_follow_the_new_layout(play):
    async def script(seat):
        before = seat.cells("[win]")[1]
        await seat.send(mouse(0, before))
        seat.model.resize(24, 100)
        await seat.send("")
        await seat.send(mouse(0, before, "m"))
        seat.model.resize(30, 60)
        await seat.send("")
        await seat.send(click(before))
        assert seat.moves == 0
        await seat.send(click(seat.cells("[win]")[1]))
        assert seat.moves == 1

    play(script)


def test_a_double_click_makes_one_move_however_long_the_bots_think(play):
    async def script(seat):
        at = seat.cells("[wait]")[-1]
        seat.feed(click(at))
        seat.seconds += 3
        await seat.send("")
        assert at in seat.cells("[challenge]")
        await seat.send(click(at))
        assert seat.moves == 1
        seat.seconds += 1
        await seat.send(click(at))
        assert seat.moves == 2

    play(script, "bragging", 2)


def test_a_decision_that_is_not_yet_drawn_takes_neither_a_click_nor_enter(play):
    async def script(seat):
        at = seat.cells("[wait]")[1]
        # The app redraws when it finds time, which could be before the click.
        seat.app._redraw = lambda **_: None
        seat.feed("\r")
        while not seat.screen.is_deciding:
            await asyncio.sleep(0)
        seat.feed(click(at) + "\r")
        assert seat.moves == 1

    play(script, "bragging", 2)


@pytest.mark.parametrize("slow_step", ["bots", "result"])
def test_an_enter_pressed_while_the_program_is_busy_answers_nothing(play, slow_step):
    async def script(seat):
        owner, name = (seat.runner, "play_on") if slow_step == "bots" else (seat.hand, "conclude")
        step = getattr(owner, name)

        def interrupted():
            outcome = step()
            if slow_step == "result" or not outcome:
                seat.keys.send_text("\r")
            return outcome

        setattr(owner, name, interrupted)
        await (seat.send("\r") if slow_step == "bots" else seat.finish())
        moves = seat.moves
        await asyncio.sleep(0.01)
        reached.append(seat.moves == moves and not seat.app.is_done)

    reached = []
    play(script, "sichuan", 3)
    assert reached == [True]


@pytest.mark.parametrize("pasted", ["9m", "9m\n", "9m\r\n", "9m\r", "\n9m\n\n"])
def test_a_pasted_line_is_shown_and_waits_for_enter(play, pasted):
    async def script(seat):
        await seat.send(paste(pasted))
        assert (seat.prompt, seat.moves) == ("9m", 0)
        await seat.send("\r")
        assert seat.moves == 1 and not seat.playing.fouls

    play(script)


def test_several_pasted_lines_are_refused_aloud_and_control_characters_are_spelt_out(play):
    async def script(seat):
        await seat.send("9" + paste("9m\r\npass\r\n"))
        assert (seat.prompt, seat.moves) == ("9", 0) and "That paste has 2 lines" in seat.text
        await seat.send(paste("\x1b[2J\x03\t\x1a\n"))
        assert seat.prompt == r"9\x1b[2J\x03 \x1a"

    play(script)


@pytest.mark.parametrize(
    ("keys", "left"), [("9m\r\n", ""), ("9m\r1m\r2m\r", "1m 2m"), ("win\r9m\r", "9m"), ("win\n9m\n", "9m")]
)
def test_a_paste_that_the_terminal_does_not_mark_makes_one_move_at_most(play, keys, left):
    async def script(seat):
        await seat.send(keys)
        assert (seat.prompt, seat.moves) == (left, 1)

    play(script)


def test_lines_left_from_a_paste_before_the_table_are_dropped_aloud(play):
    async def script(seat):
        assert "2 pasted lines were left over" in seat.text
        assert seat.line_prompt.drop_waiting_lines() == 0

    play(script, left_over=["yes", "9m"])


def test_the_wheel_opens_the_log_scrolls_pages_and_never_moves(play):
    async def script(seat):
        table = seat.text
        await seat.send(UP)
        assert "[win]" not in seat.text and say("screen.prompt.go-on") in seat.text
        await seat.send(DOWN * 3)
        assert seat.text == table
        await seat.send("rules\r")
        rules = seat.lines
        await seat.send(DOWN)
        assert seat.lines[:5] == rules[3:8]
        await seat.send(UP * 2)
        assert seat.lines == rules
        await seat.send("9m\r")
        assert (seat.prompt, seat.moves) == ("9m", 0) and "[win]" in seat.text

    play(script)


@pytest.mark.parametrize(
    ("offers_analysis", "parting", "way_out"),
    [(True, "", None), (True, "a", "analyse"), (True, "复盘", "analyse"), (True, "q", "quit"), (False, "", None)],
)
def test_the_result_asks_again_until_it_understands(play, offers_analysis, parting, way_out):
    async def script(seat):
        await seat.finish()
        for slip in ["analyes", "no", "9m", "undo", "a mistake", *["a"] * (not offers_analysis)]:
            await seat.send(slip + "\r")
            assert f'"{slip}" is not an answer here' in seat.text and not seat.app.is_done
        await seat.send("log\r")
        assert "result 0" not in seat.text
        await seat.send("\r")
        await seat.send(DOWN)
        assert seat.text.startswith("result 3") and not seat.app.is_done
        while not parting and "Enter for the rest" in seat.text:
            await seat.send("\r")
            assert not seat.text.startswith("result 3") and not seat.app.is_done
        seat.feed(parting + "\r")
        assert seat.app.is_done

    assert play(script, "sichuan", 1, offers_analysis).hand.result == way_out


@pytest.mark.parametrize("right", [">", "\x1b[1;2C"])
def test_keys_move_a_card_with_its_cursor_and_sort_the_hand(play, right):
    async def script(seat):
        first, second, third, *rest = seat.screen.view.cards
        await seat.send(right)
        assert "Point at a card" in seat.text
        await seat.send("\x1b[C <" + right * 2)
        pointer = seat.screen.pointer
        assert (pointer.cards, pointer.cursor, pointer.picked) == ([second, third, first, *rest], 2, {2})
        await seat.send("=")
        assert seat.screen.pointer.cards == [first, second, third, *rest] != pointer.cards
        assert (seat.screen.pointer.picked, seat.moves, seat.prompt) == (set(), 0, "")

    play(script)
