"""A game record: a deal or a seed, and the moves."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.seats import read_players, read_seat, seat_at_start, unknown_player
from engines.core.parsing.speech import only_reading
from engines.core.parsing.values import Raw, any_of, fold, number, one_of, pairs, slug, text_of, yes_no
from engines.core.play.state import Line, Setup
from engines.core.play.table import Table
from engines.core.referee.report import Report, UnreadableLine, referee
from engines.core.referee.start import without_unknowns
from engines.core.verdict import Move
from engines.text.names import seat_names, seated
from engines.text.words import vocabulary
from tutor.content.faults import Fault, Place
from tutor.content.items.houses import Context
from tutor.content.limits import FORMAT_VERSION, brief
from tutor.content.syntax.documents import Seq
from tutor.content.syntax.entries import Entries

STOCK_KEYS = ("stock", "wall")
STARTER_KEYS = ("dealer", "cutter", "leader")
KEYS = (
    "game", "id", "title", "story", "note", "author", "tags", "house", "players", "seed", "deal", *STOCK_KEYS,
    "start", "dealt-after", *STARTER_KEYS, "seat", "level", "match", "unfinished", "moves", "format",
)  # fmt: skip
LARGEST_SEED = 10**20
MOST_HANDS = 1000
# Named here so that checking a record need not load the strategies.
LEVELS = ("easy", "normal", "strong")
Cards: TypeAlias = tuple[str, ...]


@dataclass
class Record:
    """`seat` is the learner's. An `unfinished` record was stopped in play, so nothing follows from its end.

    The hands of a match are one file, and each has the number of hands agreed on as `match`.
    """

    game: Game[Any]
    setup: Setup
    lines: list[Line]
    places: list[Place]
    place: Place
    seat: int | None = None
    unfinished: bool = False
    level: str | None = None
    match: int | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.names

    def replay(self, to_the_end: bool = True, watched: Collection[int] = ()) -> Report:
        try:
            return referee(self.game, self.setup, self.lines, to_the_end and not self.unfinished, watched)
        except UnreadableLine as error:
            with seated(self.names):
                raise Fault(self.places[error.at], error.problem, self.game) from None
        except Problem as problem:
            raise Fault(self.place, problem, self.game) from None


def _line_text(raw: Raw) -> str:
    """YAML reads `2: eat` as a mapping."""
    if isinstance(raw, dict):
        return " ".join(f"{seat} {text_of(move)}" for seat, move in raw.items())
    return text_of(raw)


def _seat_and_rest(game: Game[Any], text: str) -> tuple[int, str]:
    found = seat_at_start(fold(text), game.id)
    if found is None:
        words = text.split()
        if seat_names() and len(words) > 1 and slug(words[0]) not in game.verb_words:
            raise unknown_player(words[0])
        raise Unreadable("file.move-line", text=text)
    seat, rest = found
    said = rest.lstrip(" :.),\t\n")
    if not said:
        raise Unreadable("file.move-line", text=text)
    return seat, said


def read_line(game: Game[Any], raw: Raw, may_be_unknown: bool) -> Line:
    text = _line_text(raw)
    seat, said = _seat_and_rest(game, text)
    read = partial(_line_of, game, seat, text, may_be_unknown)
    try:
        return read(said)
    except Problem:
        chance_verbs = vocabulary(f"{game.id}.chance", game.table_type.chance_verbs)
        line = only_reading(read, game.speech.plainly(said, chance_verbs))
        if line is None:
            raise
        return line


def _line_of(game: Game[Any], seat: int, text: str, may_be_unknown: bool, said: str) -> Line:
    unknown: tuple[str, ...] = ()
    if "?" in said and (may_be_unknown or " ?" in said):
        said, unknown = without_unknowns(said)
    if unknown and not may_be_unknown:
        raise Unreadable("file.unknown-needs-start")
    move = _read_move(game, said or game.usual_verb)
    if unknown and len(move.cards + unknown) > 1 and move.verb not in game.verbs_of_several:
        raise Unreadable("core.one-card", text=text)
    return Line(seat, move._replace(cards=move.cards + unknown))


def _read_move(game: Game[Any], said: str) -> Move:
    chance_verbs = vocabulary(f"{game.id}.chance", game.table_type.chance_verbs)
    verb = re.match(any_of(chance_verbs), said) if chance_verbs else None
    if not verb:
        return game.read_move(said)
    cards = game.read_cards(said[verb.end() :])
    if len(cards) > 1:
        raise Unreadable("core.one-card", text=said)
    return Move(chance_verbs[slug(verb[0])], cards)


def _in_seat_order(game: Game[Any], hands: dict[str, Raw], players: int | None) -> list[Raw]:
    by_seat = {read_seat(seat, game.id, game.players[-1]): cards for seat, cards in hands.items()}
    if len(by_seat) < len(hands):
        raise Unreadable("file.deal")
    last_seat = max(*by_seat, players or 0, game.players[0])
    seats = range(1, last_seat + 1)
    for seat in seats:
        if seat not in by_seat:
            raise Unreadable("file.deal-lacks", seat=seat)
    return [by_seat[seat] for seat in seats]


def _read_deal(game: Game[Any], raw: Raw, players: int | None) -> tuple[tuple[Cards, ...], Cards]:
    """The hands, and the stock if that is written with them."""
    parts: dict[str, Raw] = pairs(raw) if isinstance(raw, dict) else {"hands": raw}
    stocks = [game.read_cards(parts.pop(key)) for key in STOCK_KEYS if key in parts]
    hands: Raw = parts
    if list(parts) in (["hands"], ["seats"]):
        [hands] = parts.values()
    if isinstance(hands, dict):
        hands = _in_seat_order(game, hands, players)
    if not isinstance(hands, list) or len(stocks) > 1:
        raise Unreadable("file.deal")
    stock = stocks[0] if stocks else ()
    return tuple(map(game.read_cards, hands)), stock


def _require_one_beginning(entries: Entries) -> None:
    has_start = "start" in entries.map
    goes_on = entries.has("dealt-after")
    # Play that went on from a start has a seed too, for the cards that were unknown.
    has_seed = entries.has("seed") and not goes_on
    beginnings = [has_seed, entries.has("deal"), has_start]
    if beginnings.count(True) != 1 or (goes_on and not has_start):
        raise Fault(entries.place, Unreadable("file.seed-or-deal"))


def _read_starter(entries: Entries, game: Game[Any], players: int) -> int | None:
    own_key = game.table_type.starter_key
    for key in filter(entries.has, STARTER_KEYS):
        if key != own_key:
            raise entries.fault(key, Unreadable("file.other-game-key", text=key).suggesting(own_key))
    return entries.optional(own_key, lambda raw: read_seat(raw, game.id, players))


def _read_setup(entries: Entries, game: Game[Any], house: HouseRules, players: int | None) -> Setup:
    _require_one_beginning(entries)
    hands, stock = entries.optional("deal", lambda raw: _read_deal(game, brief(raw), players)) or (None, ())
    for key in filter(entries.has, STOCK_KEYS):
        if stock or hands is None:
            raise entries.fault(key, Unreadable("file.seed-or-deal"))
        stock = entries.read(key, lambda raw: game.read_cards(brief(raw)))
    if hands is not None and players not in (None, len(hands)):
        raise entries.fault("deal", Unreadable("file.hands", count=len(hands), players=players))
    players = players or (game.usual_players if hands is None else len(hands))
    starter = _read_starter(entries, game, players)
    seed = entries.optional("seed", lambda raw: number(raw, -LARGEST_SEED, LARGEST_SEED))
    setup = Setup(house, players, seed, hands, stock, starter, seat_names())
    has_start = "start" in entries.map
    if has_start:
        start = entries.optional("start", lambda raw: pairs(brief(raw))) or {}
        setup = setup._replace(start=start, dealt_after=entries.optional("dealt-after", number))
    try:
        game.table(setup)
    except Problem as problem:
        raise entries.fault("start" if has_start else "deal", problem) from None
    return setup


def _written_moves(entries: Entries) -> list[tuple[Raw, Place]]:
    if not entries.has("moves"):
        return []
    written = entries.map["moves"]
    _, event = entries.map.starts["moves"]
    if isinstance(written, Seq):
        return [(raw, entries.source.place(start)) for raw, start in zip(written, written.starts, strict=True) if raw]
    if not isinstance(written, str):
        raise entries.fault("moves", Unreadable("file.moves"))
    start = entries.source.place(event)
    first_line = start.line or 0
    if event.style == "|":
        first_line += 1
    moves: list[tuple[Raw, Place]] = []
    for line, text in enumerate(written.split("\n"), first_line):
        moves += [(part, start._replace(line=line)) for part in text.split(";") if part.strip()]
    return moves


def before_any_move(entries: Entries, outer: Context) -> Record:
    game = entries.read_game()
    given = entries.optional("players", lambda raw: read_players(brief(raw), game.players[0], game.players[-1]))
    players, names = given or (None, ())
    with seated(names):
        setup = _read_setup(entries, game, entries.context(outer).house(game), players)
        record = Record(game, setup, [], [], entries.place)
        record.seat = entries.optional("seat", lambda raw: read_seat(raw, game.id, setup.players))
    record.unfinished = bool(entries.optional("unfinished", yes_no))
    record.level = entries.optional("level", lambda raw: one_of(raw, LEVELS))
    record.match = entries.optional("match", lambda raw: number(raw, 1, MOST_HANDS))
    return record


def add_line(record: Record, raw: Raw, place: Place) -> None:
    setup = record.setup
    is_remembered = setup.dealt_after is None or len(record.lines) < setup.dealt_after
    try:
        line = read_line(record.game, brief(raw), may_be_unknown=setup.start is not None and is_remembered)
        if not 1 <= line.seat <= setup.players:
            raise Unreadable("core.no-such-seat", seat=line.seat, players=setup.players)
    except Problem as problem:
        raise Fault(place, problem, record.game) from None
    record.lines.append(line)
    record.places.append(place)


def read_record(entries: Entries, outer: Context) -> Record:
    record = before_any_move(entries, outer)
    with seated(record.names):
        for raw, place in _written_moves(entries):
            add_line(record, raw, place)
    return record


def line_as_written(game: Game[Any], setup: Setup, line: Line) -> str:
    return f"{setup.names[line.seat - 1] if setup.names else line.seat} {game.write_move(line.move)}"


def record_data(table: Table[Any], seat: int | None, context: Context, **more: str | None) -> dict[str, Any]:
    game = table.game
    setup = table.setup
    deal = {str(seat): game.write_cards(hand) for seat, hand in enumerate(setup.hands or (), 1)}
    if setup.stock:
        deal["stock"] = game.write_cards(setup.stock)
    data = {
        "game": game.id,
        "format": str(FORMAT_VERSION),
        "house": context.to_write(game, setup.house),
        "players": list(setup.names) or str(setup.players),
        "start": setup.start,
        "dealt-after": None if setup.dealt_after is None else str(setup.dealt_after),
        "seed": None if setup.seed is None else str(setup.seed),
        "deal": deal,
        table.starter_key: str(setup.starter) if setup.starter else None,
        "seat": str(seat) if seat else None,
        **more,
        "unfinished": None if table.finished else "yes",
    }
    moves = [line_as_written(game, setup, line) for line in table.lines]
    return {key: value for key, value in data.items() if value} | {"moves": moves}
