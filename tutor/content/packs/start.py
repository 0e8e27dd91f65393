"""The files that a new pack starts with."""

import json
import os
from typing import Any

from engines.core.exercises.drills import drills
from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.play.bots import step
from engines.core.play.state import Setup
from engines.core.play.table import has_choice
from engines.core.seeded import SeededRandom
from engines.text.catalogue import say
from tutor.content.faults import Fault, Place, file_fault
from tutor.content.items.houses import Context
from tutor.content.items.records import record_data
from tutor.content.items.scenarios import Scenario, scenario_data
from tutor.content.limits import FORMAT_VERSION
from tutor.content.saving.writing import to_yaml, write_file

WORKFLOW_FILE = ".github/workflows/check.yml"
# The place in the rulebook of the rule that the example scenario and lesson are about.
_EXAMPLE_RULE = 2
_EXAMPLE_SEED = 1
# The URL is in the file, since a pull request from a fork is given no variables and no secrets.
_WORKFLOW = """\
# {about}
name: check
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install "git+${{RULES_TUTOR_URL:?write the git URL of rules-tutor in {file}}}"
        env:
          RULES_TUTOR_URL: {url}
      - run: tutor check --strict --format github .
"""


def _workflow(tutor_url: str | None) -> str:
    return _WORKFLOW.format(about=say("pack.workflow.about"), file=WORKFLOW_FILE, url=json.dumps(tutor_url or ""))


def _scenario(game: Game[Any], house: HouseRules, rule: str, name: str) -> dict[str, Any]:
    drill = next(drills(game, rule, SeededRandom(0), house))
    texts = {"title": {"": say("app.pack.new.scenario")}}
    scenario = Scenario(game, drill.position, drill.ask, drill.verdict, (rule,), id=name, texts=texts)
    return scenario_data(scenario, Context()) | {"tags": ["example"]}


def _question(game: Game[Any], name: str) -> dict[str, Any]:
    right = say("pack.new.right")
    return {
        "game": game.id,
        "id": name,
        "title": say("pack.new.question-title"),
        "question": say("pack.new.question"),
        "choices": [right, say("pack.new.wrong")],
        "answer": right,
    }


def _play_through(game: Game[Any], house: HouseRules, name: str) -> dict[str, Any]:
    """A deal, as far as its first decision, where the best move is asked for."""
    table = game.table(Setup(house, game.usual_players, _EXAMPLE_SEED))
    while table.due or not has_choice(table, table.waiting[0]):
        step(table)
    seat = table.waiting[0]
    table.play(seat, table.judge(seat, game.strategy().rank(table.position(seat))[0].move))
    record = record_data(table, seat, Context())
    *before, asked = record["moves"]
    heading = {"game": game.id, "play-through": name, "title": say("pack.new.play-through")}
    return heading | record | {"moves": [*before, {"say": say("pack.new.narration")}, {"ask": asked}]}


def _in_a_pack(item: dict[str, Any]) -> str:
    """The house rules are left to the manifest."""
    return to_yaml([{key: value for key, value in item.items() if key != "house"}])


def _files(name: str, game: Game[Any], house: HouseRules, tutor_url: str | None) -> dict[str, str]:
    rule = game.rules_played(house)[_EXAMPLE_RULE].id
    scenario = _scenario(game, house, rule, f"{name}-first")
    question = _question(game, f"{name}-question")
    play_through = _play_through(game, house, f"{name}-hand")
    steps = [
        {"say": say("app.pack.new.page")},
        {"quiz": scenario["id"]},
        {"drill": rule, "count": "2"},
        {"quiz": question["id"]},
        {"play": play_through["play-through"]},
    ]
    lesson = {
        "lesson": "first",
        "game": game.id,
        "title": say("app.pack.new.lesson"),
        "teaches": [rule],
        "steps": steps,
    }
    manifest: dict[str, Any] = {"name": name, "format": str(FORMAT_VERSION), "title": name}
    stated = game.write_house(house)
    if stated:
        manifest["house"] = stated
    return {
        "pack.yaml": f"# {say('app.pack.new.manifest')}\n{to_yaml([manifest])}",
        f"scenarios/{game.id}/01-first.yaml": _in_a_pack(scenario),
        f"scenarios/{game.id}/02-question.yaml": _in_a_pack(question),
        f"scenarios/{game.id}/03-hand.yaml": _in_a_pack(play_through),
        f"lessons/{game.id}/01-first.yaml": to_yaml([lesson]),
        WORKFLOW_FILE: _workflow(tutor_url),
    }


def start_pack(folder: str, name: str, game: Game[Any], house: HouseRules, tutor_url: str | None) -> list[str]:
    """Returns the files. The folder may exist, and hold a git repository, but none of them."""
    texts = _files(name, game, house, tutor_url)
    files = {os.path.join(folder, *path.split("/")): text for path, text in texts.items()}
    taken = next(filter(os.path.lexists, files), None)
    if taken:
        raise Fault(Place(taken), Unreadable("file.exists"))
    for file, text in files.items():
        try:
            os.makedirs(os.path.dirname(file), exist_ok=True)
        except OSError as error:
            raise file_fault(os.path.dirname(file), error) from None
        write_file(file, text)
    return list(files)
