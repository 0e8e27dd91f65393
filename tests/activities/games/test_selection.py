"""What is pointed at and what is typed make one move."""

import pytest

from engines.core.verdict import Move
from tests.activities.games.deals import TO_DISCARD, TO_LEAD, TO_WIN, playing_at
from tutor.activities.games.selection import Selection, selected_move


@pytest.mark.parametrize(
    ("record", "selection", "move"),
    [
        (TO_DISCARD, Selection("discard 1-4"), None),
        (TO_DISCARD, Selection("", ("1-4",)), "discard 1-4"),
        (TO_DISCARD, Selection("conceal", ("1-4",)), "conceal 1-4"),
        (TO_DISCARD, Selection("discard 3-6", ("1-4",)), None),
        (TO_DISCARD, Selection("3-6", ("1-4",)), None),
        (TO_WIN, Selection(call=Move("win")), "win"),
        (TO_WIN, Selection("", ("1-4",), Move("pung")), "pung 1-4"),
        (TO_WIN, Selection("1-4", call=Move("pung")), "pung 1-4"),
        (TO_LEAD, Selection("", ("9", "3"), Move("play", rank="5")), "play 3 9 as 5"),
        (TO_LEAD, Selection("9", call=Move("play", rank="5")), "play 9 as 5"),
        (TO_LEAD, Selection("7", ("9",)), "play 9 as 7"),
        (TO_LEAD, Selection("as 7", ("9",)), "play 9 as 7"),
        (TO_LEAD, Selection("7", ("9",), Move("play", rank="5")), "play 9 as 7"),
        (TO_LEAD, Selection("pass", ("9",)), "pass"),
    ],
)
def test_a_selection_is_a_move_unless_the_typed_line_stands_alone(record, selection, move):
    playing = playing_at(record)
    playing.runner.advance()
    selected = selected_move(playing.game, playing.runner.view(), selection)
    assert selected == (move and playing.game.read_move(move))
