"""`tutor pack new`."""

from pathlib import Path

import pytest
import yaml

from engines import GAME_NAMES, load_game


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_new_pack_passes_its_own_workflow_installs_and_teaches(tutor, monkeypatch, game):
    option = next(iter(load_game(game).options.values()))
    assert tutor("pack", "new", "ours", "--game", game, "--house", f"{option.name}={option.choices[1]}").code == 0
    assert tutor("pack", "new", "ours").code == 2
    monkeypatch.chdir("ours")
    last_step = yaml.safe_load(Path(".github/workflows/check.yml").read_text())["jobs"]["check"]["steps"][-1]
    assert "4 ok" in tutor(*last_step["run"].split()[1:]).out
    [lesson] = Path("lessons").rglob("*.yaml")
    assert yaml.safe_load(lesson.read_text())["steps"][-2:] == [{"quiz": "ours-question"}, {"play": "ours-hand"}]
    assert tutor("pack", "add", ".").code == 0 and "1 of 5" in tutor("learn", "ours").out
