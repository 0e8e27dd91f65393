"""The close of a game, whether it was played or written down."""

from typing import Any

from engines.core.table import Table
from engines.text.catalogue import sentences, tell
from tutor.view.cards import draw
from tutor.view.screen import Screen
from tutor.view.verdicts import show_sheet


def show_ending(screen: Screen, table: Table[Any]) -> None:
    game, ending = table.game, table.ending()
    if ending.cards:
        with screen.block():
            screen.gap()
            draw(screen, game, ending.cards, legend=False)
    if ending.facts:
        screen.write(sentences([tell(told, game) for told in ending.facts]), indent=2)
    if ending.money:
        with screen.block():
            show_sheet(screen, game, ending.money)
