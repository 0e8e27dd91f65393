"""The score of a real hand of Sichuan long cards."""

from engines.core.facts import Impossible, Problem, fact, needs, not_both
from engines.core.parsing.seats import after
from engines.core.parsing.values import Raw, number, text_of, yes_no
from engines.core.scoring.tally import Entry, Seating, Settled, Tally, added, false_win, outcome, paid_by_hand
from engines.sichuan.play.hearing import SichuanEar
from engines.sichuan.rules import judges
from engines.sichuan.rules.house import House
from engines.sichuan.rules.position import FULL_HAND, MOST_PLAYERS, Position, read_sets


def _sets_laid(raw: Raw) -> int:
    """Their number, or the sets themselves."""
    try:
        return number(raw, 0, FULL_HAND // 2) if text_of(raw).strip().isdigit() else len(read_sets(raw))
    except Problem as problem:
        raise problem.at("sets") from None


def _earns_the_bonus(seating: Seating, entry: Entry) -> bool:
    """`bonus` is yes, no, or the seventh player's name."""
    try:
        seat = MOST_PLAYERS if yes_no(entry.get("bonus", "no")) else None
    except Problem:
        seat = seating.seat(entry, "bonus")
    if seat and not seat == seating.players == MOST_PLAYERS:
        raise Impossible("sichuan.score.only-the-seventh").at("bonus")
    return bool(seat)


class SichuanTally(Tally):
    keys = ("winner", "sets", "foul", "bonus", "false-win", "pay", "note")
    side_keys = ("bonus",)
    is_for_stakes = True
    ear = SichuanEar()

    def _settle(self, seating: Seating, entry: Entry) -> Settled:
        house = seating.house
        winner = seating.seat(entry, "winner")
        offender = seating.seat(entry, "foul")
        assert isinstance(house, House)
        if winner and offender:
            raise not_both("winner", "foul").at("foul")
        payments = [paid_by_hand(seating, entry)]
        working = false_win(seating, entry)
        if offender:
            payments.append(seating.each_pays(offender, -house.foul_pay))
            working.append(fact("sichuan.score.foul", seat=offender, stakes=house.foul_pay))
        elif "winner" in entry:
            working.append(outcome(winner))
        if winner and "pay" not in entry:
            if house.set_pay and "sets" not in entry:
                raise needs("sets")
            paid = judges.win_pay(Position(house, sets=((),) * _sets_laid(entry.get("sets", "0"))))
            payments.append(seating.each_pays(winner, paid.answer))
            working += paid.reasons
        if _earns_the_bonus(seating, entry):
            payments.append(seating.each_pays(MOST_PLAYERS, 1))
            working.append(fact("sichuan.score.bonus", seat=MOST_PLAYERS))
        cutter = after(winner, seating.players) if winner else seating.dealer
        return Settled(added(seating.players, payments), tuple(working), cutter, winner)

    def lacking(self, seating: Seating, entry: Entry) -> str | None:
        assert isinstance(seating.house, House)
        return "sets" if seating.house.set_pay and seating.seat(entry, "winner") and "sets" not in entry else None
