"""The replay on a screen of 80 by 24."""

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import DummyInput
from prompt_toolkit.output import DummyOutput

from engines import GAME_NAMES
from engines.text.catalogue import say
from engines.text.languages import LANGUAGES, set_language
from tests.activities.analysis.test_replay import DEALT_IN
from tests.activities.driving import learner
from tests.activities.games.deals import findings_of, moves_in_the_history, written
from tests.engines.bot_games import played
from tests.terminal.full_screen.test_full_screen import ENTER, LEAVES_FULL_SCREEN, RIGHT, FullTerminal, drawn_cards
from tutor.activities.analysis.replay import Replay
from tutor.terminal.full_screen.pieces import Piece, width_of
from tutor.terminal.full_screen.replay_screen import ReplayScreen


def text_on(screen):
    lines = screen.lines(79, 22)
    text = "\n".join("".join(piece.text for piece in line) for line in lines)
    assert len(lines) <= 22 and max(map(width_of, [*lines, [Piece(screen.keys())]])) <= 79 and "…" not in text, text
    return text


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_decision_fits_with_its_options_or_the_open_hands_above_the_cards(name, sample):
    findings = findings_of(played(name, 0))
    while not findings.scales.is_done and len(findings.weighings) < sample(3, 1000):
        findings.weigh_next()
    for language in LANGUAGES:
        set_language(language)
        replay = Replay(learner(language=language), findings, None, name, "")
        replay.begin()
        with create_app_session(DummyInput(), DummyOutput()):
            screen = ReplayScreen(replay)
            for _ in findings.weighings:
                screen.press("down")
                screen.press("o")
                assert say("core.options.yours") in text_on(screen) and drawn_cards(replay.game, text_on(screen))
                screen.press("h")
                assert drawn_cards(replay.game, text_on(screen))
                screen.press("escape")
                assert screen.view.remark[:8] in text_on(screen)
            screen.press("?")
            assert say("replay.more") not in text_on(screen)


def test_the_keys_step_try_show_and_play_on():
    terminal = FullTerminal("analyse", written(DEALT_IN))
    for keys, words in [
        ("", "step 1 of 4"),
        ("x", "That is not a key here"),
        (RIGHT, "You chose to discard 1-4"),
        ("t", "try another move"),
        ("hello" + ENTER, '"hello"'),
        ("3-6" + ENTER, "as good as any"),
        ("o", "yours"),
        ("h", "waits on 1-4 2-3"),
        ("p", "your turn"),
        ("1-4" + ENTER, "Your play: 1 decision, 1 mistake."),
        (ENTER, "This is the original game again."),
    ]:
        terminal.child.send(keys)
        terminal.sees(words)
    terminal.child.send("q")
    assert terminal.ends() == 0 and LEAVES_FULL_SCREEN in terminal.raw and "Traceback" not in terminal.raw
    assert moves_in_the_history() == ["1 discard 1-4", "2 win"]
