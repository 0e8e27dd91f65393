"""After a game: each attempted foul again, with its rule, and the offer to keep them as scenarios."""

from contextlib import suppress

from engines.text.catalogue import say
from tutor.activities.commands import command_in
from tutor.activities.consent import consent_in
from tutor.activities.questions.question import Learner, pose
from tutor.activities.views.verdicts import show_verdict
from tutor.content.faults import Fault
from tutor.content.files import SUFFIXES
from tutor.content.items.scenarios import Scenario
from tutor.content.saving.scenarios import save_scenarios
from tutor.content.saving.writing import typed_path
from tutor.content.wording.phrases import answer_text, question
from tutor.terminal.output import complain
from tutor.terminal.prompt import Quit


def debrief(learner: Learner, fouls: list[Scenario]) -> None:
    screen = learner.screen
    screen.gap()
    screen.write(say("app.play.fouls", count=len(fouls)) if fouls else say("app.play.no-fouls"))
    with suppress(Quit):
        for number, foul in enumerate(fouls, 1):
            with screen.block():
                pose(screen, foul, say("app.count", name=say("app.play.review"), number=number, count=len(fouls)))
                screen.judged(False, say("app.verdict", answer=answer_text(foul.game, foul.ask, False)))
                show_verdict(screen, foul.game, foul.verdict, foul.position.house)
        while fouls and not _offer_to_save(learner, fouls):
            pass


def _offer_to_save(learner: Learner, fouls: list[Scenario]) -> bool:
    learner.screen.gap()
    learner.screen.write(say("app.play.keep-fouls"))
    file = typed_path(learner.prompt.read(say("app.play.save-as")))
    if not file or command_in(file, ("quit", "skip"))[0]:
        return True
    # Anything else is more likely a move typed after the game's end than a file's name.
    if not file.lower().endswith(SUFFIXES):
        if consent_in(file) is False:
            return True
        learner.screen.write(say("app.play.not-a-file-name", text=file))
        return False
    for foul in fouls:
        foul.texts = {"title": {"": question(foul.game, foul.position, foul.ask)}}
    try:
        save_scenarios(file, fouls)
    except Fault as fault:
        complain(str(fault))
        return False
    learner.screen.write(say("app.saved", file=file))
    return True
