"""tutor check GAME HAND: one written position."""

from typing import Any

from engines.core.answers import json_answer
from engines.core.explaining import explanation
from engines.core.facts import Problem, Unreadable
from engines.core.game import Game, Kind
from engines.core.house import HouseRules
from engines.core.reading import Raw
from engines.core.verdict import Ask, Summary, Verdict
from engines.text.catalogue import say, sentences
from tutor.cli.houses import Given, usual_house
from tutor.cli.position_options import placed, read_written
from tutor.content.faults import Fault
from tutor.text.wording import answer_text, question
from tutor.view.terminal import write_json

LOSES, UNREADABLE = 1, 2


def verdict_json(game: Game[Any], ask: Ask, verdict: Verdict) -> dict[str, Any]:
    return {
        "game": game.id,
        "ask": game.write_ask(ask),
        "answer": json_answer(game, verdict.answer),
        "rules": verdict.rules,
        "explanation": explanation(game, verdict),
    }


def judge_written(game: Game[Any], fields: dict[str, Raw], asked: str | None, house: HouseRules) -> tuple[Any, Summary]:
    position = read_written(game, fields, house)
    try:
        ask = None if asked is None else game.read_ask(asked)
    except Problem as problem:
        raise placed(problem, game, "ask") from None
    try:
        return position, game.summary(position) if ask is None else Summary(ask, game.judge(position, ask))
    except Problem as problem:
        raise placed(problem, game) from None


def _saved_rules_that_mattered(
    game: Game[Any], fields: dict[str, Raw], asked: str | None, given: Given, house: HouseRules, verdict: Verdict
) -> list[str]:
    """The saved house rules without which the verdict would have been another."""
    unsaved = game.read_house(given.rules)

    def differs(other: HouseRules) -> bool:
        try:
            found = judge_written(game, fields, asked, other)[1].verdict
        except Fault:
            return True
        return (found.answer, found.sheets[1:]) != (verdict.answer, verdict.sheets[1:])

    if (given.table and game.id in given.table.house) or house == unsaved or not differs(unsaved):
        return []
    saved = game.write_house(house, unsaved)
    alone = [name for name in saved if differs(game.options[name].set(house, game.options[name].written(unsaved)))]
    return [f"{name}={saved[name]}" for name in alone or saved]


def check_hand(
    game: Game[Any], fields: dict[str, Raw], asked: str | None, given: Given, as_json: bool, save: str | None
) -> int:
    house = usual_house(game, given)
    try:
        if not fields and asked is None:
            raise placed(Unreadable("app.check.no-hand", example=say(f"{game.id}.example")), game)
        position, summary = judge_written(game, fields, asked, house)
    except Fault as fault:
        if not as_json:
            raise
        write_json({"file": None, "line": None, "game": game.id, "ok": False, "error": str(fault)})
        return UNREADABLE
    mattered = _saved_rules_that_mattered(game, fields, asked, given, house, summary.verdict)
    notes = [say("app.check.saved-house", rules=mattered)] if mattered else []
    if save:
        save_scenario(save, game, position, summary.ask)
    if as_json:
        data = verdict_json(game, summary.ask, summary.verdict)
        data["explanation"] = sentences([data["explanation"], *notes])
        write_json(
            {"file": None, "line": None, **data, "ok": not summary.losing}
            | ({"saved_house": mattered} if notes else {})
        )
    else:
        show_judged(game, position, summary, notes + ([say("app.saved", file=save)] if save else []))
    return LOSES if summary.losing else 0


def save_scenario(file: str, game: Game[Any], position: Any, ask: Ask, **texts: str | None) -> None:
    from tutor.content.saving import save_scenarios
    from tutor.content.scenarios import Scenario

    texts["title"] = texts.get("title") or question(game, position, ask)
    prose = {key: {"": text} for key, text in texts.items() if text}
    save_scenarios(file, [Scenario(game, position, ask, game.judge(position, ask), texts=prose)])


def show_judged(game: Game[Any], position: Any, summary: Summary, notes: list[str]) -> None:
    from tutor.view.cards import draw
    from tutor.view.screen import STRONG, Screen
    from tutor.view.verdicts import show_house, show_verdict

    screen, (ask, verdict, losing) = Screen(), summary
    screen.heading(question(game, position, ask), say(f"{game.id}.short-name"))
    screen.gap()
    draw(screen, game, game.layout(position, None))
    show_house(screen, game, position)
    screen.gap()
    answer = say("app.answer", answer=answer_text(game, ask, verdict.answer))
    if game.kind_of(ask) is Kind.YES_NO:
        screen.judged(verdict.answer, answer)
    else:
        screen.write(sentences([answer, say("app.check.no-win")]) if losing else answer, STRONG)
    show_verdict(screen, game, verdict, position.house)
    for note in notes:
        screen.gap()
        screen.write(note)
