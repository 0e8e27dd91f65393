"""The learner's hand and the card in question, as far apart as the width allows, or fanned out as in a real hand."""

from collections.abc import Collection
from itertools import groupby
from typing import Any, NamedTuple

from rich.cells import cell_len, set_cell_size

from engines.core.judging.judge import Judge
from engines.core.verdict import Group
from engines.text.catalogue import tell
from tutor.terminal.faces import Face, face_of, short_of
from tutor.terminal.full_screen.pieces import BOLD, CHOSEN, Line, Piece, Target, ink, padded, width_of

# Top corners, bottom corners, the edge across and the edge down.
_THIN = "┌┐└┘─│"
_HEAVY = "┏┓┗┛━┃"
_DOUBLE = "╔╗╚╝═║"
_BEFORE_THE_QUESTION = 2


class Pointing(NamedTuple):
    """Places count along the hand, and end with the card in question if that is the learner's."""

    cursor: int | None = None
    picked: Collection[int] = ()


class Spacing(NamedTuple):
    is_fanned: bool
    between_groups: int


_SPACINGS = (Spacing(False, 1), Spacing(True, 1), Spacing(True, 0))


class Drawn(NamedTuple):
    face: Face
    frame: str
    style: str
    target: Target | None


def _framed(card: Drawn, left: Drawn, has_right_edge: bool) -> list[Line]:
    """In a fan, an edge is shared. `left` is the card that it is drawn for: this one, or one picked out before it."""
    top_left, top_right, bottom_left, bottom_right, across, down = list(card.frame)
    first = (top_left, down, bottom_left) if left is card else (left.frame[1], left.frame[5], left.frame[3])
    width = cell_len("".join(text for text, _ in card.face.lines[0]))

    def line(start: str, middle: Line, end: str) -> Line:
        ending = [Piece(end, card.style, card.target)] if has_right_edge else []
        return [Piece(start, left.style, card.target), *middle, *ending]

    def edge(index: str) -> Line:
        return [Piece(index.center(width, across), card.style, card.target)]

    inside = [[ink(text, colour, card.target) for text, colour in inks] for inks in card.face.lines]
    return [
        line(first[0], edge(card.face.top), top_right),
        *(line(first[1], middle, down) for middle in inside),
        line(first[2], edge(card.face.bottom), bottom_right),
    ]


def _beside(blocks: list[list[Line]], gap: int = 0) -> list[Line]:
    height = max(map(len, blocks))
    lines: list[Line] = [[] for _ in range(height)]
    for number, block in enumerate(blocks):
        width = max(map(width_of, block))
        for line, part in zip(lines, block + [[]] * (height - len(block)), strict=True):
            line += [Piece(" " * gap * bool(number)), *padded(part, width)]
    return lines


def _group(cards: list[Drawn], tag: Piece, is_fanned: bool) -> list[Line]:
    blocks = []
    for at, card in enumerate(cards):
        shares_an_edge = is_fanned and at and card.frame == _THIN and cards[at - 1].frame != _THIN
        blocks.append(_framed(card, cards[at - 1] if shares_an_edge else card, not is_fanned or at == len(cards) - 1))
    lines = _beside(blocks)
    room = width_of(lines[0])
    text = set_cell_size(" " * ((room - cell_len(tag.text)) // 2) + tag.text, room)
    return [*lines, [tag._replace(text=text)]] if tag.text else lines


def _joined(groups: list[Group]) -> list[Group]:
    """Single cards in a row with one tag share it, since in a fan each has no room for its own."""
    joined: list[Group] = []
    for (tag, is_single), run in groupby(groups, key=lambda group: (group.tag, len(group.cards) == 1)):
        alike = list(run)
        cards = tuple(card for group in alike for card in group.cards)
        joined += [alike[0]._replace(cards=cards)] if tag and is_single else alike
    return joined


class HandView:
    def __init__(self, game: Judge[Any], groups: list[Group], indexed: bool, pointing: Pointing) -> None:
        self.game = game
        self.groups = groups
        self.indexed = indexed
        self.pointing = pointing
        self.cards = [card for group in groups for card in group.cards]

    def _drawn(self, card: str, place: int | None) -> Drawn:
        face = face_of(self.game.id, card, self.indexed)
        (cursor, picked) = self.pointing
        if place is None:
            return Drawn(face, _THIN, "", None)
        frame = _DOUBLE if place in picked else _HEAVY if place == cursor else _THIN
        style = "" if frame == _THIN else f"{BOLD} ansiblue" if place == cursor else BOLD
        return Drawn(face, frame, style, Target("card", place))

    def _question(self, card: Group, is_yours: bool) -> list[Line]:
        drawn = self._drawn(card.cards[0], len(self.cards) if is_yours else None)
        return [*_group([drawn], Piece(""), False), [Piece(tell(card.tag, self.game) if card.tag else "", BOLD)]]

    def _strips(self, spacing: Spacing, width: int) -> list[list[Line]]:
        """As many strips of cards as it takes."""
        strips: list[list[list[Line]]] = [[]]
        places = iter(range(len(self.cards)))
        for group in _joined(self.groups) if spacing.is_fanned else self.groups:
            cards = [self._drawn(card, next(places)) for card in group.cards]
            tag = Piece(tell(group.tag, self.game) if group.tag else "", BOLD if group.marked else "")
            most = max((width - 1) // (width_of(_group(cards[:1], tag, False)[0]) - spacing.is_fanned), 1)
            for start in range(0, len(cards), most):
                block = _group(cards[start : start + most], tag, spacing.is_fanned)
                used = sum(width_of(placed[0]) + spacing.between_groups for placed in strips[-1])
                if strips[-1] and used + width_of(block[0]) > width:
                    strips.append([])
                strips[-1].append(block)
        return [_beside(strip, spacing.between_groups) for strip in strips if strip]

    def _in_words(self, width: int) -> list[Line]:
        """For a hand too large to draw."""
        lines: list[Line] = [[]]
        for place, card in enumerate(self.cards):
            piece = ink(*short_of(self.game.id, card), Target("card", place))
            if place in self.pointing.picked:
                piece = piece._replace(text=f"[{piece.text}]")
            if width_of([*lines[-1], piece]) > width:
                lines.append([])
            lines[-1] += [piece._replace(style=CHOSEN) if place == self.pointing.cursor else piece, Piece(" ")]
        return lines

    def lines(self, in_question: Group | None, is_yours: bool, width: int, most_rows: int) -> list[Line]:
        question = self._question(in_question, is_yours) if in_question else [[]]
        room = width - (max(map(width_of, question)) + _BEFORE_THE_QUESTION if in_question else 0)
        strips = min((self._strips(spacing, room) for spacing in _SPACINGS), key=len)
        hand = [line for strip in strips for line in strip] or [[]]
        if len(hand) > most_rows:
            hand = self._in_words(room - 1)
        return _beside([hand, question], _BEFORE_THE_QUESTION if in_question else 0)
