"""tutor check GAME HAND: one written position."""

from typing import Any, NamedTuple

from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.judging.answers import json_answer
from engines.core.judging.explaining import explanation
from engines.core.judging.house import HouseRules, settings_in_words
from engines.core.parsing.values import Raw
from engines.core.verdict import Ask, BestMoves, Summary, Verdict
from engines.text.catalogue import say, sentences
from engines.text.names import seated
from tutor.activities.authoring.written_hand import judge_written, placed
from tutor.cli.houses import Given, usual_house
from tutor.content.faults import Fault
from tutor.terminal.output import write_json

LOSES = 1
UNREADABLE = 2


def verdict_json(game: Game[Any], ask: Ask, verdict: Verdict) -> dict[str, Any]:
    data = {
        "game": game.id,
        "ask": game.write_ask(ask),
        "answer": json_answer(game, verdict.answer),
        "rules": verdict.rules,
        "explanation": explanation(game, verdict),
    }
    if isinstance(verdict.answer, BestMoves) and verdict.answer.options:
        data["unit"] = str(game.strategy().unit)
    return data


def _saved_rules_that_mattered(
    game: Game[Any], fields: dict[str, Raw], asked: str | None, given: Given, house: HouseRules, verdict: Verdict
) -> dict[str, str]:
    unsaved = game.read_house(given.rules)

    def differs(other: HouseRules) -> bool:
        try:
            found = judge_written(game, fields, asked, other)[1].verdict
        except Fault:
            return True
        return (found.answer, found.sheets[1:]) != (verdict.answer, verdict.sheets[1:])

    if (given.style and game.id in given.style.house) or house == unsaved or not differs(unsaved):
        return {}
    saved = game.write_house(house, unsaved)
    alone = [name for name in saved if differs(game.options[name].set(house, game.options[name].written(unsaved)))]
    return {name: saved[name] for name in alone or saved}


class JudgedHand(NamedTuple):
    """`mattered` are the saved house rules without which the verdict would have been another."""

    position: Any
    summary: Summary
    mattered: dict[str, str]

    @property
    def code(self) -> int:
        return LOSES if self.summary.losing else 0

    @property
    def notes(self) -> list[str]:
        return [say("app.check.saved-house", rules=settings_in_words(self.mattered))] if self.mattered else []


def judge_hand(
    game: Game[Any], fields: dict[str, Raw], asked: str | None, given: Given, as_json: bool
) -> JudgedHand | None:
    """None if the hand cannot be read and JSON was wanted, which has then said why."""
    house = usual_house(game, given)
    try:
        if not fields and asked is None:
            raise placed(Unreadable("app.check.no-hand", example=say(f"{game.id}.example")), game)
        position, summary = judge_written(game, fields, asked, house)
    except Fault as fault:
        if not as_json:
            raise
        write_json({"file": None, "line": None, "game": game.id, "ok": False, "error": str(fault)})
        return None
    return JudgedHand(position, summary, _saved_rules_that_mattered(game, fields, asked, given, house, summary.verdict))


def write_hand_json(game: Game[Any], hand: JudgedHand) -> None:
    with seated(hand.position.names):
        data = verdict_json(game, hand.summary.ask, hand.summary.verdict)
    data["explanation"] = sentences([data["explanation"], *hand.notes])
    rules = [f"{name}={value}" for name, value in hand.mattered.items()]
    saved = {"saved_house": rules} if rules else {}
    write_json({"file": None, "line": None, **data, "ok": not hand.summary.losing} | saved)
