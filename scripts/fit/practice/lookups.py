"""The engine's profiles and plans, laid out as hands.h reads them."""

from itertools import product
from typing import NamedTuple

import numpy as np

from engines.changchun.rules.distances.plans import GROUP_SUITS, plans
from engines.changchun.rules.distances.profiles import Family, profile, suit_lookup
from engines.changchun.rules.distances.roles import ROLES, Form
from engines.changchun.rules.house import House
from engines.changchun.rules.wins.requirements import Outline, in_force
from scripts.fit.training import Array

_MOST_TILES = 14
_PADDED = 96


class Lookups(NamedTuple):
    suit_numbers: Array
    honour_numbers: Array
    profiles: Array
    plans: Array
    plan_starts: Array


def _number(counts: bytes, first_kind: int = 0) -> int:
    return sum(count * 5**kind for kind, count in enumerate(counts, first_kind))


def _suit_numbers() -> Array:
    suit = suit_lookup()
    numbers = np.zeros(5**9, np.uint16)
    highs = np.array([_number(high, 4) for high in suit.highs])
    sizes = np.array(list(map(sum, suit.highs)))
    for low, start in suit.lows.items():
        fitting = highs[sizes <= _MOST_TILES - sum(low)]
        numbers[_number(low) + fitting] = suit.numbers[start : start + len(fitting)]
    return numbers


def _plans() -> list[Array]:
    found = []
    required = in_force(House())
    either = (False, True)
    for form, laid, bits, whirlwind, terminal, pung in product(Form, range(5), range(16), either, either, either):
        suits = frozenset(suit for at, suit in enumerate(GROUP_SUITS) if bits >> at & 1)
        is_possible = len(suits) + whirlwind <= laid and not (laid and form is Form.SEVEN_PAIRS)
        roles = plans((form,), 4 - laid, Outline(suits, whirlwind, terminal, pung), required) if is_possible else ()
        found.append(np.array(list(zip(*roles, strict=True)), np.uint8).reshape(-1, len(GROUP_SUITS)))
    return found


def lookups() -> Lookups:
    size = len(ROLES)
    suits = suit_lookup().profiles
    suits = suits[: len(suits) // size * size]
    honours: dict[bytes, int] = {}
    honour_numbers = np.zeros(5**7, np.uint16)
    for held in map(bytes, product(range(5), repeat=7)):
        if sum(held) <= _MOST_TILES:
            costs = profile(Family.HONOURS_WITH_CHOW, held, bytes(7))[:size]
            honour_numbers[_number(held)] = len(suits) // size + honours.setdefault(costs, len(honours))
    every_plan = _plans()
    starts = np.cumsum([0, *map(len, every_plan)], dtype=np.int32)
    profiles = np.frombuffer(suits + b"".join(honours), np.uint8).reshape(-1, size)
    padded = np.pad(profiles, ((0, 0), (0, _PADDED - size)))
    return Lookups(_suit_numbers(), honour_numbers, padded, np.vstack(every_plan), starts)
