"""Small scenarios and lessons written in a test, and what the store holds afterwards."""

import json
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from engines import load_game
from tests.activities.driving import learner
from tutor.activities.views.elements import Cards, Heading
from tutor.content.faults import Fault
from tutor.content.files import Stretch, read_stretch
from tutor.content.items.houses import Context
from tutor.progress.database import new_id
from tutor.progress.memory import DAY, Grade
from tutor.progress.store import Answer, Store

BRAGGING = load_game("bragging")
SICHUAN = load_game("sichuan")
CHANGCHUN = load_game("changchun")
# Local noon, and in the past, since the store does not believe an answer from the future.
FIRST_DAY = datetime(2024, 6, 3, 12).timestamp()
CHOW_FROM_THE_LEFT = ("changchun", "may chow", "hand: 2579m 46p 1188s 235z, tile: 5p, from: 4")


def read(text):
    [(item, _)] = read_stretch(Stretch("written.yaml", text, Context()))
    if isinstance(item, Fault):
        raise item
    return item


def scenario(game, ask, position, more=""):
    """`position` and `more` are YAML, without the braces."""
    return read(f"{{game: {game}, ask: {ask}, position: {{{position}}}, {more}}}")


def pips(card, more=""):
    """The answer is the sum of the card's two numbers, by `sichuan.deck`."""
    return scenario("sichuan", "points", f"hand: {card}", more)


def caught_lying(players="4"):
    """Seat 3 takes the pile."""
    position = f"players: {players}, rank: 7, last: {{seat: 3, cards: 7 2}}, challengers: 1"
    return scenario("bragging", "takes-pile", position)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, "utf-8")


def install(home, name, **files):
    write(home / "packs" / name / "pack.yaml", "format: 2\n")
    for stem, text in files.items():
        write(home / "packs" / name / f"{stem}.yaml", text)


def learner_with_no_store(home):
    """A folder stands where the store's file should be."""
    (home / "progress.sqlite3").mkdir(parents=True)
    return replace(learner(), store=Store(lambda warning: None))


def answered(person, rule, *grades, day=0, house="{}"):
    """Earlier answers, a second apart, so many days after the first day."""
    start = FIRST_DAY + day * DAY
    answers = [Answer(new_id(), start + at, rule, grade, "drill", house) for at, grade in enumerate(grades)]
    person.store.merge(answers, [])


def knows(person, rule):
    for day in (0, 1, 5):
        answered(person, rule, Grade.RIGHT, day=day)


def stored(person):
    return [(answer.rule, Grade(answer.grade), answer.source) for answer in person.store.answers()]


def stored_houses(person):
    return [json.loads(answer.house) for answer in person.store.answers()]


def headings(elements):
    return [tuple(element) for element in elements if isinstance(element, Heading)]


def pictures(elements):
    return [element for element in elements if isinstance(element, Cards)]


def own_hand(elements):
    """The groups of the learner's cards, in the last picture."""
    [row] = [row for row in pictures(elements)[-1].layout.rows if row.is_own_hand]
    return [" ".join(group.cards) for group in row.groups]
