"""Writing tidy YAML, and never writing over what the tutor did not write."""

import os
import re
import shlex
from collections.abc import Iterable, Mapping
from typing import Any

import yaml

from engines.core.facts import Unreadable
from tutor.content.faults import Fault, MissingFile, Place
from tutor.content.limits import PACK_BYTES
from tutor.content.saving import disk
from tutor.content.saving.seals import Seal, encoded
from tutor.content.syntax.tidying import PROSE_KEYS

_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]*")
# Text under one of these names would only give a file that its program cannot open.
_FOREIGN_SUFFIXES = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".xls", ".xlsx", ".png", ".jpg", ".jpeg", ".svg", ".zip")
_FIRST_LINE = 80
_NEVER_WRAP = 10**6
_PLAIN_PROSE = re.compile(r"\w[ -~]*|[\w，。？！、（）]+")


class _Quoted(str):
    """Prose that `tidying` or another reader could take for something else unless it is in quotes."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _list(dumper: yaml.SafeDumper, items: list[Any]) -> yaml.Node:
    short = all(isinstance(item, int) or (isinstance(item, str) and " " not in item) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


_Dumper.add_representer(list, _list)
_Dumper.add_representer(
    bool, lambda dumper, flag: dumper.represent_scalar("tag:yaml.org,2002:bool", "yes" if flag else "no")
)
_Dumper.add_representer(_Quoted, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), '"'))


def _typed(value: Any, key: str = "") -> Any:
    """Numbers and yes or no as YAML's own, so that they are written without quotes."""
    if isinstance(value, Mapping):
        return {_typed(name): _typed(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_typed(item) for item in value]
    if key in PROSE_KEYS:
        return value if _PLAIN_PROSE.fullmatch(value) else _Quoted(value)
    if _WHOLE_NUMBER.fullmatch(value):
        return int(value)
    if value in ("yes", "no"):
        return value == "yes"
    return str(value)


def to_yaml(items: Iterable[Mapping[str, Any]]) -> str:
    return yaml.dump_all(map(_typed, items), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_NEVER_WRAP)


def in_one_line(item: Mapping[str, Any]) -> str:
    return yaml.dump(
        _typed(item), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_NEVER_WRAP, default_flow_style=True
    )


def typed_path(line: str) -> str:
    """A file's name as it was typed at a prompt, read as a shell would have read it."""
    name = line.strip()
    if len(name) > 1 and name[0] + name[-1] in ('""', "''", "“”", "‘’"):
        name = name[1:-1]
    return os.path.expanduser(name) if name.isprintable() else name


def as_argument(file: str) -> str:
    """A file's name as it must be typed in a command."""
    if re.fullmatch(r"[\w./:+@-]+", file.replace(os.sep, "/")):
        return file
    return f'"{file}"' if os.name == "nt" else shlex.quote(file)


def require_fit_name(file: str) -> None:
    if re.search(r"[\x00-\x1f]", file):
        raise Fault(Place(file), Unreadable("file.bad-name"))
    suffix = os.path.splitext(file)[1].lower()
    if suffix in _FOREIGN_SUFFIXES:
        raise Fault(Place(file), Unreadable("file.foreign-suffix", text=suffix))
    if not os.path.isdir(os.path.dirname(file) or os.curdir):
        raise MissingFile(Place(file), Unreadable("file.missing"))


def require_writable(file: str, seal: Seal | None = None) -> bytes | None:
    """What the file holds now, if anything. Only one with this seal unbroken, or an empty one, may be replaced."""
    require_fit_name(file)
    if not os.path.lexists(file):
        return None
    # Nothing that the tutor writes is larger than a pack may be.
    could_be_ours = seal is not None and os.path.isfile(file) and os.path.getsize(file) <= PACK_BYTES
    held = disk.contents(file) if could_be_ours else None
    if seal is None or held is None:
        raise Fault(Place(file), Unreadable("file.exists"))
    if held and not seal.is_on(held):
        is_the_tutors = b"rules-tutor" in held[:_FIRST_LINE]
        raise Fault(Place(file), Unreadable("save.other-kind" if is_the_tutors else "file.exists"))
    if held and not seal.is_unbroken(held):
        raise Fault(Place(file), Unreadable("save.edited"))
    return held


def write_file(file: str, text: str, seal: Seal | None = None) -> None:
    """With a seal, the file may replace an earlier one of its kind."""
    data = seal.sealed(text) if seal else encoded(text)
    held = require_writable(file, seal)
    disk.replace(file, data, held)
