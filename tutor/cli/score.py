"""tutor score: keep a real evening's score."""

import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import click

from engines import game_named, load_game
from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.text.catalogue import complaint, say
from engines.text.names import seated
from engines.text.safety import harmless
from tutor.cli import base
from tutor.cli.check_files import reader_for
from tutor.cli.houses import Given, house_options, usual_house
from tutor.cli.learn import choose_game
from tutor.content.accounts import evening_json
from tutor.content.evenings import Evening, read_names, read_stake
from tutor.content.faults import Fault, Place, file_fault
from tutor.content.saving import EVENING_MARK, evening_text
from tutor.content.writing import replace_file, require_writable
from tutor.teaching.asking import Learner
from tutor.teaching.commands import command_in
from tutor.teaching.score_sheet import show_settling_up
from tutor.teaching.scorekeeper import Scorekeeper
from tutor.text.wording import game_name, house_text
from tutor.view.prompt import Quit
from tutor.view.screen import QUIET
from tutor.view.terminal import write_json

T = TypeVar("T")
# An evening that runs past midnight keeps its date.
_NIGHT_ENDS = 6 * 3600


@click.command("score", cls=base.Command)
@click.argument("file", required=False, metavar="FILE", type=click.Path(readable=False))
@click.option("--game", "written_game", metavar="GAME", shell_complete=base.completing(base.game_names))
@click.option("--players", metavar="NAMES")
@click.option("--stake", metavar="MONEY")
@base.json_option()
@house_options()
def score(
    file: str | None, written_game: str | None, players: str | None, stake: str | None, as_json: bool, house: Given
) -> None:
    if file and not os.path.exists(file) and game_named(file):
        file, written_game = None, file
    file = file or time.strftime("evening-%Y-%m-%d.yaml", time.localtime(time.time() - _NIGHT_ENDS))
    with base.about_option("game"):
        game = load_game(written_game) if written_game else None
    learner = Learner()
    try:
        evening = _opened(file, game, players, house) if os.path.exists(file) or as_json else None
        evening = evening or _begun(learner, file, game, players, stake, house)
    except Quit:
        learner.screen.write(say("app.not-saved"))
        return
    with base.about_option("stake"):
        evening.stake = read_stake(stake) if stake else evening.stake
    with seated(evening.names):
        if as_json:
            write_json(evening_json(evening))
        else:
            _keep(learner, evening, file, is_changed=bool(stake) or not os.path.exists(file))


def _opened(file: str, game: Game[Any] | None, players: str | None, house: Given) -> Evening:
    items = list(reader_for(house).items([file])) if not os.path.isdir(file) and file != "-" else []
    if fault := next((item for item in items if isinstance(item, Fault)), None):
        raise fault
    if len(items) != 1 or not isinstance(evening := items[0], Evening):
        raise Fault(Place(file), Unreadable("app.score.not-an-evening"))
    if game not in (None, evening.game) or (players and read_names(evening.game, players) != evening.names):
        raise Fault(Place(file), Unreadable("app.score.other-evening"))
    return evening


def _asked(learner: Learner, key: str, read: Callable[[str], T]) -> T:
    while True:
        line = learner.prompt.read(say(key))
        if command_in(line, ("quit",)) == ("quit", ""):
            raise Quit
        try:
            return read(line)
        except Problem as problem:
            learner.screen.write(complaint(problem))


def _begun(
    learner: Learner, file: str, game: Game[Any] | None, players: str | None, stake: str | None, house: Given
) -> Evening:
    require_writable(file)
    game = game or load_game(choose_game(learner, say("app.score.which-game")))
    played = usual_house(game, house)
    if players:
        with base.about_option("players"):
            return Evening(game, played, read_names(game, players))
    learner.screen.write(say("app.score.names-how"))
    evening = Evening(game, played, _asked(learner, "app.score.ask.names", partial(read_names, game)))
    if game.tally.is_for_stakes and not stake:
        evening.stake = _asked(learner, "app.score.ask.stake", lambda line: read_stake(line) if line else None)
    return evening


def _save(learner: Learner, file: str, evening: Evening) -> None:
    """A file that was written by hand may have comments, so it is kept before it is first rewritten."""
    try:
        with suppress(FileNotFoundError), open(file, "rb") as existing:
            if not existing.read().startswith(EVENING_MARK.encode()):
                kept = next(name for n in range(10**6) if not os.path.lexists(name := f"{file}.orig{n or ''}"))
                shutil.copyfile(file, kept)
                learner.screen.write(say("app.score.kept", file=kept), QUIET)
    except OSError as error:
        raise file_fault(file, error) from None
    replace_file(os.path.realpath(file), evening_text(file, evening))


def _keep(learner: Learner, evening: Evening, file: str, is_changed: bool) -> None:
    screen, keeper = learner.screen, Scorekeeper(learner, evening, partial(_save, learner, file))
    screen.heading(game_name(evening.game.id), harmless(file))
    if rules := house_text(evening.game, evening.house):
        screen.write(say("app.house", rules=rules))
    if is_changed:
        keeper.save()
    with suppress(Quit):
        keeper.run()
    screen.gap()
    show_settling_up(screen, keeper.evening)
    screen.write(say("app.score.saved", file=file) if keeper.is_saved else say("app.score.unsaved"), QUIET)
