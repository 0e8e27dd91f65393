"""The score of a real hand of Sichuan long cards."""

from engines.core.facts import Impossible, Problem, fact, needs, not_both
from engines.core.parsing.seats import after
from engines.core.parsing.values import Raw, number, text_of, yes_no
from engines.core.scoring.tally import Company, Entry, Settled, Tally, added, outcome, paid_by_hand
from engines.sichuan.rules import judges
from engines.sichuan.rules.house import House
from engines.sichuan.rules.position import FULL_HAND, MOST_PLAYERS, Position, read_sets


def _sets_laid(raw: Raw) -> int:
    """Their number, or the sets themselves."""
    try:
        return number(raw, 0, FULL_HAND // 2) if text_of(raw).strip().isdigit() else len(read_sets(raw))
    except Problem as problem:
        raise problem.at("sets") from None


def _earns_the_bonus(company: Company, entry: Entry) -> bool:
    """`bonus` is yes, no, or the seventh player's name."""
    try:
        seat = MOST_PLAYERS if yes_no(entry.get("bonus", "no")) else None
    except Problem:
        seat = company.seat(entry, "bonus")
    if seat and not seat == company.players == MOST_PLAYERS:
        raise Impossible("sichuan.score.only-the-seventh").at("bonus")
    return bool(seat)


class SichuanTally(Tally):
    keys = ("winner", "sets", "foul", "bonus", "pay", "note")
    side_keys = ("bonus",)
    is_for_stakes = True

    def _settle(self, company: Company, entry: Entry) -> Settled:
        house = company.house
        winner = company.seat(entry, "winner")
        offender = company.seat(entry, "foul")
        assert isinstance(house, House)
        if winner and offender:
            raise not_both("winner", "foul").at("foul")
        payments = [paid_by_hand(company, entry)]
        working = []
        if offender:
            payments.append(company.each_pays(offender, -house.foul_pay))
            working.append(fact("sichuan.score.foul", seat=offender, stakes=house.foul_pay))
        elif "winner" in entry:
            working.append(outcome(winner))
        if winner and "pay" not in entry:
            if house.set_pay and "sets" not in entry:
                raise needs("sets")
            paid = judges.win_pay(Position(house, sets=((),) * _sets_laid(entry.get("sets", "0"))))
            payments.append(company.each_pays(winner, paid.answer))
            working += paid.reasons
        if _earns_the_bonus(company, entry):
            payments.append(company.each_pays(MOST_PLAYERS, 1))
            working.append(fact("sichuan.score.bonus", seat=MOST_PLAYERS))
        cutter = after(winner, company.players) if winner else company.dealer
        return Settled(added(company.players, payments), tuple(working), cutter)

    def lacking(self, company: Company, entry: Entry) -> str | None:
        assert isinstance(company.house, House)
        return "sets" if company.house.set_pay and company.seat(entry, "winner") and "sets" not in entry else None
