"""Telling a click from everything else that a mouse does."""

import time
from typing import NamedTuple

from prompt_toolkit.data_structures import Point
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.utils import get_cwidth

from tutor.terminal.full_screen.pieces import Line, Target
from tutor.terminal.output import narrowed

_DOUBLE_CLICK_SECONDS = 0.5
_DOUBLE_CLICK_COLUMNS = 2
# Older terminals, and Windows, do not always say which button it was.
_OTHER_BUTTONS = (MouseButton.MIDDLE, MouseButton.RIGHT)


class Picture(NamedTuple):
    """Two decisions may look alike, so `moment` tells them apart."""

    lines: list[Line]
    size: tuple[int, int]
    moment: int

    def target_at(self, point: Point) -> Target | None:
        start = 0
        for piece in self.lines[point.y] if 0 <= point.y < len(self.lines) else []:
            end = start + get_cwidth(narrowed(piece.text))
            if start <= point.x < end:
                return piece.target
            start = end
        return None


class Press(NamedTuple):
    target: Target
    picture: Picture


class Clicks:
    """A click is a left press and release on one target, which has been drawn and has not changed in between."""

    def __init__(self) -> None:
        self.drawn: Picture | None = None
        self._moment_drawn_at = 0.0
        self._press: Press | None = None
        self._last_call: Point | None = None

    def note_drawn(self, picture: Picture) -> None:
        if not self.drawn or self.drawn.moment != picture.moment:
            self._moment_drawn_at = time.monotonic()
        self.drawn = picture

    def move_to(self, point: Point) -> None:
        if self._press and self._press.picture.target_at(point) != self._press.target:
            self._press = None

    def button(self, event: MouseEvent, picture: Picture) -> Target | None:
        """What is clicked, if this event ends a click. `picture` is what would be drawn now."""
        press = self._press
        self._press = None
        target = picture.target_at(event.position)
        if target is None or event.button in _OTHER_BUTTONS:
            return None
        if event.event_type is MouseEventType.MOUSE_DOWN:
            if self._is_drawn(picture, event.position) and not self._doubles_a_call(event.position):
                self._press = Press(target, picture)
            return None
        if event.event_type is not MouseEventType.MOUSE_UP or press != Press(target, picture):
            return None
        self._last_call = event.position if target.sort == "call" else None
        return target

    def _is_drawn(self, picture: Picture, point: Point) -> bool:
        if not self.drawn or (self.drawn.size, self.drawn.moment) != (picture.size, picture.moment):
            return False
        return self.drawn.target_at(point) == picture.target_at(point)

    def _doubles_a_call(self, point: Point) -> bool:
        """Timed from the drawing and not from the first click, since the second waits unread while the bots think."""
        last = self._last_call
        if last is None or abs(last.y - point.y) > 1 or abs(last.x - point.x) > _DOUBLE_CLICK_COLUMNS:
            return False
        return time.monotonic() - self._moment_drawn_at < _DOUBLE_CLICK_SECONDS
