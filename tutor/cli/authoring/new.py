"""tutor new: write a scenario, by answering questions or from options."""

from typing import Any

import click

from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.values import text_of
from tutor.activities.authoring.new_play_through import NewPlayThrough, StoryDraft
from tutor.activities.authoring.new_scenario import Draft, NewScenario
from tutor.cli import base
from tutor.cli.houses import Given, house_options, house_over, saved_house
from tutor.cli.playing.play_options import front_end_options
from tutor.cli.position_options import PositionCommand, fields_given
from tutor.content.files import SUFFIXES, context_at, pack_root
from tutor.content.items.scenarios import TEXT_KEYS
from tutor.content.saving.writing import require_writable
from tutor.terminal.loop import at_the_keyboard, run
from tutor.terminal.pace import Pace


@click.command("new", cls=PositionCommand)
@click.argument("what", nargs=-1, shell_complete=base.completing(base.game_names))
@click.option("--ask", metavar="QUESTION")
@click.option("--title", metavar="TEXT")
@click.option("--story", metavar="TEXT")
@click.option("--hint", metavar="TEXT")
@click.option("--note", metavar="TEXT")
@click.option("--author", metavar="TEXT")
@click.option("--play", is_flag=True)
@click.option("--record", metavar="RECORD")
@click.option("--decisions", metavar="FIRST-LAST")
@base.seed_option()
@front_end_options()
@base.file_option("--save", "--output", "-o")
@house_options()
def new(
    what: tuple[str, ...], ask: str | None, save: str | None, plain: bool, pace: Pace, house: Given, **options: Any
) -> int:
    save = save or next((part for part in what if part.lower().endswith(SUFFIXES)), None)
    game, *hand = [part for part in what if part != save] or [""]
    if save:
        require_writable(save)
    fields = fields_given(options, tuple(hand))
    texts = {key: options[key] for key in TEXT_KEYS}

    def house_of(chosen: Game[Any]) -> HouseRules:
        return house_over(chosen, house, lambda: _house_here(chosen, save))

    learner = at_the_keyboard(plain=plain)
    if not options["play"] and all(options[name] is None for name in ("record", "decisions", "seed")):
        return 0 if run(NewScenario(learner, Draft(game or None, fields, ask, texts, save, house_of))) else 1
    seat = fields.pop("seat", None)
    if fields or ask or texts["hint"] or options["play"] == bool(options["record"]):
        raise Unreadable("through.new.usage")
    if options["record"] and (options["seed"] is not None or house.says_anything):
        raise Unreadable("through.new.record-has-its-own")
    draft = StoryDraft(
        game=game or None,
        house_of=house_of,
        texts={key: text for key, text in texts.items() if text},
        file=save,
        record=options["record"],
        seed=options["seed"],
        seat=text_of(seat) if seat else None,
        decisions=options["decisions"],
    )
    return 0 if run(NewPlayThrough(learner, draft), pace) else 1


def _house_here(game: Game[Any], file: str | None) -> HouseRules:
    """Inside a pack, its manifest takes the place of the saved house rules."""
    file = file or "scenario.yaml"
    return context_at(file).house(game) if pack_root(file) else saved_house(game)
