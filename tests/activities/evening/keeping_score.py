"""Evenings to keep the score of."""

from pathlib import Path

from engines import load_game
from tests.activities.driving import learner
from tutor.activities.evening.opening import Wanted
from tutor.activities.evening.scorekeeper import Scorekeeper
from tutor.content.saving.evening_file import EveningFile

FILE = "e.yaml"


def wanted(game="sichuan", house=None, file=FILE, players="Ann,Bo,Cy,Di", **more):
    def house_for(game, own):
        return game.read_house(house or {}, own)

    return Wanted(house_for, file, game and load_game(game), players, **more)


def scorekeeper(game="sichuan", **options):
    return Scorekeeper(learner(), wanted(game, **options))


def saved(file=FILE):
    return EveningFile.opened(file).evening


def write_evening(*hands, file=FILE, more=""):
    listed = "".join(f"  - {{{hand}}}\n" for hand in hands)
    Path(file).write_text(f"game: sichuan\nevening: [Ann, Bo, Cy, Di]\n{more}hands:\n{listed}")


def edit(old, new, file=FILE):
    text = Path(file).read_text()
    assert old in text
    Path(file).write_text(text.replace(old, new))
