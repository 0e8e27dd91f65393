"""Building a move from arrows, clicks and typing together."""

from typing import Any

from engines.core.game import Game
from engines.core.verdict import Move
from engines.text.words import markers
from tutor.terminal.full_screen.hand import Pointing


def _stepped(at: int | None, step: int, count: int) -> int | None:
    if not count:
        return None
    return (0 if step > 0 else count - 1) if at is None else (at + step) % count


class Pointer:
    """Nothing is pointed at to begin with, so that Enter alone passes."""

    def __init__(self, cards: list[str], calls: list[Move]) -> None:
        self.cards = cards
        self.calls = calls
        self.cursor: int | None = None
        self.call: int | None = None
        self.picked: set[int] = set()

    @property
    def pointing(self) -> Pointing:
        return Pointing(self.cursor, self.picked)

    @property
    def held_up(self) -> tuple[str, ...]:
        """The picked cards, or else the one under the cursor."""
        places = sorted(self.picked) or ([] if self.cursor is None else [self.cursor])
        return tuple(self.cards[at] for at in places)

    def along_the_hand(self, step: int) -> None:
        self.cursor = _stepped(self.cursor, step, len(self.cards))

    def along_the_calls(self, step: int) -> None:
        self.call = _stepped(self.call, step, len(self.calls))

    def pick(self, place: int | None) -> None:
        if place is not None and place < len(self.cards):
            self.picked ^= {place}
            # A card that is put back by a click must not stay under the cursor, where Enter would play it.
            self.cursor = place if self.picked else None

    def clear(self) -> None:
        self.cursor = None
        self.call = None
        self.picked = set()

    def move(self, game: Game[Any], position: Any, typed: str) -> Move | None:
        """None if nothing is pointed at, or what is typed is a whole move. Raises `Problem`."""
        call = None if self.call is None else self.calls[self.call]
        cards = self.held_up
        if not cards and not call:
            return None
        is_a_rank = bool(cards) and any(each.rank for each in self.calls)
        rank = next((typed.removeprefix(each) for each in markers("as") if is_a_rank and typed.startswith(each)), None)
        if typed and rank is None and game.speech.has_verb(typed):
            call = game.read_move(typed)
            return None if call.cards else game.pointed_at(position, cards, call)
        if typed and not cards and call:
            return game.pointed_at(position, game.read_cards(typed), call)
        move = game.pointed_at(position, cards, call)
        if typed and is_a_rank:
            return game.read_move(f"{game.write_move(move._replace(rank=None))} as {rank or typed}")
        return None if typed else move
