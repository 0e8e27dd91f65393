"""The outcomes of each move in one position. What is certain is worked out; the rest comes from the networks."""

from functools import cached_property
from typing import NamedTuple

from engines.bragging.advice import claims
from engines.bragging.advice.figures import BEST_ESTIMATE, SURE_WIN, Ending, Figures, Path
from engines.bragging.advice.opponents import TableRead, chance_of_a_habitual_liar
from engines.bragging.advice.outlook import Outlook, Outlooks
from engines.bragging.advice.plays import shortlist
from engines.bragging.advice.shapes import Shape, shape_of
from engines.bragging.rules.moves import CHALLENGE_MOVE, WAIT
from engines.bragging.rules.position import Position
from engines.core.advice.network import Network
from engines.core.advice.outcomes import Outcome, Weighed
from engines.core.verdict import PASS, Move

_LIKELIEST = 0.995
_HABITUAL_LYING = 0.9


class Networks(NamedTuple):
    """`challenge` is of a play of yours, and `rival` of another's, by a seat other than you."""

    skill: Network
    lie: Network
    challenge: Network
    rival: Network
    win: Network


class Decision:
    def __init__(self, position: Position, networks: Networks) -> None:
        self.position = position
        self.networks = networks
        self.read = TableRead(position, networks.skill)
        self.outlooks = Outlooks(self.read)

    @cached_property
    def _claim(self) -> tuple[float, ...]:
        return claims.claim(self.read)

    @cached_property
    def lie_chance(self) -> float:
        last = self.position.need_last()
        if self.read.serving_left(self.position.need_rank()) < last.size:
            return 1.0
        [usual] = self.networks.lie.many([self._claim])
        # The network has met few players who are caught time after time, and makes too little of it.
        habitual = chance_of_a_habitual_liar(self.read.seen[last.seat])
        return min(usual + habitual * max(_HABITUAL_LYING - usual, 0), _LIKELIEST)

    @property
    def is_on_last_cards(self) -> bool:
        return not self.read.sizes[self.position.need_last().seat]

    def _weighed(self, moves: dict[Move, Figures]) -> list[Weighed]:
        """Every outlook is estimated at one go."""
        ends = [path.leads_to for figures in moves.values() for path in figures.paths]
        outlooks = {id(end): end for end in ends if isinstance(end, tuple)}
        chances = dict(zip(outlooks, self.networks.win.many(list(outlooks.values())), strict=True))

        def outcome(path: Path) -> Outcome:
            end = path.leads_to
            worth = min(100 * chances[id(end)], BEST_ESTIMATE) if isinstance(end, tuple) else end
            return Outcome(path.ending, path.chance, worth)

        return [Weighed(move, tuple(map(outcome, figures.paths)), figures) for move, figures in moves.items()]

    def _showdown(self, challenger: int, is_lie: bool) -> float | Outlook:
        """Of the claim before you."""
        shape = self.outlooks.shape
        if self.is_on_last_cards and not is_lie:
            return 0.0
        if is_lie and challenger == self.position.seat and shape.out_on_a_lead:
            return SURE_WIN
        return self.outlooks.after_showdown(shape, self.position.need_last().seat, challenger, is_lie, self.read.pile)

    def _others_challenge(self, seats: list[int]) -> list[Path]:
        """That one of these seats challenges, rightly and then wrongly."""
        if not seats:
            return []
        if_true, if_lie = self.networks.rival.many(claims.rivalry(self.read, self._claim, seats))
        keenest = self.read.keenest(seats)
        lie = self.lie_chance
        return [
            Path(Ending.ANOTHER_CATCHES, lie * min(if_lie, _LIKELIEST), self._showdown(keenest, is_lie=True)),
            Path(Ending.ANOTHER_ERRS, (1 - lie) * min(if_true, _LIKELIEST), self._showdown(keenest, is_lie=False)),
        ]

    def _challenging(self) -> Figures:
        seat = self.position.seat
        lie = self.lie_chance
        nearer = self._others_challenge(self.read.nearer_watchers)
        caught_first, erred_first = [path.chance for path in nearer] or (0.0, 0.0)
        paths = [
            Path(Ending.LIE, lie - caught_first, self._showdown(seat, is_lie=True)),
            Path(Ending.TRUE, 1 - lie - erred_first, self._showdown(seat, is_lie=False)),
        ]
        return Figures(self.read, paths + nearer, lie)

    def challenging(self) -> Weighed:
        return self._weighed({CHALLENGE_MOVE: self._challenging()})[0]

    def on_last_cards(self, moves: list[Move]) -> list[Weighed]:
        """The challenge, and then `moves`, each of which lets the cards stand, and is never worth more."""
        challenge = self.challenging()
        caught = self._others_challenge(self.read.fellow_watchers)[:1]
        paths = [*caught, Path(Ending.THEY_WIN, 1 - sum(path.chance for path in caught), 0.0)]
        [standing] = self._weighed({WAIT: Figures(self.read, paths, self.lie_chance)})
        outcomes = standing.outcomes
        if standing.value > challenge.value:
            outcomes = (outcomes[0]._replace(worth=challenge.value / outcomes[0].chance), outcomes[1])
        return [challenge, *(Weighed(move, outcomes, standing.figures) for move in moves)]

    def challenging_or_not(self) -> list[Weighed]:
        """While the others may still speak. If none of them does, the next player goes on to their best turn."""
        lie = self.lie_chance
        if self.position.turn == self.position.seat:
            going_on: float | Outlook = max(weighed.value for weighed in self.turns(shortlist(self.read)))
        else:
            going_on = self.outlooks.believed(lie)
        others = self._others_challenge(self.read.fellow_watchers)
        paths = [Path(Ending.GOES_ON, 1 - sum(path.chance for path in others), going_on), *others]
        return self._weighed({WAIT: Figures(self.read, paths, lie), CHALLENGE_MOVE: self._challenging()})

    def waiting(self) -> list[Weighed]:
        """With no claim to challenge, and another's turn."""
        return self._weighed({WAIT: Figures(self.read, [Path(Ending.GOES_ON, 1.0, self.outlooks.believed(0.0))])})

    @property
    def passing(self) -> list[Move]:
        return [PASS] if self.position.house.passing and not self.position.leading else []

    def turns(self, plays: list[Move]) -> list[Weighed]:
        """The pass, if it is allowed, and these plays."""
        moves = {move: Figures(self.read, [Path(Ending.GOES_ON, 1.0, self.outlooks.passed())]) for move in self.passing}
        risks = self.risks(plays)
        hands: dict[tuple[str, ...], tuple[dict[str, int], Shape]] = {}
        for move in plays:
            if move.cards not in hands:
                rest = self.outlooks.without(move.cards)
                hands[move.cards] = (rest, shape_of(self.read, rest))
            moves[move] = self._playing(move, *hands[move.cards], risks[str(move.rank), len(move.cards)])
        return self._weighed(moves)

    def risks(self, plays: list[Move]) -> dict[tuple[str, int], float]:
        """The chance of a challenge, by the rank and the size of the claim."""
        sizes: dict[str, list[int]] = {}
        for rank, size in dict.fromkeys((str(move.rank), len(move.cards)) for move in plays):
            sizes.setdefault(rank, []).append(size)
        claimed = [(rank, size) for rank in sizes for size in sizes[rank]]
        rows = [row for rank in sizes for row in claims.exposures(self.read, rank, sizes[rank])]
        chances = [min(chance, _LIKELIEST) for chance in self.networks.challenge.many(rows)]
        return dict(zip(claimed, chances, strict=True))

    @cached_property
    def _challenger(self) -> int:
        return self.read.keenest(self.read.watchers)

    @cached_property
    def _caught(self) -> Outlook:
        """You take back the cards that you laid, so every lie that is caught leads to the same."""
        outlooks = self.outlooks
        return outlooks.after_showdown(outlooks.shape, self.position.seat, self._challenger, True, self.read.pile)

    def _playing(self, move: Move, rest: dict[str, int], shape: Shape, risk: float) -> Figures:
        read = self.read
        rank = str(move.rank)
        size = len(move.cards)
        is_lie = not set(move.cards).issubset(read.serving(rank))
        if is_lie:
            challenged: float | Outlook = self._caught
        elif shape.out_on_a_lead:
            challenged = SURE_WIN
        else:
            seat = self.position.seat
            challenged = self.outlooks.after_showdown(shape, seat, self._challenger, False, read.pile + size)
        stands = self.outlooks.play_stands(rest, shape, rank, size) if size < len(read.hand) else SURE_WIN
        paths = [Path(Ending.STANDS, 1 - risk, stands), Path(Ending.CHALLENGED, risk, challenged)]
        return Figures(read, paths, risk, is_lie)
