"""Seats are numbered from 1 in playing order."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from engines.core.facts import Impossible
from engines.core.reading import Raw, any_of, fold, number, text_of
from engines.text.words import markers, vocabulary


def after(seat: int, players: int, steps: int = 1) -> int:
    return (seat + steps - 1) % players + 1


def round_from(seat: int, players: int) -> list[int]:
    """Every seat, starting with this one."""
    return [after(seat, players, steps) for steps in range(players)]


def strongest(claims: Mapping[int, str], order: Iterable[int], strength: Mapping[str, int]) -> int | None:
    """The seat whose claim is strongest; among equals, the earliest in `order`."""
    claimants = [seat for seat in order if claims.get(seat) in strength]
    return max(claimants, key=lambda seat: strength[claims[seat]], default=None)


def require_seats(field: str, seats: Iterable[int | None], players: int) -> None:
    for seat in seats:
        if seat is not None and seat > players:
            raise Impossible("core.no-such-seat", seat=seat, players=players).at(field)


@cache
def seat_pattern(game: str) -> str:
    """Matches a seat as it is said, such as "seat 2" or "south". The one group is its number or name."""
    names = any_of([name for name in (*vocabulary(f"{game}.seat"), *vocabulary("number")) if not name.isdigit()])
    return rf"(?:(?:{any_of(markers('seat'))})[\s-]*)?([0-9]{{1,2}}|{names})\s*(?:{any_of(markers('seat-after'))})?"


def read_seat(raw: Raw, game: str, players: int) -> int:
    text = fold(text_of(raw))
    found = None if text.isdigit() else re.fullmatch(seat_pattern(game), text)
    name = found[1] if found else text
    return number(vocabulary(f"{game}.seat").get(name, name), 1, players)


def require_copies_for(claims: Iterable[str], elsewhere: int) -> None:
    """A pung needs two copies in the hand, and a kong three. `elsewhere` counts the offered card too."""
    count = elsewhere + sum({"pung": 2, "kong": 3}.get(verb, 0) for verb in claims)
    if count > 4:
        raise Impossible("core.claims-need-more", count=count).at("claims")
