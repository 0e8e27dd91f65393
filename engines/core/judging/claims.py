"""For the games in which several seats may claim one offered card."""

import re
from collections.abc import Iterable, Mapping

from engines.core.facts import Impossible, Unreadable
from engines.core.judging.fields import Field
from engines.core.parsing.seats import read_seat
from engines.core.parsing.values import Raw, fold, pairs, spoken, text_of, word
from engines.text.words import vocabulary


def claims_field(game: str, verbs: tuple[str, ...], seats: int) -> Field:
    def verb_of(claim: Raw) -> str:
        """The cards that follow a verb do not bear on priority."""
        known = vocabulary(f"{game}.verb", verbs)
        text = re.split(r"\s*(?=\d)", fold(text_of(claim)))[0]
        return known.get(text) or word(spoken(text or claim), known, "move")

    def read(raw: Raw) -> dict[int, str]:
        claims: dict[int, str] = {}
        for written, claim in pairs(raw).items():
            seat = read_seat(written, game, seats)
            if seat in claims:
                raise Unreadable("core.repeated-key", text=written)
            claims[seat] = verb_of(claim)
        return claims

    return Field("claims", "mapping", read, lambda claims: {str(seat): verb for seat, verb in claims.items()})


def strongest(claims: Mapping[int, str], order: Iterable[int], strength: Mapping[str, int]) -> int | None:
    """The seat whose claim is strongest; among equals, the earliest in `order`."""
    claimants = [seat for seat in order if claims.get(seat) in strength]
    return max(claimants, key=lambda seat: strength[claims[seat]], default=None)


def require_copies_for(claims: Iterable[str], elsewhere: int) -> None:
    """A pung needs two copies in the hand, and a kong three. `elsewhere` counts the offered card too."""
    count = elsewhere + sum({"pung": 2, "kong": 3}.get(verb, 0) for verb in claims)
    if count > 4:
        raise Impossible("core.claims-need-more", count=count).at("claims")
