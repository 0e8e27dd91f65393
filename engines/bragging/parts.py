"""Where the game's optional parts are. Each is imported only when it is wanted, since judging needs none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engines.core.parts import DrillMakers, Exam, Neighbours, Parts, Play

if TYPE_CHECKING:
    from engines.bragging.advice.weighing import BraggingStrategy
    from engines.bragging.disputes.remembered import RememberedBragging
    from engines.core.scoring.tally import Tally
    from engines.core.survey.probes import Survey


def play() -> Play:
    from engines.bragging.play.focusing import FOCUSING
    from engines.bragging.play.selection import calls, pointed_at
    from engines.bragging.play.table import BraggingTable

    return Play(BraggingTable, calls, pointed_at, FOCUSING)


def disputes() -> type[RememberedBragging]:
    from engines.bragging.disputes.remembered import RememberedBragging

    return RememberedBragging


def advice() -> BraggingStrategy:
    from engines.bragging.advice import fitted

    return fitted()


def drills() -> DrillMakers:
    from engines.bragging.exercises.drills import makers

    return makers


def contrast() -> Neighbours:
    from engines.bragging.exercises.neighbours import neighbours

    return neighbours


def exam() -> Exam:
    from engines.bragging.exercises.exam import EXAM

    return EXAM


def scorekeeping() -> Tally:
    from engines.core.scoring.tally import Tally

    return Tally()


def survey() -> Survey:
    from engines.bragging.exercises.survey import SURVEY

    return SURVEY


PARTS = Parts(play, disputes, advice, drills, contrast, exam, scorekeeping, survey)
