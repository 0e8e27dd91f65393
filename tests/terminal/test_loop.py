"""The loop that prompts for every activity, with scripts of a few lines."""

import sys
import threading
from types import SimpleNamespace

import pytest

from engines.text.catalogue import say
from engines.text.languages import set_language
from tests.activities.driving import learner
from tutor.activities.activity import Asked, Exchange, Quit, Working, ask
from tutor.activities.views.elements import Note, Trouble, together
from tutor.terminal import loop, output, waiting
from tutor.terminal.pace import Pace

CTRL_C = "\x03"
WAYS_TO_STOP = pytest.mark.parametrize("keys", [[CTRL_C], []], ids=["ctrl-c", "end of input"])
FULL_PAGE = together(Note("page") for _ in range(8))


@pytest.fixture
def run(monkeypatch):
    """Runs a script on a screen of ten rows, which pauses as a terminal's does. The input ends after `typed`."""

    def run_script(script, *typed):
        lines = list(typed)

        def readline():
            if not lines:
                return b""
            if lines[0] == CTRL_C:
                lines.pop(0)
                raise KeyboardInterrupt
            return f"{lines.pop(0)}\n".encode()

        monkeypatch.setenv("LINES", "10")
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=bool, buffer=SimpleNamespace(readline=readline)))
        running = loop.Loop(Exchange(learner(), script), Pace())
        running.screen.pause = running.prompt._pause
        return running.run()

    return run_script


def stoppable(*steps):
    try:
        yield from steps
    except Quit:
        yield together(Note("goodbye") for _ in range(9))
        return "stopped"


@WAYS_TO_STOP
def test_stopping_at_a_prompt_lets_the_activity_end_in_its_own_way(run, capsys, keys):
    assert run(stoppable(Note("hello"), Asked("name"), Note("unreached")), *keys) == "stopped"
    assert capsys.readouterr().out == "hello\nname › \n" + "goodbye\n" * 9


@WAYS_TO_STOP
def test_stopping_at_a_pause_drops_what_led_up_to_the_question_but_no_trouble(run, capsys, keys):
    script = stoppable(Note("hello"), FULL_PAGE, Trouble("not saved"), Asked("name", shown=(Note("cards"),)))
    assert run(script, *keys) == "stopped"
    assert capsys.readouterr() == (f"hello\n{say('app.prompt.more')}\n" + "goodbye\n" * 9, "not saved\n")


@WAYS_TO_STOP
def test_stopping_at_a_pause_never_drops_how_an_activity_ended(run, capsys, keys):
    assert run(stoppable(Note("hello"), FULL_PAGE, Note("the end")), *keys) is None
    assert capsys.readouterr().out == f"hello\n{say('app.prompt.more')}\n" + "page\n" * 8 + "the end\n"


def test_a_line_typed_at_a_pause_answers_the_next_question(run, capsys):
    def script():
        yield Note("hello")
        yield FULL_PAGE
        return (yield from ask("name"))

    assert run(script(), "Ann") == "Ann"
    assert capsys.readouterr().out.endswith("page\nname › Ann\n")


def test_ctrl_c_while_drawing_reaches_the_script_as_an_interruption(run, monkeypatch):
    def interrupted(screen, elements):
        if elements:
            raise KeyboardInterrupt

    def script():
        try:
            yield Asked("name", shown=(Note("cards"),))
        except KeyboardInterrupt:
            return "interrupted"

    monkeypatch.setattr(loop, "draw", interrupted)
    assert run(script()) == "interrupted"


def test_an_error_does_not_swallow_what_happened_before_it(run, capsys):
    def script():
        yield Asked("name")
        yield Note("hello")
        yield FULL_PAGE
        raise OSError("disk")

    with pytest.raises(OSError, match="disk"):
        run(script(), "Ann")
    assert capsys.readouterr().out == "name › Ann\nhello\n" + "page\n" * 8


def test_what_views_in_a_row_share_is_drawn_once(run, capsys):
    def script():
        shown = (Note("cards"),)
        yield Asked("first", shown=shown)
        yield Note("try again")
        yield Working(shown=shown)
        yield Asked("second", shown=shown)
        yield Asked("third", shown=(Note("cards"),))

    run(script(), "1", "2", "3")
    assert capsys.readouterr().out == "cards\nfirst › 1\ntry again\nsecond › 2\ncards\nthird › 3\n"


def test_the_progress_line_speaks_the_learners_language(monkeypatch):
    lines = []
    is_shown = threading.Event()

    def show_status(line):
        lines.append(line)
        is_shown.set()

    def script():
        yield Working(say("waiting.questions"))
        assert is_shown.wait(30)

    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(waiting, "_SECONDS_UNSEEN", 0)
    monkeypatch.setattr(waiting, "time", SimpleNamespace(monotonic=lambda: 0))
    monkeypatch.setattr(output, "show_status", show_status)
    set_language("zh")
    loop.run(Exchange(loop.at_the_keyboard(), script()))
    assert lines[0] == say("waiting.for", label=say("waiting.questions"), seconds=0) and lines[-1] == ""
    assert "秒" in lines[0]
