"""Asking outright for what no verdict can tell: what things cost, and what follows a hand."""

from contextlib import suppress

from engines.core.facts import Problem
from engines.core.judging.house import value_word
from engines.core.survey.inquiry import Inquiry
from engines.text.catalogue import complaint, say, sentences
from tutor.activities.activity import Script
from tutor.activities.survey.replies import Back, reply_to, yes_or_no
from tutor.activities.views.elements import GAP, Note, together
from tutor.activities.views.verdicts import show_sheet
from tutor.content.wording.survey import price_question


def ask_prices(inquiry: Inquiry) -> Script[None]:
    survey = inquiry.game.survey
    while True:
        yield from _ask_in_turn(inquiry, survey.customs + survey.prices)
        with suppress(Back):
            yield from _ask_the_rest(inquiry)
            return


def _ask_the_rest(inquiry: Inquiry) -> Script[None]:
    extras = inquiry.game.survey.extras
    while True:
        yield from _ask_rare_prices(inquiry)
        with suppress(Back):
            if extras:
                yield from _ask_price(inquiry, extras.option)
            return


def _ask_rare_prices(inquiry: Inquiry) -> Script[None]:
    """One by one only if they are not the usual ones."""
    game = inquiry.game
    rare = tuple(filter(inquiry.matters, game.survey.rare_prices))
    if not rare:
        return
    house = inquiry.house()
    _, sheets = game.reference(house)
    yield together([*show_sheet(game, sheets[0]), GAP])
    are_usual = yield from yes_or_no(say(f"find.{game.id}.rare-prices"))
    if are_usual:
        inquiry.prices |= {name: game.options[name].written(house) for name in rare}
    elif are_usual is False:
        yield from _ask_in_turn(inquiry, rare)


def _ask_in_turn(inquiry: Inquiry, names: tuple[str, ...]) -> Script[None]:
    at = 0
    while at < len(names):
        ask = _ask_custom if names[at] in inquiry.game.survey.customs else _ask_price
        try:
            yield from ask(inquiry, names[at])
            at += 1
        except Back:
            at = max(at - 1, 0)


def _ask_custom(inquiry: Inquiry, name: str) -> Script[None]:
    usual, other = inquiry.game.options[name].choices
    inquiry.prices.pop(name, None)
    yield GAP
    is_played = yield from yes_or_no(price_question(inquiry.game, name))
    if is_played is not None:
        inquiry.prices[name] = other if is_played else usual


def _ask_price(inquiry: Inquiry, name: str) -> Script[None]:
    game = inquiry.game
    option = game.options[name]
    house = inquiry.house()
    usual = str(value_word(option.written(house)))
    choices = [str(value_word(choice)) for choice in option.choices]
    how = say("find.how-price", usual=usual)
    inquiry.prices.pop(name, None)
    yield GAP
    yield Note(price_question(game, name))
    while True:
        line = yield from reply_to(say("find.prompt.price", usual=usual), choices, how, option)
        if line is None:
            return
        try:
            inquiry.prices |= inquiry.read_price(name, line or usual)
        except Problem as problem:
            yield Note(sentences([complaint(problem, game), how]))
        else:
            return
