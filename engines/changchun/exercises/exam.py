"""What an exam asks: the moments at which a newcomer could foul, and what there is to count."""

from functools import partial

from engines.changchun.exercises.drills import makers
from engines.changchun.exercises.sample_hands import PUNG, hand_of, hard_tile, some_laid, winning_sets
from engines.changchun.rules import moves, rulebook
from engines.changchun.rules.hands.notation import write_hand
from engines.changchun.rules.house import House
from engines.changchun.rules.judges import declarations
from engines.changchun.rules.position import DRAWS, OFFERS, PLAYERS, Position
from engines.changchun.rules.terms import Verb
from engines.changchun.rules.wins import shortfall
from engines.core.advice.strategy import Level
from engines.core.exercises.drafts import Draft, draft
from engines.core.exercises.exam_topics import Topic, Wanted
from engines.core.parts import Exam
from engines.core.seeded import SeededRandom
from engines.core.verdict import Ask, Move


def test_at(position: Position) -> tuple[str, Ask | None] | None:
    if position.tile is None:
        return None
    rulings = moves.rulings(position)
    if position.way in OFFERS:
        sort = " ".join(sorted({f"{ruling.move.verb} {ruling.legal}" for ruling in rulings}))
        return (sort, Ask("moves")) if len(rulings) > 1 else None
    if position.locked:
        return "locked", None
    looks_ready = shortfall.shape_distance(position.fourteen, position.house) <= 0
    if looks_ready and position.house.declare and position.way in DRAWS and not position.sharing_out:
        return f"declare {bool(declarations(position).answer)}", Ask("declarations")
    return None


def _waits(rng: SeededRandom) -> Draft:
    hand = some_laid(rng, winning_sets(rng))
    return draft("waits", hand=write_hand(hand.minus(rng.pick(hand.tiles))))


def _win(
    rng: SeededRandom, ask: str, is_closed: bool, dealer: int | None = None, from_ready: bool | None = None
) -> Draft:
    """`dealer` is 0 for the winner, 1 for the discarder and 2 for another. With no `from_ready`, it is self-drawn."""
    hand = hand_of(winning_sets(rng), laid=() if is_closed else (PUNG,))
    tile = hard_tile(rng, hand)
    seats = rng.shuffled(range(1, PLAYERS + 1))
    return draft(
        ask,
        hand=write_hand(hand.minus(tile)),
        tile=tile,
        ready=True,
        seat=seats[0],
        dealer=None if dealer is None else seats[dealer],
        source=None if from_ready is None else seats[1],
        from_ready=from_ready,
    )


def _wanted(house: House) -> list[Wanted]:
    """One slip is forgiven, so each doubling, each everyday fan and paying for all comes up twice at least."""
    make = makers(house)
    payment = partial(_win, ask="pay")
    return [
        Wanted(Topic.WAITS, _waits, lambda _, verdict: len(verdict.answer) > 1),
        Wanted(Topic.WAITS, _waits, lambda _, verdict: bool(verdict.answer)),
        Wanted(Topic.FAN, partial(_win, ask="fan", is_closed=True)),
        Wanted(Topic.FAN, lambda rng: make[rulebook.FAN.id](rng)._replace(ask="fan")),
        Wanted(Topic.PAYMENTS, partial(payment, is_closed=True, dealer=2)),
        Wanted(Topic.PAYMENTS, partial(payment, is_closed=False, dealer=0, from_ready=True)),
        Wanted(Topic.PAYMENTS, partial(payment, is_closed=False, dealer=1, from_ready=False)),
        Wanted(Topic.PAYMENTS, partial(payment, is_closed=True, dealer=2, from_ready=False)),
        *[Wanted(Topic.PAYMENTS, make[rulebook.KONG_PAY.id])] * 2,
    ]


def _throwing_back(position: Position) -> Move | None:
    return Move(Verb.DISCARD, (position.tile,)) if position.tile and position.way in DRAWS else None


EXAM = Exam(
    test_at,
    fewest_cards=9,
    wanted=_wanted,
    costly=1.2,
    opponents=Level.EASY,
    latest_start=120,
    throwing_back=_throwing_back,
)
