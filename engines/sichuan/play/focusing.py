"""How to tell that a rule has come up for a player, and how to deal so that it does."""

from itertools import chain

from engines.core.advice.strategy import Level
from engines.core.facts import Fact, fact, rule_named
from engines.core.judging.piles import lacking
from engines.core.play.signs import Focusing, ids
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from engines.sichuan.play.state import hand_sizes
from engines.sichuan.rules.cards import BAD, DECK, GOOD, KINDS, OTHER_SIDE, SEVEN_KINDS, SIDE, THREE
from engines.sichuan.rules.house import House
from engines.sichuan.rules.judges import FULL_SEATS
from engines.sichuan.rules.position import Position
from engines.sichuan.rules.rulebook import CHECK, CHECK_FOUL

_KNOWN_BY_SIGNS = ids("sichuan", "no-break must-eat set-duty steal check priority win")
# The openings' steals take about this many cards before the first flip.
_SOON = 6
_PAIRS = 3
_FOR_EATERS = ids("sichuan", "must-eat check checked-card check-foul")
# One card and the one that comes make no set, and so no claim or steal. If they are a pair, they win.
_FOR_SEVERAL_CARDS = ids("sichuan", "no-break set-duty fourth-card sevens steal wild-set wild-kong priority")


def _stack(setup: Setup, seat: int, position: Position, rng: SeededRandom) -> Setup:
    sizes = hand_sizes(setup.players, rng.between(1, min(setup.players, FULL_SEATS)))
    own = [card for card in chain(*position.sets, position.held) if card in DECK]
    own = own[: sizes[seat - 1]]
    coming = [card for card in position.arriving if card in DECK]
    rest = rng.shuffled(lacking((*own, *coming), DECK))
    hands = []
    for holder, size in enumerate(sizes, 1):
        given = own if holder == seat else []
        hands.append((*given, *(rest.pop() for _ in range(size - len(given)))))
    at = rng.between(0, _SOON)
    return setup._replace(seed=None, hands=tuple(hands), stock=(*rest[:at], *coming, *rest[at:]))


def _stack_for_a_check(setup: Setup, seat: int, position: Position, rng: SeededRandom) -> Setup:
    """The seat has pairs to pung and nothing of one family. The others hold its bad side, and the stock the good."""
    good = rng.pick(GOOD[:2])
    family = [card for card in DECK if SIDE[card] in (good, OTHER_SIDE[good])]
    pairs = rng.shuffled(card for card in KINDS if SIDE[card] in BAD and card not in family)[:_PAIRS]
    others = rng.shuffled(card for card in DECK if card not in family and card not in pairs)
    dealt = _stack(setup, seat, Position(position.house, tuple(2 * pairs + others)), rng)
    assert dealt.hands is not None
    hands = list(map(list, dealt.hands))
    stock = list(dealt.stock)
    held = [(hand, at) for hand in hands for at, card in enumerate(hand) if SIDE[card] == good]
    places = [at for at, card in enumerate(stock) if SIDE[card] != good]
    for (hand, at), place in zip(held, places, strict=False):
        hand[at], stock[place] = stock[place], hand[at]
    return dealt._replace(hands=tuple(map(tuple, hands)), stock=tuple(stock))


def _deal_for_a_small_hand(setup: Setup, rule: str, seat: int, rng: SeededRandom) -> Setup | None:
    if seat <= FULL_SEATS:
        return None
    house = setup.house
    assert isinstance(house, House)
    bad = rng.pick([card for card in KINDS if SIDE[card] in BAD and DECK.count(card) == 4])
    sevens = tuple(rng.shuffled(SEVEN_KINDS))
    wild, other_wild = rng.shuffled(("god", "listen"))
    positions = {
        "sichuan.set-duty": Position(house, (bad,) * 3),
        "sichuan.steal": Position(house, (bad,) * 3),
        "sichuan.fourth-card": Position(house, (bad,) * 3, offered=bad),
        "sichuan.sevens": Position(house, sevens),
        # Another player may well want the same seven.
        "sichuan.priority": Position(house, sevens[:2], offered=sevens[2]),
        "sichuan.wild-pair": Position(house, (wild,)),
        "sichuan.win": Position(house, (wild, sevens[0], sevens[0], sevens[1], sevens[1])),
        "sichuan.wild-set": Position(house, (wild, THREE, THREE)),
        "sichuan.wild-kong": Position(house, (wild, THREE, THREE), offered=other_wild),
    }
    return _stack(setup, seat, positions[rule], rng) if rule in positions else None


def _obstacle(setup: Setup, rule: str, seat: int) -> Fact | None:
    if seat <= FULL_SEATS:
        return None
    if rule in _FOR_EATERS:
        return fact("focus.never-eats", rule=rule_named(rule), seat=seat, players=setup.players, full=FULL_SEATS)
    if rule in _FOR_SEVERAL_CARDS and hand_sizes(setup.players, first=1)[seat - 1] == 1:
        return fact("focus.one-card", rule=rule_named(rule), seat=seat, full=FULL_SEATS)
    return None


FOCUSING = Focusing(
    in_every_hand=ids("sichuan", "deck partners deal turn"),
    signs={rule: rule for rule in _KNOWN_BY_SIGNS} | {CHECK_FOUL.id: CHECK.id},
    choice_effort={Level.EASY: 1, Level.NORMAL: 5, Level.STRONG: 5},
    too_rare=ids("sichuan", "seventh-bonus"),
    stacks=dict.fromkeys(ids("sichuan", "fourth-card wild-set wild-kong"), _stack)
    | dict.fromkeys(ids("sichuan", "check checked-card check-foul"), _stack_for_a_check),
    fewest_players={"sichuan.small-hands": 5, "sichuan.seventh-bonus": 7},
    special_deal=_deal_for_a_small_hand,
    obstacle=_obstacle,
)
