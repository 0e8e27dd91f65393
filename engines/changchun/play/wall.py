"""The wall: draws from the front, replacements and the treasure from the back."""

from engines.changchun.rules.hands.tiles import KINDS
from engines.core.play.stock import Stock

TILE_SET = tuple(tile for tile in KINDS for _ in range(4))
DIE_FACES = 6


class Wall:
    """Slots keep their places as tiles leave. Counted from the back, each two slots are a stack, top tile first."""

    def __init__(self, stock: Stock) -> None:
        self.stock = stock
        self.left = list(range(len(self.stock.slots)))
        self.treasure_slot: int | None = None

    def __len__(self) -> int:
        return len(self.left)

    def next_slot(self, replacement: bool) -> int:
        if replacement:
            return next(slot for slot in reversed(self.left) if slot != self.treasure_slot)
        return self.left[0]

    def stack_tops(self) -> list[int]:
        """The top slot of each stack, from the back."""
        last = len(self.stock.slots) - 1
        tops: dict[int, int] = {}
        for slot in reversed(self.left):
            tops.setdefault((last - slot) // 2, slot)
        return list(tops.values())

    def tile_in(self, slot: int | None) -> str | None:
        return None if slot is None else self.stock.slots[slot]

    def tiles(self) -> list[str]:
        return [tile for tile in map(self.tile_in, self.left) if tile]
