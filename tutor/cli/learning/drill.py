"""tutor drill: freshly generated positions."""

from functools import partial
from itertools import islice
from typing import Any

import click

from engines.core.exercises.aids import Aids
from engines.core.game import Game
from engines.text.catalogue import say
from tutor.activities.options import about_option, seed_or_new
from tutor.activities.questions.quiz import Drill, fresh_scenarios
from tutor.activities.views.elements import Note
from tutor.cli import base
from tutor.cli.houses import Given, house_options, usual_house
from tutor.cli.learning.handout import USUAL_COUNT, name_with, write_handout
from tutor.content.items.scenarios import Scenario
from tutor.content.saving import seals
from tutor.content.saving.scenarios import save_scenarios
from tutor.content.saving.writing import require_writable
from tutor.content.wording.phrases import game_name, rule_name
from tutor.terminal.drawing import show
from tutor.terminal.loop import at_the_keyboard, run
from tutor.terminal.waiting import waiting


@click.command("drill", cls=base.Command)
@base.game_argument()
@click.option("--rule", "rules", metavar="ID", multiple=True, shell_complete=base.completing(base.rule_ids))
@base.number_option("--count", low=1, high=10**5, default=USUAL_COUNT)
@base.seed_option()
@base.file_option("--export")
@base.sheet_options()
@base.choice_option("--aids", Aids)
@house_options()
def drill(
    game: Game[Any],
    rules: tuple[str, ...],
    count: int,
    seed: int | None,
    export: str | None,
    sheet: str | None,
    both: bool,
    aids: Aids | None,
    house: Given,
) -> None:
    played = usual_house(game, house)
    with about_option("rule"):
        chosen = list(dict.fromkeys(map(game.read_rule, rules))) or [rule.id for rule in game.rules_played(played)]
    seed = seed_or_new(seed)
    if not sheet and export is None:
        run(Drill(at_the_keyboard(aids), game, chosen, played, count, seed))
        return
    if export is not None:
        require_writable(export, seals.DRILLS)
    if sheet:
        require_writable(sheet, seals.QUIZ_PAGE)
    with waiting(say("waiting.questions")) as work:
        scenarios = list(work.through(islice(fresh_scenarios(game, chosen, seed, played), count), count))
    if sheet:
        named = "+".join(rule.partition(".")[2] for rule in chosen) if rules else None
        name = name_with(f"{game.id}-drill-{seed}", rule=named, count=None if count == USUAL_COUNT else count)
        write_handout(sheet, name, partial(game_name, game.id), scenarios, both, aids)
    if export is not None:
        _export(export, scenarios, seed)


def _export(file: str, scenarios: list[Scenario], seed: int) -> None:
    for number, scenario in enumerate(scenarios, 1):
        scenario.texts = {"title": {"": f"{rule_name(scenario.rules[0])} {number}"}}
    with waiting(say("waiting.writing")):
        save_scenarios(file, scenarios, seals.DRILLS)
    show([Note(say("app.drill.exported", count=len(scenarios), file=file, seed=seed))])
