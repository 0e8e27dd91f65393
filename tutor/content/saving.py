"""Saving scenarios and records so that they mean the same wherever they are put, even inside a pack."""

from collections.abc import Iterable
from typing import Any

from engines.core.game import Game
from engines.core.table import Table
from engines.core.verdict import Ask
from tutor.content.files import context_at
from tutor.content.records import record_data
from tutor.content.scenarios import Scenario, scenario_data
from tutor.content.writing import to_yaml, write_file
from tutor.text.wording import question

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
