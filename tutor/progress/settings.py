"""The saved language, house rules and tables: apart from the store, so that a quick check need not open that."""

import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass, field

from engines.core.facts import Problem
from tutor.progress.home import home

FORMAT_VERSION = 2
_FILE = "settings.json"


def _is_text_within(value: object, depth: int) -> bool:
    if depth == 0:
        return isinstance(value, str)
    return isinstance(value, dict) and all(_is_text_within(item, depth - 1) for item in value.values())


@dataclass
class Settings:
    """`house` holds the rules in use, by game. `tables` holds more of the same, each under a name."""

    language: str | None = None
    house: dict[str, dict[str, str]] = field(default_factory=dict)
    tables: dict[str, dict[str, dict[str, str]]] = field(default_factory=dict)
    symbols: str = "narrow"

    @classmethod
    def from_data(cls, data: object) -> "Settings":
        """Raises ValueError unless the data is what `to_data` gives."""
        if not isinstance(data, dict) or data.get("format") not in range(1, FORMAT_VERSION + 1):
            raise ValueError("format")
        language, house, tables = data.get("language"), data.get("house", {}), data.get("tables", {})
        if not (isinstance(language, str | None) and _is_text_within(house, 2) and _is_text_within(tables, 3)):
            raise ValueError("contents")
        return cls(language, house, tables, "wide" if data.get("symbols") == "wide" else "narrow")

    def to_data(self) -> dict[str, object]:
        return {"format": FORMAT_VERSION, **asdict(self)}


def load_settings() -> Settings:
    """Raises a `Problem` if the file is there but cannot be used."""
    try:
        with open(home(_FILE), encoding="utf-8-sig") as file:
            return Settings.from_data(json.load(file))
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except (OSError, ValueError, RecursionError):
        raise Problem("app.store.bad-settings", file=home(_FILE)) from None


def save_settings(settings: Settings) -> None:
    os.makedirs(home(), exist_ok=True)
    scratch = home(f"{_FILE}.{os.getpid()}.tmp")
    try:
        with open(scratch, "w", encoding="utf-8") as file:
            json.dump(settings.to_data(), file, indent=2)
        os.replace(scratch, home(_FILE))
    finally:
        with suppress(OSError):
            os.remove(scratch)
