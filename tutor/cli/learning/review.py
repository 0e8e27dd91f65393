"""tutor review: new positions for the rules that are due."""

import time
from itertools import chain, islice
from typing import Any

import click

from engines import GAME_NAMES
from engines.core.exercises.aids import Aids
from engines.core.game import Game
from engines.text.catalogue import say
from tutor.activities.courses.planning import reviews
from tutor.activities.questions.mistakes import readable, unmended
from tutor.activities.questions.practice import fresh_scenario, practise
from tutor.activities.questions.question import Learner, Reply
from tutor.cli import base
from tutor.cli.houses import Given, house_options, usual_houses
from tutor.progress.store import REVIEW
from tutor.terminal.waiting import waiting


@click.command("review", cls=base.Command)
@base.game_argument(required=False)
@base.number_option("--count", low=1, high=10**5, default=20)
@base.seed_option()
@base.choice_option("--aids", Aids)
@house_options()
def review(game: Game[Any] | None, count: int, seed: int | None, aids: Aids | None, house: Given) -> None:
    learner = Learner(aids)
    houses = usual_houses(house)
    known = reviews(learner.store.memories(), {game: houses[game]} if game else houses, keep=not house.says_anything)
    due = [each for each in known if each.due <= time.time()][:count]
    own = list(islice(readable(unmended(learner.store, [game.id] if game else GAME_NAMES)), count - len(due)))
    if due or own:
        seed = base.new_seed() if seed is None else seed
        with waiting(say("waiting.questions")) as work:
            made = [fresh_scenario(item.game, item.rule, seed, item.house) for item in work.through(due, len(due))]
        fresh = list(filter(None, made))
        replies = practise(learner, chain(fresh, (scenario for _, scenario in own)), len(fresh) + len(own), REVIEW)
        for number, (mistake, _) in enumerate(own, len(fresh)):
            if replies.get(number) is Reply.RIGHT:
                learner.store.games.mend(mistake)
    elif known:
        soonest = time.strftime("%Y-%m-%d %H:%M", time.localtime(known[0].due))
        learner.screen.write(say("app.review.nothing-due", when=soonest))
    else:
        learner.screen.write(say("app.review.nothing-yet"))
