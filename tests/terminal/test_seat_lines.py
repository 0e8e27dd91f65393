"""Other players' sets and discards look the same beside a question as at the table."""

import pytest

from engines import GAME_NAMES, load_game
from engines.core.advice.strategy import Level
from engines.core.play.runner import Runner
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from engines.core.verdict import IN_PLAY, SeatSeen
from engines.text.languages import LANGUAGES, set_language
from tutor.terminal.cards import draw_cards
from tutor.terminal.full_screen.pieces import Piece
from tutor.terminal.screen import Screen
from tutor.terminal.seat_lines import seat_lines

HAND = "147m 258p 369s 1234z 5z"
HISTORY = "2: {ready: yes, laid: pung 222s pung 999m chow 789m, discarded: 6z 1p 1p}"
# Of 24 rows, the question, the prompt and a gap beside each take four.
MOST_ROWS = 20


@pytest.mark.parametrize(
    ("options", "line"),
    [
        (["--lang", "en"], "  seat 2  READY  [2s×3][9m×3][7m 8m 9m]  Green 1p 1p\n"),
        (["--lang", "zh"], "  已报听  [2条×3][9万×3][7万 8万 9万]  发 1筒 1筒\n"),
        (["--ascii"], "  seat 2: READY; laid 2s 2s 2s; laid 9m 9m 9m; laid 7m 8m 9m; discarded Green 1p 1p\n"),
    ],
)
def test_sets_are_apart_from_each_other_and_from_discards(tutor, tmp_path, options, line):
    file = tmp_path / "seen.yaml"
    file.write_text(f"game: changchun\nposition:\n  hand: {HAND}\n  history:\n    {HISTORY}\nask: best\n")
    assert line in tutor("quiz", file, *options).out


def test_a_long_row_of_discards_goes_on_below_and_is_never_run_together():
    set_language("zh")
    place = SeatSeen(2, [], discards=("1m", "2p", "3s") * 7)
    lines = seat_lines(load_game("changchun"), [Piece("下家")], place, 80)
    rows = ["".join(piece.text for piece in line) for line in lines]
    assert rows == ["下家", "    " + "1万 2筒 3条 " * 6 + "1万", "    2筒 3条"]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_any_decision_of_a_game_fits_80_by_24_with_its_question(name, capsys, sample):
    game = load_game(name)
    for seed in range(sample(2, 30)):
        rng = SeededRandom(seed)
        runner = Runner(game.table(Setup(game.default_house, 4, seed)), 1, Level.EASY)
        while runner.advance():
            for language in LANGUAGES:
                set_language(language)
                draw_cards(Screen(width=80), game, game.layout(runner.view(), IN_PLAY), (), has_legend=True)
                shown = capsys.readouterr().out
                assert len(shown.splitlines()) <= MOST_ROWS, shown
            runner.submit(game.strategy().easy(runner.view(), rng))


def test_a_long_card_has_a_line_between_its_ends(tutor):
    drawn = tutor("check", "sichuan", "3-5", "--ask", "spare").out
    rows = [row.strip()[1:4] for row in drawn.splitlines() if row.strip().startswith(tuple("┌│└┏┃┗"))]
    assert [row.replace("━", "─") for row in rows] == ["3-5", " • ", "• •", "───", "• •", "•••", "─=8"]
