"""Drawing a position: cards in their groups, flowed to the width of the screen."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from rich.cells import cell_len
from rich.text import Text

from engines.core.judging.explaining import seen_in_words
from engines.core.judging.judge import Judge
from engines.core.verdict import Group, Layout, Row, SeatSeen
from engines.text.catalogue import card_names, lookup, say, sentences, tell, words_for
from tutor.terminal.faces import face_of
from tutor.terminal.full_screen.pieces import Piece
from tutor.terminal.output import is_plain
from tutor.terminal.screen import QUIET, STRONG, Screen
from tutor.terminal.seat_lines import seen_lines
from tutor.terminal.wrapping import wrap

_INDENT = 2
_BETWEEN_ROWS = 2
_THIN = "┌┐└┘─│"
_HEAVY = "┏┓┗┛━┃"
# A block is lines of equal width.
Block = list[Text]


def _card(game: Judge[Any], card: str, marked: bool, indexed: bool) -> Block:
    face = face_of(game.id, card, indexed)
    top_left, top_right, bottom_left, bottom_right, across, down = list(_HEAVY if marked else _THIN)
    width = cell_len("".join(text for text, _ in face.lines[0]))
    style = STRONG if marked else ""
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
    taken = 0
    for block in blocks:
        own = _width(block)
        if strip and taken + own > width:
            yield _beside(strip, gap)
            strip = []
            taken = 0
        strip.append(block)
        taken += own + gap
    if strip:
        yield _beside(strip, gap)


class Look(NamedTuple):
    """In a fan, each card covers the right edge of the one before it."""

    marked: Collection[str]
    width: int
    indexed: bool
    is_fanned: bool = False


def _group(game: Judge[Any], group: Group, look: Look) -> Iterator[Block]:
    cards = [
        _card(game, card, card in group.marked or card in look.marked or at == group.picked, look.indexed)
        for at, card in enumerate(group.cards)
    ]
    if look.is_fanned:
        cards[:-1] = [[line[: len(line) - 1] for line in card] for card in cards[:-1]]
    for strip in _flowed(cards, look.width, 0):
        tag = tell(group.tag, game) if group.tag else ""
        margin = " " * max((_width(strip) - cell_len(tag)) // 2, 0)
        yield [*strip, Text(margin + tag, STRONG if group.marked else QUIET)] if tag else strip


def _row(game: Judge[Any], row: Row, look: Look) -> Block:
    groups = [block for group in row.groups for block in _group(game, group, look)]
    label = [Text(line, QUIET) for line in wrap(tell(row.label, game), look.width) if line]
    return label + [line for strip in _flowed(groups, look.width, 0 if look.is_fanned else 1) for line in strip]


def _rows(game: Judge[Any], rows: list[Row], look: Look) -> Block:
    return [
        line for strip in _flowed([_row(game, row, look) for row in rows], look.width, _BETWEEN_ROWS) for line in strip
    ]


def _in_words(game: Judge[Any], row: Row) -> str:
    groups = []
    for group in row.groups:
        names = card_names(group.cards, game)
        tagged = say("core.labelled", label=group.tag, value=names) if group.tag else names
        groups.append(tell(group.in_words, game) if group.in_words else tagged)
    label = tell(row.label, game)
    cards = say("core.joint.cells").join(groups)
    return say("core.labelled", label=label, value=cards) if label and cards else label or cards


def _legend(game: Judge[Any], layout: Layout) -> str:
    """What the cards shown are called, where their faces do not say."""
    cards = layout.cards
    entries = (lookup(f"{game.id}.legend.{card}") or lookup(f"{game.id}.legend.{card[-1]}-suit") for card in cards)
    return words_for(list(dict.fromkeys(filter(None, entries))))


def _draw_faces(screen: Screen, game: Judge[Any], layout: Layout, marked: Collection[str]) -> None:
    """Fanned out, if that saves lines."""
    look = Look(marked, screen.width - _INDENT, layout.indexed)
    apart = _rows(game, layout.rows, look)
    fanned = _rows(game, layout.rows, look._replace(is_fanned=True))
    screen.put(Text.assemble(" " * _INDENT, line) for line in min(apart, fanned, key=len))


def _styled(piece: Piece) -> tuple[str, str]:
    return piece.text, piece.style.removeprefix("ansi")


def _draw_others(screen: Screen, game: Judge[Any], others: Sequence[SeatSeen], has_legend: bool) -> None:
    if is_plain():
        for seen in others:
            screen.write(seen_in_words(seen, game), indent=_INDENT)
        return
    lines = seen_lines(game, others, screen.width - _INDENT)
    screen.put(Text.assemble(" " * _INDENT, *map(_styled, line)) for line in lines)
    if has_legend and any(seen.discards for seen in others):
        screen.write(
            say("core.seen.key" if any(seen.laid for seen in others) else "core.seen.key-of-discards"), QUIET, _INDENT
        )


def draw_cards(screen: Screen, game: Judge[Any], layout: Layout, marked: Collection[str], has_legend: bool) -> None:
    if is_plain():
        for row in layout.rows:
            screen.write(_in_words(game, row), indent=_INDENT)
    else:
        _draw_faces(screen, game, layout, marked)
        legend = _legend(game, layout) if has_legend and layout.indexed and not layout.others else ""
        if legend:
            screen.write(legend, QUIET, _INDENT)
    if layout.notes:
        screen.write(sentences([tell(note, game) for note in layout.notes]), indent=_INDENT)
    _draw_others(screen, game, layout.others, has_legend)
