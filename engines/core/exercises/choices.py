"""A question as answers to choose from, each already marked, for a page that has no engine behind it."""

from typing import Any, NamedTuple

from engines.core.facts import Problem
from engines.core.judging.answers import compare
from engines.core.judging.judge import Judge, Kind
from engines.core.seeded import SeededRandom
from engines.core.verdict import Ask, Move

_NUMBERS = 5
_PAYMENTS = 4
_MOST_MOVES = 8
# Past this, an answer is a rough share or a sum of stakes, and its neighbours lie further off.
_LARGE = 16
_POINTS = range(2, 13)


class Choice(NamedTuple):
    """`answer` is as the engine would give it, and for a list has one item."""

    answer: Any
    is_right: bool


class Choices(NamedTuple):
    """With `all_that_apply`, the right choices must all be made. Otherwise any one of them will do."""

    items: list[Choice]
    all_that_apply: bool = False


def _numbers(right: int, rng: SeededRandom) -> list[int]:
    step = 1 if right <= _LARGE else right // 5
    lowest = min(right, 0)
    first = right - step * rng.between(0, min(_NUMBERS - 1, (right - lowest) // step))
    found = [first + step * at for at in range(_NUMBERS)]
    return [each for each in found if each <= 100] if _LARGE < right <= 100 else found


def _payments(right: list[int], rng: SeededRandom) -> list[list[int]]:
    """The usual slips: a fan too many or too few, and the wrong player paying more."""
    winner = right.index(max(right))
    losses = [each for each in right if each != max(right)]
    shares = [[each * 2 for each in losses], [each // 2 for each in losses], [min(losses)] * len(losses)]
    shares += [[*losses[at:], *losses[:at]] for at in range(1, len(losses))] + [[each * 4 for each in losses]]
    wrong = {(*each[:winner], -sum(each), *each[winner:]) for each in shares} - {tuple(right)}
    return rng.shuffled([right, *map(list, rng.shuffled(sorted(wrong))[: _PAYMENTS - 1])])


def _moves(game: Judge[Any], position: Any, right: list[Move]) -> list[Move]:
    try:
        conceivable = [ruling.move for ruling in game.rulings(position)]
    except Problem:
        conceivable = []
    verbs = {move.verb for move in (*right, *conceivable)}
    return [*right, *conceivable, *(call for call in game.calls(position) if call.verb not in verbs)]


def _items(game: Judge[Any], position: Any, ask: Ask, right: list[Any]) -> list[Any]:
    """For an answer that is a list, in an order that tells nothing."""
    question = game.questions[ask.name]
    if question.kind is Kind.NUMBERS:
        return list(_POINTS)
    if question.kind is Kind.MOVES:
        return sorted(
            dict.fromkeys(_moves(game, position, right)), key=lambda move: (game.verbs.index(move.verb), move.cards)
        )
    if question.words is not None:
        return list(dict.fromkeys(question.words.values()))
    every = [card for group in game.reference(position.house)[0] for card in group]
    return list(
        game.in_order({*(game.layout(position, None).cards if question.is_among_shown else every), *right} - {"?"})
    )


def _best(game: Judge[Any], position: Any, rng: SeededRandom) -> list[list[Move]]:
    best, *others = [each.move for each in game.strategy().rank(position)]
    return [[move] for move in rng.shuffled([best, *rng.shuffled(others)[: _MOST_MOVES - 1]])]


def choices_for(game: Judge[Any], position: Any, ask: Ask, right: Any) -> Choices:
    kind = game.kind_of(ask)
    rng = SeededRandom(repr((game.write_position(position), ask.name)))
    answers: list[Any]
    if kind is Kind.YES_NO:
        answers = [True, False]
    elif kind is Kind.SEAT:
        answers = [*range(1, position.players + 1), None]
    elif kind is Kind.NUMBER:
        answers = _numbers(right, rng)
    elif kind is Kind.PAY:
        answers = _payments(right, rng)
    elif kind is Kind.BEST:
        answers = _best(game, position, rng)
    elif kind is Kind.CHANCES:
        return Choices([Choice(card, chance == min(right.values())) for card, chance in right.items()])
    else:
        marked = [Choice([item], item in right) for item in _items(game, position, ask, right)]
        return Choices(marked, all_that_apply=True)
    return Choices([Choice(answer, compare(game, ask, answer, right).right) for answer in answers])
