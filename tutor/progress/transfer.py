"""Progress as a JSON file, for another computer."""

import json
from typing import Any, NamedTuple

from engines.core.facts import Unreadable
from tutor.progress.games import HandPlayed, Mistake
from tutor.progress.memory import LAST_TIME, Grade
from tutor.progress.settings import Settings
from tutor.progress.store import Answer, Bookmark, Store

FORMAT_VERSION = 2
_LARGEST = 2**62


class Export(NamedTuple):
    answers: list[Answer]
    bookmarks: list[Bookmark]
    settings: Settings
    mistakes: list[Mistake]
    hands: list[HandPlayed]


def export_text(store: Store, settings: Settings) -> str:
    data = {
        "rules-tutor-progress": FORMAT_VERSION,
        "settings": settings.to_data(),
        "lessons": [mark._asdict() for mark in store.bookmarks().values()],
        "answers": [answer._asdict() for answer in store.answers()],
        "mistakes": [mistake._asdict() for mistake in store.games.mistakes()],
        "hands": [hand._asdict() for hand in store.games.hands()],
    }
    return json.dumps(data) + "\n"


def _within(value: Any, limit: int, kind: Any = int) -> Any:
    if not isinstance(value, kind) or not 0 <= value <= limit:
        raise ValueError(value)
    return value


def _text(value: Any) -> str:
    return str(value.encode().decode())


def _house(value: Any) -> str | None:
    if value is None:
        return None
    return json.dumps({_text(name): _text(written) for name, written in json.loads(value).items()}, sort_keys=True)


def _dated(row: Any) -> tuple[str, str, float]:
    return _text(row["id"]), _text(row["game"]), _within(row["time"], LAST_TIME, int | float)


def read_export(text: str) -> Export:
    try:
        data = json.loads(text)
        version = data["rules-tutor-progress"]
        if version not in range(1, FORMAT_VERSION + 1):
            raise Unreadable("file.format", version=version, known=FORMAT_VERSION)
        answers = [
            Answer(
                _text(a["id"]),
                _within(a["time"], LAST_TIME, int | float),
                _text(a["rule"]),
                int(Grade(a["grade"])),
                _text(a["source"]),
                _house(a.get("house")),
            )
            for a in data["answers"]
        ]
        marks = [
            Bookmark(
                _text(m["lesson"]), _text(m["game"]), _within(m["step"], _LARGEST),
                tuple(_within(step, _LARGEST) for step in m["missed"]), _within(m["seed"], _LARGEST),
                bool(m["finished"]), _within(m["time"], LAST_TIME, int | float),
            )
            for m in data["lessons"]
        ]  # fmt: skip
        mistakes = [Mistake(*_dated(m), _text(m["scenario"]), bool(m["mended"])) for m in data.get("mistakes", [])]
        hands = [HandPlayed(*_dated(h), bool(h["won"])) for h in data.get("hands", [])]
        return Export(answers, marks, Settings.from_data(data["settings"]), mistakes, hands)
    except Unreadable:
        raise
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise Unreadable("app.progress.bad-export") from None
