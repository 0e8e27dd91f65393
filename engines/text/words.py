"""The words that people type. Each language's `words.json` lists them by kind and meaning, parted by spaces.

Every language is understood at once, since players mix them. A hyphen in a word stands for a space too.
"""

from functools import cache

from engines.text.languages import ENGLISH, LANGUAGES, language, section


class Word:
    """A meaning, shown as the reader's language would type it: by its first word there, or else by its own name."""

    def __init__(self, kind: str, meaning: str) -> None:
        self.kind = kind
        self.meaning = meaning

    def __str__(self) -> str:
        own = [] if language() == ENGLISH else _listed(language(), self.kind).get(self.meaning, "").split()
        return own[0] if own else self.meaning

    def __repr__(self) -> str:
        return repr(self.meaning)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Word) and (self.kind, self.meaning) == (other.kind, other.meaning)

    def __hash__(self) -> int:
        return hash(self.meaning)


class Vocabulary(dict[str, str]):
    """From every spelling to its meaning. `choices` are the meanings, for offering to someone who mistyped."""

    choices: list[Word]


def _listed(written_in: str, kind: str) -> dict[str, str]:
    found: dict[str, str] = section(written_in, "words").get(kind, {})
    return found


def synonyms(kind: str, meaning: str) -> list[str]:
    return [spelling for name in LANGUAGES for spelling in _listed(name, kind).get(meaning, "").split()]


def markers(meaning: str) -> list[str]:
    """The little words that shape a phrase, such as "or"."""
    return synonyms("marker", meaning)


@cache
def vocabulary(kind: str, meanings: tuple[str, ...] | None = None) -> Vocabulary:
    """The words for these meanings, or for all of the kind. Where two meanings share a word, the first has it."""
    if meanings is None:
        meanings = tuple(dict.fromkeys(meaning for name in LANGUAGES for meaning in _listed(name, kind)))
    found = Vocabulary({meaning.lower(): meaning for meaning in meanings})
    for name in LANGUAGES:
        listed = _listed(name, kind)
        for meaning in meanings:
            for spelling in listed.get(meaning, "").split():
                found.setdefault(spelling, meaning)
    found.choices = [Word(kind, meaning) for meaning in meanings]
    return found
