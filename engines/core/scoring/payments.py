"""The money that a line says was paid by hand."""

from collections import Counter
from decimal import Decimal

from engines.core.facts import Unreadable
from engines.core.parsing.phrases import Phrase
from engines.core.parsing.values import Raw
from engines.core.scoring.account import EACH, Account, Senseless


def _stakes(phrase: Phrase, stake: str | None) -> int:
    """An amount with a unit of money is turned into stakes."""
    amount = Decimal(phrase.get("amount")) * (-1 if phrase.get("is-lost") else 1)
    stakes = amount / Decimal(stake) if stake and phrase.get("unit") == "money" else amount
    if stakes != stakes.to_integral_value():
        raise Unreadable("said.not-whole-stakes", amount=phrase.get("amount"))
    return int(stakes)


def _listed(account: Account) -> Counter[str]:
    """As in "pay Ann -3 Bo 3". Without the first word, only signs show that the numbers are money."""
    amounts = [phrase for phrase in account.amounts if phrase.act == "amount"]
    is_announced = len(amounts) < len(account.amounts)
    if amounts and not is_announced and not any(_stakes(phrase, None) < 0 for phrase in amounts):
        raise Senseless
    pay = Counter({phrase.get("who"): _stakes(phrase, None) for phrase in amounts})
    if len(pay) < len(amounts) or (account.amounts and len(pay) < 2 and not account.payments):
        raise Unreadable("said.pay-how")
    return pay


def paid(account: Account, stake: str | None) -> dict[str, Raw]:
    pay = _listed(account)
    for payer, receiver, phrase in account.payments:
        stakes = _stakes(phrase, stake)
        named = {account.named(payer), account.named(receiver)}
        if stakes <= 0 or len(named) < 2:
            raise Unreadable("said.pay-how")
        others = [name for name in account.names if name not in named]
        for giver in others if payer == EACH else [account.named(payer)]:
            for taker in others if receiver == EACH else [account.named(receiver)]:
                pay[giver] -= stakes
                pay[taker] += stakes
    return {name: str(stakes) for name, stakes in pay.items()}
