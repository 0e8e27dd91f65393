"""Saving scenarios and records so that they mean the same wherever they are put, even inside a pack."""

from collections.abc import Iterable
from typing import Any

from engines.core.game import Game
from engines.core.reading import slug
from engines.core.table import Table
from engines.core.tally import Entry
from engines.core.verdict import Ask
from tutor.content.evenings import Evening
from tutor.content.files import context_at
from tutor.content.limits import FORMAT_VERSION
from tutor.content.records import record_data
from tutor.content.scenarios import Scenario, scenario_data
from tutor.content.writing import in_one_line, to_yaml, write_file
from tutor.text.wording import question

EVENING_MARK = "# An evening scored with rules-tutor."
RECORD_MARK = "# A game saved by rules-tutor."


def save_scenarios(file: str, scenarios: Iterable[Scenario], mark: str | None = None) -> None:
    context = context_at(file)
    text = to_yaml(scenario_data(scenario, context) for scenario in scenarios)
    write_file(file, f"{mark}\n{text}" if mark else text, mark)


def save_record(file: str, table: Table[Any], seat: int | None) -> None:
    write_file(file, f"{RECORD_MARK}\n{to_yaml([record_data(table, seat, context_at(file))])}", RECORD_MARK)


def save_match(file: str, tables: Iterable[Table[Any]], seat: int | None, level: str, length: int) -> None:
    context, match = context_at(file), str(length) if length > 1 else None
    records = [record_data(table, seat, context, level=level, match=match) for table in tables]
    write_file(file, f"{RECORD_MARK}\n{to_yaml(records)}", RECORD_MARK)


def save_scenario(file: str, game: Game[Any], position: Any, ask: Ask, **texts: str | None) -> None:
    texts["title"] = texts.get("title") or question(game, position, ask)
    prose = {key: {"": text} for key, text in texts.items() if text}
    save_scenarios(file, [Scenario(game, position, ask, game.judge(position, ask), texts=prose)])


def _with_names(evening: Evening, entry: Entry) -> Entry:
    """Reading folds the case of a key, even of one that is a name."""
    names = {slug(name): name for name in evening.names}
    return {
        key: {names.get(slug(name), name): each for name, each in value.items()} if isinstance(value, dict) else value
        for key, value in entry.items()
    }


def evening_text(file: str, evening: Evening) -> str:
    game = evening.game
    head = {
        "game": game.id,
        "format": str(FORMAT_VERSION),
        **evening.texts,
        "evening": list(evening.names),
        "dealer": evening.first_dealer != 1 and evening.names[evening.first_dealer - 1],
        "stake": evening.stake,
        "house": context_at(file).to_write(game, evening.house),
    }
    hands = "".join(f"  - {in_one_line(_with_names(evening, entry))}" for entry in evening.entries)
    return f"{EVENING_MARK}\n{to_yaml([{key: value for key, value in head.items() if value}])}hands:\n{hands}"
