"""Marking what a person answered, which may name a move or a card in fewer words than the engine does."""

from typing import Any

from engines.core.facts import Ambiguous
from engines.core.judging.answers import SET_KINDS, Comparison, compare, compare_sets, read_answer
from engines.core.judging.judge import Judge, Kind
from engines.core.verdict import Ask, Move

_MAY_BE_VAGUE = (Kind.CARDS, Kind.MOVES)


def _could_mean(game: Judge[Any], position: Any, said: Any, item: Any) -> bool:
    if isinstance(said, Move):
        return said.verb == item.verb and game.matches(position, said, item)
    return game.same_card(said, item)


def _meanings(game: Judge[Any], position: Any, said: Any, right: list[Any]) -> list[Any]:
    return [item for item in right if _could_mean(game, position, said, item)]


def _meant(game: Judge[Any], position: Any, said: Any, given: list[Any], right: list[Any]) -> list[Any]:
    """The right items that one given item names, or else that item. Raises `Ambiguous` if it leaves a choice."""
    meanings = _meanings(game, position, said, right)
    if len(meanings) < 2:
        return meanings or [said]
    # Two different 6s may be given as "6 6", or as "2-4 6".
    unnamed = [item for item in meanings if item == said or item not in given]
    is_bare_verb = isinstance(said, Move) and not said.cards
    if not is_bare_verb and len(unnamed) <= given.count(said):
        return unnamed
    if said in right:
        return [said]
    if is_bare_verb:
        raise Ambiguous("core.which-cards", move=said)
    raise Ambiguous("core.which-of-several", said=said)


def mark_typed(game: Judge[Any], position: Any, ask: Ask, typed: str, right: Any) -> Comparison:
    """A learner's answer. Raises `Problem`, and marks nothing, if it cannot be read or could mean several things."""
    given = read_answer(game, ask, typed)
    kind = game.kind_of(ask)
    if kind in _MAY_BE_VAGUE:
        return compare_sets([item for said in given for item in _meant(game, position, said, given, right)], right)
    if kind is Kind.BEST:
        for move in given:
            game.resolve(position, move)
    return compare(game, ask, given, right)


def choice_is_right(game: Judge[Any], ask: Ask, chosen: Any, right: Any) -> bool:
    """One answer that a page offers: of a list, a single item; of chances, the card that is picked as safest."""
    kind = game.kind_of(ask)
    if kind is Kind.CHANCES:
        return bool(right[chosen] == min(right.values()))
    comparison = compare(game, ask, chosen, right)
    return not comparison.extra if kind in SET_KINDS else comparison.right


def claim_holds(game: Judge[Any], position: Any, ask: Ask, claimed: Any, right: Any) -> bool:
    """An author's answer. Nobody can be asked which, so bare points stand for every card of those points."""
    if game.kind_of(ask) not in _MAY_BE_VAGUE:
        return compare(game, ask, claimed, right).right
    named = []
    for said in claimed:
        meanings = _meanings(game, position, said, right)
        if not meanings or (len(meanings) > 1 and not _has_a_card_for_each_place(said, meanings)):
            return False
        named += meanings
    return set(named) == set(right)


def _has_a_card_for_each_place(said: Any, meanings: list[Any]) -> bool:
    return not isinstance(said, Move) or all(len(said.cards) == len(move.cards) for move in meanings)
