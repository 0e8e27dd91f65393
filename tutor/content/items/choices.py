"""A question with no cards, on a custom or a table word. No engine judges it: the answer is its author's word."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.parsing.values import Raw, closest, fold, read_language, slug, text_of
from engines.text.catalogue import say, sentences
from tutor.content.faults import Place
from tutor.content.items.tags import read_tags
from tutor.content.limits import brief
from tutor.content.syntax.entries import Entries, read_prose
from tutor.content.wording.phrases import Prose, local

_TEXT_KEYS = ("title", "hint", "note", "author")
KEYS = ("game", "id", "question", "choices", "answer", *_TEXT_KEYS, "tags", "format")
_FEWEST = 2
_MOST = 9


@dataclass(slots=True)
class Choice:
    """`answer` is the right choice's place, from 0."""

    game: Game[Any]
    question: Prose
    choices: list[Prose]
    answer: int
    id: str | None = None
    texts: Mapping[str, Prose] = field(default_factory=dict)
    tags: set[str] = field(default_factory=set)
    place: Place = field(default=Place(""))

    @property
    def right_answer(self) -> str:
        return local(self.choices[self.answer])

    @property
    def authors_word(self) -> str:
        return say("choice.authors-word", answer=self.right_answer)

    @property
    def explanation(self) -> str:
        return sentences([self.authors_word, local(self.texts.get("note", {}))])


def comparable(text: str) -> str:
    return " ".join(fold(text).strip(" .!?\"'").split()) or text


def places_of(text: str, choices: list[Prose]) -> list[int]:
    """The choices that say just this, in any language."""
    return [at for at, choice in enumerate(choices) if comparable(text) in map(comparable, choice.values())]


def _one_list_a_language(raw: dict[str, Raw]) -> list[Raw]:
    lists = {read_language(name): texts for name, texts in raw.items()}
    if not all(isinstance(texts, list) for texts in lists.values()) or len(set(map(len, lists.values()))) != 1:
        raise Unreadable("choice.file.choices", fewest=_FEWEST, most=_MOST)
    return [dict(zip(lists, texts, strict=True)) for texts in zip(*lists.values(), strict=True)]


def _read_choices(raw: Raw) -> list[Prose]:
    listed = _one_list_a_language(raw) if isinstance(raw, dict) else raw
    if not isinstance(listed, list) or not _FEWEST <= len(listed) <= _MOST:
        raise Unreadable("choice.file.choices", fewest=_FEWEST, most=_MOST)
    choices = list(map(read_prose, listed))
    for choice in choices:
        if not choice or not all(choice.values()):
            raise Unreadable("choice.file.empty")
        for text in choice.values():
            if len(places_of(text, choices)) > 1:
                raise Unreadable("choice.file.twice", text=text)
    return choices


def _read_answer(raw: Raw, choices: list[Prose]) -> int:
    places = set()
    for text in read_prose(raw).values():
        found = places_of(text, choices)
        if not found:
            known = [wording for choice in choices for wording in choice.values()]
            raise Unreadable("choice.file.answer", text=text).suggesting(closest(text, known))
        places.update(found)
    if len(places) != 1:
        raise Unreadable("choice.file.two-answers")
    return places.pop()


def read_choice(entries: Entries) -> Choice:
    game = entries.read_game()
    entries.require("question")
    choices = entries.read("choices", lambda raw: _read_choices(brief(raw)))
    return Choice(
        game=game,
        question=entries.prose("question"),
        choices=choices,
        answer=entries.read("answer", lambda raw: _read_answer(brief(raw), choices)),
        id=entries.optional("id", lambda raw: slug(text_of(brief(raw)))),
        texts={key: entries.prose(key) for key in _TEXT_KEYS if entries.has(key)},
        tags=read_tags(entries.map.get("tags", "")),
        place=entries.place,
    )
