"""Making YAML of what a Chinese keyboard or a word processor did to it.

Lines keep their numbers, and an author's prose keeps its punctuation.
"""

import re

from engines.core.parsing.values import plain, slug
from engines.text.languages import LANGUAGES
from engines.text.words import synonyms, vocabulary

_LANGUAGE_KEYS = frozenset(vocabulary("language", LANGUAGES))
PROSE_KEYS = _LANGUAGE_KEYS | {"title", "story", "hint", "note", "author", "say", "name", "licence", "license"}
_LONGEST_TYPED_LINE = 50_000
_SUSPECT = re.compile(r"\t|[a-zA-Z]:[^\s]|hand:[^\n\[]*\[")
_LINE = re.compile(
    r"(?P<indent>\s*)(?P<dashes>(?:[-‐-―−－](?:\s+|$))*)"
    r"(?:(?P<key>[^\W\d_][\w\-‐-―－ ]{0,30}?|[0-9０-９]{1,2})\s*(?P<colon>[:：])\s*)?(?P<value>.*)",
    re.S,
)
_SEPARATOR = re.compile(r"(?:[‐-―−－-]{3}|—[-—]?|[-–]—)\s*")
_CURLY = re.compile(r"[“„]([^“”]*)”|‘(.*)’")
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_FLOW_PROSE = rf"\b(?:{'|'.join(sorted(PROSE_KEYS))})\s*[:：]\s*(?:{_QUOTED}|'[^']*'|“[^”]*”|[^,{{}}]*)"
_FLOW_PART = re.compile(rf'(?P<prose>{_FLOW_PROSE})|{_QUOTED}|(?P<rest>[^"A-Za-z]+|[A-Za-z]+|.)', re.I | re.S)
_FLOW_KEY = re.compile(r"((?:^|[{,])\s*(?:[^\W\d_][\w-]*|\d+(?=:\s*[^\d\s])))\s*:(?=\S)")
_HAND_KEYS = ("hand", *synonyms("field", "hand"))
_BRACKETS = r"\[[^\[\]]*\]"
_FLOW_HAND = rf"([{{,]\s*(?:{'|'.join(_HAND_KEYS)}): +)((?:{_BRACKETS}|[^\[\]{{}},:'\"])+)(?=[,}}])"
_BLOCK_SCALAR = re.compile(r"[|>][+\-\d]*\s*(#.*)?")


def tidy(text: str) -> str:
    if "```" in text:
        # The fence comes along when an example is copied from a page or a chat.
        text = re.sub(r"^```\w*[ \t]*$", "", text, flags=re.M)
    if text.isascii() and not _SUSPECT.search(text):
        return text
    lines = text.split("\n")
    # A tab or a full-width space that is ever a whole step of indentation is worth two spaces.
    wide = 2 if re.search(r"^[\t\u3000]\S", text, re.M) else 1
    prose_indent: int | None = None
    # The indent of a key such as `story:` whose text has not begun yet.
    awaiting: int | None = None
    for number, line in enumerate(lines):
        if not line.strip():
            lines[number] = ""
            continue
        if len(line) > _LONGEST_TYPED_LINE:
            continue
        if _SEPARATOR.fullmatch(line):
            lines[number], prose_indent = "---", None
            continue
        found = _LINE.fullmatch(line)
        assert found is not None
        indent = _spaces(found["indent"], wide)
        if awaiting is not None and len(indent) > awaiting and _starts_prose(found):
            prose_indent = awaiting
        awaiting = awaiting if line.lstrip().startswith("#") else None
        if prose_indent is not None and len(indent) > prose_indent:
            lines[number] = indent + line.lstrip()
            continue
        lead = indent + re.sub(r"\S(\s*)", _marker, found["dashes"])
        key = found["key"]
        value = found["value"]
        if key and not _is_key(found):
            key = None
            value = line[found.start("key") :]
        is_prose = bool(key and slug(key) in PROSE_KEYS and value and value[0] not in "{｛#")
        prose_indent = len(lead) if is_prose or (key and _BLOCK_SCALAR.fullmatch(value)) else None
        if key and slug(key) in PROSE_KEYS and value[:1] in ("", "#"):
            awaiting = len(lead)
        value = _prose(value) if is_prose else _notation(value)
        if key and slug(key) in _HAND_KEYS and value.startswith("["):
            value = _quoted_hand(value)
        lines[number] = lead + (f"{plain(key)}: " if key else "") + value
    return "\n".join(lines)


def _starts_prose(line: re.Match[str]) -> bool:
    """Below `story:` comes either the text itself, or a text for each language."""
    key = slug(line["key"] or "")
    is_by_language = key in _LANGUAGE_KEYS or bool(re.fullmatch("[a-z]{2}(-[a-z]+)?", line["key"] or ""))
    return not is_by_language and not line[0].lstrip().startswith(("{", "｛", "#"))


def _quoted_hand(value: str) -> str:
    """YAML would take the brackets round a laid set for a list."""
    hand, space, comment = value.partition(" #")
    hand = hand.rstrip()
    outside = re.sub(_BRACKETS, "|", re.sub(_BRACKETS, "|", hand))
    is_yaml = outside == "|" or "|" not in outside or bool(set(outside) & set("[]'\""))
    return value if is_yaml else f"'{hand}'{space}{comment}"


def _spaces(blank: str, wide: int) -> str:
    return "".join(" " * wide if character in "\t\u3000" else " " for character in blank)


def _marker(dash: re.Match[str]) -> str:
    return "-" + (dash[1] if dash[1] and not dash[1].strip(" ") else " ")


def _is_key(found: re.Match[str]) -> bool:
    """`4:6` is a card and `1 discard 4:6` a move, but `2: eat` and `hand:4 6` have keys."""
    if found.end("colon") < found.start("value") or not found["value"]:
        return True
    if found["key"].isdigit():
        return not found["value"][0].isdigit()
    return not (found["key"][-1].isdigit() or found["value"].startswith("//"))


def _prose(value: str) -> str:
    found = _CURLY.fullmatch(value.rstrip())
    if found:
        return "'" + (found[1] or found[2] or "").replace("'", "''") + "'"
    return value


def _notation(value: str) -> str:
    if value.isascii() and not _SUSPECT.search(value) and ":" not in value:
        return value
    parts = []
    run = ""
    for found in _FLOW_PART.finditer(value):
        if found["rest"] is not None:
            run += found["rest"]
            continue
        key, *text = re.split(r"\s*[:：]\s*", found[0], maxsplit=1)
        parts += [_ordinary(run), f"{key}: {_prose(text[0])}" if found["prose"] else found[0]]
        run = ""
    return "".join([*parts, _ordinary(run)])


def _ordinary(text: str) -> str:
    text = plain(text).replace("\t", " ")
    text = _FLOW_KEY.sub(r"\1: ", text) if "{" in text or "," in text else text
    return re.sub(_FLOW_HAND, lambda found: found[1] + _quoted_hand(found[2]), text) if "[" in text else text
