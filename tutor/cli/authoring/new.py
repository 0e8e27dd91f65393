"""tutor new: write a scenario, by answering questions or from options."""

from typing import Any

import click

from engines.core.game import Game
from engines.core.judging.house import HouseRules
from tutor.activities.authoring.new_scenario import Draft, NewScenario
from tutor.cli import base
from tutor.cli.houses import Given, house_options, house_over, saved_house
from tutor.cli.position_options import PositionCommand, fields_given
from tutor.content.files import SUFFIXES, context_at, pack_root
from tutor.content.items.scenarios import TEXT_KEYS
from tutor.content.saving.writing import require_writable
from tutor.terminal.loop import at_the_keyboard, run


@click.command("new", cls=PositionCommand)
@click.argument("what", nargs=-1, shell_complete=base.completing(base.game_names))
@click.option("--ask", metavar="QUESTION")
@click.option("--title", metavar="TEXT")
@click.option("--story", metavar="TEXT")
@click.option("--hint", metavar="TEXT")
@click.option("--note", metavar="TEXT")
@click.option("--author", metavar="TEXT")
@base.file_option("--save", "--output", "-o")
@house_options()
def new(what: tuple[str, ...], ask: str | None, save: str | None, house: Given, **options: Any) -> int:
    save = save or next((part for part in what if part.lower().endswith(SUFFIXES)), None)
    game, *hand = [part for part in what if part != save] or [""]
    if save:
        require_writable(save)
    draft = Draft(
        game=game or None,
        fields=fields_given(options, tuple(hand)),
        ask=ask,
        texts={key: options[key] for key in TEXT_KEYS},
        file=save,
        house_of=lambda chosen: house_over(chosen, house, lambda: _house_here(chosen, save)),
    )
    is_saved = run(NewScenario(at_the_keyboard(), draft))
    return 0 if is_saved else 1


def _house_here(game: Game[Any], file: str | None) -> HouseRules:
    """Inside a pack, its manifest takes the place of the saved house rules."""
    file = file or "scenario.yaml"
    return context_at(file).house(game) if pack_root(file) else saved_house(game)
