"""Playing a match through, hand by hand, on the full screen or in lines."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from engines.core.play.state import Setup
from engines.core.play.table import Table
from engines.text.catalogue import names_by_place, say, sentences, tell
from engines.text.names import Viewpoint, seated, seen_from
from tutor.activities.commands import command_in
from tutor.activities.games.analysis import Findings
from tutor.activities.games.coach import Coach
from tutor.activities.games.playing import Playing
from tutor.activities.questions.question import agrees
from tutor.activities.views.endings import show_result
from tutor.activities.views.verdicts import show_reasons
from tutor.terminal.full_screen.hand_screen import FullScreen, Pace
from tutor.terminal.full_screen.overlay import Page
from tutor.terminal.output import is_plain
from tutor.terminal.prompt import Quit
from tutor.terminal.screen import Screen


def has_full_screen() -> bool:
    is_terminal = bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
    return is_terminal and not is_plain() and os.environ.get("TERM") not in ("dumb", "unknown")


class MatchPlay:
    """With a `pace`, hands are played on the full screen. `deal` makes a table of each new hand's usual setup."""

    def __init__(
        self, playing: Playing, pace: Pace | None, deal: Callable[[Setup], Table[Any]], greeting: str = ""
    ) -> None:
        self.playing = playing
        self.pace = pace
        self.deal = deal
        self.greeting = greeting
        self.match = playing.match
        self.learner = playing.learner
        self.seat = playing.runner.seat
        self.findings: Findings | None = None

    @contextmanager
    def as_the_learner_sees_it(self) -> Iterator[None]:
        """On the full screen the others have names, unless the language calls them by their places."""
        table = self.playing.table
        names = self.playing.table.setup.names
        is_personal = self.seat and (self.pace or (names_by_place() and not names))
        if self.seat and self.pace and not names and not names_by_place():
            usual = ["", *say("app.screen.names").split()]
            names = tuple(usual[(seat - self.seat) % table.players] for seat in range(1, table.players + 1))
        with seated(names), seen_from(Viewpoint(self.seat, table.players) if self.seat and is_personal else None):
            yield

    def run(self) -> None:
        """Returns with the last hand's result on the screen. Raises `Quit`."""
        try:
            while True:
                self._play_hand()
                if self.match.is_over:
                    return
                self.match.go_on_to(self.deal(self.match.next_setup()))
        finally:
            self.playing.keeper.save()

    def _play_hand(self) -> None:
        self.findings = None
        parting = ""
        was_over = self.match.hand_is_over
        if self.pace and not was_over:
            full_screen = FullScreen(self.playing, self.pace, self.greeting, self._closing_page)
            full_screen.run()
            self.greeting = ""
            parting = full_screen.parting
        else:
            Coach(self.playing).run()
            self._conclude(is_new=not was_over)
        screen = self.learner.screen
        pause = self.learner.screen.pause
        # After the full screen the result has been read already, and is printed only to stay in the scrollback.
        screen.pause = None if self.pace else pause
        self._show_result(screen)
        screen.pause, screen.unread = pause, 0 if self.pace else screen.unread
        if not self.match.is_over and not was_over:
            self._between_hands(parting)

    def _conclude(self, is_new: bool = True) -> None:
        self.playing.keeper.is_begun |= is_new
        self.playing.keeper.save()
        table = self.playing.table
        if self.seat and is_new:
            self.learner.store.games.keep_hand(table.game.id, table.winner == self.seat)
        if self.seat and not self.playing.is_exam:
            self.findings = Findings.of(self.learner, table, self.seat)

    def _show_result(self, screen: Screen) -> None:
        show_result(screen, self.match)
        if self.match.is_forfeited:
            foul = self.playing.fouls[-1]
            show_reasons(screen, foul.game, foul.verdict.reasons, foul.position.house)

    def _closing_page(self) -> Page:
        self._conclude()
        count = len(self.findings.shown) if self.findings and not self.match.is_over else 0
        return Page(self._show_closing, label=say("app.screen.analyse", count=count) if count else None)

    def _show_closing(self, screen: Screen) -> None:
        table = self.playing.table
        self._show_result(screen)
        if table.finished:
            last = [told for event in table.events[table.closing_from :] if (told := event.seen_by(self.seat))]
            # The ending has just shown the winning hand, or the last challenge.
            news = [told for told in last if told.key != "core.table.wins-with" and told not in table.ending().facts]
            screen.write(sentences([tell(told, table.game) for told in news]))

    def _between_hands(self, parting: str) -> None:
        command, _ = command_in(parting, ("quit", "analyse"))
        if command == "quit":
            raise Quit
        if self.findings and not self.pace:
            self.findings.offer()
        elif self.findings and self.findings.shown and command == "analyse":
            self.findings.go_over()
            if not agrees(self.learner, say("app.lesson.go-on")):
                raise Quit
        self.learner.screen.gap()
