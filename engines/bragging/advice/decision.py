"""The outcomes of each move in one position. What is certain is worked out; the rest comes from the networks."""

from dataclasses import replace
from typing import NamedTuple

from engines.bragging.advice.figures import SURE_WIN, Ending, Figures
from engines.bragging.advice.opponents import TableRead, challenge_rate
from engines.bragging.advice.outlook import Outlook, Sequel, outlook
from engines.bragging.advice.plays import plays
from engines.bragging.rules.house import Challengers
from engines.bragging.rules.moves import CHALLENGE_MOVE, WAIT, ranks_allowed
from engines.core.advice.network import Estimate
from engines.core.advice.outcomes import Outcome, Weighed
from engines.core.judging.piles import lacking
from engines.core.verdict import PASS, Move

# How often someone else challenges last cards that you have let stand.
_ANOTHER_CHALLENGES = 0.6
# No estimate may tie with a certainty.
_BEST_ESTIMATE = 99.0


class Networks(NamedTuple):
    lie: Estimate
    challenge: Estimate
    win: Estimate


class Decision:
    def __init__(self, read: TableRead, networks: Networks) -> None:
        self.read = read
        self.networks = networks
        self.hand = list(read.hand)

    def lie_chance(self) -> float:
        position = self.read.position
        is_provable = self.read.serving_left(position.need_rank()) < position.need_last().size
        return 1.0 if is_provable else self.networks.lie(self.read.claim())

    def _estimate(self, found: Outlook) -> float:
        return min(100 * self.networks.win(found), _BEST_ESTIMATE)

    def _leading_with(self, hand: list[str], found: Outlook) -> float:
        """You win for sure if no card is left, or if all go in one true lead."""
        lead = self.read.position._replace(rank=None, last=None, passes=(), opening=False)
        if len(hand) <= lead.most_laid and any(
            set(hand) <= set(self.read.serving(rank)) for rank in ranks_allowed(lead)
        ):
            return SURE_WIN
        return self._estimate(found)

    def _after_the_claim(self, sequel: Sequel, doubt: float = 0.0) -> Outlook:
        read = self.read
        return outlook(read, sequel, self.hand, read.position.rank, read.pile, read.position.need_last().seat, doubt)

    def on_last_cards(self, moves: list[Move]) -> list[Weighed]:
        """The challenge, and then `moves`, each of which lets the cards stand."""
        read = self.read
        lie = self.lie_chance()
        caught = self._after_the_claim(Sequel.THEY_TAKE)
        if_another_leads = self._estimate(caught)
        if_you_lead = self._leading_with(self.hand, caught)
        others_may = read.position.house.who_challenges is not Challengers.NEXT
        saved = lie * _ANOTHER_CHALLENGES if others_may else 0.0
        first = read.chance_of_being_first() if others_may else 1.0
        challenging = (
            Outcome(Ending.LIE, lie * first, if_you_lead),
            Outcome(Ending.ANOTHER_FIRST, lie * (1 - first), if_another_leads),
            Outcome(Ending.TRUE, 1 - lie, 0.0),
        )
        letting_stand = (
            Outcome(Ending.ANOTHER_CATCHES, saved, if_another_leads),
            Outcome(Ending.THEY_WIN, 1 - saved, 0),
        )
        return [
            Weighed(CHALLENGE_MOVE, challenging, Figures(read, lie, if_so=caught)),
            *(Weighed(move, letting_stand, Figures(read, lie)) for move in moves),
        ]

    def challenging(self) -> Weighed:
        read = self.read
        lie = self.lie_chance()
        caught = self._after_the_claim(Sequel.THEY_TAKE)
        mistaken = self._after_the_claim(Sequel.YOU_TAKE)
        first = read.chance_of_being_first()
        outcomes = [
            Outcome(Ending.LIE, first * lie, self._leading_with(self.hand, caught)),
            Outcome(Ending.TRUE, first * (1 - lie), self._estimate(mistaken)),
        ]
        if first < 1:
            outcomes.append(Outcome(Ending.ANOTHER_FIRST, 1 - first, self.believing().value))
        return Weighed(CHALLENGE_MOVE, tuple(outcomes), Figures(read, lie, if_so=caught, if_not=mistaken))

    def believing(self) -> Weighed:
        """The next player believes a claim by taking their turn, so for them it is worth what the best turn is."""
        position = self.read.position
        lie = self.lie_chance()
        believed = self._after_the_claim(Sequel.BELIEVED, doubt=lie)
        figures = Figures(self.read, lie, if_not=believed)
        if position.turn != position.seat:
            return Weighed(WAIT, (Outcome(Ending.GOES_ON, 1.0, self._estimate(believed)),), figures)
        best_turn = max(self.turns(), key=lambda weighed: weighed.value)
        return replace(best_turn, move=WAIT, figures=figures)

    def waiting(self) -> Weighed:
        """With no claim to challenge, and another's turn."""
        read = self.read
        found = outlook(read, Sequel.PASSED, self.hand, read.position.rank, read.pile, read.others[0])
        return Weighed(WAIT, (Outcome(Ending.GOES_ON, 1.0, self._estimate(found)),), Figures(read))

    def turn_moves(self, also: Move | None = None) -> list[Move]:
        position = self.read.position
        passing = [PASS] if position.house.passing and not position.leading else []
        own_play = [also] if also and also.cards else []
        return list(dict.fromkeys(passing + plays(self.read) + own_play))

    def turns(self, also: Move | None = None) -> list[Weighed]:
        found = []
        risks: dict[tuple[str, int], float] = {}
        for move in self.turn_moves(also):
            if move == PASS:
                found.append(self._passing())
                continue
            claim = (str(move.rank), len(move.cards))
            if claim not in risks:
                risks[claim] = self.networks.challenge(self.read.exposure(*claim))
            found.append(self._playing(move, risks[claim]))
        return found

    def _passing(self) -> Weighed:
        read = self.read
        passed = outlook(read, Sequel.PASSED, self.hand, read.position.rank, read.pile, read.others[0])
        return Weighed(PASS, (Outcome(Ending.GOES_ON, 1.0, self._estimate(passed)),), Figures(read, if_not=passed))

    def _playing(self, move: Move, risk: float) -> Weighed:
        read = self.read
        rest = list(lacking(move.cards, read.hand))
        pile = read.pile + len(move.cards)
        challenger = max(read.watchers, key=lambda seat: challenge_rate(read.seen[seat]))
        is_lie = not set(move.cards) <= set(read.serving(str(move.rank)))
        stands = outlook(read, Sequel.PLAY_STANDS, rest, move.rank, pile, read.others[0])
        if is_lie:
            challenged = outlook(read, Sequel.YOU_TAKE, self.hand, move.rank, read.pile, challenger)
            if_challenged = self._estimate(challenged)
        else:
            challenged = outlook(read, Sequel.THEY_TAKE, rest, move.rank, pile, challenger)
            if_challenged = self._leading_with(rest, challenged)
        outcomes = (
            Outcome(Ending.STANDS, 1 - risk, self._estimate(stands) if rest else SURE_WIN),
            Outcome(Ending.CHALLENGED, risk, if_challenged),
        )
        return Weighed(move, outcomes, Figures(read, risk, is_lie, challenged, stands))
