"""What one suit, or the honours, can give a winning hand, and how the cost of that is kept in a byte."""

from enum import IntEnum
from itertools import product
from typing import NamedTuple

# A cost is 4 for each missing tile, less 1 if one of them could come last, as a hard wait.
TILE_COST = 4
HARD_WAIT_SAVING = 1
# More than any real cost, yet four of them still fit in a byte.
IMPOSSIBLE = 60
_NO_YES = (False, True)


class Form(IntEnum):
    """The kind of hand that a role is part of. In the last two, any tile is a hard wait."""

    SETS = 0
    ALL_PUNGS = 1
    SEVEN_PAIRS = 2


class Role(NamedTuple):
    """`sets` counts pairs in seven pairs. Only in `Form.SETS` can a pung be lacking, so only there is it asked for."""

    form: Form
    sets: int
    pair: bool = False
    terminal: bool = False
    pung: bool = False

    @property
    def size(self) -> int:
        return 2 * self.sets if self.form is Form.SEVEN_PAIRS else 3 * self.sets + 2 * self.pair

    def served(self) -> set["Role"]:
        """A target with a terminal or a pung also serves where none is needed."""
        needs = product({False, self.terminal}, {False, self.pung})
        return {Role(self.form, self.sets, self.pair, terminal, pung) for terminal, pung in needs}


def _with_sets(sets: int) -> list[Role]:
    ordinary = [Role(Form.SETS, sets, *traits) for traits in product(_NO_YES, repeat=3)]
    return ordinary + [Role(Form.ALL_PUNGS, sets, *traits) for traits in product(_NO_YES, repeat=2)]


# The roles that a hand with a laid set can need come first.
ROLES = (
    *(role for sets in range(5) for role in _with_sets(sets)),
    *(Role(Form.SEVEN_PAIRS, pairs, terminal=terminal) for pairs in range(8) for terminal in _NO_YES),
)
ROLE_NUMBER = {role: number for number, role in enumerate(ROLES)}
ROLES_BESIDE_A_LAID_SET = ROLE_NUMBER[Role(Form.SETS, 4)]
