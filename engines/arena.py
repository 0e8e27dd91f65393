"""Whole games between bots and programs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from inspect import signature
from numbers import Integral
from typing import Any, NamedTuple, TypeAlias

from engines import load_game
from engines.core.advice.strategy import Level
from engines.core.facts import Impossible, Unreadable
from engines.core.game import Game
from engines.core.judging.arguments import require_argument, wrong_argument
from engines.core.judging.house import HouseRules
from engines.core.parsing.values import Raw, one_of
from engines.core.play.bots import Player, bot, step
from engines.core.play.state import Setup
from engines.core.play.table import Table
from engines.core.seeded import SeededRandom
from engines.core.verdict import Move
from engines.text.catalogue import tell

# A level, or a function from a position's fields and the verbs that are legal now to a move.
Entrant: TypeAlias = str | Callable[[dict[str, Any], list[str]], str]
# Two programs can pass a Bragging pile to and fro for ever.
MOST_MOVES = 3000


class Result(NamedTuple):
    """`winner` is None for a drawn hand, and for a game that was stopped after MOST_MOVES."""

    winner: int | None
    pay: list[int]
    moves: list[str]


def _program(table: Table[Any], seat: int, program: Callable[[dict[str, Any], list[str]], str]) -> Player:
    game = table.game

    def choose(position: Any, verbs: list[str], rng: SeededRandom) -> Move:
        fields = {"players": str(table.players), "seat": str(seat)} | game.write_position(position)
        said = program(fields, list(verbs))
        if not isinstance(said, str):
            raise Unreadable("core.arena.not-text", seat=seat, text=repr(said))
        ruling = table.judge(seat, game.read_move(said))
        if not ruling.legal:
            why = " ".join(tell(reason, game) for reason in ruling.reasons)
            raise Impossible("core.arena.illegal", seat=seat, text=said, why=why)
        if table.claiming and not table.expects(ruling.move):
            raise Impossible("core.arena.not-now", seat=seat, text=said, verbs=verbs)
        return ruling.move

    return choose


def _takes_two_arguments(program: Callable[..., str]) -> bool:
    try:
        signature(program).bind({}, [])
    except TypeError:
        return False
    except ValueError:
        # A compiled function need not tell what it takes.
        return True
    return True


def player_for(table: Table[Any], seat: int, entrant: Entrant) -> Player:
    if callable(entrant):
        if not _takes_two_arguments(entrant):
            raise wrong_argument(f"players[{seat - 1}]", entrant, "program")
        return _program(table, seat, entrant)
    return bot(table.game, Level(one_of(str(entrant), tuple(Level))))


def _as_text(value: object) -> Raw:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return {str(name): _as_text(item) for name, item in value.items()}
    return [_as_text(item) for item in value] if isinstance(value, list | tuple) else str(value)


def _house(game: Game[Any], house: object) -> HouseRules:
    if house is None:
        return game.default_house
    if isinstance(house, type(game.default_house)):
        return house
    if not isinstance(house, str | Mapping | list | tuple):
        raise wrong_argument("house", house, "house-rules")
    return game.read_house(_as_text(house))


def play_out(table: Table[Any], players: Sequence[Player]) -> None:
    while not table.finished and len(table.lines) < MOST_MOVES:
        step(table, players[table.waiting[0] - 1] if table.waiting else None)


def play(
    game: str, players: Sequence[Entrant], seed: int = 0, house: str | Mapping[str, object] | HouseRules | None = None
) -> Result:
    """One hand, with the players in seat order. Raises `Problem` if one of them makes an illegal move."""
    rules: Game[Any] = load_game(game)
    if isinstance(players, str | Mapping | set) or not isinstance(players, Iterable):
        raise wrong_argument("players", players, "players")
    require_argument("seed", seed, Integral, "number")
    entrants = list(players)
    table = rules.table(Setup(_house(rules, house), len(entrants), int(seed)))
    play_out(table, [player_for(table, seat, entrant) for seat, entrant in enumerate(entrants, 1)])
    return Result(table.winner, table.pay, [f"{line.seat} {rules.write_move(line.move)}" for line in table.lines])
