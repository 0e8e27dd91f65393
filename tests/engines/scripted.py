"""What the games' scripted tests share."""

import pytest

from engines import explain, load_game
from engines.core.facts import Ambiguous
from engines.core.verdict import Ask
from engines.text.catalogue import tell
from tests.helpers import replayed

# Nothing is taken to follow the last line.
STOPPED = "unfinished: yes\n"


def require_tellable(table):
    told = [fact for event in table.events for fact in (event.public, event.secret, event.in_full) if fact]
    around = table.surroundings(1)
    told += [*around.notes, *(row.label for row in around.rows), *table.ending().facts]
    assert "None" not in " ".join(tell(fact, table.game) for fact in told)


def table_after(start, *moves):
    report = replayed(start, *moves)
    assert report.foul is None, report.reasons
    require_tellable(report.table)
    return report.table


def hand(table, seat):
    return table.game.write_position(table.position(seat))["hand"]


def sizes(table):
    return [len(table.position(seat).hand) for seat in range(1, table.players + 1)]


def heard_by(table, seat):
    told = [event.seen_by(seat) for event in table.events]
    return [fact.key.partition(".")[2] for fact in told if fact]


def refusal(start, *moves):
    report = replayed(start, *moves)
    assert report.foul.at == len(moves) - 1
    return report.reasons[0].key.partition(".")[2]


def assert_worked_answer(name, ask, house, written, answer, first_reason):
    game = load_game(name)
    fields = dict(field.split(": ") for field in written.split("; ") if field)
    position = game.read_position(fields, game.read_house(house))
    if answer is Ambiguous:
        with pytest.raises(Ambiguous) as raised:
            game.judge(position, Ask(ask))
        assert raised.value.fact.key == f"{name}.{first_reason}" and "None" not in str(raised.value)
    else:
        verdict = game.judge(position, Ask(ask))
        assert (verdict.answer, verdict.reasons[0].key) == (answer, f"{name}.{first_reason}")
        assert "None" not in explain(game, verdict)
