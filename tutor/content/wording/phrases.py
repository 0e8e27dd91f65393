"""Questions, answers, verdicts and rules in words."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias

from engines.core.facts import Rule
from engines.core.judging.answers import yes_or_no_in_words
from engines.core.judging.house import HouseRules, settings_in_words
from engines.core.judging.judge import Judge, Kind
from engines.core.verdict import Ask, Move
from engines.text.catalogue import card_names, lookup, move_name, names_by_place, say, words_for
from engines.text.languages import language
from engines.text.names import Viewpoint, seated, seen_from
from engines.text.safety import harmless
from tutor.content.wording.pointers import pointer

# An author's text, by language; "" is the key of text that names no language.
Prose: TypeAlias = Mapping[str, str]


@contextmanager
def as_at_the_table(game: Judge[Any], position: Any) -> Iterator[None]:
    """Seats go by the position's names or, where the language does so, by their places from the reader's."""
    seat = game.reader_seat(position) if names_by_place() and not position.names else None
    viewpoint = Viewpoint(seat, position.players, numbered=True) if seat else None
    with seated(position.names), seen_from(viewpoint):
        yield


def local(prose: Prose) -> str:
    return harmless(prose.get(language()) or next(iter(prose.values()), ""))


def game_name(game: str) -> str:
    return say(f"{game}.name")


def _deed_forms(move: Move, has_subject: bool) -> list[str]:
    """The wordings that could fit, the fullest first."""
    given = [name for name, value in (("cards", move.cards), ("rank", move.rank)) if value]
    if given:
        return ["-".join(given)]
    return ["this", "bare"] if has_subject else ["bare"]


def deed(game: Judge[Any], position: Any, move: Move) -> str:
    """A move as part of a sentence: "eat this Two-Four (6)"."""
    subject = game.subject(position)
    for form in _deed_forms(move, bool(subject)):
        key = f"{game.id}.do.{move.verb}.{form}"
        if lookup(key):
            return say(key, game, cards=move.cards, rank=move.rank, subject=subject)
    return move_name(move, game)


def question(game: Judge[Any], position: Any, ask: Ask) -> str:
    if ask.move:
        return say(f"core.ask.{ask.name}", deed=deed(game, position, ask.move))
    return say(f"{game.id}.ask.{ask.name}")


def answer_text(game: Judge[Any], ask: Ask, answer: Any) -> str:
    kind = game.kind_of(ask)
    if kind is Kind.YES_NO:
        return yes_or_no_in_words(game, ask, answer)
    if kind is Kind.SEAT:
        return say("core.seat", seat=answer) if answer is not None else say("core.nobody")
    if answer == []:
        return say("core.none")
    if kind is Kind.CARDS:
        return card_names(answer, game)
    if kind is Kind.BEST:
        return say("core.any-of", game, moves=answer)
    if kind is Kind.CHANCES:
        return words_for([say("core.chance-of", game, cards=(card,), number=number) for card, number in answer.items()])
    if kind is Kind.PAY:
        return words_for([say("core.signed", number=change) for change in answer])
    if kind is Kind.WORDS:
        return words_for([lookup(f"{game.id}.word.{name}") or name for name in answer])
    return words_for(answer, game)


def find_rule(game: Judge[Any], rule_id: str) -> Rule:
    return next(rule for rule in game.rules + game.tips if rule.id == rule_id)


def rule_name(rule_id: str) -> str:
    return say(f"rule.{rule_id}.name")


def rule_text(game: Judge[Any], rule: Rule, house: HouseRules) -> str:
    """The rule as this house plays it."""
    if not house.plays(rule):
        return say("app.rules.not-played")
    return say(f"rule.{rule.id}.text", game, **house.in_words())


def rule_ruling(game: Judge[Any], rule: Rule, house: HouseRules) -> str | None:
    """The parts of a rule that are this project's choice."""
    key = f"rule.{rule.id}.ruling"
    if not house.plays(rule) or not lookup(key):
        return None
    return say(key, game, **house.in_words())


def basis_text(game: Judge[Any], rule: Rule, house: HouseRules) -> str:
    changed = any(game.options[name].rule == rule.id for name in game.write_house(house))
    return say("core.basis.house" if changed or not house.plays(rule) else f"core.basis.{rule.basis}")


def citation(game: Judge[Any], rule_id: str, house: HouseRules) -> str:
    basis = basis_text(game, find_rule(game, rule_id), house)
    return pointer("core.citation", name=rule_name(rule_id), basis=basis, rule=rule_id)


def house_text(game: Judge[Any], house: HouseRules) -> str:
    """The house rules that differ from the defaults; empty if none does."""
    return words_for(settings_in_words(game.write_house(house)))


def differences(game: Judge[Any], house: HouseRules) -> dict[str, str]:
    """What each changed house rule means, by its name."""
    found = {}
    for name, value in game.write_house(house).items():
        key = f"rule.house.{game.id}.{name}"
        meaning = lookup(f"{key}.{value}") or say(f"{key}.other", game, value=value, **house.in_words())
        found[name] = meaning[0].upper() + meaning[1:]
    return found
