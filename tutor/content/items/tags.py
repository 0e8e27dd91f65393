"""The words by which a quiz picks its questions."""

import re
from collections.abc import Iterable

from engines.core.parsing.values import Raw, plain, slug


def read_tags(raw: Raw) -> set[str]:
    """A list has one an item. Text is parted at its commas or, if it has none, at its spaces."""
    parts: Iterable[Raw] = raw
    if isinstance(raw, str):
        text = plain(raw)
        parts = re.split("[,;]", text) if re.search("[,;]", text) else text.split()
    return {slug(part) for part in parts if isinstance(part, str) and part.strip()}
