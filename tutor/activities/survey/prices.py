"""Asking what things cost. A price cannot be told from a verdict, so it is asked for outright."""

from engines.core.facts import Problem
from engines.core.survey.inquiry import Inquiry
from engines.text.catalogue import complaint, say, sentences
from tutor.activities.activity import Script
from tutor.activities.survey.replies import Back, reply_to, yes_or_no
from tutor.activities.views.elements import GAP, Note, together
from tutor.activities.views.verdicts import show_sheet
from tutor.content.wording.survey import price_question


def ask_prices(inquiry: Inquiry) -> Script[None]:
    while True:
        yield from _ask_in_turn(inquiry, inquiry.game.survey.prices)
        try:
            yield from _ask_rare_prices(inquiry)
        except Back:
            continue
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
        try:
            yield from _ask_price(inquiry, names[at])
            at += 1
        except Back:
            at = max(at - 1, 0)


def _ask_price(inquiry: Inquiry, name: str) -> Script[None]:
    game = inquiry.game
    option = game.options[name]
    house = inquiry.house()
    usual = option.written(house)
    how = say("find.how-price", usual=usual)
    inquiry.prices.pop(name, None)
    yield GAP
    yield Note(price_question(game, name))
    while True:
        line = yield from reply_to(say("find.prompt.price", usual=usual), list(option.choices), how, option)
        if line is None:
            return
        try:
            inquiry.prices[name] = option.written(option.set(house, line or usual))
            return
        except Problem as problem:
            yield Note(sentences([complaint(problem, game), how]))
