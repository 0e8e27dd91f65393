"""tutor exam: the final test, as at a table."""

from typing import Any

import click

from engines.core.advice.strategy import Level
from engines.core.exercises.aids import Aids
from engines.core.exercises.exam import exam_items
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.play.match import Match
from engines.core.play.runner import Runner
from engines.core.play.state import Setup
from engines.text.catalogue import say, sentences
from tutor.activities.games.match import MatchPlay
from tutor.activities.games.playing import Playing
from tutor.activities.questions.exam import Examiner, Marked
from tutor.activities.questions.question import Learner
from tutor.cli import base
from tutor.cli.houses import Given, house_options, usual_house
from tutor.cli.playing.play_options import front_end_options, pace_for
from tutor.content.wording.phrases import game_name, house_text, rule_name
from tutor.terminal.full_screen.hand_screen import Pace
from tutor.terminal.prompt import Quit
from tutor.terminal.screen import QUIET
from tutor.terminal.waiting import waiting

_PLAYERS = 4
_MOST_MISSED = 1
# At a real table nobody tells you which cards to look at, so more are asked about than in a practice game.
_DECOYS = 0.25


@click.command("exam", cls=base.Command)
@base.game_argument()
@base.number_option("--hands", low=1, high=20, default=2)
@base.number_option("--clock", low=1, high=3600)
@base.seed_option()
@front_end_options()
@house_options()
def exam(
    game: Game[Any], hands: int, clock: int | None, seed: int | None, plain: bool, pace: float | None, house: Given
) -> None:
    learner = Learner()
    played = usual_house(game, house)
    seed = base.new_seed() if seed is None else seed
    screen = learner.screen
    examiner = Examiner(learner, game, clock)
    with waiting(say("waiting.questions")):
        items = exam_items(game, played, seed)
    screen.heading(say("app.exam.title", game=game_name(game.id)), say("app.play.seed", seed=seed))
    screen.write(sentences([say("app.exam.about", count=len(items), hands=hands), say(f"{game.id}.exam.foul")]))
    rules = house_text(game, played)
    if rules:
        screen.write(say("app.house", rules=rules))
    asides = [say("app.count", name=say("app.exam.name"), number=at + 1, count=len(items)) for at in range(len(items))]
    try:
        answers = list(map(examiner.ask, items, asides))
        for marked, aside in zip(answers, asides, strict=True):
            if not marked.is_right:
                examiner.go_over(marked, aside)
        screen.gap()
        screen.write(say("app.score", right=sum(each.is_right for each in answers), count=len(answers)))
        playing = Playing(learner, game, _match(game, played, seed, hands), Aids.NONE, is_exam=True, clock=clock)
        _play(playing, pace_for(plain, pace))
    except (Quit, KeyboardInterrupt):
        screen.pause = None
        screen.gap()
        screen.write(say("app.exam.stopped"))
    else:
        _verdict(playing, answers)


def _match(game: Game[Any], house: HouseRules, seed: int, hands: int) -> Match:
    return Match(hands, Runner(game.table(Setup(house, _PLAYERS, seed)), 1, Level.NORMAL, _DECOYS))


def _play(playing: Playing, pace: Pace | None) -> None:
    match = MatchPlay(playing, pace, playing.game.table, say("app.exam.hands"))
    if pace:
        # The full screen is about to cover the questions that were missed.
        playing.learner.prompt.read(say("app.exam.to-the-table"))
    else:
        playing.learner.screen.write(sentences([say("app.exam.hands"), say(f"{playing.game.id}.how.play")]))
    with match.as_the_learner_sees_it():
        match.run()


def _verdict(playing: Playing, answers: list[Marked]) -> None:
    screen = playing.learner.screen
    game = playing.game
    missed = [answer for answer in answers if not answer.is_right]
    # A wrong answer is a miss already, however long it took.
    late = playing.late + sum(answer.is_late for answer in answers if answer.is_right)
    is_ready = len(missed) + late <= _MOST_MISSED and not playing.fouls
    rules = [rule for each in missed for rule in each.rules[:1]] + [foul.main_rule for foul in playing.fouls]
    with screen.block():
        screen.gap()
        screen.judged(is_ready, say("app.exam.ready" if is_ready else "app.exam.not-ready"))
        tally = say("app.exam.tally", right=len(answers) - len(missed), count=len(answers), fouls=len(playing.fouls))
        screen.write(sentences([tally, say("app.exam.late", count=late) if late else ""]), indent=2)
        to_practise = list(dict.fromkeys(filter(None, rules)))
        if to_practise:
            screen.write(say("app.exam.practise", names=list(map(rule_name, to_practise))), indent=2)
            screen.write(say("app.exam.how", game=game.id, rule=to_practise[0]), QUIET, 2)
