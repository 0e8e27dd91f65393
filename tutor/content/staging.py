"""A play-through on the table: each step with the cards as they then lie, and whatever the engine finds wrong."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from engines.core.facts import Fact, Problem, Unreadable, fact, rule_named
from engines.core.game import Game
from engines.core.play.table import Table
from engines.core.referee.report import Report
from engines.core.referee.story import Story, Turn
from engines.core.verdict import Ask, Move, Ruling, Verdict
from engines.text.names import seated
from tutor.content.faults import Fault, Place
from tutor.content.items.choices import Choice
from tutor.content.items.play_throughs import AskMove, PlayThrough, Pose, Say
from tutor.content.items.scenarios import Scenario


class Narration(NamedTuple):
    table: Table[Any]
    say: Say


class MoveStop(NamedTuple):
    """The story goes on with the first of the `right` moves."""

    turn: Turn
    right: list[Move]
    step: AskMove

    @property
    def table(self) -> Table[Any]:
        return self.turn.table

    @property
    def rule_if_legal(self) -> str | None:
        """A legal move breaks no rule, though it may go against a tip."""
        return next((tip.id for tip in self.table.game.tips if tip.id == self.step.rule), None)

    def as_scenario(self, ruling: Ruling) -> Scenario:
        """Whether a move may be made here."""
        verdict = Verdict(ruling.legal, ruling.reasons)
        return Scenario(self.table.game, self.turn.position, Ask("may", ruling.move), verdict)


class QuestionStop(NamedTuple):
    table: Table[Any]
    scenario: Scenario


Beat: TypeAlias = Narration | MoveStop | QuestionStop


class Objection(NamedTuple):
    place: Place
    facts: list[Fact]


@dataclass
class Staged:
    """One with a foul that was not meant has no beats. It can be played only if it `holds`."""

    through: PlayThrough
    story: Story
    beats: list[Beat] = field(default_factory=list)
    objections: list[Objection] = field(default_factory=list)

    @property
    def game(self) -> Game[Any]:
        return self.through.game

    @property
    def tags(self) -> set[str]:
        return self.through.tags

    @property
    def report(self) -> Report:
        return self.story.report

    @property
    def rules(self) -> list[str]:
        """Those that its stops are about."""
        named = [beat.step.rule for beat in self.beats if isinstance(beat, MoveStop)]
        posed = [beat.scenario.main_rule for beat in self.beats if isinstance(beat, QuestionStop)]
        return list(dict.fromkeys(filter(None, named + posed)))

    @property
    def has_a_stray_foul(self) -> bool:
        foul = self.report.foul
        return foul is not None and (foul.left_out or foul.at not in self.through.fouls)

    @property
    def holds(self) -> bool:
        return not self.has_a_stray_foul and not self.objections


# An exercise that is ready to be asked.
Askable: TypeAlias = Scenario | Choice | Staged


def stage(through: PlayThrough) -> Staged:
    """Raises `Fault` for a step that cannot be put to the engine at all."""
    seat = through.own_seat
    staged = Staged(through, Story(through.replay(watched=[seat]), through.lines, seat))
    if not staged.has_a_stray_foul:
        _check_the_fouls(staged)
    if staged.holds:
        with seated(through.names):
            _add_beats(staged)
    return staged


def _check_the_fouls(staged: Staged) -> None:
    through = staged.through
    found = [foul.at for foul in (staged.report.foul, staged.report.sequel) if foul]
    for at in through.fouls:
        if at not in found:
            staged.objections.append(Objection(through.places[at], [fact("through.file.no-foul")]))
    if not found or staged.objections:
        return
    last = len(through.lines) - 1
    if found[-1] != last:
        staged.objections.append(Objection(through.places[found[-1] + 1], [fact("through.file.after-foul")]))
    elif last not in through.fouls:
        staged.objections.append(Objection(through.places[last], [fact("through.file.second-foul")]))


def _add_beats(staged: Staged) -> None:
    """Narration has the table of the question that follows it, if no move comes between."""
    steps = staged.through.steps
    stops = {number: _stop(staged, step) for number, step in enumerate(steps) if not isinstance(step, Say)}
    beats: list[Beat] = []
    for number, step in reversed(list(enumerate(steps))):
        if isinstance(step, Say):
            goes_with_the_next = beats and steps[number + 1].at == step.at
            beats.append(Narration(beats[-1].table if goes_with_the_next else staged.story.after(step.at), step))
        else:
            beats.append(stops[number])
    staged.beats = beats[::-1]


def _stop(staged: Staged, step: AskMove | Pose) -> MoveStop | QuestionStop:
    try:
        return _move_stop(staged, step) if isinstance(step, AskMove) else _question_stop(staged, step)
    except Problem as problem:
        raise Fault(step.place, problem, staged.through.game) from None


def _known_position(table: Table[Any], seat: int) -> Any:
    position = table.known_position(seat)
    if position is None:
        raise Unreadable("through.file.unknown-cards")
    return position


def _move_stop(staged: Staged, step: AskMove) -> MoveStop:
    story = staged.story
    if step.at not in staged.report.tables_before:
        raise Unreadable("through.file.excused")
    _known_position(staged.report.tables_before[step.at], story.seat)
    turn = story.turn(step.at)
    rulings = [turn.ruling(move) for move in (staged.through.lines[step.at].move, *step.also)]
    for ruling in rulings:
        if not ruling.legal:
            illegal = fact("file.record.illegal", seat=story.seat, move=ruling.move)
            staged.objections.append(Objection(step.place, [illegal, *ruling.reasons]))
    _check_the_rule(staged, step, sorted(story.rules_at(turn)))
    return MoveStop(turn, [ruling.move for ruling in rulings], step)


def _question_stop(staged: Staged, step: Pose) -> QuestionStop:
    story = staged.story
    game = staged.through.game
    table = story.after(step.at)
    last_turn = story.last_turn() if table.finished else None
    if last_turn:
        table = last_turn.table
    position = _known_position(table, story.seat)
    try:
        verdict = game.judge(position, step.ask)
    except Problem as problem:
        raise Problem("through.file.cannot-pose", why=problem.fact) from None
    _check_the_rule(staged, step, verdict.rules)
    rules = (step.rule,) if step.rule else ()
    return QuestionStop(table, Scenario(game, position, step.ask, verdict, rules, texts=step.texts, place=step.place))


def _check_the_rule(staged: Staged, step: AskMove | Pose, deciding: list[str]) -> None:
    """A tip is advice, which improves, and a file must not break for that."""
    is_a_tip = any(tip.id == step.rule for tip in staged.through.game.tips)
    if step.rule and step.rule not in deciding and not is_a_tip:
        differs = fact("file.differs.rule", rule=rule_named(step.rule), rules=list(map(rule_named, deciding)))
        staged.objections.append(Objection(step.place, [differs]))
