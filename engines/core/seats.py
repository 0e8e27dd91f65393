"""Seats are numbered from 1 in playing order."""

from collections.abc import Iterable, Mapping

from engines.core.facts import Impossible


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
