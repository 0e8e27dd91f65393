"""The saved language, house rules, house styles and plans: apart from the store, which a quick check never opens."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field

from engines.core.facts import Problem
from tutor.content.faults import Fault
from tutor.content.saving import disk
from tutor.progress.home import home

FORMAT_VERSION = 2
_FILE = "settings.json"


def _is_text_within(value: object, depth: int) -> bool:
    if depth == 0:
        return isinstance(value, str)
    return isinstance(value, dict) and all(_is_text_within(item, depth - 1) for item in value.values())


@dataclass
class Settings:
    """`house` holds the rules in use, by game. `tables` holds the saved house styles, each under its name.

    `plans` holds what the guide has been told, by game.
    """

    language: str | None = None
    house: dict[str, dict[str, str]] = field(default_factory=dict)
    tables: dict[str, dict[str, dict[str, str]]] = field(default_factory=dict)
    symbols: str = "narrow"
    plans: dict[str, dict[str, str]] = field(default_factory=dict)

    @classmethod
    def from_data(cls, data: object) -> "Settings":
        """Raises ValueError unless the data is what `to_data` gives."""
        if not isinstance(data, dict) or data.get("format") not in range(1, FORMAT_VERSION + 1):
            raise ValueError("format")
        language = data.get("language")
        house = data.get("house", {})
        tables = data.get("tables", {})
        plans = data.get("plans", {})
        is_by_game = _is_text_within(house, depth=2) and _is_text_within(plans, depth=2)
        is_by_name_and_game = _is_text_within(tables, depth=3)
        if not (isinstance(language, str | None) and is_by_game and is_by_name_and_game):
            raise ValueError("contents")
        return cls(language, house, tables, "wide" if data.get("symbols") == "wide" else "narrow", plans)

    def to_data(self) -> dict[str, object]:
        return {"format": FORMAT_VERSION, **asdict(self)}


def _settings_in(data: bytes | None) -> Settings:
    try:
        return Settings() if data is None else Settings.from_data(json.loads(data))
    except (ValueError, RecursionError):
        raise Problem("app.store.bad-settings", file=home(_FILE)) from None


def load_settings() -> Settings:
    """Raises a `Problem` if the file is there but cannot be used."""
    try:
        return _settings_in(disk.contents(home(_FILE)))
    except Fault:
        raise Problem("app.store.bad-settings", file=home(_FILE)) from None


def change_settings(change: Callable[[Settings], object]) -> Settings:
    """Make the change in the settings as they are now, which another tutor may have changed a moment ago."""
    while True:
        before = disk.contents(home(_FILE))
        settings = _settings_in(before)
        change(settings)
        if settings == _settings_in(before):
            return settings
        # Keys that this tutor does not know are someone's all the same.
        data = (json.loads(before) if before else {}) | settings.to_data()
        disk.make_folder(home())
        with suppress(disk.Changed):
            disk.replace(home(_FILE), json.dumps(data, indent=2).encode(), before)
            return settings


def start_afresh_if_unusable() -> str | None:
    """Returns the name under which the unusable file is kept."""
    before = disk.contents(home(_FILE))
    with suppress(Problem):
        _settings_in(before)
        return None
    copy = disk.keep_copy(home(_FILE), before or b"")
    disk.replace(home(_FILE), json.dumps(Settings().to_data(), indent=2).encode(), before)
    return copy
