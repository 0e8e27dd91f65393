"""A page's text, in each of its languages. All of it passes through here, and is escaped."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from html import escape
from typing import Any, TypeAlias

from engines.text.catalogue import say
from engines.text.languages import in_language
from tutor.content.wording.pointers import guided

Text: TypeAlias = Callable[[], str]
# How the seats are named, which depends on the language.
Naming: TypeAlias = Callable[[], AbstractContextManager[None]]


def as_html(text: str) -> str:
    """What a terminal sets off with backticks is bold here."""
    return re.sub(r"`([^`\n]+)`", r"<b>\1</b>", escape(text, quote=False)).replace("\n", "<br>")


def with_cards_whole(html: str) -> str:
    """A line must not break at the hyphen in a long card's name."""
    return re.sub(r"\b[1-6]-[1-6]\b", r"<span class=whole>\g<0></span>", html)


class Words:
    def __init__(self, languages: Sequence[str]) -> None:
        self.languages = languages
        self._naming: Naming = nullcontext

    @contextmanager
    def naming(self, naming: Naming) -> Iterator[None]:
        self._naming = naming
        try:
            yield
        finally:
            self._naming = nullcontext

    def in_each(self, make: Text) -> dict[str, str]:
        """By language. What is the same in two is kept once. A reader with a phone has no commands to run."""
        found: dict[str, str] = {}
        for language in self.languages:
            with in_language(language), guided(), self._naming():
                made = make()
            if made and made not in found.values():
                found[language] = made
        return found

    def _side_by_side(self, tag: str, by_language: dict[str, str]) -> str:
        if len(by_language) == 1:
            return "".join(by_language.values())
        return "".join(f'<{tag} lang="{language}">{html}</{tag}>' for language, html in by_language.items())

    def text(self, text: Text) -> str:
        return self._side_by_side("span", self.in_each(lambda: as_html(text())))

    def block(self, html: Text) -> str:
        """For HTML whose text is escaped already."""
        return self._side_by_side("div", self.in_each(html))

    def said(self, key: str, **values: Any) -> str:
        return self.text(partial(say, key, **values))

    def paragraph(self, text: Text, sort: str = "") -> str:
        html = with_cards_whole(self.text(text))
        if not html:
            return ""
        return f'<p class="{sort}">{html}</p>' if sort else f"<p>{html}</p>"

    def plain(self, text: Text) -> str:
        """Not escaped. An English title may hold the Chinese one already."""
        found: list[str] = []
        for made in self.in_each(text).values():
            if not any(made in earlier for earlier in found):
                found.append(made)
        return " / ".join(found)
