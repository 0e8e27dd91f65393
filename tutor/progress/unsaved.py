"""A second place for an evening whose own file cannot take it."""

import glob
import os
import time
import zlib
from contextlib import suppress

from tutor.content.saving import disk
from tutor.content.saving.seals import encoded
from tutor.progress.home import home

_FOLDER = "unsaved"
_LONGEST_NAME = 40


def _stem_for(file: str) -> str:
    name = os.path.splitext(os.path.basename(file))[0][:_LONGEST_NAME]
    path_digest = zlib.crc32(os.fsencode(os.path.realpath(file)))
    return home(_FOLDER, f"{name}-{path_digest:08x}-")


def left_from_before(file: str) -> list[str]:
    return sorted(glob.glob(f"{glob.escape(_stem_for(file))}*.yaml"))


class SpareCopy:
    def __init__(self, of_file: str, is_only_earlier: bool = False) -> None:
        """An earlier state of the file is not warned of again, since the change may well have been meant."""
        suffix = ".yaml.orig" if is_only_earlier else ".yaml"
        self.name = f"{_stem_for(of_file)}{time.strftime('%H%M%S')}{os.urandom(2).hex()}{suffix}"
        self._seen: bytes | None = None

    def keep(self, text: str) -> None:
        """Raises `Fault`."""
        disk.make_folder(home(_FOLDER))
        disk.replace(self.name, encoded(text), self._seen if os.path.exists(self.name) else None, mode=0o600)
        self._seen = encoded(text)

    def drop(self) -> None:
        """Once the evening's own file holds all of it. A copy that someone has edited is theirs."""
        if self._seen is not None and disk.contents(self.name) == self._seen:
            with suppress(OSError):
                os.remove(self.name)
        self._seen = None
