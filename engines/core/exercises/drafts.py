"""A position and a question as a game's own code writes them down, before they are read and judged."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from engines.core.judging.fields import write_flag
from engines.core.parsing.values import Raw
from engines.core.seeded import SeededRandom


class Draft(NamedTuple):
    ask: str
    fields: dict[str, Raw]


Maker: TypeAlias = Callable[[SeededRandom], Draft]


def draft(ask: str, **fields: Any) -> Draft:
    """Fields that are None are left out. `source` stands for `from`."""
    return Draft(ask, {_field_name(name): _written(value) for name, value in fields.items() if value is not None})


def _field_name(attribute: str) -> str:
    return "from" if attribute == "source" else attribute.replace("_", "-")


def _written(value: Any) -> Raw:
    if isinstance(value, bool):
        return write_flag(value)
    if isinstance(value, dict):
        return {str(key): _written(item) for key, item in value.items()}
    return [_written(item) for item in value] if isinstance(value, list | tuple) else str(value)
