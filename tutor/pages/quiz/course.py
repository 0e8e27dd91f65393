"""Putting a page together. As it is written it can be read from top to bottom; its script makes it a quiz."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from typing import NamedTuple

from engines.core.exercises.aids import Aids
from engines.text.catalogue import say, sentences
from tutor.content.items.choices import Choice
from tutor.content.staging import Staged
from tutor.content.wording.phrases import differences, local
from tutor.pages.frame import asset, document
from tutor.pages.quiz.questions import Questions
from tutor.pages.quiz.steps import Option, Part, Passage, Screen, Step
from tutor.pages.quiz.stories import StoryScreens
from tutor.pages.quiz.words import Text, Words

# With more choices than this, the worksheet has a line to write on.
_MOST_BOXES = 12
_ID_DIGITS = 6
# The script's own words, by the names that it asks for them.
_LABELS = (
    "next", "back", "down", "contents", "check", "skip", "right", "wrong", "chosen-right", "chosen-wrong", "missed",
    "is-right", "once-more", "score", "unanswered", "not-begun", "again", "again-sure", "name", "needs-name", "send",
    "copy", "copied", "copy-by-hand", "not-kept", "whole-course",
)  # fmt: skip


class Written(NamedTuple):
    html: str
    questions: int


def _attribute(name: str, value: str | None) -> str:
    return f' data-{name}="{escape(value)}"' if value else ""


def _option(option: Option) -> str:
    remark = f"<div hidden>{option.remark}</div>" if option.remark else ""
    return f"<li{' data-right' * option.is_right}{_attribute('rule', option.rule)}>{option.label}{remark}"


class _Writer:
    def __init__(self, languages: Sequence[str], aids: Aids | None) -> None:
        self.words = Words(languages)
        self.questions = Questions(self.words, aids)
        self.key: list[str] = []
        self._ids: Counter[str] = Counter()
        self._house_said = ""

    def _id_of(self, screen: Screen) -> str:
        """By what it says, so that a reader's answers outlast a new edition of the page."""
        said = screen.body + screen.answer + "".join(option.label for option in screen.options)
        digest = hashlib.sha256(said.encode("utf-8", "replace")).hexdigest()[:_ID_DIGITS]
        self._ids[digest] += 1
        return f"{digest}-{self._ids[digest]}"

    def _screens(self, step: Step, part: Part) -> list[Screen]:
        if isinstance(step, Passage):
            cards = self.questions.pictures.layout(step.game, step.layout) if step.layout else ""
            return [Screen(self.words.paragraph(partial(local, step.text)) + cards)]
        if isinstance(step, Staged):
            return StoryScreens(self.questions, step, part).screens()
        return [self.questions.choice(step) if isinstance(step, Choice) else self.questions.scenario(step, part)]

    def _screen(self, screen: Screen) -> str:
        start = f'<div class="step" id="s{self._id_of(screen)}"{_attribute("rule", screen.rule)}>'
        if not screen.options:
            return f"{start}{screen.body}</div>"
        said = self.words.said
        self.key.append(screen.answer)
        what_it_is = said("page.planned" if screen.is_a_move else "page.answer")
        sorts = "choices" + " all" * screen.all_that_apply + " many" * (len(screen.options) > _MOST_BOXES)
        parts = [
            f'<b class="number">{len(self.key)}</b>{screen.body}',
            f'<p class="notes">{said("page.all-that-apply")}</p>' if screen.all_that_apply else "",
            f'<ul class="{sorts}">{"".join(map(_option, screen.options))}</ul>',
            f"<details><summary>{said('page.show')}</summary>",
            f'<p class="answer">{what_it_is} <b>{screen.answer}</b></p>{screen.why}</details>',
        ]
        return f"{start}{''.join(parts)}</div>"

    def _house_rules(self, part: Part) -> Iterator[Screen]:
        """Once, and again only for a lesson that has others."""
        house = part.house
        if house is None or not part.steps:
            return
        game = part.steps[0].game

        def text() -> str:
            key = "page.house" if part.written_for in (None, house) else "page.house-differs"
            meanings = list(differences(game, house).values())
            return sentences([say(key), *meanings]) if meanings else say("page.usual-rules") * bool(self._house_said)

        html = self.words.paragraph(text, "house")
        if html and html != self._house_said:
            self._house_said = html
            yield Screen(html)

    def part(self, part: Part, has_title: bool) -> str:
        screens = [*self._house_rules(part), *(screen for step in part.steps for screen in self._screens(step, part))]
        title = f"<h2>{self.words.text(part.title)}</h2>" if has_title else ""
        steps = "\n".join(map(self._screen, screens))
        return f'<section class="part"{_attribute("name", part.name)}>{title}\n{steps}</section>'

    def contents(self, parts: Sequence[Part]) -> str:
        links = [f'<li><a href="#p{number}">{self.words.text(part.title)}</a>' for number, part in enumerate(parts)]
        return f'<nav id="contents"><h2>{self.words.said("page.contents")}</h2><ul>{"".join(links)}</ul></nav>'

    def ending(self) -> Iterator[str]:
        said = self.words.said
        answers = "".join(f"<li><b>{answer}</b>" for answer in self.key)
        yield f'<section id="key"><h2>{said("page.key")}</h2><ol>{answers}</ol></section>'
        yield self.questions.rulebook.html()
        labels = "".join(f'<p data-label="{name}">{said(f"page.{name}")}</p>' for name in _LABELS)
        yield f'<template id="labels">{labels}</template>'


def quiz_html(name: str, title: Text, parts: Sequence[Part], languages: Sequence[str], aids: Aids | None) -> Written:
    """`name` is the whole page's, in its result and where the browser keeps the reader's place."""
    writer = _Writer(languages, aids)
    is_a_course = len(parts) > 1
    body = [f'<p id="no-script" class="house">{writer.words.said("page.no-script")}</p>']
    body += [writer.contents(parts)] if is_a_course else []
    body.append(f"<main{_attribute('name', name)}>")
    body += [f'<a id="p{number}"></a>{writer.part(part, is_a_course)}' for number, part in enumerate(parts)]
    body += ["</main>", *writer.ending()]
    style = asset("quiz", "quiz.css") + asset("quiz", "print.css") + writer.questions.pictures.style()
    script = "".join(
        [asset("chat_line.js"), *(asset("quiz", file) for file in ("kept.js", "question.js", "course.js"))]
    )
    return Written(document(writer.words.plain(title), body, style, script), len(writer.key))
