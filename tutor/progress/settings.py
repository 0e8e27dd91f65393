"""The saved language and house rules. They are apart from the store, so that a quick check need not open that."""

import json
import os
from dataclasses import asdict, dataclass, field

from engines.core.facts import Problem
from tutor.progress.home import home

FORMAT_VERSION = 1
_FILE = "settings.json"


@dataclass
class Settings:
    language: str | None = None
    house: dict[str, dict[str, str]] = field(default_factory=dict)

    @classmethod
    def from_data(cls, data: object) -> "Settings":
        """Raises ValueError unless the data is what `to_data` gives."""
        if not isinstance(data, dict) or data.get("format") != FORMAT_VERSION:
            raise ValueError("format")
        language, house = data.get("language"), data.get("house", {})
        tables = house.values() if isinstance(house, dict) else [None]
        sound = all(isinstance(rules, dict) and all(isinstance(v, str) for v in rules.values()) for rules in tables)
        if not sound or not isinstance(language, str | None):
            raise ValueError("contents")
        return cls(language, house)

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
    with open(scratch, "w", encoding="utf-8") as file:
        json.dump(settings.to_data(), file, indent=2)
    os.replace(scratch, home(_FILE))
