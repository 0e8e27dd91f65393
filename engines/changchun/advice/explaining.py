"""A move's value in the game's own terms."""

from enum import Enum, auto

from engines.changchun.advice.ahead.prospects import Prospect
from engines.changchun.advice.ahead.routes import Route
from engines.changchun.advice.danger import Risk, threats
from engines.changchun.advice.figures import Ending, Figures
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


class Cause(Enum):
    """Why one move is worth more than another."""

    LIKELIER = auto()
    RICHER = auto()
    SAFER = auto()
    KONGS = auto()
    # What is paid when another wins later.
    LOSSES = auto()


def main_cause(better: Weighed, worse: Weighed) -> Cause:
    """The one that accounts for most of the gap."""
    ours = better.figures.prospect.fate
    theirs = worse.figures.prospect.fate
    our_risk = better.figures.risk
    their_risk = worse.figures.risk
    # A move that cannot win has no prize to be compared.
    richer = (ours.prize - theirs.prize) * (ours.wins + theirs.wins) / 2 if ours.wins and theirs.wins else 0.0
    # A win also spares you the cost of another's.
    spared = (ours.wins - theirs.wins) * theirs.cost / theirs.loses if theirs.loses else 0.0
    gains = {
        Cause.LIKELIER: ours.winnings - theirs.winnings - richer + spared,
        Cause.RICHER: richer,
        Cause.SAFER: their_risk.chance * their_risk.cost - our_risk.chance * our_risk.cost,
        Cause.KONGS: better.figures.kongs - worse.figures.kongs,
        Cause.LOSSES: theirs.cost - ours.cost - spared,
    }
    return max(gains, key=gains.__getitem__)


def _is_shown_likelier(better: Weighed, worse: Weighed) -> bool:
    return percent(better.outcome(Ending.WIN).chance) > percent(worse.outcome(Ending.WIN).chance)


def _is_shown_richer(better: Weighed, worse: Weighed) -> bool:
    return round(better.outcome(Ending.WIN).worth) > round(worse.outcome(Ending.WIN).worth)


def _for_another_route(better: Weighed, worse: Weighed) -> Fact | None:
    """Where the two moves differ most on a route by which neither is told."""
    ours: Prospect = better.figures.prospect
    theirs: Prospect = worse.figures.prospect
    leads = {route: gain - theirs.by_route.get(route, 0.0) for route, gain in ours.by_route.items()}
    route = max(leads, key=leads.__getitem__, default=ours.route)
    if route in (ours.route, theirs.route) or leads[route] <= 0:
        return None
    return fact("changchun.why.other-route", move=better.move, route=fact(f"changchun.route.{route}"))


def _why_likelier(better: Weighed, worse: Weighed) -> Fact:
    """Distances and tiles are compared only on one route: a step to seven pairs is not like any other."""
    ours: Prospect = better.figures.prospect
    theirs: Prospect = worse.figures.prospect
    if ours.route is not theirs.route:
        return fact("changchun.why.likelier", move=better.move)
    if ours.distance < theirs.distance:
        return STAY_WIDE.because("nearer")
    if ours.distance == theirs.distance and ours.unseen > theirs.unseen:
        return STAY_WIDE.because("wider")
    tiles = "likelier-waits" if ours.route is Route.READY else "likelier-tiles"
    return _for_another_route(better, worse) or fact(f"changchun.why.{tiles}")


def _why_richer(better: Weighed, worse: Weighed) -> Fact:
    ours: Prospect = better.figures.prospect
    theirs: Prospect = worse.figures.prospect
    if ours.route is not theirs.route or ours.route is Route.READY:
        return PLAY_FOR_FAN.because("richer")
    if ours.route is not Route.OPEN and (ours.distance, -ours.unseen) < (theirs.distance, -theirs.unseen):
        return PLAY_FOR_FAN.because("keeps-to", route=fact(f"changchun.route.{ours.route}"))
    return _for_another_route(better, worse) or fact("changchun.why.richer-in-reach", move=better.move)


def _why_safer(position: Position, better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    risk = better.figures.risk
    live = _live(position, _tile(worse), worse.figures.risk)
    return (SAFE_TILE.behind(_safety(_tile(better), risk)), live) if risk != Risk() else (live,)


def _headline(position: Position, better: Weighed, worse: Weighed, cause: Cause) -> Fact | None:
    if worse.move == WIN:
        return fact("changchun.why.decline")
    if position.way in OFFERS and PASS in (better.move, worse.move):
        return TAKE_OR_LEAVE.because("leave" if better.move == PASS else "take")
    if better.move.verb == Verb.READY and worse.move.verb == Verb.DISCARD:
        return DECLARE_NOW.because("declare", treasure=position.house.has_treasure)
    if cause is Cause.RICHER and _is_shown_richer(better, worse):
        return _why_richer(better, worse)
    if cause is Cause.LIKELIER and _is_shown_likelier(better, worse):
        return _why_likelier(better, worse)
    return None


def difference(position: Position, better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    if better.move == WIN:
        return _hand(better), _hand(worse)
    cause = main_cause(better, worse)
    if cause is Cause.SAFER and worse.figures.risk.chance:
        return _why_safer(position, better, worse)
    both = _hand(better), _hand(worse)
    if cause is Cause.KONGS and _is_paid_for(position, better):
        return fact("changchun.why.paid", move=better.move), *both
    if cause is Cause.KONGS:
        more = better.figures.kongs - worse.figures.kongs
        return fact("changchun.why.kongs", move=better.move, stakes=f"{more:.1f}"), *both
    headline = _headline(position, better, worse, cause)
    return (headline, *both) if headline else both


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
