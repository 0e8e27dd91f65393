"""Saying a reading back before it is recorded, so that it can be told from another."""

from engines.core.parsing.values import pairs, text_of, yes_no
from engines.core.scoring.seats import known_as
from engines.core.scoring.tally import Entry
from engines.text.catalogue import say, tell
from tutor.content.items.accounts import by_name
from tutor.content.items.evenings import Evening


def two_names(reading: Entry, key: str) -> tuple[str, str]:
    names = reading[key]
    assert isinstance(names, list)
    return text_of(names[0]), text_of(names[1])


def retell(evening: Evening, at: int, reading: Entry) -> str:
    seating = evening.seating(at)
    told = []
    if "winner" in reading and not seating.seat(reading, "winner"):
        told.append(say("evening.said.drawn"))
    for key in ("winner", "from", "false-win", "foul", "bonus", "dealer"):
        if key in reading and seating.seat(reading, key):
            told.append(say(f"evening.said.{key}", seat=seating.seat(reading, key)))
    if reading.get("from") == "":
        told.append(say("evening.said.self-drawn"))
    if "from-ready" in reading:
        told.append(say("evening.said.from-ready", ready=yes_no(reading["from-ready"])))
    told += [say(f"evening.said.{key}", count=reading[key]) for key in ("fan", "sets") if key in reading]
    told += [tell(part, evening.game) for part in evening.game.tally.retold(seating, reading)]
    if "pay" in reading:
        amounts = pairs(reading["pay"]).items()
        paid = {known_as(name, evening.everyone) or name: int(text_of(stakes)) for name, stakes in amounts}
        told.append(by_name(evening, paid))
    for key in ("swap", "rename"):
        if key in reading:
            old, new = (name or say("evening.said.someone") for name in two_names(reading, key))
            told.append(say(f"evening.said.{key}", old=old, new=new))
    return say("evening.said.joint").join(told)
