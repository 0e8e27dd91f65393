"""What an exam asks: the moments at which a newcomer could foul, and what there is to count."""

from dataclasses import replace

from engines.bragging.exercises.drills import makers
from engines.bragging.rules import judges, rulebook
from engines.bragging.rules.house import House, Wilds
from engines.bragging.rules.position import Position
from engines.core.advice.strategy import Level
from engines.core.exercises.drafts import Draft
from engines.core.exercises.exam_topics import Topic, Wanted
from engines.core.parts import Exam
from engines.core.seeded import SeededRandom
from engines.core.verdict import Ask, Verdict


def test_at(position: Position) -> tuple[str, Ask | None] | None:
    last = position.last
    if position.turn != position.seat:
        return None
    if position.leading:
        return ("after-passes" if position.all_passed else "lead"), None
    if last and last.seat == position.seat:
        return "own-play", None
    return ("too-late" if position.passes else "follow"), None


def _without_wilds(position: Position) -> Position:
    return position._replace(house=replace(position.house, wilds=Wilds.NONE))


def _is_true_by_wilds(position: Position, verdict: Verdict) -> bool:
    has_no_wilds = position.house.wilds is Wilds.NONE
    return not judges.lie(position).answer and (has_no_wilds or judges.lie(_without_wilds(position)).answer)


def _is_possible_by_wilds(position: Position, verdict: Verdict) -> bool:
    has_no_wilds = position.house.wilds is Wilds.NONE
    return not verdict.answer and (has_no_wilds or judges.provable(_without_wilds(position)).answer)


def _wanted(house: House) -> list[Wanted]:
    """There is no money, so the counting is of cards: who takes them, where they can be, and which go aside."""
    make = makers(house)
    counting = make[rulebook.COUNTING.id]

    def challenged(rng: SeededRandom) -> Draft:
        fields = make[rulebook.WILDS.id if house.plays(rulebook.WILDS) else rulebook.REVEAL.id](rng).fields
        return Draft("takes-pile", fields | {"challengers": [fields["seat"]]})

    wanted = [
        Wanted(Topic.CARDS, challenged, _is_true_by_wilds),
        Wanted(Topic.CARDS, challenged, lambda position, _: judges.lie(position).answer),
        Wanted(Topic.CARDS, make[rulebook.PILE.id]),
        Wanted(Topic.CARDS, counting, lambda _, verdict: verdict.answer),
        Wanted(Topic.CARDS, counting, _is_possible_by_wilds),
    ]
    if house.plays(rulebook.FOUR_ASIDE):
        return wanted + [Wanted(Topic.CARDS, make[rulebook.FOUR_ASIDE.id], lambda _, verdict: bool(verdict.answer))] * 2
    return wanted + [Wanted(Topic.CARDS, make[rulebook.PILE.id])] * 2


# Playing on does not bear out a loss of less than five points.
EXAM = Exam(test_at, fewest_cards=9, wanted=_wanted, costly=5, opponents=Level.NORMAL, latest_start=40, has_money=False)
