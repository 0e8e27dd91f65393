"""Hints in steps: which cards matter, then which rule. None of them gives the answer."""

from typing import NamedTuple

from engines.core.judging.judge import Kind
from engines.text.catalogue import lookup, say, sentences
from engines.text.voice import voice
from tutor.activities.views.elements import Cards, Elements, Note, Tone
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


def _picked_out(scenario: Scenario, marked: tuple[str, ...]) -> Cards:
    """The position again, with these cards marked and no others."""
    layout = scenario.game.layout(scenario.position, scenario.ask)
    rows = [row._replace(groups=[group._replace(marked=()) for group in row.groups]) for row in layout.rows]
    bare = layout._replace(rows=rows, notes=[])
    return Cards(scenario.game, bare, voice(), marked, has_legend=False, is_only_a_picture=True)


def show_hint(scenario: Scenario, given: int) -> Elements:
    """The next one, after so many have been given."""
    steps = hints(scenario)
    if given >= len(steps):
        yield Note(say("app.hint.no-more"), Tone.QUIET)
        return
    hint = steps[given]
    if hint.cards:
        yield _picked_out(scenario, hint.cards)
    yield Note(say("app.hint.step", number=given + 1, count=len(steps), text=hint.text))
