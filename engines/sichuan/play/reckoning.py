"""What one seat counts when a hand is won."""

from engines.core.facts import fact
from engines.core.play.reckoning import Sum
from engines.core.verdict import Layout, Verdict
from engines.sichuan.play.state import SichuanState
from engines.sichuan.rules.rulebook import WINNING


def for_the_win(state: SichuanState, hand: Layout, each_pays: Verdict, seat: int) -> Sum:
    seen = hand._replace(notes=[*hand.notes, fact("core.note.players", players=state.players)])
    apart = "bonus" if state.bonus_paid else "nothing"
    stakes = state.win_pay[seat]
    if seat != state.winner:
        return Sum(fact("money.ask.pay", apart=apart), seen, -stakes, each_pays.reasons, WINNING, is_paid_out=True)
    in_all = fact("money.from-each", count=state.players - 1, each=each_pays.answer, stakes=stakes)
    return Sum(fact("money.ask.collect", apart=apart), seen, stakes, (*each_pays.reasons, in_all), WINNING)
