"""The guide's games: a new one, an unfinished one, going over the last, and the exam."""

from collections.abc import Callable

from engines.core.play.state import Setup
from engines.text.catalogue import say
from tutor.activities.activity import Script
from tutor.activities.analysis.analysis import Analysis, Wanted
from tutor.activities.analysis.replay_view import ReplayView
from tutor.activities.exam.exam import Exam, ExamTerms
from tutor.activities.games.play import NewPlay, Play, Wishes
from tutor.activities.games.resuming import ResumedPlay
from tutor.activities.guide.menu import pick
from tutor.activities.guide.path import Thing
from tutor.activities.guide.sitting import Sitting
from tutor.activities.guide.standing import latest_game
from tutor.activities.options import seed_or_new
from tutor.activities.views.elements import Heading, Note

_EXAM_HANDS = 2


def play(sitting: Sitting) -> Script[None]:
    """A game that was left unfinished is offered first."""
    past = latest_game(sitting)
    if past and past.can_go_on and Thing.RESUME not in sitting.had_their_turn:
        ways = {resume: say("guide.next.resume"), _play_anew: say("guide.game.new")}
        way = yield from pick(ways, say("guide.enter.back"), Heading(say("guide.game.unfinished")))
    else:
        way = _play_anew
    if way:
        yield from way(sitting)


def _play_anew(sitting: Sitting) -> Script[None]:
    game = sitting.game
    setup = Setup(sitting.house, game.usual_players, seed_or_new(None))
    sitting.had_their_turn.discard(Thing.RESUME)
    yield from _play(
        sitting, NewPlay(sitting.learner, game, setup, Wishes(is_at_a_glance=sitting.learner.has_table_screen))
    )


def resume(sitting: Sitting) -> Script[None]:
    past = latest_game(sitting)
    if past:
        wishes = Wishes(is_at_a_glance=sitting.learner.has_table_screen)
        yield from _play(sitting, ResumedPlay(sitting.learner, str(past.number), sitting.game, wishes))


def _play(sitting: Sitting, game: Play) -> Script[None]:
    learner = sitting.learner
    mistakes = len(learner.store.games.mistakes())
    seen: set[type] = set()
    yield from _watching(game.script(), lambda step: seen.add(type(step)))
    # In lines, the game has itself asked anyone who is there whether to go over it.
    was_offered = ReplayView in seen or (learner.is_present and not sitting.learner.has_table_screen)
    sitting.has_game_to_go_over = len(learner.store.games.mistakes()) > mistakes and not was_offered


def _watching(script: Script[object], see: Callable[[object], None]) -> Script[None]:
    """As `yield from script`, and `see` is shown all that it yields."""
    try:
        step = next(script)
        while True:
            see(step)
            try:
                action = yield step
            except BaseException as stop:
                step = script.throw(stop)
            else:
                step = script.send(action)
    except StopIteration:
        return


def go_over_the_last_game(sitting: Sitting) -> Script[None]:
    sitting.has_game_to_go_over = False
    past = latest_game(sitting)
    if past:
        wanted = Wanted(past.file, is_at_a_glance=sitting.learner.has_table_screen)
        yield from Analysis(sitting.learner, wanted).script()
    else:
        yield Note(say("guide.game.none"))


def sit_the_exam(sitting: Sitting) -> Script[None]:
    terms = ExamTerms(
        sitting.game, sitting.house, seed_or_new(None), _EXAM_HANDS, None, sitting.learner.has_table_screen
    )
    result = yield from Exam(sitting.learner, terms).script()
    if result is not None:
        sitting.note(weak=() if result.is_ready else tuple(result.to_practise))
        sitting.had_their_turn.discard(Thing.PRACTICE)
