"""What is remembered of a disputed hand, and the record that it makes."""

from typing import Any, NamedTuple

from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.seats import read_players
from engines.core.referee.report import Report
from tutor.content.faults import Fault
from tutor.content.files import Stretch, read_stretch
from tutor.content.items.houses import Context
from tutor.content.items.records import Record
from tutor.content.limits import FORMAT_VERSION
from tutor.content.saving.writing import to_yaml


class Topic(NamedTuple):
    """What a question asks for, and the seat that it is about."""

    name: str
    seat: int | None = None


PLAYERS = Topic("players")
TURN = Topic("turn")


class Recollection:
    """An empty answer means that nobody remembers."""

    def __init__(self, game: Game[Any], house: HouseRules) -> None:
        self.game = game
        self.house = house
        self.remembered = game.remembered_type
        self.answers: dict[Topic, str] = {}
        self.moves: list[str] = []

    def _players(self) -> tuple[int, tuple[str, ...]]:
        written = self.answers.get(PLAYERS) or str(self.game.usual_players)
        return read_players(written, self.game.players[0], self.game.players[-1])

    @property
    def names(self) -> tuple[str, ...]:
        _, names = self._players()
        return names

    def next_topic(self) -> Topic | None:
        count, _ = self._players()
        topics = [PLAYERS, TURN, *map(Topic, self.remembered.asked_of_table)]
        for seat in range(1, count + 1):
            topics += [Topic(name, seat) for name in ("hand", *self.remembered.asked_of_seats)]
        return next((topic for topic in topics if topic not in self.answers), None)

    def data(self, context: Context) -> dict[str, Any]:
        """The record as a file holds it."""
        count, names = self._players()
        data: dict[str, Any] = {"game": self.game.id, "format": str(FORMAT_VERSION)}
        house = context.to_write(self.game, self.house)
        if house:
            data["house"] = house
        return data | {"players": list(names) or str(count), "start": self._start(), "moves": self.moves}

    def _start(self) -> dict[str, Any]:
        names = self.names
        start: dict[str, Any] = {"turn": "1"}
        for topic, answer in self.answers.items():
            if not answer or topic == PLAYERS:
                continue
            if topic.seat is None:
                start[topic.name] = answer
            else:
                who = names[topic.seat - 1] if names else str(topic.seat)
                start.setdefault("seats", {}).setdefault(who, {})[topic.name] = answer
        return start

    def judged(self) -> tuple[Record, Report]:
        """Raises `Problem` or `Fault` if what is remembered cannot be."""
        [(record, _)] = read_stretch(Stretch("", to_yaml([self.data(Context())]), Context()))
        if isinstance(record, Fault):
            raise record
        assert isinstance(record, Record)
        return record, record.replay()
