"""Hints in steps: which cards matter, then which rule. None of them gives the answer."""

from typing import NamedTuple

from engines.core.judging.judge import Kind
from engines.text.catalogue import lookup, say, sentences
from tutor.content.items.scenarios import Scenario
from tutor.content.wording.phrases import find_rule, local, rule_name, rule_ruling, rule_text


class Hint(NamedTuple):
    text: str
    cards: tuple[str, ...] = ()


def _cards_that_matter(scenario: Scenario) -> tuple[str, ...]:
    game = scenario.game
    ask = scenario.ask
    # Where the answer is a list of cards or moves, pointing at cards would be giving it.
    if game.kind_of(ask) in (Kind.CARDS, Kind.MOVES, Kind.BEST):
        return game.subject(scenario.position)
    shown = set(game.layout(scenario.position, ask).cards)
    reasons = [reason for reason in scenario.verdict.reasons if reason.rule == scenario.main_rule]
    named = [card for reason in reasons for card in reason.values.get("cards", ())]
    named += [*(ask.move.cards if ask.move else ()), *game.subject(scenario.position)]
    return tuple(card for card in dict.fromkeys(named) if card in shown)


def hints(scenario: Scenario) -> list[Hint]:
    game = scenario.game
    ask = scenario.ask
    cards = _cards_that_matter(scenario)
    method = lookup(f"{game.id}.hint.{ask.move.verb if ask.move else ask.name}") or say(f"{game.id}.hint.moves")
    steps = [Hint(sentences([say("app.hint.look", game, cards=cards), method]) if cards else method, cards)]
    own = local(scenario.texts.get("hint", {}))
    if own:
        steps.append(Hint(own))
    if scenario.main_rule:
        rule = find_rule(game, scenario.main_rule)
        house = scenario.position.house
        text = sentences([rule_text(game, rule, house), rule_ruling(game, rule, house) or ""])
        steps.append(Hint(say("app.hint.rule", name=rule_name(rule.id), text=text)))
    return steps
