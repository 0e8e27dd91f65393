"""An evening's score in words and as JSON."""

from collections.abc import Mapping
from decimal import MAX_PREC, Decimal, localcontext
from typing import Any

from engines.core.facts import fact
from engines.core.scoring.seats import is_between_hands
from engines.core.scoring.transfers import Transfer, fewest_transfers
from engines.text.catalogue import say, sentences, tell, words_for
from engines.text.names import seated
from tutor.content.items.evenings import Evening


def money(evening: Evening, stakes: int) -> str | None:
    """Exact, with as many places as the stake was written with."""
    if evening.stake is None:
        return None
    with localcontext(prec=MAX_PREC):
        return f"{Decimal(evening.stake) * stakes:f}"


def transfers(evening: Evening) -> list[Transfer]:
    return fewest_transfers(evening.totals) if evening.game.tally.is_for_stakes else []


def by_name(evening: Evening, amounts: Mapping[str, int]) -> str:
    key = "evening.change" if evening.game.tally.is_for_stakes else "core.score.wins"
    with seated(tuple(amounts)):
        return words_for([fact(key, seat=seat, number=amount) for seat, amount in enumerate(amounts.values(), 1)])


def working(evening: Evening, at: int) -> str:
    entry = evening.entries[at]
    seats = evening.seats[at]
    told = []
    with seated(seats.names):
        if "seats" in entry:
            told.append(say("evening.seats", names=seats.names))
        if "dealer" in entry:
            key = f"{evening.game.id}.score.next" if evening.game.tally.is_for_stakes else "evening.dealer"
            told.append(say(key, seat=seats.dealer))
        if "pay" in entry:
            told.append(say("app.score.by-hand"))
        told += [tell(reason, evening.game) for reason in evening.settled[at].working]
    if isinstance(entry.get("note"), str):
        told.append(say("app.score.note", text=entry["note"]))
    return sentences(told)


def totals_line(evening: Evening) -> str:
    totals = dict(zip(evening.everyone, evening.totals, strict=True))
    told = [say("app.score.totals", totals=by_name(evening, totals))]
    if evening.game.tally.is_for_stakes:
        with seated(evening.seats_now.names):
            told.append(say(f"{evening.game.id}.score.next", seat=evening.seats_now.dealer))
    return sentences(told)


def settling_up(evening: Evening) -> list[str]:
    key = "evening.pays-money" if evening.stake else "app.score.pays"
    with seated(evening.everyone):
        lines = [
            say(key, seat=payer, receiver=receiver, stakes=stakes, money=money(evening, stakes))
            for payer, receiver, stakes in transfers(evening)
        ]
    if not lines and evening.game.tally.is_for_stakes:
        return [say("app.score.even")]
    return lines


def _transfer_json(evening: Evening, transfer: Transfer) -> dict[str, Any]:
    payer, receiver, stakes = transfer
    names = evening.everyone
    data: dict[str, Any] = {"from": names[payer - 1], "to": names[receiver - 1], "stakes": stakes}
    if evening.stake:
        data["money"] = money(evening, stakes)
    return data


def evening_json(evening: Evening) -> dict[str, Any]:
    return {
        "game": evening.game.id,
        "hands": sum(not is_between_hands(entry) or "pay" in entry for entry in evening.entries),
        "totals": dict(zip(evening.everyone, evening.totals, strict=True)),
        "dealer": evening.seats_now.dealers_name if evening.game.tally.is_for_stakes else None,
        "transfers": [_transfer_json(evening, transfer) for transfer in transfers(evening)],
        "explanation": sentences([totals_line(evening), *settling_up(evening)]),
    }
