"""The players on the table's screen: who they are, their scores, and in a replay their hands."""

from typing import Any

from rich.cells import cell_len

from engines.core.judging.judge import Judge
from engines.core.play.scene import Scene
from engines.text.catalogue import say, tell
from engines.text.names import Viewpoint, seat_names, viewpoint
from tutor.activities.analysis.replay_view import OpenHand
from tutor.terminal.full_screen.pieces import BOLD, Line, Piece, cropped, padded, width_of
from tutor.terminal.seat_lines import cards_line, flowed, seat_lines


def _who(view: Viewpoint, seat: int) -> Line:
    place = view.place_of(seat) if seat != view.seat and seat_names() and viewpoint() else None
    width = max(cell_len(say("core.seat", seat=number)) for number in range(1, view.players + 1))
    name = padded([Piece(say("core.seat", seat=seat), BOLD)], width)
    return [*name, Piece(f"  {say(f'core.place.{place}')}" if place else "")]


def place_lines(game: Judge[Any], scene: Scene, view: Viewpoint, totals: list[int], width: int) -> list[Line]:
    """In playing order, ending with the learner. With no `totals`, no score is shown."""
    places = sorted(scene.places, key=lambda place: (place.seat - view.seat - 1) % view.players)
    names = [_who(view, place.seat) for place in places]
    scores = [say("core.signed", number=totals[place.seat - 1]) if totals else "" for place in places]
    lines = []
    for place, name, score in zip(places, names, scores, strict=True):
        label = [*padded(name, max(map(width_of, names))), Piece(f" {score:>{max(map(len, scores)) + 1}}  ")]
        lines += seat_lines(game, label, place, width)
    if scene.loose:
        lines.append([Piece(f"{say('screen.middle')} "), *cards_line(game, scene.loose)])
    return [cropped(line, width) for line in lines]


def open_hand_lines(game: Judge[Any], hands: list[OpenHand], view: Viewpoint, width: int) -> list[Line]:
    """In playing order."""
    lines = []
    for place, cards, behind in sorted(hands, key=lambda hand: (hand.place.seat - view.seat) % view.players):
        lines += seat_lines(game, [*_who(view, place.seat), Piece("  ")], place._replace(discards=()), width)
        lines += flowed([cards_line(game, (card,)) for card in cards], width)
        parts: list[Line] = []
        for group in behind:
            parts += [[Piece(" " * bool(parts) + tell(group.tag, game), BOLD)]] if group.tag else []
            parts += [cards_line(game, (card,)) for card in group.cards]
        lines += flowed(parts, width)
    return [cropped(line, width) for line in lines]
