"""Lines that were model-written and model-labelled, with no sight of the grammar.

In `said/`, a line that starts with `#` has the players, the dealer first. Any other is a text and its meaning.
"""

import json
from pathlib import Path

import pytest

from tests.engines.core.scoring.scoresheet import Scoresheet


def lines_in(language):
    for line in (Path(__file__).parent / "said" / f"{language}.tsv").read_text("utf-8").splitlines():
        if line.startswith("#"):
            names = tuple(name.strip() for name in line[1:].split(","))
        elif line:
            typed, meaning = line.split("\t")
            yield names, typed, json.loads(meaning)


def gist(entry, names):
    """Without what the labels leave open: the order of things, a whole hand's tiles, and the dealer as it stood."""
    found = {key: value for key, value in entry.items() if key not in ("hand", "treasure", "by")}
    found["fans"] = set(entry.get("fans", ())) - {"self-draw"}
    found["kongs"] = {name: sorted(map(sorted, kongs)) for name, kongs in entry.get("kongs", {}).items()}
    found["pay"] = {name: int(stakes) for name, stakes in entry.get("pay", {}).items()}
    found["swap"] = set(entry.get("swap", ()))
    return {"dealer": names[0]} | found


@pytest.mark.parametrize("language", ["zh", "en"])
def test_nothing_is_misread_and_nine_lines_in_ten_need_no_question(language, sample):
    lines = list(lines_in(language))[:: sample(5, 1)]
    exact = 0
    for names, typed, meaning in lines:
        readings = [gist(entry, names) for entry in Scoresheet("changchun", names=names).hear(typed).readings]
        meant = gist(meaning, names)
        exact += readings == [meant]
        # What a reading leaves out is asked for.
        assert len(readings) != 1 or meant | readings[0] == meant, typed
    assert exact >= 0.9 * len(lines) > 50
