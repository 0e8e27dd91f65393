"""Questions as one page that needs no network: a quiz on a phone, and a worksheet on paper."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from importlib.resources import files
from typing import Any, NamedTuple

from engines.core.exercises.aids import Aids, layout_with
from engines.core.exercises.choices import Choices, choices_for
from engines.core.facts import Fact
from engines.core.game import Game
from engines.core.judging.explaining import cell_text, seen_in_words, unsheeted
from engines.core.judging.judge import Kind
from engines.core.verdict import Ask, Group, Layout, Sheet, Verdict
from engines.text.catalogue import card_name, say, sentences, tell
from engines.text.languages import in_language
from tutor.content.wording.phrases import (
    Prose,
    answer_text,
    as_at_the_table,
    differences,
    find_rule,
    local,
    question,
    rule_name,
    rule_text,
)
from tutor.pages.page import caption_of, card_svg, page_html

# With more choices than this, the worksheet has a line to write on.
_MOST_BOXES = 12


class Passage(NamedTuple):
    """A lesson's text, with any cards beneath it."""

    game: Game[Any]
    text: Prose
    layout: Layout | None = None


class Asking(NamedTuple):
    game: Game[Any]
    position: Any
    ask: Ask
    verdict: Verdict
    rule: str | None
    texts: dict[str, Prose]


class Writer:
    """All text passes through `words`, which escapes it."""

    def __init__(self, languages: Sequence[str], aids: Aids) -> None:
        self.languages = languages
        self.aids = aids
        self._asking: Asking | None = None

    def _in(self, language: str, text: Callable[[], str]) -> str:
        with in_language(language):
            if self._asking is None:
                return text()
            with as_at_the_table(self._asking.game, self._asking.position):
                return text()

    def words(self, text: Callable[[], str]) -> str:
        found = {self._in(language, text): language for language in reversed(self.languages)}
        spans = [f'<span lang="{language}">{escape(words)}</span>' for words, language in found.items() if words]
        return "".join(reversed(spans)).replace("\n", "<br>")

    def said(self, key: str, **values: Any) -> str:
        return self.words(partial(say, key, **values))

    def paragraph(self, text: Callable[[], str], sort: str = "") -> str:
        words = self.words(text)
        return f'<p class="{sort}">{words}</p>' if words else ""

    def _facts(self, game: Game[Any], facts: Sequence[Fact]) -> str:
        return self.paragraph(lambda: sentences([tell(told, game) for told in facts]))

    def _card(self, game: Game[Any], card: str, indexed: bool) -> str:
        label = escape(self._in(self.languages[0], partial(card_name, card, game))) if indexed else ""
        named = f' role="img" aria-label="{label}"' if label else ""
        caption = self.words(partial(caption_of, game, card)) if indexed else ""
        return f"<figure{named}>{card_svg(game, card)}<figcaption>{caption}</figcaption></figure>"

    def _group(self, game: Game[Any], group: Group, indexed: bool) -> str:
        cards = "".join(self._card(game, card, indexed) for card in group.cards)
        tag = f'<div class="tag label">{self.words(partial(tell, group.tag, game))}</div>' if group.tag else ""
        return f'<div><div class="group">{cards}</div>{tag}</div>'

    def _sheet(self, game: Game[Any], sheet: Sheet) -> str:
        header = "".join(f"<th>{self.words(partial(tell, name, game))}</th>" for name in sheet.header)
        rows = ["".join(f"<td>{self.words(partial(cell_text, cell, game))}</td>" for cell in row) for row in sheet.rows]
        body = "".join(f"<tr>{row}</tr>" for row in (header, *rows) if row)
        return f"{self._facts(game, [sheet.title])}<table>{body}</table>"

    def _layout(self, game: Game[Any], layout: Layout) -> str:
        rows = []
        for row in layout.rows:
            groups = "".join(self._group(game, group, layout.indexed) for group in row.groups)
            label = self.words(partial(tell, row.label, game))
            rows.append(f'<div><div class="label">{label}</div><div class="cards">{groups}</div></div>')
        others = "".join(self.paragraph(partial(seen_in_words, seen, game)) for seen in layout.others)
        return f'<div class="rows">{"".join(rows)}</div>{self._facts(game, layout.notes)}{others}'

    def _button(self, sort: str, key: str) -> str:
        return f'<button class="go {sort}">{self.said(key)}</button>'

    def passage(self, step: Passage) -> str:
        cards = self._layout(step.game, step.layout) if step.layout else ""
        text = self.paragraph(partial(local, step.text))
        return f'<section class="step">{text}{cards}{self._button("next", "app.page.next")}</section>'

    def _choices(self, step: Asking, choices: Choices) -> str:
        game = step.game
        buttons = []
        for answer, is_right in choices.items:
            is_a_card = game.kind_of(step.ask) is Kind.CHANCES
            label = partial(card_name, answer, game) if is_a_card else partial(answer_text, game, step.ask, answer)
            buttons.append(f"<button{' data-right' * is_right}>{self.words(label)}</button>")
        parts = [f'<div class="choices{" many" * (len(buttons) > _MOST_BOXES)}">{"".join(buttons)}</div>']
        if game.kind_of(step.ask) is Kind.CHANCES:
            parts.append(f'<p class="how">{self.said("app.page.safest")}</p>')
        if choices.all_that_apply:
            parts += [
                f'<p class="how">{self.said("app.page.all-that-apply")}</p>',
                self._button("check", "app.page.check"),
            ]
        return "".join([*parts, '<div class="blank"></div>'])

    def explanation(self, step: Asking) -> str:
        self._asking = step
        game, position, ask, verdict, rule, texts = step
        key = "app.verdict" if game.kind_of(ask) is Kind.YES_NO else "app.answer"
        answer = self.words(lambda: say(key, answer=answer_text(game, ask, verdict.answer)))
        parts = [f"<p><b>{answer}</b></p>", self._facts(game, unsheeted(verdict))]
        parts += [self._sheet(game, sheet) for sheet in verdict.sheets]
        parts += [self.paragraph(partial(local, texts.get(name, {}))) for name in ("title", "note")]
        if rule:
            text = partial(rule_text, game, find_rule(game, rule), position.house)
            parts.append(self.paragraph(lambda: say("app.hint.rule", name=rule_name(rule), text=text()), "rule"))
        return "".join(parts)

    def asking(self, step: Asking, number: int, count: int) -> str:
        self._asking = step
        game, position, ask, verdict, _, texts = step

        def own_ways() -> str:
            text = sentences(list(differences(game, position.house).values()))
            return text and say("app.rules.at-this-table", text=text)

        parts = [
            f'<div class="count">{number} / {count}</div><h2>{self.words(partial(question, game, position, ask))}</h2>',
            self.paragraph(partial(local, texts.get("story", {}))),
            self._layout(game, layout_with(self.aids, game, game.layout(position, ask))),
            self.paragraph(lambda: say("core.note.names", names=position.names) if position.names else ""),
            self.paragraph(own_ways),
            self._choices(step, choices_for(game, position, ask, verdict.answer)),
            '<div class="outcome" role="status">',
            f'<h2 class="yes">✓ {self.said("app.page.right")}</h2><h2 class="no">✗ {self.said("app.page.wrong")}</h2>',
            f"{self.explanation(step)}</div>{self._button('next', 'app.page.next')}",
        ]
        return f'<section class="step question">{"".join(parts)}</section>'


def quiz_html(title: Callable[[], str], steps: Sequence[Passage | Asking], languages: Sequence[str], aids: Aids) -> str:
    writer = Writer(languages, aids)
    questions = [step for step in steps if isinstance(step, Asking)]
    numbers = iter(range(1, len(questions) + 1))
    parts = [
        writer.asking(step, next(numbers), len(questions)) if isinstance(step, Asking) else writer.passage(step)
        for step in steps
    ]
    score = f'<h2>{writer.said("app.page.score")}</h2><h1><span id="right"></span> / {len(questions)}</h1>'
    parts.append(
        f'<section id="score">{score}<button class="go" id="again">{writer.said("app.page.again")}</button></section>'
    )
    key = "".join(f"<li>{writer.explanation(step)}</li>" for step in questions)
    parts.append(f'<section id="key"><h2>{writer.said("app.page.key")}</h2><ol>{key}</ol></section>')
    style = files(__name__).joinpath("quiz.css").read_text("utf-8")
    script = files(__name__).joinpath("quiz.js").read_text("utf-8")
    return page_html(_in_each_language(title, languages), parts, style, script)


def _in_each_language(title: Callable[[], str], languages: Sequence[str]) -> str:
    """An English title may hold the Chinese one already."""
    titles: list[str] = []
    for language in languages:
        with in_language(language):
            text = title()
        if not any(text in earlier for earlier in titles):
            titles.append(text)
    return " / ".join(titles)
