"""tutor review: new positions for the rules that are due."""

from typing import Any

import click

from engines.core.exercises.aids import Aids
from engines.core.game import Game
from tutor.activities.options import seed_or_new
from tutor.activities.questions.review import Review
from tutor.cli import base
from tutor.cli.houses import Given, house_options, usual_houses
from tutor.terminal.loop import at_the_keyboard, run


@click.command("review", cls=base.Command)
@base.game_argument(required=False)
@base.number_option("--count", low=1, high=10**5, default=20)
@base.seed_option()
@base.choice_option("--aids", Aids)
@house_options()
def review(game: Game[Any] | None, count: int, seed: int | None, aids: Aids | None, house: Given) -> None:
    houses = usual_houses(house)
    if game:
        houses = {game: houses[game]}
    run(Review(at_the_keyboard(aids), houses, count, seed_or_new(seed), as_missed=not house.says_anything))
