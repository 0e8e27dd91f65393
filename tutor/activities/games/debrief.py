"""After a game: each attempted foul again, with its rule, and the offer to keep them as scenarios."""

from contextlib import suppress

from engines.text.catalogue import say
from tutor.activities.activity import Quit, Script, ask
from tutor.activities.commands import command_in
from tutor.activities.consent import consent_in
from tutor.activities.questions.question import pose
from tutor.activities.views.elements import GAP, Elements, Judged, Note, Trouble, together
from tutor.activities.views.verdicts import show_verdict
from tutor.content.faults import Fault
from tutor.content.files import SUFFIXES
from tutor.content.items.scenarios import Scenario
from tutor.content.saving.scenarios import save_scenarios
from tutor.content.saving.writing import typed_path
from tutor.content.wording.phrases import answer_text, question
from tutor.content.wording.pointers import is_guided, pointer


def debrief(fouls: list[Scenario]) -> Script[None]:
    yield GAP
    if not fouls:
        yield Note(say("app.play.no-fouls"))
        return
    yield Note(pointer("app.play.fouls", count=len(fouls)))
    for number, foul in enumerate(fouls, 1):
        aside = say("app.count", name=say("app.play.review"), number=number, count=len(fouls))
        yield together(_show_foul(foul, aside))
    # Scenario files are of use only with commands.
    is_settled = is_guided()
    with suppress(Quit):
        while not is_settled:
            is_settled = yield from _offer_to_save(fouls)


def _show_foul(foul: Scenario, aside: str) -> Elements:
    yield from pose(foul, aside)
    yield Judged(False, say("app.verdict", answer=answer_text(foul.game, foul.ask, False)))
    yield from show_verdict(foul.game, foul.verdict, foul.position.house)


def _offer_to_save(fouls: list[Scenario]) -> Script[bool]:
    """False if the offer should be made again."""
    yield GAP
    yield Note(say("app.play.keep-fouls"))
    typed = yield from ask(say("app.play.save-as"))
    file = typed_path(typed)
    if not file or command_in(file, ("quit", "skip"))[0]:
        return True
    # Anything else is more likely a move typed after the game's end than a file's name.
    if not file.lower().endswith(SUFFIXES):
        if consent_in(file) is False:
            return True
        yield Note(say("app.play.not-a-file-name", text=file))
        return False
    for foul in fouls:
        foul.texts = {"title": {"": question(foul.game, foul.position, foul.ask)}}
    try:
        save_scenarios(file, fouls)
    except Fault as fault:
        yield Trouble(str(fault))
        return False
    yield Note(say("app.saved", file=file))
    return True
