"""What printable pages share: the style and the cards."""

from collections.abc import Iterable
from html import escape
from typing import Any

from engines.core.game import Game
from engines.core.judging.judge import Judge
from engines.text.catalogue import card_name, lookup
from tutor.pages.drawings import drawing_of
from tutor.pages.frame import document
from tutor.terminal.faces import face_of

_STYLE = """
@page { margin: 9mm; }
body { font: 7.3pt/1.2 system-ui, "Noto Sans CJK SC", sans-serif;
       color: #000; background: #fff; max-width: 192mm; margin: auto; }
h1 { font-size: 14pt; margin: 0 0 1mm; } h2 { font-size: 9pt; margin: 1.6mm 0 .6mm; break-after: avoid; }
p { margin: 0 0 1mm; break-inside: avoid; } main { columns: 2; column-gap: 5mm; }
.cards { display: flex; flex-wrap: wrap; gap: 1mm 1.6mm; margin: 1.5mm 0; } .group { display: flex; gap: .4mm; }
figure { margin: 0; text-align: center; font-size: 6pt; max-width: 12mm; }
.card { display: block; margin: auto; font-family: "Noto Serif CJK SC", "Songti SC", SimSun, serif; font-weight: bold; }
.card.changchun { width: 7mm; } .card.bragging { width: 7mm; } .card.sichuan { width: 5mm; }
table { border-collapse: collapse; width: 100%; break-inside: avoid; }
td, th { border-bottom: .1mm solid #999; padding: .2mm 1mm; text-align: left; vertical-align: top; }
td:first-child { white-space: nowrap; } .red { color: #c00; } .green { color: #070; }
.house { border: .3mm solid; padding: 1mm; } footer { font-size: 6.5pt; margin-top: 1mm; }
"""


def card_svg(game: Judge[Any], card: str) -> str:
    width, height, shapes = drawing_of(game.id, card)
    return f'<svg class="card {game.id}" viewBox="0 0 {width:g} {height:g}" aria-hidden="true">{"".join(shapes)}</svg>'


def caption_of(game: Judge[Any], card: str) -> str:
    """The card's name in full, unless the picture is nothing but its name."""
    face = face_of(game.id, card)
    return card_name(card, game) if face.top or face.bottom else ""


def _card(game: Game[Any], card: str) -> str:
    """A sheet to look things up in also gives what a table calls the card."""
    names = filter(None, [caption_of(game, card), lookup(f"{game.id}.nickname.{card}")])
    return f"<figure>{card_svg(game, card)}<figcaption>{'<br>'.join(map(escape, names))}</figcaption></figure>"


def cards_html(game: Game[Any], groups: Iterable[tuple[str, ...]]) -> str:
    drawn = "".join(f'<div class="group">{"".join(_card(game, card) for card in group)}</div>' for group in groups)
    return f'<div class="cards">{drawn}</div>'


def page_html(title: str, parts: Iterable[str], style: str = "", script: str = "") -> str:
    return document(title, parts, _STYLE + style, script)
