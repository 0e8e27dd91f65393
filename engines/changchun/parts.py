"""Where the game's optional parts are. Each is imported only when it is wanted, since judging needs none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engines.core.parts import DrillMakers, Exam, Neighbours, Parts, Play

if TYPE_CHECKING:
    from engines.changchun.advice.weighing import ChangchunStrategy
    from engines.changchun.disputes.remembered import RememberedChangchun
    from engines.core.scoring.tally import Tally
    from engines.core.survey.probes import Survey


def play() -> Play:
    from engines.changchun.play.focusing import FOCUSING
    from engines.changchun.play.selection import calls, pointed_at
    from engines.changchun.play.table import ChangchunTable

    return Play(ChangchunTable, calls, pointed_at, FOCUSING)


def disputes() -> type[RememberedChangchun]:
    from engines.changchun.disputes.remembered import RememberedChangchun

    return RememberedChangchun


def advice() -> ChangchunStrategy:
    from engines.changchun.advice import fitted

    return fitted()


def drills() -> DrillMakers:
    from engines.changchun.exercises.drills import makers

    return makers


def contrast() -> Neighbours:
    from engines.changchun.exercises.neighbours import neighbours

    return neighbours


def exam() -> Exam:
    from engines.changchun.exercises.exam import EXAM

    return EXAM


def scorekeeping() -> Tally:
    from engines.changchun.play.tally import ChangchunTally

    return ChangchunTally()


def survey() -> Survey:
    from engines.changchun.exercises.survey import SURVEY

    return SURVEY


PARTS = Parts(play, disputes, advice, drills, contrast, exam, scorekeeping, survey)
