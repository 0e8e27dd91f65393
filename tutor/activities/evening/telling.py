"""From a typed line to one whole reading: the one that was meant, or what is sure and the answers for the rest."""

from engines.core.scoring.hearing import Heard
from engines.core.scoring.tally import Entry
from engines.text.catalogue import complaint, say
from tutor.activities.activity import Script
from tutor.activities.evening.asking import choose
from tutor.activities.evening.completing import OF_A_WIN, Questions
from tutor.activities.evening.guiding import guide
from tutor.activities.evening.retelling import retell
from tutor.activities.views.elements import Note
from tutor.content.items.evenings import Evening

_FAN_KEYS = {"fan", "fans", "hand", "by", "treasure", "first-turn"}


def read_hand(evening: Evening, at: int, line: str, is_a_correction: bool = False) -> Script[Entry]:
    """An empty line leads through it by choices. Raises `Problem` and `Cancelled`."""
    questions = Questions(evening, at)
    # In a correction, a new line could be meant for that hand or for the next.
    takes_a_new_line = not is_a_correction
    reading = (yield from _meant(questions, questions.hear(line), takes_a_new_line)) if line else None
    if not reading:
        return (yield from guide(questions, takes_a_new_line))
    if is_a_correction and "winner" not in reading and reading.keys() & OF_A_WIN:
        reading = _amended(questions, reading)
    return (yield from questions.complete(reading))


def _meant(questions: Questions, heard: Heard, takes_a_new_line: bool) -> Script[Entry | None]:
    """None to start from nothing."""
    game = questions.game
    if len(heard.readings) == 1:
        return heard.readings[0]
    if heard.trouble:
        yield Note(complaint(heard.trouble, game))
    readings = heard.readings or ([heard.certain] if heard.certain else [])
    if not readings:
        return None
    choices = [retell(questions.evening, questions.at, reading) for reading in readings]
    question = say("evening.which-meant" if heard.readings else "evening.so-far")
    chosen = yield from choose(game, question, [*choices, say("evening.choice.afresh")], takes_a_new_line)
    return readings[chosen] if chosen < len(readings) else None


def _amended(questions: Questions, said: Entry) -> Entry:
    """The win that is recorded, with the part of it that is said anew."""
    recorded = questions.evening.entries[questions.at]
    if not questions.seating.seat(recorded, "winner") or "pay" in recorded:
        return said
    replaced = set(_FAN_KEYS) if said.keys() & {"fan", "fans", "hand"} else set()
    if "from" in said:
        replaced.add("from-ready")
    kept = {key: value for key, value in recorded.items() if key in OF_A_WIN - replaced or key == "winner"}
    self_drawn: Entry = {"from": ""} if "from" in questions.tally.keys else {}
    return {**self_drawn, **kept, **said}
