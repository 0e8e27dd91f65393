"""Which evening is meant, and beginning a new one."""

import os
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeVar

from engines import load_game
from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.replies import money_in
from engines.core.parsing.values import NOTHING, fold
from engines.text.catalogue import complaint, say
from tutor.activities.activity import Quit, Script, ask
from tutor.activities.choosing import choose_game
from tutor.activities.commands import command_in
from tutor.activities.consent import consents
from tutor.activities.learner import Learner
from tutor.activities.options import about_option
from tutor.activities.views.elements import Note
from tutor.content.faults import Fault, Place
from tutor.content.items.evenings import Evening, is_same_money, read_names, read_stake
from tutor.content.saving.evening_file import EveningFile
from tutor.content.saving.writing import require_writable

T = TypeVar("T")
# An evening that runs past midnight keeps its date.
_NIGHT_ENDS = 6 * 3600


class Wanted(NamedTuple):
    """What the options say of the evening.

    `house_for` lays the house rules that they give over an evening's own or, with none, over the learner's usual ones.
    """

    house_for: Callable[[Game[Any], HouseRules | None], HouseRules]
    file: str | None = None
    game: Game[Any] | None = None
    players: str | None = None
    stake: str | None = None
    is_new: bool = False

    def has_the_players_of(self, evening: Evening) -> bool:
        if self.game not in (None, evening.game):
            return False
        try:
            return not self.players or read_names(evening.game, self.players) in (
                evening.names,
                evening.seats_now.names,
            )
        except Problem:
            return False

    def has_the_rules_of(self, evening: Evening) -> bool:
        return self.house_for(evening.game, evening.house) == evening.house

    def has_the_stake_of(self, evening: Evening) -> bool:
        return self.stake is None or is_same_money(self.stake, evening.stake)

    def fits(self, evening: Evening) -> bool:
        return self.has_the_players_of(evening) and self.has_the_stake_of(evening) and self.has_the_rules_of(evening)


def open_evening(learner: Learner, wanted: Wanted) -> Script[EveningFile]:
    if wanted.file is None:
        return _todays_evening(learner, wanted)
    if os.path.exists(wanted.file) and not wanted.is_new:
        return _named_evening(learner, wanted.file, wanted)
    return _begin(wanted.file, wanted)


def latest_of_today(now: float, wanted: Wanted) -> str:
    """Of those that the options fit, if they fit any."""
    earlier, free_name = _todays_files(now)
    fitting = [name for name in earlier if wanted.fits(EveningFile.opened(name).evening)]
    return [*fitting, *earlier, free_name][0]


def _todays_files(now: float) -> tuple[list[str], str]:
    """Today's evenings in this folder, the latest first, and the name for another."""
    stem = time.strftime("evening-%Y-%m-%d", time.localtime(now - _NIGHT_ENDS))
    names: list[str] = []
    for number in count(1):
        name = f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml"
        if not os.path.lexists(name):
            break
        names.insert(0, name)
    return names, name


def _todays_evening(learner: Learner, wanted: Wanted) -> Script[EveningFile]:
    """Options that differ from an earlier evening's begin another. They never change what was played before."""
    earlier, free_name = _todays_files(learner.clock.now())
    if earlier and not wanted.is_new:
        for name in earlier:
            file = EveningFile.opened(name)
            if wanted.fits(file.evening):
                yield Note(say("app.score.going-on", file=name, count=file.evening.hand_count))
                return file
        yield Note(say("app.score.another", earlier=earlier[0], file=free_name))
    return (yield from _begin(free_name, wanted))


def _named_evening(learner: Learner, name: str, wanted: Wanted) -> Script[EveningFile]:
    file = EveningFile.opened(name)
    evening = file.evening
    if not wanted.has_the_players_of(evening):
        raise Fault(Place(name), Unreadable("app.score.other-evening"))
    if not wanted.has_the_rules_of(evening):
        raise Fault(Place(name), Unreadable("app.score.other-rules"))
    if wanted.stake and not wanted.has_the_stake_of(evening):
        may_reprice = yield from _may_reprice(learner, evening, wanted.stake)
        if not may_reprice:
            raise Fault(Place(name), Unreadable("app.score.other-stake", stake=evening.stake))
        file.set_stake(wanted.stake)
    return file


def stake_said(line: str) -> str | None:
    """None for no money."""
    return None if fold(line) in NOTHING else read_stake(money_in(line) or line)


def _may_reprice(learner: Learner, evening: Evening, stake: str) -> Script[bool]:
    if not (evening.stake and evening.entries):
        return True
    # A pipe's next line is meant as a hand.
    if not learner.is_present:
        return False
    yield Note(say("app.score.reprice", count=evening.hand_count, old=evening.stake, new=stake))
    return (yield from consents(say("app.score.ask.reprice"), on_enter=False))


def _ask_for(key: str, read: Callable[[str], T]) -> Script[T]:
    while True:
        line = yield from ask(say(key))
        if command_in(line, ("quit",)) == ("quit", ""):
            raise Quit
        try:
            return read(line)
        except Problem as problem:
            yield Note(complaint(problem))


def _begin(name: str, wanted: Wanted) -> Script[EveningFile]:
    require_writable(name)
    game = wanted.game
    if game is None:
        game = load_game((yield from choose_game(say("app.score.which-game"))))
    is_for_stakes = game.tally.is_for_stakes
    house = wanted.house_for(game, None)
    stake = wanted.stake
    if wanted.players:
        with about_option("players"):
            names = read_names(game, wanted.players)
    else:
        yield Note(say("app.score.names-how"))
        names = yield from _ask_for("app.score.ask.names", partial(read_names, game))
        if is_for_stakes and not stake:
            stake = yield from _ask_for("app.score.ask.stake", stake_said)
    file = EveningFile.begun(name, Evening(game, house, names, stake=stake))
    file.save()
    # Another tutor may have begun an evening under this name while the questions were being answered.
    if (file.evening.names, file.evening.stake, file.evening.house) != (names, stake, house):
        raise Fault(Place(name), Unreadable("app.score.other-evening"))
    return file
