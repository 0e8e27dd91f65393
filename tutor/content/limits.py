"""How much is read before input is refused. docs/scenarios.md lists these."""

from engines.core.facts import Unreadable
from engines.core.reading import Raw

MEGABYTE = 1_000_000
FILE_BYTES = 20 * MEGABYTE
NESTING = 30
PACK_BYTES = 200 * MEGABYTE
PACK_FILES = 20_000
# No position, question or answer needs more, and a parser is not asked to chew on more.
VALUE_CHARACTERS = 10_000
FORMAT_VERSION = 2


def _length(raw: Raw) -> int:
    if isinstance(raw, str):
        return len(raw) + 1
    return sum(map(_length, raw.values() if isinstance(raw, dict) else raw))


def brief(raw: Raw) -> Raw:
    """The value, if it is short enough to be notation."""
    if _length(raw) > VALUE_CHARACTERS:
        raise Unreadable("file.too-long", most=VALUE_CHARACTERS)
    return raw
