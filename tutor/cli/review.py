"""tutor review: new positions for the rules that are due."""

import time
from typing import Any

import click

from engines.core.game import Game
from engines.text.catalogue import say
from tutor.cli import base
from tutor.cli.houses import Given, house_options, usual_houses
from tutor.progress.store import REVIEW
from tutor.teaching.asking import Learner
from tutor.teaching.planning import reviews
from tutor.teaching.practice import fresh_scenarios, practise


@click.command("review", cls=base.Command)
@base.game_argument(required=False)
@base.number_option("--count", low=1, high=10**5, default=20)
@base.seed_option()
@house_options()
def review(game: Game[Any] | None, count: int, seed: int | None, house: Given) -> None:
    learner, houses = Learner(), usual_houses(house)
    known = reviews(learner.store.memories(), {game: houses[game]} if game else houses, keep=not house.says_anything)
    due = [each for each in known if each.due <= time.time()][:count]
    if not known:
        learner.screen.write(say("app.review.nothing-yet"))
    elif not due:
        soonest = time.strftime("%Y-%m-%d %H:%M", time.localtime(known[0].due))
        learner.screen.write(say("app.review.nothing-due", when=soonest))
    else:
        seed = base.new_seed() if seed is None else seed
        scenarios = (next(fresh_scenarios(each.game, [each.rule], seed, each.house)) for each in due)
        practise(learner, scenarios, len(due), REVIEW)
