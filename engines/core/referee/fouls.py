"""What the referee can find wrong, and which of it to report."""

from typing import Any, NamedTuple

from engines.core.verdict import Move, Ruling


class Foul(NamedTuple):
    """`at` counts the record's moves from 0. A `left_out` move is one that the record only implies.

    `position` and `legal` are those of `actor`, who had to act: the fouling seat, unless it was out of turn.
    """

    at: int
    seat: int
    ruling: Ruling
    actor: int | None
    position: Any
    legal: list[Move]
    left_out: bool = False
    # How many events had happened by then.
    events: int = 0


class Findings(NamedTuple):
    """All that was wrong when a replay stopped, from the likeliest cause to the least."""

    # A foul that a real table would have played on from.
    unnoticed: Foul | None = None
    # A move that fitted only by skipping a card that the record goes on to turn up.
    suspect: Foul | None = None
    # Why the line was refused where it most plainly belonged.
    refusal: Foul | None = None
    # A duty that had to be passed over to reach the line.
    skipped: Foul | None = None
    out_of_turn: Foul | None = None


def foul_to_report(findings: Findings) -> Foul | None:
    """The earliest, since later ones may only follow from it; and of those on one line, the likeliest."""
    return min(filter(None, findings), key=lambda foul: foul.at, default=None)
