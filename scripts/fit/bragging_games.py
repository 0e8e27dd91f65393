"""Bragging: games among a mixed crowd, at many sorts of table, and the examples that each gives."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from bench.recipes import Recipe, house_of
from engines import load_game
from engines.bragging.advice import claims
from engines.bragging.advice.decision import Networks
from engines.bragging.advice.figures import Ending
from engines.bragging.advice.opponents import TableRead
from engines.bragging.advice.outlook import Outlook
from engines.bragging.advice.plays import shortlist
from engines.bragging.advice.weighing import BraggingStrategy
from engines.bragging.rules import judges
from engines.bragging.rules.cards import COURTS, in_order
from engines.bragging.rules.moves import WAIT
from engines.bragging.rules.position import Position
from engines.bragging.rules.terms import Verb
from engines.core.advice.outcomes import Weighed
from engines.core.advice.strategy import Level, pick_loosely
from engines.core.play.bots import Player
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, Move, Ruling
from scripts.fit.training import Array

_LONGEST_GAME = 240
_LONGEST_PROBE = 30
_SEATS = (3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 6, 6, 6)
_MOST_SEATS = 8
_MADE_UP = 0.25
_LARGEST_MADE_UP_PILE = 32
# The owner of cards in a made-up pile that no seat has seen.
_NOBODY = 0
# An explorer makes this share of its moves at random.
_AT_RANDOM = 0.1


class Sort(Enum):
    # Any table and any company.
    CROWD = auto()
    # As people meet the bots: four seats, the default house rules, and a level at random for each.
    PLAIN = auto()
    # Only the first moves from a made-up start, where a learner with few cards begins by moving at random.
    PROBE = auto()


class Course(NamedTuple):
    """One seat's outlooks in order. `ends` is NaN where the next outlook follows, and else the chance of winning."""

    outlooks: Array
    ends: Array


class Examples(NamedTuple):
    """By the network's name, rows that end in what happened; and the learners' courses."""

    rows: dict[str, Array]
    courses: list[Course]


def _any_of(ranked: list[Weighed], rng: SeededRandom) -> Weighed:
    """Doing nothing is favoured. A seat that wrongly shuns it never learns what it leads to."""
    idle = [weighed for weighed in ranked if weighed.move in (PASS, WAIT)]
    return rng.pick(idle if idle and rng.chance() else ranked)


class Learner:
    """Plays one seat as `strong`, after its first few moves as `easy`, and keeps the outlook that each move led to."""

    def __init__(self, networks: Networks, explores: bool = False, easy_moves: int = 0) -> None:
        self.quick = BraggingStrategy(networks, shortlist)
        self.thorough = BraggingStrategy(networks)
        self.explores = explores
        self.easy_moves = easy_moves
        self.outlooks: list[Outlook] = []
        self.ends: list[float] = []
        self.chosen: Weighed | None = None
        self.was_random = False
        self.random_moves = 0
        self.last_estimate = 0.0

    def __call__(self, position: Position, verbs: list[str], rng: SeededRandom) -> Move:
        if self.easy_moves:
            self.easy_moves -= 1
            return self.quick.easy(position, rng)
        self.was_random = self.random_moves > 0 or (self.explores and rng.chance(_AT_RANDOM))
        self.random_moves -= 1
        strategy = self.thorough if self.was_random and rng.chance(0.3) else self.quick
        ranked = strategy.rank(position, verbs)
        ranked = [weighed for weighed in ranked if not strategy.beats(ranked[0], weighed)]
        if self.was_random:
            # What follows says nothing of the outlook before, so that is taken to be worth the best move.
            self.end(ranked[0].value / 100)
        self.chosen = (
            _any_of(ranked, rng) if self.was_random else pick_loosely(ranked, strategy.looseness[Level.STRONG], rng)
        )
        return self.chosen.move

    def end(self, chance: float) -> None:
        if self.ends and np.isnan(self.ends[-1]):
            self.ends[-1] = chance

    def settle(self, is_challenger: bool, is_challenged: bool, was_lie: bool) -> None:
        if self.chosen is None:
            return
        if self.chosen.move.cards:
            ending = Ending.CHALLENGED if is_challenged else Ending.STANDS
        elif is_challenger:
            ending = Ending.LIE if was_lie else Ending.TRUE
        elif is_challenged:
            ending = Ending.ANOTHER_CATCHES if was_lie else Ending.ANOTHER_ERRS
        else:
            ending = Ending.GOES_ON
        for path in self.chosen.figures.paths:
            if path.ending is ending and isinstance(path.leads_to, tuple):
                self.outlooks.append(path.leads_to)
                self.ends.append(np.nan)
                self.last_estimate = self.chosen.outcome(ending).worth / 100
        self.chosen = None


def _recipe(rng: SeededRandom) -> Recipe:
    return Recipe(
        lies=rng.pick(("always", "stuck", "stuck", "never", "never", "never", "never")),
        size=rng.pick((1, 1, 2, 3, 4)),
        challenges=rng.pick((0, 0, 0, 0, 0, 0.1, 0.3, 1)),
        guards=rng.chance(0.7),
        pounces=rng.chance(0.3),
        leads_short=rng.chance(0.6),
        follows_with_wilds=rng.chance(0.6),
    )


def _crowd(networks: Networks, sort: Sort, seats: int, rng: SeededRandom) -> list[tuple[Player, bool]]:
    """Each player, and whether it weighs its moves. One is a learner for sure."""
    strategy = BraggingStrategy(networks)
    levels = list(Level)
    first = Learner(networks)
    if sort is Sort.CROWD:
        company = rng.fraction()
        levels = [Level.EASY] if company < 0.05 else [Level.STRONG] if company < 0.3 else levels
        first = Learner(networks, explores=rng.chance(0.4), easy_moves=rng.between(1, 30) if rng.chance(0.15) else 0)
    crowd: list[tuple[Player, bool]] = [(first, True)]
    for level in (rng.pick(levels) for _ in range(seats - 1)):
        player = Learner(networks) if level is Level.STRONG else partial(strategy.choose, level)
        crowd.append((player, level is not Level.EASY))
    if sort is Sort.CROWD and rng.chance(0.7 if levels == [Level.STRONG] else 0.2):
        crowd[-1] = (_recipe(rng), False)
    return rng.shuffled(crowd)


def _table(sort: Sort, seed: int, rng: SeededRandom) -> Any:
    game = load_game("bragging")
    if sort is Sort.PLAIN:
        return game.table(Setup(game.default_house, game.usual_players, seed))
    style = rng.fraction()
    if style < 0.1:
        house = game.read_house({name: rng.pick(option.choices) for name, option in game.options.items()})
        return game.table(Setup(house, rng.between(3, _MOST_SEATS), seed))
    return game.table(Setup(house_of("cheat") if style < 0.25 else game.default_house, rng.pick(_SEATS), seed))


def _make_up_a_start(table: Any, short_seat: int, rng: SeededRandom) -> None:
    """Small hands and large piles are rare in good play, and common in the positions that people ask about."""
    state = table.state
    state.opening = False
    state.known[_NOBODY] = []
    gone = []
    short = [short_seat, *rng.shuffled(state.hands)[: rng.pick((0, 0, 0, 1, 1, table.players))]]
    for seat, hand in state.hands.items():
        cards = rng.shuffled(hand)
        if rng.chance(0.15):
            cards.sort(key=lambda card: card not in COURTS)
        if seat in short:
            kept = rng.between(1, rng.pick((1, 1, 2, 4, len(cards))))
        else:
            kept = rng.between(len(cards) // 2, len(cards))
        state.hands[seat] = list(in_order(cards[:kept]))
        owner = seat if rng.chance() else _NOBODY
        gone += [(owner, card) for card in cards[kept:]]
    gone = rng.shuffled(gone)
    size = rng.between(0, _LARGEST_MADE_UP_PILE)
    state.pile = gone[:size]
    for _, card in gone[size:]:
        if rng.chance(0.6):
            state.out_of_play.append(card)
        else:
            seat = max(state.hands, key=lambda other: len(state.hands[other]))
            state.hands[seat] = list(in_order([*state.hands[seat], card]))


def _move(table: Any, player: Player, rng: SeededRandom) -> Position:
    """As `bots.step`, without the judge, which would take a third of the time. Returns what the player saw."""
    seat = table.waiting[0]
    position: Position = table.position(seat)
    if not table.claiming:
        verbs = [Verb.PLAY, Verb.PASS] if position.house.passing and not position.leading else [Verb.PLAY]
        move = player(position, list(verbs), rng)
    elif judges.challenger(position).answer:
        move = player(position, [Verb.CHALLENGE, Verb.WAIT], rng)
        move = move if table.expects(move) else WAIT
    else:
        move = WAIT
    table.play(seat, Ruling(move, True, ()))
    return position


def examples_of(networks: Networks, sort: Sort, seed: int) -> Examples:
    rng = SeededRandom(seed, "crowd")
    table = _table(sort, seed, rng)
    crowd = dict(enumerate(_crowd(networks, sort, table.players, rng), 1))
    learners = {seat: player for seat, (player, _) in crowd.items() if isinstance(player, Learner)}
    rows: dict[str, list[Sequence[float]]] = {name: [] for name in ("skill", "lie", "challenge", "rival")}
    if sort is Sort.PROBE or (sort is Sort.CROWD and rng.chance(_MADE_UP)):
        short_seat = rng.pick(list(learners))
        _make_up_a_start(table, short_seat, rng)
        learners[short_seat].random_moves = rng.between(1, 5)
    longest = _LONGEST_PROBE if sort is Sort.PROBE else _LONGEST_GAME
    while not table.finished and len(table.lines) < longest:
        seat = table.waiting[0]
        before = _move(table, crowd[seat][0], rng)
        challengers: list[int] = []
        was_lie = False
        if table.claiming:
            last = table.state.last
            rank = table.state.rank
            was_lie = judges.lie(before._replace(last=last, rank=rank)).answer
            watching = TableRead(table.position(rng.pick(table.waiting)), networks.skill)
            while table.claiming:
                _move(table, crowd[table.waiting[0]][0], rng)
            challengers = list(table.state.claims)
            [exposure] = claims.exposures(TableRead(before, networks.skill), rank, [last.size])
            rows["challenge"].append((*exposure, bool(challengers)))
            rows["skill"].append((*watching.habits(seat), crowd[seat][1]))
            claim = claims.claim(watching)
            if not (seat in learners and learners[seat].was_random):
                rows["lie"].append((*claim, was_lie))
            for seats in filter(None, (watching.nearer_watchers, watching.fellow_watchers)):
                is_challenged = not set(seats).isdisjoint(challengers)
                rows["rival"].append((*claims.rivalry(watching, claim, seats)[was_lie], is_challenged))
        for other, learner in learners.items():
            learner.settle(challengers[:1] == [other], bool(challengers), was_lie)
    for seat, learner in learners.items():
        learner.end(table.winner == seat if table.finished else learner.last_estimate)
    courses = [
        Course(np.array(learner.outlooks, np.float32), np.array(learner.ends, np.float32))
        for learner in learners.values()
        if learner.outlooks
    ]
    return Examples({name: np.array(found, np.float32) for name, found in rows.items() if found}, courses)
