"""Cards, tables and sheets as HTML. Each card is drawn once, in the page's style, however often it is shown."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, assert_never
from urllib.parse import quote

from engines.core.facts import Fact
from engines.core.judging.explaining import cell_text
from engines.core.judging.judge import Judge
from engines.core.verdict import Group, Layout, Row, SeatSeen, Sheet
from engines.text.catalogue import say, sentences, tell
from engines.text.languages import language
from tutor.activities.views import elements
from tutor.activities.views.elements import Element, Tone
from tutor.pages.drawings import drawing_of
from tutor.pages.page import caption_of
from tutor.pages.quiz.words import Words, as_html, with_cards_whole
from tutor.terminal.faces import face_of

_FONTS = "'Noto Serif CJK SC','Songti SC',SimSun,serif"


def _class_of(game: str, card: str) -> str:
    """The same on any page, so that a question's HTML does not depend on those before it."""
    return game[:2] + "".join(
        letter if letter.isascii() and letter.isalnum() else f"-{ord(letter):x}" for letter in card
    )


class Pictures:
    def __init__(self, words: Words, classes: dict[tuple[str, str], str] | None = None) -> None:
        self.words = words
        self._classes = {} if classes is None else classes

    def style(self) -> str:
        """For the cards that have been shown so far."""
        rules = []
        for (game, card), name in self._classes.items():
            width, height, shapes = drawing_of(game, card)
            svg = (
                f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
                f'font-family="{_FONTS}" font-weight="bold">{"".join(shapes)}</svg>'
            )
            address = "data:image/svg+xml," + quote(svg, safe=" =:/,'().-")
            rules.append(f'.{name}{{--tall:{height / width:.2f};background-image:url("{address}")}}')
        return "\n".join(rules)

    def _caption(self, game: Judge[Any], card: str) -> str:
        """The name that the text gives it, and under that its points, where the game has them."""
        face = face_of(game.id, card)
        name = self.words.text(partial(caption_of, game, card))
        return f"{name}<br>{as_html(face.bottom)}" if face.top and face.bottom else name

    def card(self, game: Judge[Any], card: str, is_named: bool = True, is_picked: bool = False) -> str:
        name = self._classes.setdefault((game.id, card), _class_of(game.id, card))
        caption = self._caption(game, card) if is_named else ""
        # A card that is its own name has no caption, which a screen reader would miss.
        title = f' title="{as_html(card)}"' if is_named and not caption and card.isalnum() else ""
        classes = f'"{name} picked"' if is_picked else name
        return f"<i class={classes}{title}>{caption}</i>"

    def _group(self, game: Judge[Any], group: Group, is_named: bool) -> str:
        cards = "".join(self.card(game, card, is_named, at == group.picked) for at, card in enumerate(group.cards))
        tag = f"<small>{self.words.text(partial(tell, group.tag, game))}</small>" if group.tag else ""
        return f"<span>{cards}{tag}</span>"

    def _row(self, game: Judge[Any], row: Row, is_named: bool) -> str:
        label = self.words.text(partial(tell, row.label, game))
        groups = "".join(self._group(game, group, is_named) for group in row.groups)
        return f'<div class="row{" own" * row.is_own_hand}">{f"<small>{label}</small>" if label else ""}{groups}</div>'

    def _seat(self, game: Judge[Any], seen: SeatSeen, is_named: bool) -> str:
        marks = self.words.text(lambda: say("core.joint.cells").join([tell(mark, game) for mark in seen.marks]))
        parts = [f"<div><b>{self.words.text(partial(tell, seen.name, game))}</b> {marks}</div>"]
        for key, groups in (("page.laid", seen.laid), ("page.discards", [seen.discards] if seen.discards else [])):
            drawn = "".join(self._group(game, Group(cards), is_named) for cards in groups)
            parts += [f'<div class="row"><small>{self.words.said(key)}</small>{drawn}</div>'] if drawn else []
        return f'<div class="seat">{"".join(parts)}</div>'

    def facts(self, game: Judge[Any], facts: Sequence[Fact], sort: str = "") -> str:
        return self.words.paragraph(lambda: sentences([tell(told, game) for told in facts]), sort)

    def layout(self, game: Judge[Any], layout: Layout) -> str:
        """One's own cards come last, so that they stay in sight above the choices and the explanation."""
        seats = "".join(self._seat(game, seen, layout.indexed) for seen in layout.others)
        rows = "".join(self._row(game, row, layout.indexed) for row in layout.rows if row.groups)
        notes = self.facts(game, layout.notes, "notes")
        return f'<div class="table {game.id}">{seats}{notes}<div class="rows">{rows}</div></div>'

    def sheet_rows(self, game: Judge[Any], sheet: Sheet) -> str:
        header = "".join(f"<th>{self.words.text(partial(tell, name, game))}" for name in sheet.header)
        rows = ["".join(f"<td>{self.words.text(partial(cell_text, cell, game))}" for cell in row) for row in sheet.rows]
        return f"<table>{''.join(f'<tr>{row}' for row in (header, *rows) if row)}</table>"

    def sheet(self, game: Judge[Any], sheet: Sheet) -> str:
        return self.facts(game, [sheet.title]) + self.sheet_rows(game, sheet)

    def shown(self, shown: Iterable[Element]) -> str:
        """What an activity would show, in the language in which it was made."""
        alone = Pictures(Words([language()]), self._classes)
        return "".join(map(alone._element, shown))

    def _element(self, element: Element) -> str:
        match element:
            case elements.Note() | elements.Judged():
                quiet = ' class="notes"' if element.tone is Tone.QUIET else ""
                return f"<p{quiet}>{with_cards_whole(as_html(element.text))}</p>" if element.text else ""
            case elements.Heading():
                return f"<h3>{as_html(element.text)}</h3>"
            case elements.Cards():
                return self.layout(element.game, element.layout)
            case elements.SheetRows():
                return self.sheet_rows(element.game, element.sheet)
            case elements.Together() | elements.AlreadySeen() | elements.LookedUp():
                return "".join(map(self._element, element.elements))
            case elements.Gap() | elements.Trouble() | elements.Verbatim() | elements.Columns():
                return ""
            case _:
                assert_never(element)
