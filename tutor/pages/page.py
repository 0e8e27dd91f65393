"""What the sheets share: the style, for a phone and for paper, and the cards."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any

from engines.core.game import Game
from engines.core.judging.judge import Judge
from engines.text.catalogue import card_name
from tutor.pages.drawings import drawing_of
from tutor.pages.frame import asset, document
from tutor.terminal.faces import face_of


def card_svg(game: Judge[Any], card: str) -> str:
    width, height, shapes = drawing_of(game.id, card)
    return f'<svg class="card {game.id}" viewBox="0 0 {width:g} {height:g}" aria-hidden="true">{"".join(shapes)}</svg>'


def caption_of(game: Judge[Any], card: str) -> str:
    """The card's name in full, unless the picture is nothing but its name."""
    face = face_of(game.id, card)
    return card_name(card, game) if face.top or face.bottom else ""


def points_of(game: Judge[Any], card: str) -> str:
    """Empty unless the game's cards have points, by which its rules speak of them."""
    face = face_of(game.id, card)
    return face.bottom if face.top and any(map(str.isdigit, face.bottom)) else ""


def cards_html(
    game: Game[Any], groups: Iterable[tuple[str, ...]], captions: Callable[[Game[Any], str], list[str]]
) -> str:
    def figure(card: str) -> str:
        caption = "<br>".join(map(escape, filter(None, captions(game, card))))
        return f"<figure>{card_svg(game, card)}<figcaption>{caption}</figcaption></figure>"

    drawn = "".join(f'<div class="group">{"".join(map(figure, group))}</div>' for group in groups)
    return f'<div class="cards">{drawn}</div>'


def page_html(title: str, parts: Iterable[str], style_file: str, script: str = "") -> str:
    return document(title, parts, asset("sheets", "page.css") + asset("sheets", style_file), script)
