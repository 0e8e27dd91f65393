"""The rest of the hand, a round at a time: you may come nearer, or win, before another player does."""

from itertools import accumulate
from typing import NamedTuple, TypeAlias

from engines.changchun.advice.danger import opponents, unseen_counts, wall_of
from engines.changchun.advice.fate import Fate, lost, mixed, risking, won
from engines.changchun.advice.stakes import Gains, gains, usual_wait_fan
from engines.changchun.rules.hands.tiles import DEAD_WALL, FULL_WALL, KINDS
from engines.changchun.rules.position import PLAYERS, Position

# These are chances for one round, as they come out in bots' games.
READY_WINS = 0.14
READY_FOR_EACH_SET = 0.02
READY_FOR_EACH_ROUND = 0.009
DEALS_IN = 0.025
# Other players discard a wait less often than they draw it.
DISCARDED = 0.8
# A player who is not locked can often choose the safer of two tiles, and one who has given up nearly always.
PUSHING = 0.7
LOCKED = 0.35
FOLDING = 0.2
# A player who puts safety first still takes this share of the steps that come.
CAREFUL_PACE = 0.15
# What another's win costs you, as a share of what a plain self-drawn win brings. It is more for the dealer.
OTHERS_WIN = 0.4
# How readily an unseen tile comes, to you or as a discard: honours, then 1s and 9s, 2s and 8s, and the rest. Other
# hands hold on to middle tiles. The second figure is for a kind of which two are out, and so is of less use to them.
COMES = ((1.12, 1.37), (1.02, 1.25), (0.95, 1.1), (0.86, 1.03))
USUAL_ROUNDS = 8


# A hand's fate just after each of your discards, from this one on.
Course: TypeAlias = list[Fate]


class Step(NamedTuple):
    """`drawn` counts the unseen tiles that lead to `course`, and `claimed` each once a seat that may give it."""

    drawn: float
    claimed: float
    course: Course


def _readiness(tile: str, unseen: int) -> float:
    from_the_end = 0 if tile[1] == "z" else min(int(tile[0]), 10 - int(tile[0]), len(COMES) - 1)
    return COMES[from_the_end][unseen <= 2]


class Race:
    """`ahead` is how many players move before you next draw. `coming` weighs each kind's unseen copies."""

    def __init__(self, position: Position, ahead: int = PLAYERS - 1) -> None:
        self.house = position.house
        self.is_dealer = position.dealer == position.seat
        self.unseen = unseen_counts(position)
        self.coming = [count * _readiness(tile, count) for tile, count in zip(KINDS, self.unseen, strict=True)]
        self.tiles = max(sum(self.coming), 1)
        wall = wall_of(position)
        self.rounds = max((wall - DEAD_WALL - ahead + PLAYERS - 1) // PLAYERS, 0)
        self.shares = [ahead / (PLAYERS - 1)] + [1.0] * self.rounds
        plain = self.gains(usual_wait_fan(self.house))
        self.loss = lost(OTHERS_WIN * plain.draw)
        ready = self._ready_players(position, (FULL_WALL - wall) / PLAYERS)
        self.hazards = [
            1 - (1 - READY_WINS) ** (count * share) for count, share in zip(ready, self.shares, strict=True)
        ]
        self.risks = [count * DEALS_IN * plain.draw for count in ready]
        self.folded = self._folded()
        # The rounds that are likely still to be played, against those of a whole hand.
        lasting = accumulate(self.hazards[: self.rounds], lambda alive, hazard: alive * (1 - hazard), initial=1.0)
        self.time_left = (sum(lasting) - 1) / USUAL_ROUNDS
        # The treasure is one of the unseen tiles, and so is more often of a kind that has many left.
        others = sum(count * (count - 1) for count in self.unseen) / max(sum(self.unseen), 1)
        self.treasures = others if self.house.has_treasure else 0.0
        self._ready: dict[tuple[float, Gains, bool], Course] = {}

    def gains(self, total: int) -> Gains:
        return gains(self.house, total, self.is_dealer)

    def _ready_players(self, position: Position, rounds_played: float) -> list[float]:
        """How many others may be expected to be ready, in each round."""
        counts = [0.0] * (self.rounds + 1)
        for seen in opponents(position).values():
            chance = float(seen.ready) if self.house.declare else min(rounds_played / 20, 0.7)
            for ahead in range(self.rounds + 1):
                counts[ahead] += chance
                rate = READY_FOR_EACH_SET * len(seen.laid) + READY_FOR_EACH_ROUND * (rounds_played + ahead)
                chance += (1 - chance) * rate
        return counts

    def _folded(self) -> Course:
        course = [Fate()] * (self.rounds + 1)
        for at in reversed(range(self.rounds)):
            course[at] = self._unless_another_wins(at, risking(FOLDING * self.risks[at + 1], course[at + 1]))
        return course

    def _unless_another_wins(self, at: int, fate: Fate) -> Fate:
        return mixed([(self.hazards[at], self.loss), (1 - self.hazards[at], fate)])

    def ready(self, outs: float, gains: Gains, has_looked: bool = False) -> Course:
        """For a hand that waits on `outs` unseen tiles, and is declared with the discard in question."""
        key = outs, gains, has_looked
        if key not in self._ready:
            self._ready[key] = self._waiting(outs / self.tiles, gains, self.house.has_treasure and not has_looked)
        return self._ready[key]

    def _waiting(self, wait: float, gains: Gains, looks: bool) -> Course:
        treasure = self.treasures / self.tiles
        match = wait if looks else 0.0
        course = [Fate()] * (self.rounds + 1)
        having_looked = Fate()
        for at in reversed(range(self.rounds)):
            missing = risking(LOCKED * self.risks[at + 1], having_looked)
            drawing = mixed([(wait, won(gains.draw)), (treasure, won(gains.treasure)), (1 - wait - treasure, missing)])
            looking = mixed([(match, won(gains.match)), (1 - match, drawing)])
            given = 1 - (1 - wait * DISCARDED) ** ((PLAYERS - 1) * self.shares[at])
            before_your_turn = [(given, won(gains.discard)), ((1 - given) * self.hazards[at], self.loss)]
            going_on = (1 - given) * (1 - self.hazards[at])
            course[at] = mixed([*before_your_turn, (going_on, looking)])
            having_looked = mixed([*before_your_turn, (going_on, drawing)])
        return course

    def building(self, steps: list[Step]) -> Course:
        """For a hand that takes each step when it can and it pays, or puts safety first when that pays better."""
        course = [Fate()] * (self.rounds + 1)
        for at in reversed(range(self.rounds)):
            as_it_is = course[at + 1]
            ways = []
            left = 1.0
            for drawn, claimed, nearer in steps:
                if nearer[at + 1].value > as_it_is.value:
                    rate = min((drawn + claimed * self.shares[at] * left) / self.tiles, left)
                    ways.append((rate, nearer[at + 1]))
                    left -= rate
            ways.append((left, as_it_is))
            going_for_it = mixed(ways)
            pushing = risking(PUSHING * self.risks[at + 1], going_for_it)
            careful = risking(FOLDING * self.risks[at + 1], as_it_is.plus(CAREFUL_PACE, going_for_it, as_it_is))
            course[at] = self._unless_another_wins(at, pushing if pushing.value > careful.value else careful)
        return course
