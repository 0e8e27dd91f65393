"""The learner's own move beside the others."""

from typing import Any

from engines.core.advice.strategy import Appraisal
from engines.core.facts import rules_of
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from tutor.activities.views.elements import GAP, Elements, Note
from tutor.activities.views.verdicts import in_words, show_citations, show_sheet


def show_appraisal(game: Game[Any], appraisal: Appraisal, house: HouseRules) -> Elements:
    yield Note(in_words(game, appraisal.reasons), indent=2)
    yield from show_sheet(game, game.strategy().sheet(appraisal.ranked, appraisal.played.move))
    yield GAP
    yield from show_citations(game, rules_of(appraisal.reasons), house)
