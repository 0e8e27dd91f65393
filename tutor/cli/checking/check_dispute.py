"""tutor check GAME, with no hand, on a terminal: a dispute, by questions."""

from contextlib import suppress
from typing import Any

from engines.core.game import Game
from engines.text.catalogue import say
from engines.text.names import seated
from tutor.activities.commands import command_in
from tutor.activities.consent import consent_in
from tutor.activities.dispute import Inquest
from tutor.activities.questions.question import Learner
from tutor.activities.views.records import show_record
from tutor.cli.houses import Given, usual_house
from tutor.content.checking import DIFFERS, OK, foul_findings
from tutor.content.faults import Fault
from tutor.content.files import SUFFIXES, context_at
from tutor.content.saving.writing import require_writable, to_yaml, typed_path, write_file
from tutor.terminal.output import complain
from tutor.terminal.prompt import Quit

_USUAL_FILE = "dispute"


def check_dispute(game: Game[Any], given: Given, save: str | None) -> int:
    if save:
        require_writable(save)
    learner = Learner()
    inquest = Inquest(learner, game, usual_house(game, given))
    try:
        record, report = inquest.run()
    except Quit:
        learner.screen.write(say("app.not-saved"))
        return OK
    # There is no file yet, so a move goes by its number.
    record.places = [place._replace(line=number) for number, place in enumerate(record.places, 1)]
    with seated(record.names):
        learner.screen.heading(say("dispute.finding"))
        show_record(learner.screen, record, report, foul_findings(report, record.places) if report.foul else [])
    with suppress(Quit):
        while not _saved(learner, inquest, save or _file_wanted(learner)):
            save = None
    return DIFFERS if report.foul else OK


def _file_wanted(learner: Learner) -> str | None:
    learner.screen.write(say("dispute.keep"))
    line = typed_path(learner.prompt.read(say("app.play.save-as")))
    answer = consent_in(line)
    if not line or answer is False or command_in(line, ("quit", "skip"))[0]:
        return None
    name = _USUAL_FILE if answer else line
    return name if name.lower().endswith(SUFFIXES) else name + SUFFIXES[0]


def _saved(learner: Learner, inquest: Inquest, file: str | None) -> bool:
    try:
        if file:
            write_file(file, to_yaml([inquest.data(context_at(file))]))
            learner.screen.write(say("dispute.saved", file=file))
    except Fault as fault:
        complain(str(fault))
        return False
    return True
