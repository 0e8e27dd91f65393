"""What was at stake when a game, or the written part of one, came to an end."""

from typing import NamedTuple

from engines.core.facts import Fact, fact
from engines.core.play.state import State
from engines.core.verdict import Layout, Sheet


class Ending(NamedTuple):
    facts: tuple[Fact, ...] = ()
    cards: Layout | None = None
    money: Sheet | None = None


def money_sheet(state: State, side_money: Fact | None) -> Sheet | None:
    """Each player's money for the win, on the side where the game has such a thing, and in all."""
    if not state.pay_known or not any([*state.win_pay.values(), *state.side_pay.values()]):
        return None
    rows: list[tuple[object, ...]] = []
    for seat in range(1, state.players + 1):
        won = state.win_pay.get(seat, 0)
        side = state.side_pay.get(seat, 0)
        amounts = (won, side, won + side) if side_money else (won,)
        rows.append((fact("core.seat", seat=seat), *(fact("core.signed", number=amount) for amount in amounts)))
    header = [fact("core.ending.player"), fact("core.ending.win")]
    if side_money:
        header += [side_money, fact("core.ending.total")]
    return Sheet(fact("core.ending.money"), rows, tuple(header))
