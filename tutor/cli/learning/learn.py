"""tutor learn: a lesson, and those after it."""

from functools import partial

import click

from engines import GAME_NAMES, game_named
from engines.core.exercises.aids import Aids
from tutor.activities.courses.course import Course
from tutor.activities.courses.planning import Syllabus
from tutor.cli.base import Command, choice_option, completing, sheet_options
from tutor.cli.houses import Given, house_options, usual_house
from tutor.cli.playing.play_options import front_end_options
from tutor.terminal.loop import at_the_keyboard, run
from tutor.terminal.output import warn
from tutor.terminal.pace import Pace


def _lesson_names() -> list[str]:
    return [*GAME_NAMES, *(lesson.id for lesson in Syllabus(warn).all_lessons())]


@click.command("learn", cls=Command)
@click.argument("name", nargs=-1, shell_complete=completing(_lesson_names))
@click.option("--restart", is_flag=True)
@sheet_options()
@choice_option("--aids", Aids)
@front_end_options()
@house_options()
def learn(
    name: tuple[str, ...],
    restart: bool,
    sheet: str | None,
    both: bool,
    aids: Aids | None,
    plain: bool,
    pace: Pace,
    house: Given,
) -> None:
    game = game_named(name[0]) if len(name) == 2 else None
    if game:
        name = (game, name[1])
    if sheet:
        from tutor.cli.learning.lesson_sheet import write_lesson_sheet

        write_lesson_sheet(" ".join(name), house, sheet, both, aids)
    else:
        run(
            Course(at_the_keyboard(aids, plain), " ".join(name) or None, partial(usual_house, given=house), restart),
            pace,
        )
