"""Progress as a JSON file, for another computer."""

import json
from typing import Any, NamedTuple

from engines.core.facts import Unreadable
from tutor.progress.exams import ExamSat
from tutor.progress.games import LARGEST_LOSS, HandPlayed, Mistake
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
    exams: list[ExamSat]


def export_text(store: Store, settings: Settings) -> str:
    data = {
        "rules-tutor-progress": FORMAT_VERSION,
        "settings": settings.to_data(),
        "lessons": [mark._asdict() for mark in store.bookmarks().values()],
        "answers": [answer._asdict() for answer in store.answers()],
        "mistakes": [mistake._asdict() for mistake in store.games.mistakes()],
        "hands": [hand._asdict() for hand in store.games.hands()],
        "exams": [exam._asdict() for exam in store.exams.all()],
    }
    return json.dumps(data) + "\n"


def _within(value: Any, limit: int, kind: Any = int) -> Any:
    if not isinstance(value, kind) or not 0 <= value <= limit:
        raise ValueError(value)
    return value


def _text(value: Any) -> str:
    """Raises for anything but text that SQLite can store, which half a surrogate pair is not."""
    return str(value.encode().decode())


def _house(value: Any) -> str | None:
    if value is None:
        return None
    return json.dumps({_text(name): _text(written) for name, written in json.loads(value).items()}, sort_keys=True)


def _time(value: Any) -> Any:
    return _within(value, LAST_TIME, int | float)


def _answer(row: Any) -> Answer:
    return Answer(
        id=_text(row["id"]),
        time=_time(row["time"]),
        rule=_text(row["rule"]),
        grade=int(Grade(row["grade"])),
        source=_text(row["source"]),
        house=_house(row.get("house")),
    )


def _bookmark(row: Any) -> Bookmark:
    return Bookmark(
        lesson=_text(row["lesson"]),
        game=_text(row["game"]),
        step=_within(row["step"], _LARGEST),
        missed=tuple(_within(step, _LARGEST) for step in row["missed"]),
        seed=_within(row["seed"], _LARGEST),
        finished=bool(row["finished"]),
        time=_time(row["time"]),
    )


def _mistake(row: Any) -> Mistake:
    return Mistake(
        _text(row["id"]), _text(row["game"]), _time(row["time"]), _text(row["scenario"]), bool(row["mended"])
    )


def _hand(row: Any) -> HandPlayed:
    hand = HandPlayed(_text(row["id"]), _text(row["game"]), _time(row["time"]), bool(row["won"]))
    if row.get("decisions") is None:
        return hand
    loss = float(_within(row["loss"], LARGEST_LOSS, int | float))
    return hand._replace(decisions=_within(row["decisions"], _LARGEST), loss=loss)


def _yes_or_no(value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError(value)
    return value


def _exam(row: Any) -> ExamSat:
    verdicts = [_yes_or_no(row[name]) for name in ("is_ready", "will_not_foul", "can_count", "plays_soundly")]
    return ExamSat(_text(row["id"]), _text(row["game"]), _time(row["time"]), *verdicts)


def read_export(text: str) -> Export:
    try:
        data = json.loads(text)
        version = data["rules-tutor-progress"]
        if version not in range(1, FORMAT_VERSION + 1):
            raise Unreadable("file.format", version=version, known=FORMAT_VERSION)
        return Export(
            answers=[_answer(row) for row in data["answers"]],
            bookmarks=[_bookmark(row) for row in data["lessons"]],
            settings=Settings.from_data(data["settings"]),
            mistakes=[_mistake(row) for row in data.get("mistakes", [])],
            hands=[_hand(row) for row in data.get("hands", [])],
            exams=[_exam(row) for row in data.get("exams", [])],
        )
    except Unreadable:
        raise
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise Unreadable("app.progress.bad-export") from None
