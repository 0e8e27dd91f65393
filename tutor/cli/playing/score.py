"""tutor score: keep a real evening's score."""

import os
from contextlib import suppress

import click

from engines import game_named, load_game
from engines.core.facts import Unreadable
from engines.text.catalogue import say
from engines.text.names import seated
from engines.text.safety import harmless
from tutor.activities.evening.saving import ScoreSaving
from tutor.activities.evening.scorekeeper import Scorekeeper
from tutor.activities.questions.question import Learner
from tutor.activities.views.evenings import show_settling_up
from tutor.cli import base
from tutor.cli.checking.check_files import reader_for
from tutor.cli.houses import Given, house_options
from tutor.cli.playing.score_opening import Wanted, begun, named_evening, todays_evening, todays_files
from tutor.content.faults import Fault, Place
from tutor.content.items.accounts import evening_json
from tutor.content.items.evenings import Evening, read_stake
from tutor.content.saving.evening_file import EveningFile
from tutor.content.wording.phrases import game_name, house_text
from tutor.terminal.output import write_json
from tutor.terminal.prompt import Quit

OK = 0
NOT_SAVED = 2


@click.command("score", cls=base.Command)
@click.argument("file", required=False, metavar="FILE", type=click.Path(readable=False))
@click.option("--game", "written_game", metavar="GAME", shell_complete=base.completing(base.game_names))
@click.option("--players", metavar="NAMES")
@click.option("--stake", metavar="MONEY")
@click.option("--new", "is_new", is_flag=True)
@base.json_option()
@house_options()
def score(
    file: str | None, written_game: str | None, players: str | None, stake: str | None, is_new: bool, as_json: bool,
    house: Given,
) -> int:  # fmt: skip
    if file and not os.path.exists(file) and game_named(file):
        written_game = file
        file = None
    with base.about_option("game"):
        game = load_game(written_game) if written_game else None
    with base.about_option("stake"):
        wanted = Wanted(game, players, read_stake(stake) if stake else None, house)
    if as_json:
        _write_totals(file or _latest_of_today(wanted), wanted)
        return OK
    learner = Learner()
    try:
        if file is None:
            opened = todays_evening(learner, wanted, is_new)
        elif os.path.exists(file) and not is_new:
            opened = named_evening(learner, file, wanted)
        else:
            opened = begun(learner, file, wanted)
    except Quit:
        learner.screen.write(say("app.not-saved"))
        return OK
    return _keep(learner, opened)


def _latest_of_today(wanted: Wanted) -> str:
    """Of those that the options fit, if they fit any."""
    earlier, free_name = todays_files()
    fitting = [name for name in earlier if wanted.fits(EveningFile.opened(name).evening)]
    return [*fitting, *earlier, free_name][0]


def _write_totals(file: str, wanted: Wanted) -> None:
    """Nothing is saved, so another stake or other house rules may be tried."""
    items = list(reader_for(wanted.house).items([file])) if not os.path.isdir(file) and file != "-" else []
    for item in items:
        if isinstance(item, Fault):
            raise item
    evening = items[0] if len(items) == 1 else None
    if not isinstance(evening, Evening):
        raise Fault(Place(file), Unreadable("app.score.not-an-evening"))
    if not wanted.has_the_company_of(evening):
        raise Fault(Place(file), Unreadable("app.score.other-evening"))
    evening.stake = wanted.stake or evening.stake
    with seated(evening.names):
        write_json(evening_json(evening))


def _keep(learner: Learner, file: EveningFile) -> int:
    screen = learner.screen
    screen.heading(game_name(file.evening.game.id), harmless(file.name))
    rules = house_text(file.evening.game, file.evening.house)
    if rules:
        screen.write(say("app.house", rules=rules))
    saving = ScoreSaving(screen, file)
    saving.mention_earlier_failures()
    saving.after_saving()
    with suppress(Quit):
        Scorekeeper(learner, saving).run()
    saving.take_in_changes()
    screen.gap()
    with seated(file.evening.names):
        show_settling_up(screen, file.evening)
    return OK if saving.close() else NOT_SAVED
