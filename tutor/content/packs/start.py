"""The files that a new pack starts with."""

import json
import os
from typing import Any

from engines.core.exercises.drills import drills
from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.seeded import SeededRandom
from engines.text.catalogue import say
from tutor.content.faults import Fault, Place, file_fault
from tutor.content.items.houses import Context
from tutor.content.items.scenarios import Scenario, scenario_data
from tutor.content.limits import FORMAT_VERSION
from tutor.content.saving.writing import to_yaml, write_file

WORKFLOW_FILE = ".github/workflows/check.yml"
# The place in the rulebook of the rule that the example scenario and lesson are about.
_EXAMPLE_RULE = 2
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


def _files(name: str, game: Game[Any], house: HouseRules, tutor_url: str | None) -> dict[str, str]:
    rule = game.rules_played(house)[_EXAMPLE_RULE].id
    drill = next(drills(game, rule, SeededRandom(0), house))
    texts = {"title": {"": say("app.pack.new.scenario")}}
    scenario = Scenario(game, drill.position, drill.ask, drill.verdict, (rule,), id=f"{name}-first", texts=texts)
    written = {key: value for key, value in scenario_data(scenario, Context()).items() if key != "house"}
    steps = [{"say": say("app.pack.new.page")}, {"quiz": scenario.id}, {"drill": rule, "count": "2"}]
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
        f"scenarios/{game.id}/01-first.yaml": to_yaml([written | {"tags": ["example"]}]),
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
