"""The order in which a player keeps their own cards. They may sort and move them at any level of aids."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

from engines.core.exercises.aids import Aids, hand_with, layout_with
from engines.core.facts import Ambiguous, Unreadable
from engines.core.judging.judge import Judge
from engines.core.parsing.values import any_of, fold, number
from engines.core.verdict import Group, Layout
from engines.text.words import markers, synonyms

COMMANDS = ("sort", "move")
_PLACE = "#"


def moving(place: int, to: int) -> str:
    """What follows `move` to take the card at one place to another. These places count from 0."""
    return f"{_PLACE}{place + 1} {to + 1}"


def _what_and_where(typed: str) -> tuple[str, str]:
    to = any_of(synonyms("place", "to"))
    ends = any_of(synonyms("place", "first") + synonyms("place", "last"))
    nth = any_of(synonyms("place", "nth"))
    units = any_of(markers("copies"))
    found = re.fullmatch(rf"(.+?)(?:\s*(?:{to})\s*|\s+)(?:{nth})?({ends}|\d+)(?:{units})?", fold(typed))
    if not found:
        raise Unreadable("screen.order.how")
    return found[1], found[2]


class HandOrder:
    """For one hand of a game. `sort` and `move` act on the cards that were last arranged.

    Aids keep a hand sorted until a card is moved, and again after `sort`. Otherwise a new card comes in at the end.
    """

    def __init__(self, game: Judge[Any], aids: Aids, deal: str) -> None:
        self.game = game
        self.aids = aids
        self.deal = deal
        self._cards: list[str] = []
        self._is_kept = False
        self._leaving: Collection[int] = ()

    def arranged(self, groups: list[Group]) -> list[Group]:
        """`groups` are the hand as the game lays it out."""
        aided = hand_with(self.aids, self.game, groups, self.deal)
        cards = [card for group in aided for card in group.cards]
        if not self._is_kept:
            self._cards = cards
            self._is_kept = self.aids is Aids.NONE and bool(cards)
            return aided
        self._follow(cards)
        return [Group(tuple(self._cards))] if cards else aided

    def laid_out(self, layout: Layout) -> Layout:
        """The layout for the aids, with the player's own hand in its order."""
        aided = layout_with(self.aids, self.game, layout, self.deal)
        rows = [row._replace(groups=self.arranged(row.groups)) if row.is_own_hand else row for row in layout.rows]
        return aided._replace(rows=rows)

    def played_from(self, places: Collection[int]) -> None:
        """Of several cards alike, those that were pointed at are the ones to leave."""
        self._leaving = places

    def _follow(self, cards: list[str]) -> None:
        gone = Counter(self._cards) - Counter(cards)
        come = Counter(cards) - Counter(self._cards)
        places = list(range(len(self._cards)))
        for place in sorted(places, key=lambda place: (place not in self._leaving, -place)):
            if gone[self._cards[place]]:
                gone[self._cards[place]] -= 1
                places.remove(place)
        if len(places) < len(self._cards):
            self._leaving = ()
        self._cards = [*(self._cards[place] for place in places), *come.elements()]

    def obey(self, command: str, rest: str) -> None:
        """One of `COMMANDS`, with what was typed after it. Raises `Problem`, and then moves nothing."""
        if command == "move":
            self.move(rest)
        elif rest:
            raise Unreadable("screen.order.how")
        else:
            self.sort()

    def sort(self) -> None:
        self._cards = list(self.game.in_order(self._cards))
        self._is_kept = self.aids is Aids.NONE
        self._leaving = ()

    def move(self, typed: str) -> None:
        """Cards, or #N for the card at place N, and then the place where they are to start. Raises `Problem`."""
        what, where = _what_and_where(typed)
        places = self._places_of(what)
        staying = [card for place, card in enumerate(self._cards) if place not in places]
        if where in synonyms("place", "first"):
            to = 0
        elif where in synonyms("place", "last"):
            to = len(staying)
        else:
            to = self._place(where)
        self._cards = [*staying[:to], *(self._cards[place] for place in places), *staying[to:]]
        self._is_kept = True
        self._leaving = ()

    def _place(self, typed: str) -> int:
        return number(typed, 1, len(self._cards)) - 1

    def _places_of(self, typed: str) -> list[int]:
        """Of several cards alike, the last goes, since it is the newest."""
        if typed.startswith(_PLACE):
            return [self._place(typed.removeprefix(_PLACE))]
        places: list[int] = []
        for named in self.game.read_cards(typed):
            left = {card: place for place, card in enumerate(self._cards) if place not in places}
            fitting = [card for card in left if self.game.same_card(named, card)]
            if not fitting:
                raise Unreadable("screen.order.not-held", cards=(named,))
            if len(fitting) > 1:
                raise Ambiguous("screen.order.which", cards=tuple(fitting))
            places.append(left[fitting[0]])
        if not places:
            raise Unreadable("screen.order.how")
        return places
