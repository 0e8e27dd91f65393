"""What is said of a decision: whether it was right, and what part luck had in what followed."""

from engines.core.advice.outcomes import percent
from engines.core.referee.analysis import Weighing, appraise_at
from engines.core.referee.luck import Fortune
from engines.core.verdict import Move
from engines.text.catalogue import say, sentences
from tutor.activities.views.elements import Judged


def _standing(weighing: Weighing) -> str:
    appraisal = weighing.appraisal
    strategy = weighing.moment.table.game.strategy()
    if appraisal.is_near_enough:
        return say("replay.move.as-good" if appraisal.loss else "replay.move.best")
    if appraisal.loss <= strategy.margin:
        return say("replay.move.small-mistake")
    return say("replay.move.mistake", amount=strategy.amount(appraisal.loss))


def _how_often(fortune: Fortune) -> str:
    # The luck goes with it, since it is not plain that a challenge may be welcome.
    what = say(f"replay.outcome.{fortune.outcome.id}", luck=fortune.luck)
    times = percent(fortune.outcome.chance)
    if fortune.otherwise is None:
        return say("replay.odds", what=what, times=times)
    return say("replay.odds-against", what=what, times=times, otherwise=percent(fortune.otherwise))


def luck_in_words(weighing: Weighing) -> str:
    """Nothing where luck had no part. It never names the better move, which the learner may want to look for."""
    fortune = weighing.fortune
    if fortune is None:
        return ""
    return say(f"replay.luck.{fortune.luck}", odds=_how_often(fortune), is_good=weighing.appraisal.is_near_enough)


def remark_on(weighing: Weighing) -> str:
    moment = weighing.moment
    chosen = say("replay.chose", moment.table.game, seat=moment.seat, move=moment.move)
    return sentences([chosen, _standing(weighing), luck_in_words(weighing)])


def remark_on_a_try(weighing: Weighing, move: Move) -> Judged:
    """Another legal move at the same moment."""
    again = appraise_at(weighing.moment, move)
    if again.is_near_enough:
        return Judged(True, say("app.analyse.found"))
    return Judged(False, say("app.analyse.still", amount=weighing.moment.table.game.strategy().amount(again.loss)))
