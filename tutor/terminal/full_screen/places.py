"""What lies before each player, in a line or two."""

from typing import Any

from rich.cells import cell_len

from engines.core.judging.judge import Judge
from engines.core.play.scene import Place, Scene
from engines.text.catalogue import say, tell
from engines.text.names import Viewpoint, seat_names, viewpoint
from tutor.activities.analysis.replay_view import OpenHand
from tutor.terminal.faces import short_of
from tutor.terminal.full_screen.pieces import BOLD, Line, Piece, cropped, ink, padded, width_of

_INDENT = Piece("    ")


def _cards(game: Judge[Any], cards: tuple[str, ...], between: str = " ") -> Line:
    return [piece for card in cards for piece in (Piece(between), ink(*short_of(game.id, card)))][1:]


def _laid(game: Judge[Any], sets: tuple[tuple[str, ...], ...]) -> Line:
    line: Line = []
    for cards in sets:
        is_alike = len(set(cards)) == 1 and len(cards) > 2
        inside = [*_cards(game, cards[:1]), Piece(f"×{len(cards)}")] if is_alike else _cards(game, cards)
        line += [Piece("["), *inside, Piece("]")]
    return line


def _who(view: Viewpoint, seat: int) -> Line:
    place = view.place_of(seat) if seat != view.seat and seat_names() and viewpoint() else None
    width = max(cell_len(say("core.seat", seat=number)) for number in range(1, view.players + 1))
    name = padded([Piece(say("core.seat", seat=seat), BOLD)], width)
    return [*name, Piece(f"  {say(f'core.place.{place}')}" if place else "")]


def _lines_of(game: Judge[Any], label: Line, place: Place, width: int) -> list[Line]:
    marks = Piece("".join(f"{tell(mark, game)}  " for mark in place.marks))
    first = [*label, marks, *_laid(game, place.laid)]
    if not place.discards:
        return [first]
    discards = _cards(game, place.discards)
    beside = [*first, Piece("  " if place.laid else ""), *discards]
    if width_of(beside) <= width:
        return [beside]
    is_roomy = width_of([_INDENT, *discards]) <= width
    return [first, [_INDENT, *discards] if is_roomy else _cards(game, place.discards, "")]


def place_lines(game: Judge[Any], scene: Scene, view: Viewpoint, totals: list[int], width: int) -> list[Line]:
    """In playing order, ending with the learner. With no `totals`, no score is shown."""
    places = sorted(scene.places, key=lambda place: (place.seat - view.seat - 1) % view.players)
    names = [_who(view, place.seat) for place in places]
    scores = [say("core.signed", number=totals[place.seat - 1]) if totals else "" for place in places]
    lines = []
    for place, name, score in zip(places, names, scores, strict=True):
        label = [*padded(name, max(map(width_of, names))), Piece(f" {score:>{max(map(len, scores)) + 1}}  ")]
        lines += _lines_of(game, label, place, width)
    if scene.loose:
        lines.append([Piece(f"{say('screen.middle')} "), *_cards(game, scene.loose)])
    return [cropped(line, width) for line in lines]


def _flowed(parts: list[Line], width: int) -> list[Line]:
    """Indented, with no part broken."""
    lines: list[Line] = []
    for part in parts:
        if lines and width_of([*lines[-1], *part]) < width:
            lines[-1] += [Piece(" "), *part]
        else:
            lines.append([_INDENT, *part])
    return lines


def open_hand_lines(game: Judge[Any], hands: list[OpenHand], view: Viewpoint, width: int) -> list[Line]:
    """In playing order."""
    lines = []
    for place, cards, behind in sorted(hands, key=lambda hand: (hand.place.seat - view.seat) % view.players):
        lines += _lines_of(game, [*_who(view, place.seat), Piece("  ")], place._replace(discards=()), width)
        lines += _flowed([_cards(game, (card,)) for card in cards], width)
        parts: list[Line] = []
        for group in behind:
            parts += [[Piece(" " * bool(parts) + tell(group.tag, game), BOLD)]] if group.tag else []
            parts += [_cards(game, (card,)) for card in group.cards]
        lines += _flowed(parts, width)
    return [cropped(line, width) for line in lines]
