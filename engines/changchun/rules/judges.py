"""Questions other than `may` and `must`."""

from collections.abc import Callable

from engines.changchun.rules import moves, obstacles
from engines.changchun.rules.display import look_of
from engines.changchun.rules.hands.tiles import INDEX, TERMINALS, Hand, in_order
from engines.changchun.rules.position import PLAYERS, Position
from engines.changchun.rules.rulebook import CLAIM, DRAGON_CHOW, MINIMUM, PRIORITY, READY, SHAPE, TERMINAL, TILES
from engines.changchun.rules.terms import SetKind, Verb, Way
from engines.changchun.rules.wins import left_out, money, scoring, shortfall, sums, winning
from engines.changchun.rules.wins.examining import why_chow
from engines.changchun.rules.wins.fans import FANS
from engines.changchun.rules.wins.waits import completions, holds_all_four, waits_of
from engines.core.facts import Aspect, Fact, Impossible, card_list, fact, merged, needs
from engines.core.judging.claims import strongest
from engines.core.judging.judge import Kind, Question, all_moves, reasons_of
from engines.core.parsing.seats import round_from
from engines.core.verdict import Move, Sheet, Verdict, verdict
from engines.text.words import vocabulary

STRENGTH: dict[str, int] = {Verb.WIN: 3, Verb.KONG: 2, Verb.PUNG: 2, Verb.CHOW: 1}
_DISCARDS_SHOWN = 5
_CLAIMABLE = {Way.ROBBED: (Verb.WIN, Verb.PUNG), Way.ROBBED_KONG: (Verb.WIN,)}


def waits(position: Position) -> Verdict:
    hand = position.thirteen
    house = position.house
    found = waits_of(hand, house)
    reasons = [READY.because("waits", cards=found) if found else READY.because("no-waits")]
    for tile, examined in completions(hand, house).items():
        if holds_all_four(hand, tile):
            reasons.append(READY.because("fifth", cards=(tile,)))
        else:
            reasons += [
                check.reason for check in examined.checks if tile in found and check.reason.rule == DRAGON_CHOW.id
            ]
            spoiling = [rule for rule in shortfall.EVERY_REQUIREMENT if rule.id in examined.failing]
            reasons += [rule.because("spoils", cards=(tile,)) for rule in spoiling]
    return Verdict(list(found), merged(reasons))


def way_to_win(hand: Hand, position: Position) -> Fact:
    _, leaving, coming, wait = shortfall.nearest(hand, position.house)
    if not leaving:
        return SHAPE.because("add", coming=(wait,))
    if not coming:
        return SHAPE.because("wait", cards=leaving, wait=wait)
    return SHAPE.because("swap", cards=leaving, coming=coming, wait=wait)


def distance(position: Position) -> Verdict:
    hand = position.whole
    house = position.house
    found = shortfall.distance(hand, house)
    lacks_only_the_minimum = found == 0 and hand.size == 14 and shortfall.distance(hand, house, [MINIMUM]) == -1
    if lacks_only_the_minimum and winning.is_first_turn_win(position):
        return verdict(-1, SHAPE.because("complete"), MINIMUM.because("first-turn"))
    if found == -1:
        return verdict(found, SHAPE.because("distance", count=0, distance=found), SHAPE.because("complete"))
    way_there = way_to_win(hand, position)
    costs = [rule.because("costs") for rule in shortfall.costly(hand, house)]
    return verdict(found, SHAPE.because("distance", count=found + 1, distance=found), *costs, way_there)


def shape_distance(position: Position) -> Verdict:
    found = shortfall.shape_distance(position.whole, position.house)
    if found == shortfall.HOPELESS:
        raise Impossible("changchun.error.hopeless").at("hand")
    return verdict(found, SHAPE.because("shape-distance", count=found + 1, distance=found))


def discards(position: Position) -> Verdict:
    ranked = shortfall.ranked_discards(position.fourteen, position.house, position.seen(), _DISCARDS_SHOWN)
    if ranked[0].distance == shortfall.HOPELESS:
        raise Impossible("changchun.error.hopeless").at("hand")
    top = ranked[0]
    best = [discard for discard in ranked if discard.distance == top.distance and discard.unseen == top.unseen]
    reasons = [
        SHAPE.because("discard", cards=(tile,), distance=left, useful=useful, unseen=copies)
        for tile, left, useful, copies in best
    ]
    rows: list[tuple[object, ...]] = [
        (card_list((discard.tile,)), discard.distance, card_list(discard.useful), discard.unseen)
        for discard in ranked[: max(_DISCARDS_SHOWN, len(best))]
        if discard.distance != shortfall.HOPELESS
    ]
    header = tuple(fact(f"changchun.sheet.{name}") for name in ("discard", "distance", "helping", "unseen"))
    sheet = Sheet(fact("changchun.sheet.discards"), rows, header)
    return Verdict([discard.tile for discard in best], merged(reasons), (sheet,))


def declarations(position: Position) -> Verdict:
    """The tiles with whose discard you may declare ready."""
    found = [ruling for ruling in moves.rulings(position) if ruling.legal and ruling.move.verb == Verb.READY]
    if not found:
        return Verdict([], obstacles.obstacle(position, Move(Verb.READY)))
    return Verdict([ruling.move.cards[0] for ruling in found], reasons_of(found))


def name(position: Position) -> Verdict:
    tile = position.need_tile()
    return verdict([tile], TILES.because("looks", cards=(tile,), look=look_of(tile)))


def taker(position: Position) -> Verdict:
    if position.claims is None:
        raise needs("claims")
    source, *order = round_from(position.need_source(), PLAYERS)
    claims = {seat: verb for seat, verb in position.claims.items() if verb in STRENGTH}
    if source in claims:
        raise Impossible("core.own-discard", seat=source).at("claims")
    reasons = []
    for seat, verb in list(claims.items()):
        if verb not in _CLAIMABLE.get(position.way, STRENGTH):
            reasons.append(moves.not_robbable(position))
            del claims[seat]
        elif verb == Verb.CHOW and seat != order[0]:
            reasons.append(CLAIM.because("not-next", seat=seat))
            del claims[seat]
    winner = strongest(claims, order, STRENGTH)
    if winner is None:
        return verdict(None, PRIORITY.because("nobody"), *reasons)
    if sum(STRENGTH[verb] == STRENGTH[claims[winner]] for verb in claims.values()) > 1:
        return verdict(winner, PRIORITY.because("nearest", seat=winner, source=source), *reasons)
    return verdict(winner, PRIORITY.because("strongest", seat=winner, verb=claims[winner]), *reasons)


def unseen(position: Position) -> Verdict:
    tile = position.need_tile()
    placed = position.seen()[INDEX[tile]]
    return verdict(4 - placed, TILES.because("unseen", cards=(tile,), placed=placed, count=4 - placed))


def terminals(position: Position) -> Verdict:
    if position.hand is None:
        raise needs("hand")
    found = in_order(TERMINALS.intersection((*position.hand.tiles, *position.hand.laid_tiles, position.tile)))
    reason = TERMINAL.because("met", cards=found) if found else TERMINAL.because("missing", Aspect.SIGN)
    return verdict(list(found), reason)


def chow_excused(position: Position) -> Verdict:
    finish = scoring.best_score(position).finish
    melds = finish.reading + position.thirteen.laid
    is_without = all(meld.kind != SetKind.CHOW for meld in melds)
    return verdict(is_without, why_chow(position.thirteen, finish.reading))


def _by_size(
    of_a_whole_hand: Callable[[Position], Verdict], of_a_part: Callable[[Position], Verdict]
) -> Callable[[Position], Verdict]:
    return lambda position: (of_a_part if left_out.has_sets_left_out(position) else of_a_whole_hand)(position)


_FAN_WORDS = vocabulary("changchun.fan", tuple(fan.id for fan in FANS))

QUESTIONS = (
    Question("wins", Kind.YES_NO, _by_size(winning.wins, left_out.wins)),
    Question("waits", Kind.CARDS, _by_size(waits, left_out.waits)),
    Question("distance", Kind.NUMBER, distance),
    Question("shape-distance", Kind.NUMBER, _by_size(shape_distance, left_out.shape_distance)),
    Question("discards", Kind.CARDS, discards, is_among_shown=True),
    Question("fan", Kind.NUMBER, scoring.fan),
    Question("fans", Kind.WORDS, scoring.fans, _FAN_WORDS),
    Question("pay", Kind.PAY, sums.pay),
    Question("kong-pay", Kind.NUMBER, sums.kong_pay),
    Question("taker", Kind.SEAT, taker),
    Question("moves", Kind.MOVES, lambda position: all_moves(moves.rulings(position))),
    Question("unseen", Kind.NUMBER, unseen),
    Question("terminals", Kind.CARDS, terminals, is_among_shown=True),
    Question("chow-excused", Kind.YES_NO, chow_excused),
    Question("declarations", Kind.CARDS, declarations, is_among_shown=True),
    Question("name", Kind.CARDS, name, names_one_card=True),
    Question("closed", Kind.YES_NO, scoring.closed),
    Question("wait-counts", Kind.YES_NO, scoring.wait_counts),
    Question("pays-all", Kind.YES_NO, money.pays_all),
    Question("others-pay", Kind.YES_NO, money.others_pay),
)
