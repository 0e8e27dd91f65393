"""tutor drill: freshly generated positions."""

from functools import partial
from itertools import islice
from typing import Any

import click

from engines.core.exercises.aids import Aids
from engines.core.game import Game
from engines.text.catalogue import say
from tutor.activities.questions.ahead import finder, found_ahead
from tutor.activities.questions.practice import fresh_scenarios, practise
from tutor.activities.questions.question import Learner
from tutor.cli import base
from tutor.cli.houses import Given, house_options, usual_house
from tutor.cli.learning.handout import write_handout
from tutor.content.saving import seals
from tutor.content.saving.scenarios import save_scenarios
from tutor.content.saving.writing import require_writable
from tutor.content.wording.phrases import game_name, rule_name
from tutor.terminal.screen import QUIET
from tutor.terminal.waiting import waiting


@click.command("drill", cls=base.Command)
@base.game_argument()
@click.option("--rule", "rules", metavar="ID", multiple=True, shell_complete=base.completing(base.rule_ids))
@base.number_option("--count", low=1, high=10**5, default=10)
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
    with base.about_option("rule"):
        chosen = list(dict.fromkeys(map(game.read_rule, rules))) or [rule.id for rule in game.rules_played(played)]
    seed = base.new_seed() if seed is None else seed
    scenarios = fresh_scenarios(game, chosen, seed, played)
    learner = Learner(aids)
    if export is not None:
        require_writable(export, seals.DRILLS)
    if sheet:
        require_writable(sheet, seals.QUIZ_PAGE)
    if sheet or export is not None:
        with waiting(say("waiting.questions")) as work:
            items = list(work.through(islice(scenarios, count), count))
    if sheet:
        write_handout(sheet, partial(game_name, game.id), items, both, aids)
    if sheet and export is None:
        return
    if export is None:
        with finder() as worker:
            is_slow = any(tip.id in chosen for tip in game.tips)
            practise(learner, found_ahead(worker, scenarios, count) if is_slow else scenarios, count, "drill")
        learner.screen.write(say("app.drill.seed", seed=seed), QUIET)
        return
    for number, scenario in enumerate(items, 1):
        scenario.texts = {"title": {"": f"{rule_name(scenario.rules[0])} {number}"}}
    with waiting(say("waiting.writing")):
        save_scenarios(export, items, seals.DRILLS)
    learner.screen.write(say("app.drill.exported", count=count, file=export, seed=seed))
