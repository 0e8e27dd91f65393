"""All that decides how a fact is put into words, so that it can be told later just as it would have been now."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engines.text.languages import in_language, language
from engines.text.names import Viewpoint, seat_names, seated, seen_from, viewpoint


class Voice(NamedTuple):
    language: str
    names: tuple[str, ...]
    viewpoint: Viewpoint | None


def voice() -> Voice:
    return Voice(language(), seat_names(), viewpoint())


@contextmanager
def speaking(spoken: Voice) -> Iterator[None]:
    with in_language(spoken.language), seated(spoken.names), seen_from(spoken.viewpoint):
        yield
