"""Messages that point to a command. Under the guide, which leads on by itself, they have another wording."""

from contextlib import AbstractContextManager
from contextvars import ContextVar
from typing import Any

from engines.text.catalogue import say
from engines.text.context import set_to

_is_guided = ContextVar("is_guided", default=False)


def guided() -> AbstractContextManager[None]:
    return set_to(_is_guided, True)


def is_guided() -> bool:
    return _is_guided.get()


def pointer(key: str, /, **values: Any) -> str:
    return say(f"guide.instead.{key}" if is_guided() else key, **values)
