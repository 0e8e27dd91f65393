"""A move's value in the game's own terms."""

from engines.changchun.advice.danger import Risk, threats
from engines.changchun.advice.prospects import Prospect, Route
from engines.changchun.rules.position import OFFERS, Position
from engines.changchun.rules.terms import Verb
from engines.changchun.rules.tips import DECLARE_NOW, PLAY_FOR_FAN, SAFE_TILE, STAY_WIDE, TAKE_OR_LEAVE
from engines.changchun.rules.wins import money
from engines.core.advice.strategy import Weighed, percent, subject
from engines.core.facts import Fact, card_list, fact
from engines.core.verdict import PASS, WIN, Sheet, Verdict

_PAID_AT_ONCE = (Verb.KONG, Verb.WHIRLWIND, Verb.EXTEND)
_MOST_TILES_NAMED = 6


def _tile(weighed: Weighed) -> tuple[str, ...]:
    return (weighed.figures.then or weighed.move).cards


def _hand(weighed: Weighed, is_named: bool = True) -> Fact:
    prospect: Prospect = weighed.figures.prospect
    move = subject(weighed.move, is_named)
    odds = fact("changchun.why.odds", percent=percent(prospect.chance), stakes=round(prospect.gain))
    if prospect.route is Route.NONE:
        return fact("changchun.why.given-up", move=move)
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
    prospect, risk, then = weighed.figures
    if weighed.move == WIN:
        return (fact("changchun.why.win", stakes=round(prospect.gain)),)
    found = [fact("changchun.why.paid", move=weighed.move)] if weighed.move.verb in _PAID_AT_ONCE else []
    found.append(_hand(weighed, is_named=False))
    if then:
        found.append(fact("changchun.why.then", move=then))
    if risk.let_go_by or risk.open_to:
        found.append(_safety(_tile(weighed), risk))
    return tuple(found)


def difference(position: Position, better: Weighed, worse: Weighed) -> tuple[Fact, ...]:
    (ours, our_risk, _) = better.figures
    (theirs, their_risk, _) = worse.figures
    both = _hand(better), _hand(worse)
    if better.move == WIN or better.move.verb in _PAID_AT_ONCE:
        return reasons(position, better)
    if position.way in OFFERS:
        return (TAKE_OR_LEAVE.because("leave" if better.move == PASS else "take"), *both)
    saved = their_risk.chance * their_risk.cost - our_risk.chance * our_risk.cost
    if saved > (better.value - worse.value) / 2:
        safe = SAFE_TILE.behind(_safety(_tile(better), our_risk))
        return safe, _live(position, _tile(worse), their_risk)
    if better.move.verb == Verb.READY and worse.move.verb != Verb.READY:
        return DECLARE_NOW.because("declare", treasure=position.house.has_treasure), both[0]
    if worse.move.verb == Verb.READY and better.move.verb != Verb.READY:
        return (fact("changchun.why.wait-for-better"), *both)
    if ours.gain > theirs.gain > 0 and ours.chance < 1.5 * theirs.chance:
        return (PLAY_FOR_FAN.because("richer"), *both)
    return (STAY_WIDE.because("nearer" if ours.distance < theirs.distance else "wider"), *both)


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
