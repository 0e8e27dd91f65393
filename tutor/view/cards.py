"""Drawing a position: cards in their groups, flowed to the width of the screen."""

from collections.abc import Collection, Iterator
from typing import Any

from rich.cells import cell_len
from rich.text import Text

from engines.core.facts import fact
from engines.core.judge import Judge
from engines.core.verdict import Group, Layout, Row
from engines.text.catalogue import card_names, lookup, say, sentences, tell, words_for
from tutor.view.faces import face_of
from tutor.view.screen import QUIET, STRONG, Screen
from tutor.view.terminal import is_plain
from tutor.view.verdicts import show_rows
from tutor.view.wrapping import wrap

_INDENT, _BETWEEN_ROWS = 2, 3
_THIN, _HEAVY = "┌┐└┘─│", "┏┓┗┛━┃"
# A block is lines of equal width.
Block = list[Text]


def _card(game: Judge[Any], card: str, marked: bool) -> Block:
    face = face_of(game.id, card)
    top_left, top_right, bottom_left, bottom_right, across, down = list(_HEAVY if marked else _THIN)
    width, style = cell_len("".join(text for text, _ in face.lines[0])), STRONG if marked else ""
    return [
        Text.assemble((top_left + face.top.center(width, across) + top_right, style)),
        *(Text.assemble((down, style), *line, (down, style)) for line in face.lines),
        Text.assemble((bottom_left + face.bottom.center(width, across) + bottom_right, style)),
    ]


def _width(block: Block) -> int:
    return max((line.cell_len for line in block), default=0)


def _beside(blocks: list[Block], gap: int) -> Block:
    lines = [Text() for _ in range(max(map(len, blocks), default=0))]
    for index, block in enumerate(blocks):
        width = _width(block)
        for number, line in enumerate(lines):
            part = block[number] if number < len(block) else Text()
            line.append(" " * gap * bool(index)).append_text(part).append(" " * (width - part.cell_len))
    return lines


def _flowed(blocks: list[Block], width: int, gap: int) -> Iterator[Block]:
    """The blocks side by side, in as many strips as it takes."""
    strip: list[Block] = []
    for block in blocks:
        if strip and sum(_width(each) + gap for each in strip) + _width(block) > width:
            yield _beside(strip, gap)
            strip = []
        strip.append(block)
    if strip:
        yield _beside(strip, gap)


def _group(game: Judge[Any], group: Group, marked: Collection[str], width: int) -> Iterator[Block]:
    cards = [
        _card(game, card, card in group.marked or card in marked or at == group.picked)
        for at, card in enumerate(group.cards)
    ]
    for strip in _flowed(cards, width, 0):
        tag = tell(group.tag, game) if group.tag else ""
        margin = " " * max((_width(strip) - cell_len(tag)) // 2, 0)
        yield [*strip, Text(margin + tag, STRONG if group.marked else QUIET)] if tag else strip


def _row(game: Judge[Any], row: Row, marked: Collection[str], width: int) -> Block:
    groups = [block for group in row.groups for block in _group(game, group, marked, width)]
    label = [Text(line, QUIET) for line in wrap(tell(row.label, game), width) if line]
    return label + [line for strip in _flowed(groups, width, 1) for line in strip]


def _in_words(game: Judge[Any], row: Row) -> str:
    groups = []
    for group in row.groups:
        names = card_names(group.cards, game)
        tagged = say("core.labelled", label=group.tag, value=names) if group.tag else names
        groups.append(tell(group.in_words, game) if group.in_words else tagged)
    label, cards = tell(row.label, game), say("core.joint.cells").join(groups)
    return say("core.labelled", label=label, value=cards) if label and cards else label or cards


def _legend(game: Judge[Any], layout: Layout) -> str:
    """What the cards shown are called, where their faces do not say."""
    cards = layout.cards
    entries = (lookup(f"{game.id}.legend.{card}") or lookup(f"{game.id}.legend.{card[-1]}-suit") for card in cards)
    return words_for(list(dict.fromkeys(filter(None, entries))))


def draw(screen: Screen, game: Judge[Any], layout: Layout, marked: Collection[str] = (), legend: bool = True) -> None:
    if is_plain():
        for row in layout.rows:
            screen.write(_in_words(game, row), indent=_INDENT)
    else:
        width = screen.width - _INDENT
        rows = [_row(game, row, marked, width) for row in layout.rows]
        screen.put(
            Text.assemble(" " * _INDENT, line) for strip in _flowed(rows, width, _BETWEEN_ROWS) for line in strip
        )
        if legend and (names := _legend(game, layout)):
            screen.write(names, QUIET, _INDENT)
    if layout.notes:
        screen.write(sentences([tell(note, game) for note in layout.notes]), indent=_INDENT)
    if layout.others:
        show_rows(screen, game, layout.others)


def draw_groups(screen: Screen, game: Judge[Any], groups: list[tuple[str, ...]]) -> None:
    draw(screen, game, Layout([Row(fact("core.blank"), [Group(cards) for cards in groups])], []))
