"""How to tell that a rule has come up for a player, and how to deal so that it does."""

from engines.changchun.play.wall import DIE_FACES, TILE_SET
from engines.changchun.rules.hands.tiles import KINDS, WINDS, Hand
from engines.changchun.rules.house import House
from engines.changchun.rules.position import PLAYERS, Position
from engines.changchun.rules.rulebook import KONG_PAY, READY
from engines.core.advice.strategy import Level
from engines.core.facts import Fact, fact, rule_named
from engines.core.judging.piles import lacking
from engines.core.parsing.seats import after
from engines.core.play.signs import Focusing, ids
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom

_KNOWN_BY_SIGNS = ids("changchun", "three-suits terminal pung minimum ready claim treasure rob")
_STACKED = """shape dragon-chow three-suits terminal pung chow ready first-turn locked whirlwind
treasure treasure-match"""
# A record of a written deal finds the treasure by its kind, so the tiles that it could be must all differ.
_TREASURE_STACKS = 20


def _stack(setup: Setup, seat: int, position: Position, rng: SeededRandom) -> Setup:
    """The position's tile is the seat's first draw. Its laid sets are dealt to it unlaid."""
    dealer = setup.starter or 1
    hand = position.hand or Hand(())
    own = [*hand.tiles, *(tile for meld in hand.laid for tile in meld.tiles[:3])]
    coming = [position.tile] if position.tile else []
    rest = rng.shuffled(lacking((*own, *coming), TILE_SET))
    back = rng.shuffled(kind for kind in KINDS if kind in rest)[:_TREASURE_STACKS]
    if position.treasure in rest:
        back = [tile for tile in back if tile != position.treasure]
        back.insert(len(back) - 2 * rng.between(0, DIE_FACES - 1), position.treasure)
    rest = list(lacking(tuple(back), tuple(rest)))
    if seat == dealer:
        own += coming
    hands = []
    for holder in range(1, PLAYERS + 1):
        size = 14 if holder == dealer else 13
        given = own if holder == seat else []
        hands.append((*(rest.pop() for _ in range(size - len(given))), *given))
    if seat != dealer:
        at = (seat - dealer) % PLAYERS - 1
        rest[at:at] = coming
    return setup._replace(seed=None, hands=tuple(hands), stock=(*rest, *back), starter=dealer)


def _stack_for_extending(setup: Setup, seat: int, position: Position, rng: SeededRandom) -> Setup:
    """The tile to add is dealt with the whirlwind, since a claim by anyone would shift the draws."""
    held = Hand((position.need_tile(),), position.thirteen.laid)
    return _stack(setup, seat, Position(position.house, held), rng)


def _stack_for_robbing(setup: Setup, seat: int, position: Position, rng: SeededRandom) -> Setup:
    """The next player has a whirlwind and a tile to add to it, of which the seat has the other two."""
    wind = rng.pick(WINDS)
    dealt = _stack(setup, after(seat, PLAYERS), Position(position.house, Hand((*WINDS, *(wind,) * 3))), rng)
    assert dealt.hands is not None
    hands = list(map(list, dealt.hands))
    theirs = hands[after(seat, PLAYERS) - 1]
    ours = hands[seat - 1]
    theirs[-2:], ours[:2] = ours[:2], theirs[-2:]
    return dealt._replace(hands=tuple(map(tuple, hands)))


def _stack_for_waiting(setup: Setup, seat: int, position: Position, rng: SeededRandom) -> Setup:
    """Every copy of the position's tile is drawn soon after the first turn, in which a win has rules of its own."""
    dealt = _stack(setup, seat, Position(position.house, position.thirteen), rng)
    assert dealt.stock is not None
    front = dealt.stock[:-_TREASURE_STACKS]
    back = dealt.stock[-_TREASURE_STACKS:]
    stock = [tile for tile in front if tile != position.tile]
    for _ in range(len(front) - len(stock)):
        stock.insert(rng.between(PLAYERS, 3 * PLAYERS), position.need_tile())
    return dealt._replace(stock=(*stock, *back))


def _stack_for_dealing_in(setup: Setup, seat: int, position: Position, rng: SeededRandom) -> Setup:
    rival = after(seat, PLAYERS, rng.between(1, PLAYERS - 1))
    return _stack_for_waiting(setup, rival, position, rng)


def _obstacle(setup: Setup, rule: str, seat: int) -> Fact | None:
    house = setup.house
    assert isinstance(house, House)
    if rule == READY.id and not house.declare:
        return fact("focus.no-declaring", rule=rule_named(rule))
    big_prices = (house.kong_pay.big_open, house.kong_pay.big_concealed) if house.big_tiles else ()
    prices = (house.kong_pay.open, house.kong_pay.concealed, *big_prices, *house.whirlwind_prices)
    if rule == KONG_PAY.id and not any(prices):
        return fact("focus.free-kongs", rule=rule_named(rule))
    return None


FOCUSING = Focusing(
    in_every_hand=ids("changchun", "tiles"),
    signs={rule: rule for rule in _KNOWN_BY_SIGNS},
    choice_effort={Level.EASY: 7, Level.NORMAL: 38, Level.STRONG: 80},
    too_rare=ids("changchun", "priority treasure-change share-out"),
    stacks=dict.fromkeys(ids("changchun", _STACKED), _stack)
    | {
        "changchun.minimum": _stack_for_waiting,
        "changchun.extend": _stack_for_extending,
        "changchun.rob": _stack_for_robbing,
        "changchun.pay-for-all": _stack_for_dealing_in,
    },
    obstacle=_obstacle,
)
