"""Drawing the elements of a view as lines."""

from collections.abc import Iterable
from typing import assert_never

from engines.text.voice import speaking
from tutor.activities.views import elements
from tutor.activities.views.elements import Element, Tone
from tutor.terminal.cards import draw_cards
from tutor.terminal.output import complain, is_plain, write_lines
from tutor.terminal.screen import QUIET, STRONG, TITLE, Screen
from tutor.terminal.sheets import draw_sheet

_STYLES = {Tone.PLAIN: "", Tone.QUIET: QUIET, Tone.STRONG: STRONG, Tone.TITLE: TITLE}


def show(shown: Iterable[Element]) -> None:
    """For a command that asks nothing."""
    draw(Screen(), shown)


def draw(screen: Screen, shown: Iterable[Element]) -> None:
    for element in shown:
        _draw_element(screen, element)


def _draw_element(screen: Screen, element: Element) -> None:
    match element:
        case elements.Note(is_listed=True):
            screen.listed(element.text, element.indent)
        case elements.Note():
            screen.write(element.text, _STYLES[element.tone], element.indent)
        case elements.Heading():
            screen.heading(element.text, element.aside)
        case elements.Judged():
            screen.judged(element.is_good, element.text, _STYLES[element.tone])
        case elements.Trouble():
            complain(element.text)
        case elements.Verbatim():
            write_lines(element.text)
        case elements.Gap():
            screen.gap()
        case elements.Columns():
            screen.columns(element.rows, element.header, element.indent)
        case elements.Cards():
            if not (element.is_only_a_picture and is_plain()):
                with speaking(element.voice):
                    draw_cards(screen, element.game, element.layout, element.marked, element.has_legend)
        case elements.SheetRows():
            with speaking(element.voice):
                draw_sheet(screen, element.game, element.sheet)
        case elements.Together():
            with screen.block():
                draw(screen, element.elements)
        case elements.AlreadySeen():
            with screen.already_read():
                draw(screen, element.elements)
        case elements.LookedUp():
            draw(screen, element.elements)
        case _:
            assert_never(element)
