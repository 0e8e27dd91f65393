"""The one way in which the tutor puts a file on disk."""

import os
import stat
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

from engines.core.facts import Problem
from tutor.content.faults import Fault, Place, file_fault

_PATIENCE_SECONDS = 20
# On Windows, a virus scanner or another tutor may have the file open for a moment.
_PAUSES_WHILE_OPEN = (0.01, 0.03, 0.1)
_WRITE_NEW = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


class Changed(Fault):
    """The file no longer holds what its writer last saw in it."""


def contents(file: str) -> bytes | None:
    """None if there is no such file."""
    try:
        with open(file, "rb") as stream:
            return stream.read()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise file_fault(file, error) from None


def replace(file: str, data: bytes, expected: bytes | None, mode: int = 0o666) -> None:
    """Write the file, if it still holds `expected`. With None it must not exist, and is made with `mode`.

    A crash leaves the old bytes or the new. The file keeps its mode, its owner and its links.
    """
    target = os.path.realpath(file)
    scratch = os.path.join(os.path.dirname(target), f".tutor-{os.urandom(4).hex()}.tmp")
    try:
        _write_new(scratch, data, mode if expected is None else 0o600)
        with _one_tutor_at_a_time():
            if contents(file) != expected:
                raise Changed(Place(file), Problem("file.exists" if expected is None else "save.changed"))
            if expected is None:
                os.replace(scratch, target)
            else:
                _take_the_place_of(target, scratch, data, expected)
        sync_folder(os.path.dirname(target))
    except OSError as error:
        raise file_fault(file, error) from None
    finally:
        with suppress(OSError):
            os.remove(scratch)


def keep_copy(file: str, data: bytes) -> str:
    """Keep what a file held as FILE.orig, or under the next free name, and no less private than the file."""
    try:
        mode = stat.S_IMODE(os.stat(file).st_mode)
    except OSError as error:
        raise file_fault(file, error) from None
    for number in count():
        copy = f"{file}.orig{number or ''}"
        if not os.path.lexists(copy):
            with suppress(Changed):
                replace(copy, data, None, mode)
                return copy
    raise AssertionError


def make_folder(folder: str) -> None:
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise file_fault(folder, error) from None


def sync_folder(folder: str) -> None:
    """A new name lasts through a power cut only once its folder is synced. Windows neither needs nor allows it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _one_tutor_at_a_time() -> Iterator[None]:
    from tempfile import gettempdir

    from filelock import FileLock

    user = zlib.crc32(os.fsencode(os.path.expanduser("~")))
    with ExitStack() as held:
        # Without the lock, comparing the contents still guards all but the same instant. That beats not saving.
        with suppress(OSError, NotImplementedError):
            lock = FileLock(os.path.join(gettempdir(), f"rules-tutor-{user:x}.lock"))
            held.enter_context(lock.acquire(_PATIENCE_SECONDS, poll_interval=0.002))
        yield


def _write_new(file: str, data: bytes, mode: int) -> None:
    with open(os.open(file, _WRITE_NEW, mode), "wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def _take_the_place_of(target: str, scratch: str, data: bytes, before: bytes) -> None:
    if not os.access(target, os.W_OK):
        raise PermissionError
    # Renaming would part the file from its other names.
    has_other_names = os.stat(target).st_nlink > 1
    if has_other_names or not _dressed_as(target, scratch) or not _renamed(scratch, target):
        _overwrite(target, data, before)


def _dressed_as(target: str, scratch: str) -> bool:
    """False if the scratch file cannot be given the target's owner and permissions."""
    import shutil

    wanted = os.stat(target)
    made = os.stat(scratch)
    try:
        if (made.st_uid, made.st_gid) != (wanted.st_uid, wanted.st_gid):
            shutil.chown(scratch, wanted.st_uid, wanted.st_gid)
        shutil.copystat(target, scratch)
        os.utime(scratch)
    except OSError:
        return False
    return True


def _renamed(scratch: str, target: str) -> bool:
    """False if another program keeps the target open, which on Windows forbids it."""
    for pause in _PAUSES_WHILE_OPEN:
        with suppress(PermissionError):
            os.replace(scratch, target)
            return True
        time.sleep(pause)
    return False


def _overwrite(target: str, data: bytes, before: bytes) -> None:
    """In place. After a crash the new bytes are still whole in the scratch file."""
    with open(target, "r+b", buffering=0) as stream:

        def put(whole: bytes) -> None:
            stream.seek(0)
            written = 0
            while written < len(whole):
                written += stream.write(whole[written:])
            stream.truncate()
            os.fsync(stream.fileno())

        try:
            put(data)
        except BaseException:
            put(before)
            raise
