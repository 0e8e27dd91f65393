"""The files of a git repository. Nothing is checked out, so nothing in it can run."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from engines.core.facts import Unreadable
from tutor.content.packs.members import Member

# The second form is `[user@]host:path`. A host of one letter is a Windows drive.
_URL = re.compile(r"(?:git\+)?((?:https?|ssh|git|file)://.+|(?:\w[\w.-]*@\w|\w[\w.-])[\w.-]*:(?!:|//).+)")
_GIT_SECONDS = 300
# English, because `_download` reads one of git's messages.
_SETTINGS = {"GIT_TERMINAL_PROMPT": "0", "GIT_ALLOW_PROTOCOL": "file:git:http:https:ssh", "LANGUAGE": "en"}
_USUAL_BRANCHES = ("main", "master")
_LINK_MODE = "120000"


def repository_at(source: str) -> str | None:
    """What to clone, if the source is a URL or a bare repository."""
    if all(os.path.exists(os.path.join(source, name)) for name in ("HEAD", "objects")):
        return os.path.abspath(source)
    found = None if os.path.exists(source) else _URL.fullmatch(source)
    return found[1] if found else None


def _git(*arguments: str) -> bytes:
    environment = {**os.environ, **_SETTINGS}
    try:
        done = subprocess.run(
            ["git", *arguments], stdin=subprocess.DEVNULL, capture_output=True, env=environment, timeout=_GIT_SECONDS
        )
    except FileNotFoundError:
        raise Unreadable("pack.no-git") from None
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Unreadable("file.git", text=str(error)) from None
    if done.returncode:
        raise Unreadable("file.git", text=done.stderr.decode(errors="replace").strip())
    return done.stdout


def origin_of(checkout: str) -> str:
    """Empty if it has none. The folder itself must be the checkout, and not merely lie inside one."""
    try:
        url = _git("--git-dir", os.path.join(checkout, ".git"), "config", "--local", "remote.origin.url")
    except Unreadable:
        return ""
    return os.fsdecode(url).strip()


def _download(command: list[str], *operands: str) -> None:
    """Only the last commit; or from a server that cannot cut history short, as one of static files, all of it."""
    try:
        _git(*command, "--quiet", "--depth=1", "--", *operands)
    except Unreadable as refusal:
        if "does not support shallow" not in refusal.fact.values.get("text", ""):
            raise
        _git(*command, "--quiet", "--", *operands)


def _commit(url: str, clone: str) -> str:
    """HEAD; or where that names no branch, as in a new bare repository, the branch that was surely meant."""
    with suppress(Unreadable):
        return _git("--git-dir", clone, "rev-parse", "--verify", "HEAD^{commit}").decode().strip()
    listing = os.fsdecode(_git("ls-remote", "--heads", "--", url))
    branches = [line.partition("refs/heads/")[2] for line in listing.splitlines()]
    meant = [name for name in _USUAL_BRANCHES if name in branches][:1] or branches
    if len(meant) != 1:
        raise Unreadable("file.git-branch" if meant else "file.git-empty", names=meant)
    _download(["--git-dir", clone, "fetch"], url, f"refs/heads/{meant[0]}")
    return "FETCH_HEAD"


def _members(clone: str, commit: str) -> Iterator[Member]:
    git = partial(_git, "--git-dir", clone)
    for entry in filter(None, git("ls-tree", "-r", "-l", "-z", commit).split(b"\0")):
        details, _, name = os.fsdecode(entry).partition("\t")
        mode, kind, blob, size = details.split()
        is_file = kind == "blob"
        yield Member(
            name,
            size=int(size) if is_file else 0,
            is_link=mode == _LINK_MODE,
            read=partial(git, "cat-file", "blob", blob),
            is_submodule=not is_file,
        )


@contextmanager
def repository_members(url: str) -> Iterator[Iterator[Member]]:
    with tempfile.TemporaryDirectory() as clone:
        _download(["clone", "--bare", "--single-branch", "--template="], url, clone)
        yield _members(clone, _commit(url, clone))
