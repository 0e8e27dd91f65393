"""Fouls that hold for any number of unknown cards.

Whether a card is spare turns only on the lead in its family, so it is enough to try each lead that the unknown cards
could make. A seat's legal moves rule leads out, and later moves are held to the leads that are left.
"""

from collections import Counter
from collections.abc import Sequence

from engines.core.facts import Fact, fact
from engines.core.verdict import PASS, UNKNOWN, WIN, Move, named
from engines.sichuan.play.state import Inferred
from engines.sichuan.rules import sets
from engines.sichuan.rules.cards import BARE, DECK, GOOD, OTHER_SIDE, SIDE, WILDS
from engines.sichuan.rules.holding import Holding
from engines.sichuan.rules.moves import could_eat
from engines.sichuan.rules.position import Position
from engines.sichuan.rules.rulebook import CHECK, MUST_EAT, NO_BREAK, WILD_PAIR, WINNING
from engines.sichuan.rules.terms import Verb

# A family is named by its good side, and its lead is that side's. 5s and 10s lead by 1 when they are odd in number.
_FAMILIES = (*GOOD, 5, 10)
_FAMILY = {side: family for family in _FAMILIES for side in (family, OTHER_SIDE[family])}
_IN_DECK = Counter(SIDE[card] for card in DECK)
_WILD_SIDE = SIDE[WILDS[0]]


def _shifted(lead: int, side: int, count: int) -> int:
    """The family's lead, with so many more cards of this side."""
    if OTHER_SIDE[side] == side:
        return (lead + count) % 2
    return lead + count if side in GOOD else lead - count


def after_change(inferred: Inferred, card: str, count: int) -> Inferred:
    """When a card has come (1) or gone (-1). One that nobody saw may be of any side."""
    leads = dict(inferred.leads)
    for family, before in inferred.leads.items():
        if card == UNKNOWN:
            leads[family] = before.union(_shifted(lead, family, step) for lead in before for step in (1, -1))
        elif _FAMILY.get(SIDE[card]) == family:
            leads[family] = frozenset(_shifted(lead, SIDE[card], count) for lead in before)
    return Inferred(leads, inferred.evidence)


def after_unnamed_eat(inferred: Inferred, offered: str) -> Inferred:
    """The card that left was a spare partner, or else a wild."""
    side = OTHER_SIDE[SIDE[offered]]
    family = _FAMILY[side]
    leads = dict(inferred.leads)
    if family in leads:
        leads[family] = frozenset(
            _shifted(lead, side, -1) if _Supposed((), family, lead).lead(side) > 0 else lead for lead in leads[family]
        )
    return Inferred(leads, inferred.evidence)


class _Supposed(Holding):
    """The cards that are known by kind, in a hand with this lead in one family and none in the others."""

    def __init__(self, cards: tuple[str, ...], family: int, lead: int) -> None:
        super().__init__(cards)
        self._leads = {OTHER_SIDE[family]: -lead, family: lead}

    def lead(self, side: int) -> int:
        return self._leads.get(side, 0)

    def spare_sides(self) -> list[int]:
        return [side for side, lead in self._leads.items() if lead > 0]


class PartlyKnown:
    """One seat's hand. `position` has its known cards alone; `unknown` is the most others that it may have."""

    def __init__(self, position: Position, unknown: int, placed: Sequence[str], inferred: Inferred) -> None:
        self.position = position
        self.unknown = unknown
        self.inferred = inferred
        self._unplaced = _IN_DECK - Counter(SIDE[card] for card in named(placed))
        self._known = Holding(position.held)
        self._exact = tuple(card for card in position.held if card not in BARE)
        self._offered = None if position.offered == UNKNOWN else position.offered

    def _leads(self, family: int) -> list[int]:
        leads = {
            _shifted(self._known.lead(family), side, count)
            for side in (family, OTHER_SIDE[family])
            for count in range(min(self.unknown, self._unplaced[side]) + 1)
        }
        return sorted(leads & self.inferred.leads.get(family, leads))

    def _cards_needed(self, leads: dict[int, list[int]]) -> int:
        """The fewest unknown cards that give each family one of these leads."""
        return sum(min(abs(lead - self._known.lead(family)) for lead in own) for family, own in leads.items())

    def may_win(self) -> bool:
        """Could the hand be all pairs, with the card that is offered?"""
        offered = self._offered
        if self.position.offered == UNKNOWN:
            return True
        if offered and SIDE[offered] in self.inferred.no_win_on:
            return False
        unpaired = 0
        for family in _FAMILIES:
            leads = self._leads(family)
            if offered and _FAMILY.get(SIDE[offered]) == family:
                leads = [_shifted(lead, SIDE[offered], 1) for lead in leads]
            unpaired += min(map(abs, leads), default=0)
        known = Holding(self._known.cards + self.position.arriving)
        unknown_wilds = min(self.unknown, self._unplaced[_WILD_SIDE])
        return unpaired <= len(known.wilds) + unknown_wilds and len(known.odd_ones()) <= len(known.wilds) + self.unknown

    def _owed_set(self, holding: _Supposed) -> Fact | None:
        offered = self.position.offered
        if offered == UNKNOWN or offered in BARE:
            return None
        position = self.position
        chances = sets.with_offered(position, holding, offered) if offered else sets.from_hand(position, holding)
        for chance in chances:
            if chance.owed:
                return fact("sichuan.whatever.set", move=chance.move)._replace(rule=chance.reasons[0].rule)
        return None

    def owes_a_set(self) -> bool:
        return any(
            all(self._owed_set(_Supposed(self._exact, family, lead)) for lead in self._leads(family))
            for family in _FAMILIES
        )

    def _against_keeping(self, move: Move, stolen: str, family: int, lead: int) -> Fact | None:
        if stolen == UNKNOWN or _FAMILY.get(SIDE[stolen]) != family or self.position.small:
            return None
        is_spare = _Supposed((), family, _shifted(lead, SIDE[stolen], 1)).is_spare(stolen)
        passed = tuple(card for card in self.position.gone_by if could_eat(stolen, card))
        if move.verb == Verb.CHECK:
            return None if is_spare else CHECK.behind(fact("sichuan.whatever.tied", cards=(stolen,)))
        return CHECK.because("owed", cards=(stolen,), passed=passed[:1]) if is_spare and passed else None

    def _objection(self, move: Move, family: int, lead: int) -> Fact | None:
        """What would be wrong with the move, if this family had this lead."""
        position = self.position
        if position.stolen:
            return self._against_keeping(move, position.stolen, family, lead)
        if move.verb not in (Verb.PASS, Verb.EAT, Verb.DISCARD):
            return None
        holding = _Supposed(self._exact, family, lead)
        owed = self._owed_set(holding)
        if owed:
            return owed
        card = next(iter(named(move.cards)), None)
        offered = self._offered
        spare = holding.spare_sides()
        can_eat = offered and (spare if offered in WILDS else OTHER_SIDE[SIDE[offered]] in spare)
        if move == PASS:
            is_bound = can_eat and not position.small
            return MUST_EAT.behind(fact("sichuan.whatever.partner", cards=(offered,))) if is_bound else None
        if card in WILDS:
            is_barred = can_eat if move.verb == Verb.EAT else spare
            return WILD_PAIR.behind(fact("sichuan.whatever.wild")) if is_barred else None
        if card and _FAMILY[SIDE[card]] == family and not holding.is_spare(card):
            return NO_BREAK.behind(fact("sichuan.whatever.tied", cards=(card,)))
        return None

    def _allowing(self, move: Move) -> dict[int, list[int]]:
        return {
            family: [lead for lead in self._leads(family) if not self._objection(move, family, lead)]
            for family in _FAMILIES
        }

    def faults(self, move: Move) -> list[Fact]:
        """Why the move is a foul whatever the unknown cards are; nothing, if it may not be."""
        if move == WIN:
            return [] if self.may_win() else [WINNING.behind(fact("sichuan.whatever.no-win"))]
        allowing = self._allowing(move)
        if all(allowing.values()) and self._cards_needed(allowing) <= self.unknown:
            return []
        hardest_first = sorted(_FAMILIES, key=lambda family: bool(allowing[family]))
        objections = (self._objection(move, family, lead) for family in hardest_first for lead in self._leads(family))
        objection = next(filter(None, objections), None)
        return [objection] if objection else []

    def after(self, move: Move, told: Fact) -> Inferred:
        """What is known once this move is taken to be legal, before any card has moved."""
        allowing = self._allowing(move)
        if not all(allowing.values()):
            return Inferred()
        before = self.inferred
        ruled_out = {family: told for family in _FAMILIES if allowing[family] != self._leads(family)}
        no_win_on = before.no_win_on | ({SIDE[self._offered]} if move == PASS and self._offered else set())
        leads = {family: frozenset(own) for family, own in allowing.items()}
        return Inferred(leads, {**before.evidence, **ruled_out}, no_win_on)

    def evidence_about(self, cards: Sequence[str]) -> list[Fact]:
        """The earlier moves that tell of these cards' families, or else of any."""
        evidence = self.inferred.evidence
        families = {_FAMILY.get(SIDE[card]) for card in named(cards)}
        return [told for family, told in evidence.items() if family in families] or list(evidence.values())
