"""How well each of a game's rules is known, and what to do next."""

from datetime import date
from typing import Any, NamedTuple

from engines.core.facts import Rule, fact
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parts import Part
from engines.text.catalogue import say, sentences
from tutor.activities.courses.mastery import weakest
from tutor.activities.courses.planning import is_finished, where_left_off
from tutor.activities.learner import Learner
from tutor.activities.questions.mistakes import unmended
from tutor.activities.questions.review import schedule
from tutor.activities.views.elements import Columns, Elements, Heading, Note
from tutor.content.library import course
from tutor.content.wording.phrases import game_name, local, rule_name
from tutor.progress.losses import FEWEST_FOR_A_TREND, Loss, comparison_in, loss_over
from tutor.progress.memory import Memory, Stage

_WEAKEST_NAMED = 3


class Room(NamedTuple):
    """What there is room for. With `is_brief`, a game that has not been tried gets no list of rules."""

    is_brief: bool = False
    is_narrow: bool = False
    has_bars: bool = True


class Report:
    def __init__(self, learner: Learner, game: Game[Any], house: HouseRules) -> None:
        self.store = learner.store
        self.game = game
        self.house = house
        self.now = learner.clock.now()
        self.memories = self.store.memories()
        self.due = {item.rule for item in schedule(self.memories, {game: house}) if item.due <= self.now}
        self.hands = [hand for hand in self.store.games.hands() if hand.game == game.id]
        self.loss = loss_over(self.hands)

    def memories_of(self, rules: tuple[Rule, ...] | list[Rule]) -> list[Memory]:
        """And of any tip that has been asked about."""
        tips = [tip for tip in self.game.tips if tip.id in self.memories]
        return [self.memories.get(rule.id) or Memory(rule.id) for rule in (*rules, *tips)]

    def show(self, room: Room) -> Elements:
        game = self.game
        lessons = course(game.id)
        marks = self.store.bookmarks()
        listed = self.memories_of(game.rules_played(self.house))
        is_tried = any(memory.answers for memory in listed)
        weak = weakest(self.memories, [memory.rule for memory in listed])
        done = sum(is_finished(lesson, marks) for lesson in lessons)
        yield Heading(game_name(game.id), say("app.progress.lessons", done=done, count=len(lessons)))
        if is_tried or not room.is_brief:
            yield self._rows(listed, room)
        for line in self._remarks(listed, weak):
            yield Note(line, indent=2)
        lesson = where_left_off(lessons, marks)
        if lesson:
            yield Note(say("app.progress.next-lesson", title=local(lesson.title), id=lesson.id), indent=2)
        elif weak and game.has(Part.DRILLS) and game.has(Part.PLAY):
            yield Note(say("app.progress.next-play", game=game.id, rule=weak[0]), indent=2)
        elif is_tried and game.has(Part.EXAM):
            yield Note(say("app.progress.next-exam", game=game.id), indent=2)

    def _remarks(self, listed: list[Memory], weak: list[str]) -> list[str]:
        game_id = self.game.id
        hands = self.hands
        mistakes = unmended(self.store, [game_id])
        due = sum(memory.rule in self.due for memory in listed)
        remarks = []
        if hands:
            remarks.append(say("app.progress.hands", count=len(hands), won=sum(hand.won for hand in hands)))
        if self.loss:
            remarks += self._about_the_loss(self.loss)
        remarks += self._about_the_exam()
        if weak:
            remarks.append(say("app.progress.weakest", names=list(map(rule_name, weak[:_WEAKEST_NAMED]))))
        if mistakes:
            remarks.append(say("app.progress.mistakes", count=len(mistakes), game=game_id))
        if due:
            remarks.append(say("app.progress.next-review", count=due, game=game_id))
        return remarks

    def _about_the_exam(self) -> list[str]:
        sat = self.store.exams.latest(self.game.id)
        if sat is None or not self.game.has(Part.EXAM):
            return []
        counted = "money" if self.game.exam.has_money else "cards"
        verdicts = {"rules": sat.will_not_foul, counted: sat.can_count, "sound": sat.plays_soundly}
        lacking = [say(f"exam.{name}.no") for name, holds in verdicts.items() if not holds]
        latest = say("exam.latest", day=date.fromtimestamp(sat.time).isoformat())
        return [sentences([latest, *(lacking or [say("exam.ready")])])]

    def _about_the_loss(self, loss: Loss) -> list[str]:
        amount = fact(f"core.unit.{self.game.strategy().unit}", amount=f"{loss.per_decision:.2f}")
        overall = say("app.progress.loss", amount=amount, decisions=loss.decisions, hands=len(loss.hands))
        compared = comparison_in(loss)
        if compared is None:
            return [overall, say("app.progress.trend.too-few", count=FEWEST_FOR_A_TREND - len(loss.hands))]
        trend = say(
            f"app.progress.trend.{compared.trend}",
            count=len(compared.recent.hands),
            recent=f"{compared.recent.per_decision:.2f}",
            earlier=f"{compared.earlier.per_decision:.2f}",
        )
        return [overall, trend]

    def _rows(self, listed: list[Memory], room: Room) -> Columns:
        names = ("rule", "stage") if room.is_narrow else ("rule", "stage", "right", "review")
        rows = [self._cells(memory, room.has_bars)[: len(names)] for memory in listed]
        return Columns(rows, [say(f"app.progress.column.{name}") for name in names])

    def _cells(self, memory: Memory, has_bars: bool) -> list[str]:
        stage = say(f"app.progress.stage.{memory.stage}")
        if has_bars:
            steps = list(Stage).index(memory.stage)
            stage = f"{'█' * steps}{'░' * (len(Stage) - 1 - steps)} {stage}"
        if not memory.answers:
            return [rule_name(memory.rule), stage, "", ""]
        tally = say("app.progress.tally", right=memory.right, count=memory.answers)
        return [rule_name(memory.rule), stage, tally, self._when_due(memory)]

    def _when_due(self, memory: Memory) -> str:
        day = date.fromtimestamp(memory.due)
        if day > date.fromtimestamp(self.now):
            return day.isoformat()
        return say("app.progress.now" if memory.rule in self.due else "app.progress.today")
