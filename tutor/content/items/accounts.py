"""An evening's score in words and as JSON. Call these with its players seated."""

from decimal import MAX_PREC, Decimal, localcontext
from typing import Any

from engines.core.facts import fact
from engines.core.scoring.tally import Settled
from engines.core.scoring.transfers import Transfer, fewest_transfers
from engines.text.catalogue import say, sentences, tell, words_for
from tutor.content.items.evenings import Evening


def money(evening: Evening, stakes: int) -> str | None:
    """Exact, with as many places as the stake was written with."""
    if evening.stake is None:
        return None
    with localcontext(prec=MAX_PREC):
        return f"{Decimal(evening.stake) * stakes:f}"


def transfers(evening: Evening) -> list[Transfer]:
    return fewest_transfers(evening.totals) if evening.game.tally.is_for_stakes else []


def by_seat(evening: Evening, amounts: list[int]) -> str:
    key = "core.table.change" if evening.game.tally.is_for_stakes else "core.score.wins"
    return words_for([fact(key, seat=seat, number=amount) for seat, amount in enumerate(amounts, 1)])


def working(evening: Evening, at: int) -> str:
    settled: Settled = evening.settled[at]
    entry = evening.entries[at]
    told = [say("app.score.by-hand")] if "pay" in entry else []
    told += [tell(reason, evening.game) for reason in settled.working]
    if isinstance(entry.get("note"), str):
        told.append(say("app.score.note", text=entry["note"]))
    return sentences(told)


def totals_line(evening: Evening) -> str:
    next_up = say(f"{evening.game.id}.score.next", seat=evening.dealer) if evening.game.tally.is_for_stakes else ""
    return sentences([say("app.score.totals", totals=by_seat(evening, evening.totals)), next_up])


def settling_up(evening: Evening) -> list[str]:
    key = "app.score.pays-money" if evening.stake else "app.score.pays"
    lines = [
        say(key, seat=payer, receiver=receiver, stakes=stakes, money=money(evening, stakes))
        for payer, receiver, stakes in transfers(evening)
    ]
    if not lines and evening.game.tally.is_for_stakes:
        return [say("app.score.even")]
    return lines


def _transfer_json(evening: Evening, transfer: Transfer) -> dict[str, Any]:
    payer, receiver, stakes = transfer
    data: dict[str, Any] = {"from": evening.names[payer - 1], "to": evening.names[receiver - 1], "stakes": stakes}
    if evening.stake:
        data["money"] = money(evening, stakes)
    return data


def evening_json(evening: Evening) -> dict[str, Any]:
    return {
        "game": evening.game.id,
        "hands": len(evening.entries),
        "totals": dict(zip(evening.names, evening.totals, strict=True)),
        "dealer": evening.names[evening.dealer - 1] if evening.game.tally.is_for_stakes else None,
        "transfers": [_transfer_json(evening, transfer) for transfer in transfers(evening)],
        "explanation": sentences([totals_line(evening), *settling_up(evening)]),
    }
