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
    told += [tell(each, evening.game) for each in settled.working]
    return sentences([*told, say("app.score.note", text=entry["note"]) if isinstance(entry.get("note"), str) else ""])


def totals_line(evening: Evening) -> str:
    next_up = say(f"{evening.game.id}.score.next", seat=evening.dealer) if evening.game.tally.is_for_stakes else ""
    return sentences([say("app.score.totals", totals=by_seat(evening, evening.totals)), next_up])


def settling_up(evening: Evening) -> list[str]:
    lines = [
        say(
            "app.score.pays-money" if evening.stake else "app.score.pays",
            seat=payer, receiver=receiver, stakes=stakes, money=money(evening, stakes),
        )
        for payer, receiver, stakes in transfers(evening)
    ]  # fmt: skip
    return lines or ([say("app.score.even")] if evening.game.tally.is_for_stakes else [])


def evening_json(evening: Evening) -> dict[str, Any]:
    names = dict(enumerate(evening.names, 1))
    return {
        "game": evening.game.id,
        "hands": len(evening.entries),
        "totals": dict(zip(evening.names, evening.totals, strict=True)),
        "dealer": names[evening.dealer] if evening.game.tally.is_for_stakes else None,
        "transfers": [
            {"from": names[payer], "to": names[receiver], "stakes": stakes}
            | ({"money": money(evening, stakes)} if evening.stake else {})
            for payer, receiver, stakes in transfers(evening)
        ],
        "explanation": sentences([totals_line(evening), *settling_up(evening)]),
    }
