"""All that is said of a written hand when nothing is asked."""

from engines.changchun.rules import judges, moves
from engines.changchun.rules.hands.readings import in_reading_order, readings
from engines.changchun.rules.hands.tiles import INDEX, Hand
from engines.changchun.rules.position import OFFERS, PLAYERS, Position
from engines.changchun.rules.terms import Way
from engines.changchun.rules.wins import left_out, money, scoring, shortfall, winning
from engines.core.facts import Fact, card_list, fact, needs
from engines.core.verdict import Ask, Sheet, Summary, Verdict


def summary(position: Position) -> Summary:
    if position.hand is None and position.claims is not None:
        return Summary(Ask("taker"), judges.taker(position))
    if left_out.has_sets_left_out(position):
        return left_out.summary(position)
    if position.tile is None and position.way != Way.TREASURE:
        return _of_thirteen(position)
    found = winning.outcome(position)
    verdict = winning.judged(found)
    checklist = Sheet(fact("changchun.sheet.requirements"), [(check.met, check.reason) for check in found.checks])
    if not verdict.answer:
        return Summary(Ask("wins"), verdict._replace(sheets=(checklist, *_ways_on(position))), losing=True)
    score = scoring.best_score(position, found)
    reasons = verdict.reasons + scoring.fan_working(position, score)
    return Summary(Ask("wins"), Verdict(True, reasons, (checklist, _fan_sheet(score), *_money(position, score.total))))


def _of_thirteen(position: Position) -> Summary:
    hand = position.thirteen
    house = position.house
    distance = shortfall.distance(hand, house)
    if distance == shortfall.HOPELESS:
        return Summary(Ask("waits"), Verdict([], (fact("changchun.error.hopeless"),)))
    seen = position.seen()
    useful = shortfall.useful(hand, house)
    rows = [(card_list((tile,)), 4 - seen[INDEX[tile]]) for tile in useful]
    if distance == 0:
        header = (fact("changchun.sheet.tile"), fact("changchun.sheet.unseen"))
        sheet = Sheet(fact("changchun.sheet.waits"), list(rows), header)
        return Summary(Ask("waits"), judges.waits(position)._replace(sheets=(sheet,)))
    found = judges.distance(position)
    helping = fact("changchun.helping", cards=useful, unseen=sum(left for _, left in rows))
    return Summary(Ask("distance"), Verdict(found.answer, (*found.reasons, helping), (_nearest(hand, position),)))


def _nearest(hand: Hand, position: Position) -> Sheet:
    target = shortfall.nearest(hand, position.house).target
    groups = in_reading_order(readings(target, position.house.dragon_chow)[0]) + target.laid
    whole = fact("changchun.grouped", groups=[card_list(meld.tiles) for meld in groups])
    return Sheet(fact("changchun.sheet.nearest"), [(judges.way_to_win(hand, position),), (whole,)])


def _ways_on(position: Position) -> list[Sheet]:
    if position.way == Way.TREASURE:
        legal = [ruling for ruling in moves.rulings(position) if ruling.legal]
        return [Sheet(fact("changchun.sheet.moves"), [(ruling.move, ruling.reasons[0]) for ruling in legal])]
    hand = position.fourteen
    house = position.house
    distance = shortfall.distance(hand, house)
    if distance == shortfall.HOPELESS:
        return [Sheet(fact("changchun.sheet.nearest"), [(fact("changchun.error.hopeless"),)])]
    if distance < 0:
        return []
    return [_nearest(hand, position), *judges.discards(position).sheets]


def _fan_sheet(score: scoring.Score) -> Sheet:
    rows: list[tuple[Fact, int]] = [(fan.name, worth) for fan, worth in score.fans.items()]
    return Sheet(fact("changchun.sheet.fan"), [*rows, (fact("changchun.sheet.total"), score.total)])


def _money(position: Position, total: int) -> list[Sheet]:
    seats = range(1, PLAYERS + 1)
    if position.way in OFFERS and position.source is None:
        sheets = [Sheet(fact("changchun.sheet.pay"), [(needs("from").fact,)])]
    else:
        header = (fact("changchun.sheet.dealer"), *(fact("core.seat", seat=seat) for seat in seats))
        rows: list[tuple[object, ...]] = []
        for dealer in [position.dealer] if position.dealer else seats:
            changes = money.payments(position._replace(dealer=dealer), total).answer
            rows.append((fact("core.seat", seat=dealer), *(fact("core.signed", number=change) for change in changes)))
        sheets = [Sheet(fact("changchun.sheet.pay-as", seat=position.seat), rows, header)]
        if position.dealer:
            working = money.payments(position, total).reasons
            sheets.append(Sheet(fact("changchun.sheet.pay"), [(why,) for why in working]))
    kongs = money.kong_pay(position)
    if kongs.answer:
        sheets.append(Sheet(fact("changchun.sheet.kongs"), [(reason,) for reason in kongs.reasons]))
    return sheets
