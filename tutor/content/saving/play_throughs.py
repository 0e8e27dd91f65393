"""A stretch of a game, written as a play-through."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from engines.core.facts import Unreadable
from engines.core.referee.story import Story
from tutor.content.checking import staged_to_play
from tutor.content.faults import Fault, Place
from tutor.content.files import Stretch, context_at, read_stretch
from tutor.content.items.play_throughs import PlayThrough
from tutor.content.items.records import Record, line_as_written, record_data
from tutor.content.saving.writing import to_yaml, write_file


class Excerpt(NamedTuple):
    """The record's moves from `first` up to `end`, counted from 0. `narration` is said before the move at its key.

    A move among the `mistakes` is not asked for. The best move is posed instead, and the story then makes the mistake.
    """

    record: Record
    story: Story
    first: int
    end: int
    asked: Collection[int]
    mistakes: Collection[int]
    narration: Mapping[int, str]


def _steps(excerpt: Excerpt) -> list[Any]:
    record = excerpt.record
    story = excerpt.story
    steps: list[Any] = []
    for at, line in enumerate(record.lines[: excerpt.end]):
        written = line_as_written(record.game, record.setup, line)
        if excerpt.narration.get(at):
            steps.append({"say": excerpt.narration[at]})
        if at in excerpt.asked and at not in excerpt.mistakes:
            steps.append({"ask": written})
            continue
        if at in excerpt.asked and story.after(at).position(story.seat) == story.turn(at).position:
            steps.append({"pose": "best"})
        steps.append(written)
    return steps


def save_play_through(file: str, excerpt: Excerpt, name: str, texts: Mapping[str, str]) -> None:
    """Raises `Fault`, and writes nothing, unless it can be played as it is written."""
    record = excerpt.record
    context = context_at(file)
    about = record_data(excerpt.story.report.table, excerpt.story.seat, context)
    is_cut_short = excerpt.end < len(record.lines) or record.unfinished
    data = {
        "game": about["game"],
        "play-through": name,
        **texts,
        **about,
        "unfinished": "yes" if is_cut_short else None,
        "opens-after": str(excerpt.first) if excerpt.first else None,
    }
    del data["moves"]
    text = to_yaml([{key: value for key, value in data.items() if value} | {"moves": _steps(excerpt)}])
    [(item, _)] = read_stretch(Stretch(file, text, context))
    if not isinstance(item, PlayThrough):
        raise item if isinstance(item, Fault) else Fault(Place(file), Unreadable("through.file.asks-nothing"))
    staged_to_play(item)
    write_file(file, text)
