"""Where the game's optional parts are. Each is imported only when it is wanted, since judging needs none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engines.core.parts import DrillMakers, Exam, Neighbours, Parts, Play

if TYPE_CHECKING:
    from engines.core.scoring.tally import Tally
    from engines.core.survey.probes import Survey
    from engines.sichuan.advice.weighing import SichuanStrategy
    from engines.sichuan.disputes.remembered import RememberedSichuan


def play() -> Play:
    from engines.sichuan.play.focusing import FOCUSING
    from engines.sichuan.play.selection import calls, pointed_at
    from engines.sichuan.play.table import SichuanTable

    return Play(SichuanTable, calls, pointed_at, FOCUSING)


def disputes() -> type[RememberedSichuan]:
    from engines.sichuan.disputes.remembered import RememberedSichuan

    return RememberedSichuan


def advice() -> SichuanStrategy:
    from engines.sichuan.advice import fitted

    return fitted()


def drills() -> DrillMakers:
    from engines.sichuan.exercises.drills import makers

    return makers


def contrast() -> Neighbours:
    from engines.sichuan.exercises.neighbours import neighbours

    return neighbours


def exam() -> Exam:
    from engines.sichuan.exercises.exam import EXAM

    return EXAM


def scorekeeping() -> Tally:
    from engines.sichuan.play.tally import SichuanTally

    return SichuanTally()


def survey() -> Survey:
    from engines.sichuan.exercises.survey import SURVEY

    return SURVEY


PARTS = Parts(play, disputes, advice, drills, contrast, exam, scorekeeping, survey)
