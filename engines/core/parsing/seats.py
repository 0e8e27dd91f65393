"""Seats are numbered from 1 in playing order."""

import re
from collections.abc import Iterable
from functools import cache

from engines.core.facts import Impossible, Problem, Unreadable
from engines.core.parsing.values import Raw, any_of, closest, fold, number, plain, slug, text_of
from engines.text.names import seat_names
from engines.text.words import markers, vocabulary


def after(seat: int, players: int, steps: int = 1) -> int:
    return (seat + steps - 1) % players + 1


def round_from(seat: int, players: int) -> list[int]:
    """Every seat, starting with this one."""
    return [after(seat, players, steps) for steps in range(players)]


def require_seats(field: str, seats: Iterable[int | None], players: int) -> None:
    for seat in seats:
        if seat is not None and seat > players:
            raise Impossible("core.no-such-seat", seat=seat, players=players).at(field)


def read_players(raw: Raw, low: int, high: int) -> tuple[int, tuple[str, ...]]:
    """How many play, and their names if those were given in place of the number."""
    text = plain(text_of(raw)).strip("[] ")
    separator = "[,;]" if re.search("[,;]", text) else r"\s"
    names = tuple(part.strip() for part in re.split(separator, text) if part.strip())
    if len(names) < 2:
        return number(raw, low, high), ()
    for at, name in enumerate(names):
        if not re.fullmatch(r"[^\W\d][^:=?]{0,39}", name) or slug(name) in map(slug, names[:at]):
            raise Unreadable("core.bad-names", text=name)
    require_players(len(names), low, high)
    return len(names), names


def require_players(count: int, low: int, high: int) -> None:
    if not low <= count <= high:
        raise Unreadable("core.players" if low < high else "core.player-count", low=low, high=high, count=low)


@cache
def _numbered_seat(game: str) -> str:
    names = any_of([name for name in (*vocabulary(f"{game}.seat"), *vocabulary("number")) if not name.isdigit()])
    return rf"(?:(?:{any_of(markers('seat'))})[\s-]*)?([0-9]{{1,2}}|{names})\s*(?:{any_of(markers('seat-after'))})?"


def seat_at_start(text: str, game: str) -> tuple[int, str] | None:
    """The seat that a folded text starts with, as a name, "seat 2" or "south"; and the rest of the text."""
    names = list(map(slug, seat_names()))
    found = re.match(any_of(names), text) if names else None
    if found:
        return names.index(slug(found[0])) + 1, text[found.end() :]
    found = re.match(_numbered_seat(game), text)
    if found:
        return number(vocabulary(f"{game}.seat").get(found[1], found[1])), text[found.end() :]
    return None


def unknown_player(text: str) -> Problem:
    problem = Unreadable("core.unknown.player", text=text, choices=seat_names())
    return problem.suggesting(closest(text.title(), seat_names()))


def read_seat(raw: Raw, game: str, players: int) -> int:
    text = fold(text_of(raw))
    found = None if text.isdigit() else seat_at_start(text, game)
    if found and not found[1]:
        return number(str(found[0]), 1, players)
    if seat_names() and not text.isdigit():
        raise unknown_player(text_of(raw))
    return number(text, 1, players)
