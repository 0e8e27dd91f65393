"""A replay on the full screen: it draws the activity's views, and turns keys into its actions."""

import asyncio
from typing import Any

from engines.core.exercises.aids import Aids
from engines.text.catalogue import say, sentences, tell
from engines.text.voice import speaking
from tutor.activities.activity import Activity, Quit, View
from tutor.activities.analysis.replay_view import Do, Go, Page, ReplayView
from tutor.activities.games.selection import Selection
from tutor.activities.views.elements import Element
from tutor.terminal.full_screen.frame import Frame, NewsLine, frame_lines
from tutor.terminal.full_screen.hand import HandView, Pointing
from tutor.terminal.full_screen.overlay import printed
from tutor.terminal.full_screen.pieces import BOLD, Line, Piece, Target, cropped, paragraph, spread
from tutor.terminal.full_screen.places import open_hand_lines
from tutor.terminal.full_screen.pointer import Pointer
from tutor.terminal.full_screen.window import TableWindow

_LETTERS: dict[str, Go | Page | Do] = {
    "n": Go.NEXT_MISTAKE, "b": Go.LAST_MISTAKE, "o": Page.OPTIONS, "a": Page.ALL_OPTIONS, "h": Page.HANDS,
    "t": Do.TRY, "p": Do.PLAY_ON, "s": Do.KEEP, "q": Do.LEAVE,
}  # fmt: skip
_MOVES = {
    "right": Go.FORWARD, "left": Go.BACK, "down": Go.NEXT_DECISION, "up": Go.LAST_DECISION, "home": Go.START,
    "end": Go.END, "tab": Go.NEXT_MISTAKE, "s-tab": Go.LAST_MISTAKE,
}  # fmt: skip
_POINTING = {"left": -1, "right": 1, "up": -1, "down": 1, "s-tab": -1, "tab": 1}
_ROWS_A_NOTCH = 3
# Under a page, a hand that takes more rows than one strip of cards is put in words.
_HAND_ROWS = 8


def can_show(view: View) -> bool:
    return isinstance(view, ReplayView)


def _places_of(chosen: tuple[str, ...], cards: list[str]) -> set[int]:
    """From the right, where the card that was just drawn lies."""
    places: set[int] = set()
    for card in chosen:
        places.update([at for at, held in enumerate(cards) if held == card and at not in places][-1:])
    return places


class ReplayScreen:
    def __init__(self, activity: Activity[Any]) -> None:
        self.activity = activity
        self.moment = 0
        self.window = TableWindow(self, ticks=False)
        self.window.take_keys(_MOVES, when=lambda: not self.view.is_trying)
        letters = [*_LETTERS, *map(str.upper, _LETTERS)]
        self.window.take_keys(letters, when=lambda: not self.view.is_trying and not self.window.typed.text)
        self._afterwards: list[Element] = []
        self._follow_the_activity()

    def run(self) -> list[Element]:
        """Until the activity leaves the replay. Returns what happened then. Raises `Quit`."""
        self.window.run(lambda: asyncio.sleep(0))
        return self._afterwards

    def _follow_the_activity(self) -> None:
        view = self.activity.view()
        assert isinstance(view, ReplayView)
        self.view = view
        self.notice = view.notice
        self.pointer = Pointer(view.scene.cards_in_hand if view.is_trying else [], view.calls)
        self.moment += 1
        self._top = 0
        self._last_top = 0

    def _submit(self, action: Go | Page | Do | Selection) -> None:
        # Keys may still arrive while the window closes.
        if self.activity.view() is not self.view:
            return
        self.window.typed.reset()
        self._afterwards = self.activity.submit(action)
        if isinstance(self.activity.view(), ReplayView):
            self._follow_the_activity()
        else:
            self.window.close()

    def lines(self, width: int, height: int) -> list[Line]:
        with speaking(self.view.voice):
            return self._table(width, height) if self.view.page is Page.TABLE else self._page(width, height)

    def _pointing(self) -> Pointing:
        view = self.view
        if view.is_trying:
            return self.pointer.pointing
        return Pointing(picked=_places_of(view.chosen, view.scene.cards_in_hand))

    def _table(self, width: int, height: int) -> list[Line]:
        view = self.view
        news = [NewsLine(tell(item.told, view.game), item.is_fresh) for item in view.news[-2 * height :]]
        frame = Frame(
            view.game, view.scene, view.viewpoint, Aids.ALL, view.title, view.totals, news,
            Piece(self.notice or view.remark, "ansiblue"), self._pointing(), view.calls, self.pointer.call,
        )  # fmt: skip
        return frame_lines(frame, width, height)

    def _page_text(self, width: int) -> list[Line]:
        view = self.view
        if view.page is not Page.HANDS:
            return printed(view.text, width)
        fresh = sentences([tell(item.told, view.game) for item in view.news if item.is_fresh])
        hands = open_hand_lines(view.game, view.hands, view.viewpoint, width)
        return [*hands, *paragraph(fresh, width, BOLD), *paragraph(view.remark, width, "ansiblue")]

    def _page(self, width: int, height: int) -> list[Line]:
        view = self.view
        scene = view.scene
        heading = spread([Piece(view.title, BOLD)], [Piece(tell(scene.status, view.game), BOLD)], width)
        bottom = paragraph(self.notice, width, "ansiblue")
        if view.page is not Page.HELP:
            hand = HandView(view.game, scene.hand, True, self._pointing())
            bottom += hand.lines(scene.in_question, scene.is_yours, width, _HAND_ROWS)
            bottom += paragraph(sentences([tell(note, view.game) for note in scene.notes]), width)
        text = self._in_sight(self._page_text(width), max(height - 1 - len(bottom), 2))
        return [cropped(line, width) for line in [heading, *text, *bottom][:height]]

    def _in_sight(self, text: list[Line], rows: int) -> list[Line]:
        if len(text) <= rows:
            self._last_top = 0
            return [*text, *[[]] * (rows - len(text))]
        self._last_top = len(text) - rows + 1
        self._top = max(min(self._top, self._last_top), 0)
        more = say("replay.more" if self._top < self._last_top else "replay.no-more")
        return [*text[self._top : self._top + rows - 1], [Piece(more, BOLD)]]

    def label(self) -> str:
        return self.view.label

    def keys(self) -> str:
        if self.view.is_trying:
            return say("replay.keys.trying")
        if self.window.typed.text:
            return say("replay.keys.typing")
        return say("replay.keys.options" if self.view.page is Page.OPTIONS else "replay.keys.browsing")

    def press(self, key: str) -> None:
        if key in ("c-c", "c-d"):
            self.window.close(Quit())
        elif key == "escape" and self.window.typed.text:
            self.window.typed.reset()
        elif key == "escape":
            self._submit(Do.ESCAPE)
        elif key == "?":
            self._submit(Page.HELP)
        elif self.view.is_trying:
            self._point(key)
        elif key in (" ", "pagedown", "pageup"):
            self._turn_the_page(key)
        elif key in _MOVES:
            self._submit(_MOVES[key])
        elif key.lower() in _LETTERS:
            self._submit(_LETTERS[key.lower()])

    def _point(self, key: str) -> None:
        if key == " ":
            self.pointer.pick(self.pointer.cursor)
        elif key in ("left", "right"):
            self.pointer.along_the_hand(_POINTING[key])
        elif key in _POINTING:
            self.pointer.along_the_calls(_POINTING[key])

    def _turn_the_page(self, key: str) -> None:
        """Space goes round to the top again, and where there is nothing to scroll it steps on."""
        rows = max(self.window.size[1] - _HAND_ROWS - 4, 1)
        if key != " ":
            self._top += rows if key == "pagedown" else -rows
        elif self._last_top:
            self._top = 0 if self._top >= self._last_top else self._top + rows
        else:
            self._submit(Go.FORWARD)

    def enter(self, typed: str) -> None:
        self._submit(self.pointer.selection(typed))

    def click(self, target: Target) -> None:
        if target.sort == "card":
            self.pointer.pick(target.place)
        else:
            self.pointer.call = target.place
            self.enter("")

    def scroll(self, step: int) -> None:
        if self._last_top:
            self._top += step * _ROWS_A_NOTCH
        elif not self.view.is_trying:
            self._submit(Go.FORWARD if step > 0 else Go.BACK)

    def refuse_paste(self, lines: int) -> None:
        self.notice = say("screen.several-lines", count=lines)
