"""Writing a file that has no room for a seal, as CSV has not. The tutor keeps its digest at home instead."""

import hashlib
import os
from contextlib import suppress

from engines.core.facts import Unreadable
from tutor.content.faults import Fault, Place
from tutor.content.limits import PACK_BYTES
from tutor.content.saving import disk
from tutor.content.saving.writing import require_fit_name
from tutor.progress.home import home


def _receipt(data: bytes) -> str:
    """An empty file, whose being there says that the tutor wrote these bytes."""
    return home("written", hashlib.sha256(data).hexdigest())


def require_replaceable(file: str) -> bytes | None:
    """What the file holds now, if anything. Only what the tutor wrote, or an empty file, may be replaced."""
    require_fit_name(file)
    if not os.path.lexists(file):
        return None
    held = disk.contents(file) if os.path.isfile(file) and os.path.getsize(file) <= PACK_BYTES else None
    if held is None or (held and not os.path.exists(_receipt(held))):
        raise Fault(Place(file), Unreadable("results.csv.not-ours"))
    return held


def write_unsealed(file: str, data: bytes) -> None:
    disk.replace(file, data, require_replaceable(file))
    # Without its receipt the file is as good, and only cannot be replaced.
    with suppress(Fault):
        disk.make_folder(os.path.dirname(_receipt(data)))
        disk.replace(_receipt(data), b"", None)
