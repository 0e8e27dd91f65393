"""tutor exam: the final test, as at a table."""

from typing import Any

import click

from engines.core.game import Game
from tutor.activities.exam.exam import Exam, ExamTerms
from tutor.activities.options import seed_or_new
from tutor.cli import base
from tutor.cli.houses import Given, house_options, usual_house
from tutor.cli.playing.play_options import front_end_options
from tutor.terminal.loop import at_the_keyboard, run
from tutor.terminal.output import has_full_screen
from tutor.terminal.pace import Pace


@click.command("exam", cls=base.Command)
@base.game_argument()
@base.number_option("--hands", low=1, high=20, default=2)
@base.number_option("--clock", low=1, high=3600)
@base.seed_option()
@front_end_options()
@house_options()
def exam(
    game: Game[Any], hands: int, clock: int | None, seed: int | None, plain: bool, pace: Pace, house: Given
) -> None:
    is_at_a_glance = has_full_screen() and not plain
    terms = ExamTerms(game, usual_house(game, house), seed_or_new(seed), hands, clock, is_at_a_glance)
    run(Exam(at_the_keyboard(), terms), pace)
