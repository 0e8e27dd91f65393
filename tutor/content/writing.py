"""Writing tidy YAML, and never writing over what the tutor did not write."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import yaml

from engines.core.facts import Unreadable
from tutor.content.faults import Fault, Place, file_fault
from tutor.content.tidying import PROSE_KEYS

_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]*")
# Text under one of these names would only give a file that its program cannot open.
_FOREIGN_SUFFIXES = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".xls", ".xlsx", ".png", ".jpg", ".jpeg", ".svg", ".zip")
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
    return int(value) if _WHOLE_NUMBER.fullmatch(value) else {"yes": True, "no": False}.get(value, str(value))


def to_yaml(items: Iterable[Mapping[str, Any]]) -> str:
    return yaml.dump_all(map(_typed, items), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)


def in_one_line(item: Mapping[str, Any]) -> str:
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 10**6, "default_flow_style": True}
    return str(yaml.dump(_typed(item), Dumper=_Dumper, **options))


def typed_path(line: str) -> str:
    """A file's name as it was typed at a prompt, read as a shell would have read it."""
    name = line.strip()
    if len(name) > 1 and name[0] + name[-1] in ('""', "''", "“”", "‘’"):
        name = name[1:-1]
    return os.path.expanduser(name) if name.isprintable() else name


def require_writable(file: str, mark: str | None = None) -> None:
    """Only a file that starts with `mark`, or an empty one where there is a mark, may be replaced."""
    if re.search(r"[\x00-\x1f]", file):
        raise Fault(Place(file), Unreadable("file.bad-name"))
    if (suffix := os.path.splitext(file)[1].lower()) in _FOREIGN_SUFFIXES:
        raise Fault(Place(file), Unreadable("file.foreign-suffix", text=suffix))
    try:
        if not os.path.isdir(os.path.dirname(file) or os.curdir):
            raise FileNotFoundError
        if os.path.lexists(file):
            if mark is None or not os.path.isfile(file):
                raise FileExistsError
            with open(file, "rb") as existing:
                if existing.read(len(mark.encode())) not in (b"", mark.encode()):
                    raise FileExistsError
    except OSError as error:
        raise file_fault(file, error) from None


def write_file(file: str, text: str, mark: str | None = None) -> None:
    """`mark` is how the text starts, for a kind of file that may replace an earlier one of its kind."""
    require_writable(file, mark)
    replace_file(file, text)


def replace_file(file: str, text: str) -> None:
    """All at once, so that a crash leaves the old text or the new."""
    scratch = os.path.join(os.path.dirname(file), f".tutor-{os.getpid()}.tmp")
    try:
        with open(scratch, "x", encoding="utf-8", newline="\n", errors="backslashreplace") as stream:
            stream.write(text)
        os.replace(scratch, file)
    except OSError as error:
        raise file_fault(file, error) from None
    finally:
        with suppress(OSError):
            os.remove(scratch)
