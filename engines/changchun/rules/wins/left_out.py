"""A hand written with whole sets left out: its shape, and what those sets must supply for a win."""

from engines.changchun.rules.hands.readings import Reading, readings
from engines.changchun.rules.hands.tiles import KINDS, SUITS, Hand, Meld, in_order
from engines.changchun.rules.house import House
from engines.changchun.rules.position import Position
from engines.changchun.rules.rulebook import MINIMUM, PUNG, SHAPE, TERMINAL, THREE_SUITS
from engines.changchun.rules.terms import SetKind
from engines.changchun.rules.wins import shortfall
from engines.changchun.rules.wins.requirements import outline_of
from engines.changchun.rules.wins.waits import holds_all_four
from engines.core.facts import Ambiguous, Fact, fact, merged
from engines.core.verdict import Ask, Summary, Verdict, verdict

_SIZES = (4, 5, 7, 8, 10, 11)


def _hand(position: Position) -> Hand:
    assert position.hand is not None
    return position.hand.plus(position.tile) if position.tile else position.hand


def has_sets_left_out(position: Position) -> bool:
    return position.hand is not None and _hand(position).size in _SIZES


def _missing(hand: Hand) -> int:
    return (14 - hand.size) // 3


def _padded(hand: Hand) -> Hand:
    """With laid pungs of tiles that it does not hold, which leave its shape as it is."""
    strangers = [tile for tile in reversed(KINDS) if tile not in hand.tiles + hand.laid_tiles]
    return Hand(hand.tiles, hand.laid + tuple(Meld(SetKind.PUNG, (tile,) * 3) for tile in strangers[: _missing(hand)]))


def _distance(hand: Hand, house: House) -> int:
    return shortfall.shape_distance(_padded(hand), house)


def _helping(hand: Hand, house: House) -> tuple[str, ...]:
    now = _distance(hand, house)
    return tuple(tile for tile in KINDS if not holds_all_four(hand, tile) and _distance(hand.plus(tile), house) < now)


def _wants(hand: Hand, reading: Reading, house: House, last: str | None) -> list[Fact] | Fact:
    """What the missing sets must supply to this reading; or else the reason why no sets would do."""
    outline = outline_of(reading, hand.laid, house, last)
    wants = []
    suits = [fact(f"changchun.suit.{suit}") for suit in SUITS if suit not in outline.suits]
    if house.three_suits and suits:
        if len(suits) <= _missing(hand):
            wants.append(THREE_SUITS.because("wanted", suits=suits, pure=outline.one_suit))
        elif outline.one_suit:
            wants.append(THREE_SUITS.because("wanted-pure"))
        else:
            return THREE_SUITS.because("out-of-reach", suits=suits)
    if not outline.terminal:
        wants.append(TERMINAL.because("wanted"))
    if house.minimum and last and not outline.hard_wait:
        if any(meld.kind == SetKind.CHOW for meld in reading + hand.laid):
            return MINIMUM.because("spoils", cards=(last,))
        wants.append(MINIMUM.because("wanted"))
    elif not outline.pung:
        wants.append(PUNG.because("wanted"))
    return wants


def _least_wants(hand: Hand, house: House) -> list[Fact] | Fact:
    """For tiles that have the shape, the last of which came last."""
    found = [_wants(hand, reading, house, hand.tiles[-1]) for reading in readings(_padded(hand), house.dragon_chow)]
    possible = [wants for wants in found if isinstance(wants, list)]
    return min(possible, key=len) if possible else found[0]


def _wants_as_it_stands(hand: Hand, house: House) -> Fact:
    """With no reading to go by, each tile counts for all that it could."""
    kinds = {3: SetKind.PUNG, 4: SetKind.PUNG, 2: SetKind.PAIR}
    groups = [Meld(kinds.get(hand.tiles.count(tile), SetKind.CHOW), (tile,)) for tile in in_order(set(hand.tiles))]
    wants = _wants(hand, tuple(groups), house, None)
    return fact("changchun.left-out.as-it-stands", wants=wants or "none") if isinstance(wants, list) else wants


def _to_win_on(tile: str, wants: list[Fact] | Fact) -> Fact:
    if isinstance(wants, list):
        return SHAPE.because("wants", cards=(tile,), wants=wants or "none")
    return wants


def _left_out(hand: Hand) -> Fact:
    return SHAPE.because("left-out", count=_missing(hand))


def _best_discards(hand: Hand, house: House) -> list[Fact]:
    after = {tile: _distance(hand.minus(tile), house) for tile in in_order(set(hand.tiles))}
    nearest = [tile for tile, distance in after.items() if distance == min(after.values())]
    return [SHAPE.because("leaves", cards=(tile,), useful=_helping(hand.minus(tile), house)) for tile in nearest]


def shape_distance(position: Position) -> Verdict:
    hand = _hand(position)
    house = position.house
    found = _distance(hand, house)
    if found == -1:
        last = _to_win_on(hand.tiles[-1], _least_wants(hand, house))
        return verdict(found, _left_out(hand), SHAPE.because("part-met"), last)
    is_to_discard = hand.size % 3 == 2
    ways = _best_discards(hand, house) if is_to_discard else [SHAPE.because("nearer", cards=_helping(hand, house))]
    distance = SHAPE.because("shape-distance", count=found + 1, distance=found)
    return verdict(found, _left_out(hand), distance, *merged(ways), _wants_as_it_stands(hand, house))


def waits(position: Position) -> Verdict:
    """The tiles that would win, given the right sets."""
    hand = position.hand
    assert hand is not None
    if hand.size % 3 == 2:
        hand = Hand(hand.tiles[:-1], hand.laid)
    house = position.house
    if _distance(hand, house) != 0:
        return Verdict([], shape_distance(position._replace(hand=hand, tile=None)).reasons)
    wants = {tile: _least_wants(hand.plus(tile), house) for tile in _helping(hand, house)}
    reasons = [_left_out(hand), SHAPE.because("completes", cards=tuple(wants))]
    reasons += [_to_win_on(tile, own) for tile, own in wants.items()]
    return Verdict([tile for tile, own in wants.items() if isinstance(own, list)], merged(reasons))


def wins(position: Position) -> Verdict:
    """Only a no can be certain."""
    hand = _hand(position)
    if hand.size % 3 == 1:
        raise Ambiguous("changchun.error.needs-tile").at("hand")
    if _distance(hand, position.house) != -1:
        return verdict(False, _left_out(hand), SHAPE.because("missing"))
    wants = _least_wants(hand, position.house)
    if isinstance(wants, list):
        why = _to_win_on(hand.tiles[-1], wants)
        raise Ambiguous("changchun.error.left-out", count=_missing(hand), why=why).at("hand")
    return verdict(False, _left_out(hand), wants)


def summary(position: Position) -> Summary:
    hand = _hand(position)
    if hand.size % 3 == 1 and _distance(hand, position.house) == 0:
        return Summary(Ask("waits"), waits(position))
    return Summary(Ask("shape-distance"), shape_distance(position))
