"""What a game asks of a table, to find out its house rules."""

from collections.abc import Callable
from typing import NamedTuple

from engines.core.exercises.drafts import Draft


class Probe(NamedTuple):
    """A plain position to put to a table. One that `confirms` is a second example, to catch a slip."""

    id: str
    draft: Draft
    confirms: bool = False


class Topic(NamedTuple):
    """Some house rules, and the probes that turn on those and on no others."""

    options: tuple[str, ...]
    probes: tuple[Probe, ...]


class Extras(NamedTuple):
    """Whatever else a table pays for. `read` turns the answer into house rules, of which `option` is always one."""

    option: str
    read: Callable[[str], dict[str, str]]


class Survey(NamedTuple):
    """The topics that matter most come first. Prices are asked outright; `rare_prices` only if any of them differs.

    `customs` are house rules on which no position turns. Each is asked outright, and a yes is its second choice.
    """

    topics: tuple[Topic, ...]
    prices: tuple[str, ...] = ()
    rare_prices: tuple[str, ...] = ()
    customs: tuple[str, ...] = ()
    extras: Extras | None = None

    @property
    def asked_outright(self) -> tuple[str, ...]:
        return self.customs + self.prices + self.rare_prices + ((self.extras.option,) if self.extras else ())
