"""What a game asks of a table, to find out its house rules."""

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


class Survey(NamedTuple):
    """The topics that matter most come first. Prices are asked outright; `rare_prices` only if any of them differs."""

    topics: tuple[Topic, ...]
    prices: tuple[str, ...] = ()
    rare_prices: tuple[str, ...] = ()
