"""What is called at a Sichuan table. A card that is discarded or flipped is called by its name."""

from engines.core.facts import fact
from engines.core.play.calls import Call, laying
from engines.sichuan.rules.cards import COPIES
from engines.sichuan.rules.terms import Verb


def of_a_card(seat: int, card: str, is_flipped: bool) -> Call | None:
    """None where a record gives no more than the card's points."""
    if card not in COPIES:
        return None
    meaning = fact("calls.means.card" if is_flipped else "calls.means.discards", cards=(card,))
    return Call(seat, fact(f"calls.sichuan.{card}"), meaning, is_flipped)


def of_a_set(seat: int, verb: str, cards: tuple[str, ...]) -> Call:
    return laying(seat, fact(f"calls.sichuan.{verb}"), verb, () if verb == Verb.CONCEAL else cards)


def of_eating(seat: int, offered: str, own: tuple[str, ...]) -> Call:
    return Call(seat, fact("calls.sichuan.eat"), fact("calls.means.eats", cards=(offered,), own=own))


def of_a_check(seat: int) -> Call:
    return Call(seat, fact("calls.sichuan.check"), fact("calls.means.checks"))


def of_a_win(seat: int) -> Call:
    return Call(seat, fact("calls.sichuan.win"), fact("calls.means.wins"))
