"""A season of evenings, added up by player."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import MAX_PREC, Decimal, localcontext
from typing import Any

from engines.core.parsing.values import slug
from engines.core.scoring.seats import is_between_hands
from tutor.content.items.accounts import money
from tutor.content.items.evenings import Evening


@dataclass
class Standing:
    """`hands` are those that ended with this player seated. `money` is None if none of their evenings had a stake."""

    name: str
    evenings: int = 0
    hands: int = 0
    wins: int = 0
    dealt_in: int = 0
    stakes: int = 0
    money: Decimal | None = None

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "evenings": self.evenings,
            "hands": self.hands,
            "wins": self.wins,
            "dealt-in": self.dealt_in,
            "stakes": self.stakes,
            "money": None if self.money is None else f"{self.money:f}",
        }


def _add(evening: Evening, players: dict[str, Standing]) -> None:
    for name, stakes in zip(evening.everyone, evening.totals, strict=True):
        player = players.setdefault(slug(name), Standing(name))
        player.evenings += 1
        if evening.game.tally.is_for_stakes:
            player.stakes += stakes
            amount = money(evening, stakes)
            if amount:
                player.money = (player.money or 0) + Decimal(amount)
    for at, hand in enumerate(evening.settled):
        if is_between_hands(evening.entries[at]) or evening.is_unfinished(at):
            continue
        for seat, name in enumerate(evening.seats[at].names, 1):
            player = players[slug(name)]
            player.hands += 1
            player.wins += seat == hand.winner
            player.dealt_in += seat == hand.discarder


def standings_of(evenings: Iterable[Evening]) -> list[Standing]:
    """The leader first: by money, then by stakes, then by wins."""
    players: dict[str, Standing] = {}
    with localcontext(prec=MAX_PREC):
        for evening in evenings:
            _add(evening, players)
    return sorted(players.values(), key=lambda player: (player.money or 0, player.stakes, player.wins), reverse=True)
