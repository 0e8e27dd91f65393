"""The edits to an evening's file that a whole reading comes to."""

from functools import partial

from engines.core.facts import Impossible
from engines.core.scoring.seats import SEAT_KEYS, Seats, is_between_hands, renamed
from engines.core.scoring.tally import Entry, Tally, without
from tutor.activities.evening.retelling import two_names
from tutor.content.saving.evening_file import Edit
from tutor.content.saving.evening_text import Change, EveningText, Renaming

_RESULTS = {"winner", "foul", "false-win"}


def _renamings(said: Entry) -> list[Edit]:
    return [lambda now: Renaming.of(now.evening, *two_names(said, "rename"))] if "rename" in said else []


def _reseated(entry: Entry, seats: Seats, said: Entry) -> Entry:
    """Whoever takes a seat in the middle of a hand takes over its part in it."""
    leaving, coming = two_names(said, "swap")
    names = seats.after_swap(leaving, coming)
    if leaving and coming and leaving not in names:
        entry = renamed(entry, leaving, coming, seats.names)
    return {**entry, "seats": list(names)}


def _into_the_hand_in_play(said: Entry, now: EveningText) -> Change:
    at = now.evening.hand_in_play
    so_far = now.hand(at)
    entry = so_far.entry if so_far else {}
    if "swap" in said:
        return now.putting(at, _reseated(entry, now.evening.seats_at(at), said))
    return now.putting(at, now.evening.game.tally.joined(entry, said))


def _after_the_last(entry: Entry, now: EveningText) -> Change:
    return now.putting(len(now.hands), entry)


def entering(said: Entry) -> list[Edit]:
    """Money with no result is an entry of its own, so that the hand in play goes on."""
    of_the_hand = without(said, "swap", "rename")
    edits: list[Edit] = []
    if "pay" in said and not said.keys() & _RESULTS:
        of_the_hand = without(of_the_hand, "pay")
        edits.append(partial(_after_the_last, {"pay": said["pay"]}))
    if of_the_hand:
        edits.append(partial(_into_the_hand_in_play, of_the_hand))
    if "swap" in said:
        edits.append(partial(_into_the_hand_in_play, {"swap": said["swap"]}))
    return edits + _renamings(said)


def _corrected(tally: Tally, recorded: Entry, said: Entry) -> Entry:
    """Kongs are added to those that it has. Money alone takes the place of the result's money, not of the result."""
    lasting = {*tally.side_keys, *SEAT_KEYS, "note"}
    if said.keys() & _RESULTS:
        recorded = {key: value for key, value in recorded.items() if key in lasting}
    elif "pay" in said:
        recorded = {key: value for key, value in recorded.items() if key in lasting | _RESULTS}
    return tally.joined(recorded, said)


def correcting(before: EveningText, at: int, said: Entry) -> list[Edit]:
    """It is made to the hand as it was seen, and so fails if that has been changed from elsewhere."""
    evening = before.evening
    recorded = evening.entries[at]
    of_the_hand = without(said, "swap", "rename")
    if not said.keys() & _RESULTS:
        if evening.is_unfinished(at) and at == evening.hand_in_play:
            return entering(said)
        if is_between_hands(recorded) and said.keys() & set(evening.game.tally.side_keys):
            raise Impossible("evening.not-a-hand", number=evening.numbers[at])
    entry = _corrected(evening.game.tally, recorded, of_the_hand)
    if "swap" in said:
        entry = _reseated(entry, evening.seats_at(at), said)
    edits: list[Edit] = [lambda now: before.putting(at, entry)] if of_the_hand or "swap" in said else []
    return edits + _renamings(said)
