"""tutor score: which evening is meant, and beginning a new one."""

import os
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeVar

from engines import load_game
from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.text.catalogue import complaint, say
from tutor.activities.commands import command_in
from tutor.activities.consent import consents
from tutor.activities.questions.question import Learner
from tutor.cli import base
from tutor.cli.houses import Given, house_over, usual_house
from tutor.cli.learning.learn import choose_game
from tutor.content.faults import Fault, Place
from tutor.content.items.evenings import Evening, is_same_money, read_names, read_stake
from tutor.content.saving.evening_file import EveningFile
from tutor.content.saving.writing import require_writable
from tutor.terminal.prompt import Quit

T = TypeVar("T")
# An evening that runs past midnight keeps its date.
_NIGHT_ENDS = 6 * 3600


class Wanted(NamedTuple):
    """What the options say of the evening."""

    game: Game[Any] | None
    players: str | None
    stake: str | None
    house: Given

    def has_the_company_of(self, evening: Evening) -> bool:
        if self.game not in (None, evening.game):
            return False
        try:
            return not self.players or read_names(evening.game, self.players) == evening.names
        except Problem:
            return False

    def has_the_rules_of(self, evening: Evening) -> bool:
        return house_over(evening.game, self.house, lambda: evening.house) == evening.house

    def has_the_stake_of(self, evening: Evening) -> bool:
        return self.stake is None or is_same_money(self.stake, evening.stake)

    def fits(self, evening: Evening) -> bool:
        return self.has_the_company_of(evening) and self.has_the_stake_of(evening) and self.has_the_rules_of(evening)


def todays_files() -> tuple[list[str], str]:
    """Today's evenings in this folder, the latest first, and the name for another."""
    stem = time.strftime("evening-%Y-%m-%d", time.localtime(time.time() - _NIGHT_ENDS))
    names: list[str] = []
    for number in count(1):
        name = f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml"
        if not os.path.lexists(name):
            break
        names.insert(0, name)
    return names, name


def todays_evening(learner: Learner, wanted: Wanted, is_new: bool) -> EveningFile:
    """Options that differ from an earlier evening's begin another. They never change what was played before."""
    earlier, free_name = todays_files()
    for name in [] if is_new else earlier:
        file = EveningFile.opened(name)
        if wanted.fits(file.evening):
            learner.screen.write(say("app.score.going-on", file=name, count=len(file.evening.entries)))
            return file
    if earlier and not is_new:
        learner.screen.write(say("app.score.another", earlier=earlier[0], file=free_name))
    return begun(learner, free_name, wanted)


def named_evening(learner: Learner, name: str, wanted: Wanted) -> EveningFile:
    file = EveningFile.opened(name)
    evening = file.evening
    if not wanted.has_the_company_of(evening):
        raise Fault(Place(name), Unreadable("app.score.other-evening"))
    if not wanted.has_the_rules_of(evening):
        raise Fault(Place(name), Unreadable("app.score.other-rules"))
    if wanted.stake and not wanted.has_the_stake_of(evening):
        if evening.stake and evening.entries and not _agrees_to_reprice(learner, evening, wanted.stake):
            raise Fault(Place(name), Unreadable("app.score.other-stake", stake=evening.stake))
        file.set_stake(wanted.stake)
    return file


def _agrees_to_reprice(learner: Learner, evening: Evening, stake: str) -> bool:
    """A pipe is not asked, since its next line is meant as a hand."""
    if not learner.prompt.interactive:
        return False
    learner.screen.write(say("app.score.reprice", count=len(evening.entries), old=evening.stake, new=stake))
    return consents(learner.prompt, say("app.score.ask.reprice"), on_enter=False)


def _asked(learner: Learner, key: str, read: Callable[[str], T]) -> T:
    while True:
        line = learner.prompt.read(say(key))
        if command_in(line, ("quit",)) == ("quit", ""):
            raise Quit
        try:
            return read(line)
        except Problem as problem:
            learner.screen.write(complaint(problem))


def begun(learner: Learner, name: str, wanted: Wanted) -> EveningFile:
    require_writable(name)
    game = wanted.game or load_game(choose_game(learner, say("app.score.which-game")))
    house = usual_house(game, wanted.house)
    stake = wanted.stake
    if wanted.players:
        with base.about_option("players"):
            names = read_names(game, wanted.players)
    else:
        learner.screen.write(say("app.score.names-how"))
        names = _asked(learner, "app.score.ask.names", partial(read_names, game))
        if game.tally.is_for_stakes and not stake:
            stake = _asked(learner, "app.score.ask.stake", lambda line: read_stake(line) if line else None)
    file = EveningFile.begun(name, Evening(game, house, names, stake=stake))
    file.save()
    # Another tutor may have begun an evening under this name while the questions were being answered.
    if (file.evening.names, file.evening.stake, file.evening.house) != (names, stake, house):
        raise Fault(Place(name), Unreadable("app.score.other-evening"))
    return file
