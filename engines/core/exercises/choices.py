"""A question as answers to choose from, each already marked, for a page that has no engine behind it."""

from contextlib import suppress
from typing import Any, NamedTuple

from engines.core.facts import Ambiguous
from engines.core.game import Game
from engines.core.judging.answers import SET_KINDS
from engines.core.judging.judge import Kind
from engines.core.judging.marking import choice_is_right
from engines.core.parts import Part
from engines.core.play.scene import FACE_DOWN
from engines.core.referee.story import Turn
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, Ask, Move, Ruling

_NUMBERS = 5
_PAYMENTS = 4
_MOST_MOVES = 8
_CARDS = 5
_MOST_RIGHT = 2
_MOST_AT_A_STOP = 6
_FEWEST_MOVES = 3
# Past this, an answer is a rough share or a sum of stakes, and its neighbours lie further off.
_LARGE = 16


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
    may_be_a_percentage = _LARGE < right <= 100
    return [number for number in found if number <= 100] if may_be_a_percentage else found


def _payments(right: list[int], rng: SeededRandom) -> list[list[int]]:
    """The usual slips: a doubling too many or too few, and the wrong player paying more."""
    winner = right.index(max(right))
    losses = [change for change in right if change != max(right)]
    slips = [
        [loss * 2 for loss in losses],
        [loss * 4 for loss in losses],
        [loss // 2 for loss in losses],
        [min(losses)] * len(losses),
    ]
    slips += [losses[at:] + losses[:at] for at in range(1, len(losses))]
    balanced = {(*slip[:winner], -sum(slip), *slip[winner:]) for slip in slips}
    wrong = rng.shuffled(sorted(balanced - {tuple(right)}))[: _PAYMENTS - 1]
    return rng.shuffled([right, *map(list, wrong)])


def _moves(game: Game[Any], position: Any, right: list[Move]) -> list[Move]:
    conceivable = [ruling.move for ruling in game.rulings(position)]
    verbs = {move.verb for move in (*right, *conceivable)}
    calls = game.calls(position) if game.has(Part.PLAY) else []
    moves = dict.fromkeys([*right, *conceivable, *(call for call in calls if call.verb not in verbs)])
    return sorted(moves, key=lambda move: (game.verbs.index(move.verb), move.cards))


def _items(game: Game[Any], position: Any, ask: Ask, right: list[Any]) -> list[Any]:
    """For an answer that is a list, in an order that tells nothing."""
    question = game.questions[ask.name]
    if question.kind is Kind.NUMBERS:
        return sorted({*question.numbers, *right})
    if question.kind is Kind.MOVES:
        return _moves(game, position, right)
    if question.words is not None:
        return list(dict.fromkeys(question.words.values()))
    groups, _ = game.reference(position.house)
    cards = [card for group in groups for card in group]
    if question.is_among_shown or not cards:
        cards = game.layout(position, None).cards
    return list(game.in_order({*cards, *right} - {FACE_DOWN}))


def _best(game: Game[Any], position: Any, rng: SeededRandom) -> list[list[Move]]:
    best, *others = [weighed.move for weighed in game.strategy().rank(position)]
    offered = [best, *rng.shuffled(others)[: _MOST_MOVES - 1]]
    return [[move] for move in rng.shuffled(offered)]


def _one_card(game: Game[Any], position: Any, right: str, rng: SeededRandom) -> list[list[str]]:
    """With the cards that are most like it, which are its neighbours in order."""
    cards = [card for group in game.reference(position.house)[0] for card in group]
    first = min(max(cards.index(right) - rng.between(0, _CARDS - 1), 0), len(cards) - _CARDS)
    return [[card] for card in cards[first : first + _CARDS]]


def moves_to_offer(turn: Turn, right: list[Move]) -> list[Ruling]:
    """At a story's stop: the right moves, one of each other kind, and then more of any kind, in no telling order."""
    game = turn.table.game
    position = turn.position
    rng = SeededRandom(repr(game.write_position(position)), "moves")
    others = rng.shuffled([ruling.move for ruling in game.rulings(position)])
    others += [call for call in game.calls(position) if not call.rank] if len(others) < _FEWEST_MOVES else []
    rulings: dict[Move, Ruling] = {}
    one_of_each = {move.verb: move for move in reversed(others)}
    waiting = [turn.waiting_move] if turn.waiting_move and turn.ruling(PASS).move != PASS else []
    for move in (*right[:_MOST_RIGHT], *waiting, *one_of_each.values(), *others):
        with suppress(Ambiguous):
            ruling = turn.ruling(move)
            rulings.setdefault(ruling.move, ruling)
        if len(rulings) == _MOST_AT_A_STOP:
            break
    return sorted(rulings.values(), key=lambda ruling: (ruling.move.verb, ruling.move.cards, ruling.move.rank or ""))


def choices_for(game: Game[Any], position: Any, ask: Ask, right: Any) -> Choices:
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
        answers = list(right)
    elif game.questions[ask.name].names_one_card:
        return Choices([Choice(answer, answer == right) for answer in _one_card(game, position, right[0], rng)])
    else:
        answers = [[item] for item in _items(game, position, ask, right)]
    marked = [Choice(answer, choice_is_right(game, ask, answer, right)) for answer in answers]
    return Choices(marked, all_that_apply=kind in SET_KINDS)
