"""Reading a hand's result as it is told, with a question only for what would change the money."""

from engines.core.facts import Problem
from engines.core.judging.fields import write_flag
from engines.core.parsing.seats import read_seat
from engines.core.parsing.values import number, yes_no
from engines.core.scoring.score_lines import read_result
from engines.core.scoring.tally import Entry
from engines.text.catalogue import complaint, say
from engines.text.words import vocabulary
from tutor.activities.activity import Script, ask
from tutor.activities.commands import command_in
from tutor.activities.views.elements import Note
from tutor.content.items.evenings import Evening


class Cancelled(Exception):
    """The hand that was being asked about is not to be entered after all."""


def ask_about(evening: Evening, key: str, **values: object) -> Script[str]:
    """Raises `Cancelled`. Enter alone is an answer only to "from whom?"."""
    line = yield from ask(say(f"app.score.ask.{key}", **values), evening.names)
    # A player may be called Q.
    is_a_name = line.lower().partition(" ")[0] in map(str.lower, evening.names)
    is_a_command = not is_a_name and command_in(line, ("quit", "undo", "skip"))[0]
    if is_a_command or (not line and key != "from"):
        raise Cancelled
    return line


def read_hand(evening: Evening, at: int, line: str) -> Script[Entry]:
    """Raises `Problem` if the line cannot be read, and `Cancelled`."""
    tally = evening.game.tally
    seating = evening.seating(at)
    entry = read_result(tally, line)
    while key := tally.lacking(seating, entry):
        answer = yield from ask_about(evening, key, seat=seating.seat(entry, "from") or 1)
        try:
            entry = {**entry, **_understood(evening, entry, key, answer)}
        except Problem as problem:
            yield Note(complaint(problem, evening.game))
    said = {key: value for key, value in entry.items() if value != ""}
    if "hand" not in entry:
        # How the winning tile came matters only where the tiles are given.
        said.pop("by", None)
    return said


def _understood(evening: Evening, entry: Entry, key: str, answer: str) -> Entry:
    if key == "from-ready":
        return {key: write_flag(yes_no(answer))}
    if key == "from":
        return {key: _discarder(evening, answer)}
    try:
        return {key: str(number(answer))}
    except Problem:
        return read_result(evening.game.tally, f"{entry['winner']} {answer}")


def _discarder(evening: Evening, answer: str) -> str:
    """Nobody, for a win that was self-drawn."""
    if not answer or vocabulary("score").get(answer.lower().replace(" ", "-")) == "self-draw":
        return ""
    return evening.names[read_seat(answer, evening.game.id, len(evening.names)) - 1]
