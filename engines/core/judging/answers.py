"""Reading, writing and comparing answers."""

import re
from itertools import product
from typing import Any, NamedTuple

from engines.core.facts import Problem, Unreadable
from engines.core.judging.fields import write_flag
from engines.core.judging.judge import Judge, Kind
from engines.core.parsing.replies import yes_or_no_to
from engines.core.parsing.seats import read_seat
from engines.core.parsing.values import NOTHING, Raw, any_of, fold, number, pairs, spoken, text_of, word, words, yes_no
from engines.core.verdict import Ask, BestMoves, Move
from engines.text.catalogue import lookup, say
from engines.text.languages import LANGUAGES, in_language
from engines.text.words import Vocabulary, markers

_LIMIT = 10**29
_UNITS = rf"\s*(?:%|{any_of(markers('unit'))})$"
_BETWEEN_MOVES = rf"[,;/\n\[\]]|(?<![a-z])(?:{any_of(markers('or'))})"
# An estimate this near, in percent, is right.
CHANCE_MARGIN = 3
SET_KINDS = (Kind.NUMBERS, Kind.CARDS, Kind.MOVES, Kind.WORDS)


class Comparison(NamedTuple):
    """`as_good` are the given moves that are right without being among the best."""

    right: bool
    missing: list[Any]
    extra: list[Any]
    as_good: tuple[Move, ...] = ()


def yes_or_no_in_words(game: Judge[Any], ask: Ask, answer: bool) -> str:
    """As a table would say it, where the language has such words: 能胡, and not 是."""
    key = f"core.said.{ask.name}" if ask.move else f"{game.id}.said.{ask.name}"
    if not lookup(key):
        return say("core.yes" if answer else "core.no")
    verb = None
    if ask.move:
        verb = lookup(f"{game.id}.said.verb.{ask.move.verb}") or lookup(f"{game.id}.verb.{ask.move.verb}")
    return say(key, answer=answer, verb=verb)


def _read_yes_or_no(game: Judge[Any], ask: Ask, raw: Raw) -> bool:
    try:
        return yes_no(raw)
    except Unreadable:
        for name, answer in product(LANGUAGES, (True, False)):
            with in_language(name):
                if spoken(raw) == spoken(yes_or_no_in_words(game, ask, answer)):
                    return answer
        affirmed = []
        for name in LANGUAGES:
            with in_language(name):
                affirmed.append(yes_or_no_in_words(game, ask, answer=True))
        # 吃 is no answer to "must you eat?", since one may eat without having to.
        return yes_or_no_to(" ".join(affirmed), text_of(raw)) if ask.name != "must" else yes_no(raw)


def read_answer(game: Judge[Any], ask: Ask, raw: Raw) -> Any:
    kind = game.kind_of(ask)
    if kind is Kind.YES_NO:
        return _read_yes_or_no(game, ask, raw)
    if kind is Kind.CHANCES:
        return _read_chances(game, raw)
    text = fold(text_of(raw))
    if kind is Kind.SEAT and not text.lstrip("+-").isdigit():
        return None if text in NOTHING else read_seat(text.rstrip("."), game.id, _LIMIT)
    if kind in (Kind.NUMBER, Kind.SEAT):
        digits = text if text.isdigit() else re.sub(_UNITS, "", text.rstrip("."))
        return number(digits, -_LIMIT, _LIMIT)
    if kind is Kind.PAY:
        changes = [number(part, -_LIMIT, _LIMIT) for part in words(text)]
        if len(changes) != game.players[0]:
            raise Unreadable("core.not-pay", text=text, count=game.players[0])
        return changes
    if text in NOTHING:
        return []
    if kind is Kind.NUMBERS:
        return [number(part) for part in words(text) if part not in markers("or")]
    if kind is Kind.CARDS:
        return list(game.read_cards(text))
    known = game.questions[ask.name].words
    if known is not None:
        return [word(part, known) for part in _hyphenated(known, text)]
    return _read_moves(game, text)


def _read_chances(game: Judge[Any], raw: Raw) -> dict[str, int]:
    found: dict[str, int] = {}
    for cards, chance in pairs(raw).items():
        named = game.read_cards(cards)
        percent = number(text_of(chance).rstrip("% "), 0, 100)
        found |= dict.fromkeys(named, percent)
    return found


def _hyphenated(known: Vocabulary, text: str) -> list[str]:
    for name in known:
        text = text.replace(name.replace("-", " "), name)
    return words(text)


def _read_moves(game: Judge[Any], text: str) -> list[Move]:
    moves: list[list[str]] = []
    for part in re.split(_BETWEEN_MOVES, text):
        for index, token in enumerate(part.split()):
            if index == 0 or token in game.verb_words:
                moves.append([])
            moves[-1].append(token)
    return [game.read_move(" ".join(tokens)) for tokens in moves]


def _written_items(game: Judge[Any], items: list[Any]) -> list[Any]:
    return [game.write_move(item) if isinstance(item, Move) else item for item in items]


def json_answer(game: Judge[Any], answer: Any) -> Any:
    if isinstance(answer, BestMoves) and answer.options:
        return [option.as_json(game.write_move) for option in answer.options]
    return _written_items(game, answer) if isinstance(answer, list) else answer


def write_answer(game: Judge[Any], answer: Any) -> Raw:
    """The answer as a scenario file holds it."""
    if isinstance(answer, bool):
        return write_flag(answer)
    if answer is None or answer == []:
        return "none"
    if isinstance(answer, dict):
        return {card: str(chance) for card, chance in answer.items()}
    return [str(item) for item in _written_items(game, answer)] if isinstance(answer, list) else str(answer)


def _is_as_good(game: Judge[Any], ask: Ask, move: Move, best: BestMoves) -> bool:
    try:
        ruling = game.resolve(best.position, move)
    except Problem:
        return False
    if not ruling.legal:
        return False
    return ruling.move in best or game.questions[ask.name].is_near_enough(best.position, ruling.move)


def compare_sets(given: list[Any], right: list[Any]) -> Comparison:
    missing = [item for item in right if item not in given]
    extra = [item for item in dict.fromkeys(given) if item not in right]
    return Comparison(not missing and not extra, missing, extra)


def compare(game: Judge[Any], ask: Ask, given: Any, right: Any) -> Comparison:
    """Lists are compared as sets, except payments."""
    kind = game.kind_of(ask)
    if kind is Kind.BEST:
        worse = [move for move in given if not _is_as_good(game, ask, move, right)]
        meant = [game.resolve(right.position, move).move for move in given if move not in worse]
        return Comparison(bool(given) and not worse, [], worse, tuple(move for move in meant if move not in right))
    if kind is Kind.CHANCES:
        near = [card in right and abs(chance - right[card]) <= CHANCE_MARGIN for card, chance in given.items()]
        return Comparison(bool(near) and all(near), [], [])
    return compare_sets(given, right) if kind in SET_KINDS else Comparison(given == right, [], [])
