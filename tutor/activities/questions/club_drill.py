"""Fresh positions on the rules that a club misses."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from engines.core.facts import Impossible
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.text.catalogue import say
from tutor.activities.courses.planning import installed
from tutor.activities.questions.quiz import fresh_scenarios
from tutor.content.items.scenarios import Scenario
from tutor.content.packs.installed import Pack
from tutor.content.results import WHOLE_COURSE, Result
from tutor.content.wording.phrases import rule_name


def packs_quizzed(results: Iterable[Result]) -> list[str]:
    """The installed packs that the results with a miss are of, by the quizzes' names."""
    names = {re.split("[/ ]", result.quiz)[0] for result in results if result.missed}
    return [pack for pack in installed().names() if names & {pack, f"{pack}{WHOLE_COURSE}"}]


def houses_of_pack(pack: Pack, usual: Mapping[Game[Any], HouseRules]) -> dict[Game[Any], HouseRules]:
    """As its lessons are played."""
    return {game: game.read_house(dict(pack.manifest.context.rules(game)), house) for game, house in usual.items()}


def drills_on_misses(
    misses: Mapping[str, int], houses: Mapping[Game[Any], HouseRules], seed: int, warn: Callable[[str], None]
) -> Iterator[Scenario]:
    """Each rule has a share by how many people missed it. They end only when no rule can be drilled."""
    known = {rule.id: (game, rule) for game in houses for rule in game.rules + game.tips}
    runs = {}
    for rule_id in misses:
        if rule_id not in known:
            warn(say("results.sheet.unknown", id=rule_id))
            continue
        game, rule = known[rule_id]
        if houses[game].plays(rule):
            runs[rule_id] = fresh_scenarios(game, [rule_id], seed, houses[game])
        else:
            warn(say("results.sheet.no-drill", name=rule_name(rule_id)))
    given: Counter[str] = Counter()
    while runs:
        # Sainte-Laguë's way of sharing out seats, which is fair wherever it is stopped.
        rule_id = max(runs, key=lambda each: misses[each] / (2 * given[each] + 1))
        try:
            yield next(runs[rule_id])
            given[rule_id] += 1
        except Impossible:
            del runs[rule_id]
            if not given[rule_id]:
                warn(say("results.sheet.no-drill", name=rule_name(rule_id)))
