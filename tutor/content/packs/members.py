"""One file of a pack's source, before it is copied."""

from collections.abc import Callable
from typing import NamedTuple


class Member(NamedTuple):
    name: str
    size: int
    is_link: bool
    read: Callable[[], bytes]
    is_submodule: bool = False
