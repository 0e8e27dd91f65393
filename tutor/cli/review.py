"""tutor review: new positions for the rules that are due."""

import time
from typing import Any

import click

from engines import all_games
from engines.core.game import Game
from engines.core.reading import Raw
from tutor.cli import base
from tutor.text.catalogue import say


@click.command("review", cls=base.Command)
@base.game_argument(required=False)
@base.number_option("--count", low=1, high=10**5, default=20)
@base.seed_option()
@base.house_option()
def review(game: Game[Any] | None, count: int, seed: int | None, house: dict[str, Raw]) -> None:
    from tutor.teaching.asking import Desk
    from tutor.teaching.planning import due_rules
    from tutor.teaching.practice import fresh_scenarios, practise

    desk, houses = Desk(), base.usual_houses(house)
    games = {rule.id: each for each in ([game] if game else all_games()) for rule in each.rules}
    memories = {rule: memory for rule, memory in desk.store.memories().items() if rule in games}
    due = due_rules(memories, games, time.time())[:count]
    if not memories:
        desk.screen.write(say("app.review.nothing-yet"))
    elif not due:
        soonest = time.localtime(min(memory.due for memory in memories.values()))
        desk.screen.write(say("app.review.nothing-due", when=time.strftime("%Y-%m-%d %H:%M", soonest)))
    else:
        seed = base.new_seed() if seed is None else seed
        scenarios = (next(fresh_scenarios(games[rule], [rule], seed, houses[games[rule]])) for rule in due)
        practise(desk, scenarios, len(due), "review")
