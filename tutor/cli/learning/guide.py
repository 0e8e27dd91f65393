"""Plain `tutor`: the guide."""

from functools import partial
from typing import Any

import click

from engines.core.exercises.aids import Aids
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from tutor.activities.guide.guide import Guide
from tutor.activities.guide.sitting import Means
from tutor.cli.base import Command, choice_option
from tutor.cli.houses import Given, house_options, usual_house
from tutor.cli.playing.play_options import front_end_options
from tutor.terminal.loop import at_the_keyboard, run
from tutor.terminal.pace import Pace


def _card_page(game: Game[Any], house: HouseRules) -> str:
    from tutor.pages.turn_card import card_html

    return card_html(game, house)


def _survey_page(game: Game[Any]) -> str:
    from tutor.pages.survey import survey_html

    return survey_html(game)


@click.command("tutor", cls=Command, context_settings={"help_option_names": ["-h", "--help"]})
@choice_option("--aids", Aids)
@front_end_options()
@house_options()
def guide(aids: Aids | None, plain: bool, pace: Pace, house: Given) -> None:
    means = Means(
        house_of=partial(usual_house, given=house),
        card_page=_card_page,
        survey_page=_survey_page,
        is_house_given=house.says_anything,
    )
    run(Guide(at_the_keyboard(aids, plain), means), pace)
