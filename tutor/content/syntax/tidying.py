"""Making YAML of what a Chinese keyboard or a word processor did to it.

Lines keep their numbers, and an author's prose keeps its punctuation.
"""

import re

from engines.core.parsing.values import plain, slug
from engines.text.languages import LANGUAGES
from engines.text.words import synonyms, vocabulary

_LANGUAGE_KEYS = frozenset(vocabulary("language", LANGUAGES))
PROSE_KEYS = _LANGUAGE_KEYS | {
    "title",
    "story",
    "hint",
    "note",
    "author",
    "say",
    "typing",
    "question",
    "name",
    "licence",
    "license",
}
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
_FLOW_PROSE = rf"\b(?:{'|'.join(sorted(PROSE_KEYS))})\s*[:：]\s*(?:{_QUOTED}|'[^']*'|“[^”]*”(?=\s*[,，}}｝])|[^,{{}}]*)"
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
    # A tab or a full-width space that is ever a whole step of indentation is worth two spaces.
    tab_width = 2 if re.search(r"^[\t\u3000]\S", text, re.M) else 1
    tidier = _Tidier(tab_width)
    return "\n".join([tidier.tidied(line) for line in text.split("\n")])


class _Tidier:
    """Takes a file's lines in order, since prose runs on for as long as it is indented."""

    def __init__(self, tab_width: int) -> None:
        self.tab_width = tab_width
        # The indent of the key whose prose is running on.
        self.prose_indent: int | None = None
        # The indent of a key such as `story:` whose text has not begun yet.
        self.awaiting_indent: int | None = None

    def tidied(self, line: str) -> str:
        if not line.strip():
            return ""
        if len(line) > _LONGEST_TYPED_LINE:
            return line
        if _SEPARATOR.fullmatch(line):
            self.prose_indent = None
            return "---"
        parts = _LINE.fullmatch(line)
        assert parts is not None
        indent = _spaces(parts["indent"], self.tab_width)
        if self.awaiting_indent is not None and len(indent) > self.awaiting_indent and _starts_prose(parts):
            self.prose_indent = self.awaiting_indent
        if not line.lstrip().startswith("#"):
            self.awaiting_indent = None
        if self.prose_indent is not None and len(indent) > self.prose_indent:
            return indent + line.lstrip()
        self.prose_indent = None
        lead = indent + re.sub(r"\S(\s*)", _marker, parts["dashes"])
        if not parts["key"]:
            return lead + _notation(parts["value"])
        if not _is_key(parts):
            return lead + _notation(line[parts.start("key") :])
        value = self._value_of(slug(parts["key"]), parts["value"], len(lead))
        return f"{lead}{plain(parts['key'])}: {value}"

    def _value_of(self, key: str, value: str, key_indent: int) -> str:
        if key in PROSE_KEYS:
            if not value or value.startswith("#"):
                self.awaiting_indent = key_indent
            elif not value.startswith(("{", "｛")):
                self.prose_indent = key_indent
                return _prose(value)
        if _BLOCK_SCALAR.fullmatch(value):
            self.prose_indent = key_indent
        value = _notation(value)
        if key in _HAND_KEYS and value.startswith("["):
            return _quoted_hand(value)
        return value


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


def _spaces(blank: str, tab_width: int) -> str:
    return "".join(" " * tab_width if character in "\t\u3000" else " " for character in blank)


def _marker(dash: re.Match[str]) -> str:
    gap = dash[1]
    is_plain_spaces = set(gap) == {" "}
    return "-" + (gap if is_plain_spaces else " ")


def _is_key(found: re.Match[str]) -> bool:
    """`4:6` is a card and `1 discard 4:6` a move, but `2: eat` and `hand:4 6` have keys."""
    if found.end("colon") < found.start("value") or not found["value"]:
        return True
    if found["key"].isdigit():
        is_a_chinese_key = found["colon"] == "：" and not re.match(r"[1-6](?![\w-])", found["value"])
        return is_a_chinese_key or not found["value"][0].isdigit()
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
    if "{" in text or "," in text:
        text = _FLOW_KEY.sub(r"\1: ", text)
    if "[" in text:
        text = re.sub(_FLOW_HAND, lambda found: found[1] + _quoted_hand(found[2]), text)
    return text
