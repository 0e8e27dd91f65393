"""What follows from how well the rules are known: the aids that are still needed, and the weakest rules."""

import statistics
from collections.abc import Iterable, Mapping

from engines.core.exercises.aids import Aids
from tutor.progress.memory import Memory, Stage

_AIDS = {
    Stage.NEW: Aids.ALL,
    Stage.LEARNING: Aids.ALL,
    Stage.FAMILIAR: Aids.SOME,
    Stage.KNOWN: Aids.NONE,
    Stage.MASTERED: Aids.NONE,
}


def aids_for(memories: Mapping[str, Memory], rules: Iterable[str]) -> Aids:
    """For several rules, those of the middling one."""
    levels = [list(Aids).index(_AIDS[memories.get(rule, Memory(rule)).stage]) for rule in rules]
    return list(Aids)[statistics.median_low(levels or [0])]


def weakest(memories: Mapping[str, Memory], rules: Iterable[str]) -> list[str]:
    """Only a rule that has been missed, and is not yet known, is weak."""
    tried = [memories[rule] for rule in rules if rule in memories]
    unsure = [memory for memory in tried if memory.stage in (Stage.LEARNING, Stage.FAMILIAR)]
    weak = [memory for memory in unsure if memory.right < memory.answers]
    return [memory.rule for memory in sorted(weak, key=lambda memory: memory.right / memory.answers)]
