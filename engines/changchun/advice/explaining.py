"""A move's value in the game's own terms."""

from typing import NamedTuple

from engines.changchun.advice.danger import Risk, threats
from engines.changchun.advice.figures import Ending, Figures
from engines.changchun.advice.prospects import Prospect, Route
from engines.changchun.advice.stakes import kong_money
from engines.changchun.rules import moves
from engines.changchun.rules.position import OFFERS, Position
from engines.changchun.rules.terms import Verb
from engines.changchun.rules.tips import DECLARE_NOW, PLAY_FOR_FAN, SAFE_TILE, STAY_WIDE, TAKE_OR_LEAVE
from engines.changchun.rules.wins import money
from engines.core.advice.outcomes import Weighed, percent
from engines.core.advice.strategy import subject
from engines.core.facts import Fact, card_list, fact
from engines.core.verdict import PASS, WIN, Sheet, Verdict

_PAID_AT_ONCE = (Verb.KONG, Verb.WHIRLWIND, Verb.EXTEND)
_MOST_TILES_NAMED = 6


def _tile(weighed: Weighed) -> tuple[str, ...]:
    return (weighed.figures.then or weighed.move).cards


def _hand(weighed: Weighed, is_named: bool = True) -> Fact:
    prospect: Prospect = weighed.figures.prospect
    move = subject(weighed.move, is_named)
    win = weighed.outcome(Ending.WIN)
    odds = fact("changchun.why.odds", percent=percent(win.chance), stakes=round(win.worth))
    if weighed.move == WIN:
        return fact("changchun.why.win", stakes=round(win.worth))
    if prospect.route is Route.NONE or not win.chance:
        return fact("changchun.why.given-up", move=move)
    if prospect.route is Route.READY and not prospect.useful:
        return fact("changchun.why.waits-gone", move=move, odds=odds)
    if prospect.route is Route.READY:
        return fact("changchun.why.ready", move=move, cards=prospect.useful, count=prospect.unseen, odds=odds)
    if not prospect.distance:
        return fact("changchun.why.undeclared", move=move, odds=odds)
    help_ = fact("changchun.why.helping", count=prospect.unseen)
    if 0 < len(prospect.useful) <= _MOST_TILES_NAMED:
        help_ = fact("changchun.why.helping-named", count=prospect.unseen, cards=prospect.useful)
    route = fact(f"changchun.route.{prospect.route}")
    return fact("changchun.why.building", move=move, distance=prospect.distance, route=route, help=help_, odds=odds)


def _safety(tile: tuple[str, ...], risk: Risk) -> Fact:
    if risk.let_go_by and not risk.open_to:
        return fact("changchun.why.let-go", cards=tile, seats=risk.let_go_by, count=len(risk.let_go_by))
    return fact("changchun.why.risk", cards=tile, percent=percent(risk.chance))


def _live(position: Position, tile: tuple[str, ...], risk: Risk) -> Fact:
    pays_all = money.pays_all(position._replace(source=position.seat, from_ready=position.locked)).answer
    return SAFE_TILE.because("live", cards=tile, percent=percent(risk.chance), stakes=round(risk.cost), all=pays_all)


def reasons(position: Position, weighed: Weighed) -> tuple[Fact, ...]:
    figures: Figures = weighed.figures
    found = [fact("changchun.why.paid", move=weighed.move)] if _is_paid_for(position, weighed) else []
    found.append(_hand(weighed, is_named=False))
    if figures.then:
        found.append(fact("changchun.why.then", move=figures.then))
    if figures.risk.let_go_by or figures.risk.open_to:
        found.append(_safety(_tile(weighed), figures.risk))
    return tuple(found)


def _is_paid_for(position: Position, weighed: Weighed) -> bool:
    if weighed.move.verb not in _PAID_AT_ONCE:
        return False
    laid = moves.laid_by(position, weighed.move)
    return laid is not None and kong_money(laid, position.house) > kong_money(position.thirteen, position.house)


class Gap(NamedTuple):
    """What the better of two moves gains by each cause, in stakes."""

    likelier: float
    richer: float
    safer: float
    kongs: float

    @classmethod
    def between(cls, better: Weighed, worse: Weighed) -> "Gap":
        ours = better.figures.prospect.fate
        theirs = worse.figures.prospect.fate
        # A move that cannot win has no prize to be compared.
        richer = (ours.prize - theirs.prize) * (ours.wins + theirs.wins) / 2 if ours.wins and theirs.wins else 0.0
        our_risk = better.figures.risk
        their_risk = worse.figures.risk
        return cls(
            likelier=ours.winnings - theirs.winnings - richer,
            richer=richer,
            safer=their_risk.chance * their_risk.cost - our_risk.chance * our_risk.cost,
            kongs=better.figures.kongs - worse.figures.kongs,
        )


def _why_likelier(better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    ours: Prospect = better.figures.prospect
    theirs: Prospect = worse.figures.prospect
    if ours.distance < theirs.distance:
        return (STAY_WIDE.because("nearer"),)
    if ours.distance == theirs.distance and ours.unseen > theirs.unseen:
        return (STAY_WIDE.because("wider"),)
    return ()


def difference(position: Position, better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    """The reason is the cause that accounts for most of the gap."""
    if better.move == WIN:
        return reasons(position, better)
    gap = Gap.between(better, worse)
    # What no cause accounts for is other money: losses, and kongs that may come.
    most = max(*gap, better.value - worse.value - sum(gap))
    both = _hand(better), _hand(worse)
    if gap.safer == most > 0:
        safety = _safety(_tile(better), better.figures.risk) if better.figures.risk != Risk() else None
        live = _live(position, _tile(worse), worse.figures.risk)
        return (SAFE_TILE.behind(safety), live) if safety else (live,)
    if gap.kongs == most > 0:
        if _is_paid_for(position, better):
            return reasons(position, better)
        return (fact("changchun.why.kongs", move=better.move, stakes=f"{gap.kongs:.1f}"), *both)
    if position.way in OFFERS and PASS in (better.move, worse.move):
        return (TAKE_OR_LEAVE.because("leave" if better.move == PASS else "take"), *both)
    if better.move.verb == Verb.READY and worse.move.verb == Verb.DISCARD:
        return (DECLARE_NOW.because("declare", treasure=position.house.has_treasure), *both)
    if gap.richer == most > 0:
        return (PLAY_FOR_FAN.because("richer"), *both)
    return (*(_why_likelier(better, worse) if gap.likelier == most > 0 else ()), *both)


def danger(position: Position, risks: dict[str, Risk]) -> Verdict:
    """The answer is each tile's chance of dealing in, in whole percent."""
    answer = {tile: percent(risk.chance) for tile, risk in risks.items()}
    if not threats(position):
        return Verdict(answer, (fact("changchun.why.no-threat"),))
    in_order = sorted(risks, key=lambda tile: risks[tile].chance)
    rows: list[tuple[object, ...]] = [
        (
            card_list((tile,)),
            fact("core.percent", number=answer[tile]),
            round(risks[tile].cost) or "",
            fact("core.seats", seats=risks[tile].let_go_by) if risks[tile].let_go_by else "",
        )
        for tile in in_order
    ]
    header = tuple(fact(f"changchun.sheet.{name}") for name in ("discard", "deals-in", "would-pay", "let-go-by"))
    safest = in_order[0]
    worst = in_order[-1]
    found = [SAFE_TILE.behind(_safety((safest,), risks[safest]))]
    found += [_live(position, (worst,), risks[worst])] if answer[worst] else []
    return Verdict(answer, tuple(found), (Sheet(fact("changchun.sheet.danger"), rows, header),))
