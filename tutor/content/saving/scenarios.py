"""Saving scenarios so that they mean the same wherever they are put, even inside a pack."""

from collections.abc import Iterable
from typing import Any

from engines.core.game import Game
from engines.core.verdict import Ask
from tutor.content.files import context_at
from tutor.content.items.scenarios import Scenario, scenario_data
from tutor.content.saving.seals import Seal
from tutor.content.saving.writing import to_yaml, write_file
from tutor.content.wording.phrases import question


def save_scenarios(file: str, scenarios: Iterable[Scenario], seal: Seal | None = None) -> None:
    context = context_at(file)
    write_file(file, to_yaml(scenario_data(scenario, context) for scenario in scenarios), seal)


def save_scenario(file: str, game: Game[Any], position: Any, ask: Ask, **texts: str | None) -> None:
    texts["title"] = texts.get("title") or question(game, position, ask)
    prose = {key: {"": text} for key, text in texts.items() if text}
    save_scenarios(file, [Scenario(game, position, ask, game.judge(position, ask), texts=prose)])
