"""The guide: it offers the next best thing, does it, and comes back, until the learner stops."""

from contextlib import suppress
from enum import StrEnum

from engines import load_game
from engines.core.facts import Problem
from engines.core.parsing.values import fold
from engines.text.catalogue import complaint, say
from tutor.activities.activity import Activity, BrokenOff, Quit, Script, Working, ask
from tutor.activities.choosing import choose_game
from tutor.activities.commands import command_in
from tutor.activities.consent import consent_in
from tutor.activities.guide import practising
from tutor.activities.guide.menu import pick
from tutor.activities.guide.overview import show_next, show_standing
from tutor.activities.guide.path import Thing, path_from
from tutor.activities.guide.sitting import Means, Sitting, game_last_studied
from tutor.activities.guide.standing import lacking, lessons_of, standing_of
from tutor.activities.learner import Learner
from tutor.activities.pasted import Pasted
from tutor.activities.questions.question import explain_the_last
from tutor.activities.views.elements import GAP, Columns, Heading, Note, Trouble, together
from tutor.content.faults import Fault
from tutor.content.items.lessons import Lesson
from tutor.content.line_pieces import has_a_line
from tutor.content.wording.pointers import guided


class Other(StrEnum):
    """The choices that are never the next step."""

    LESSONS = "lessons"
    TABLE = "table"
    SWITCH = "switch"
    STOP = "stop"


_CHOICES = (
    Other.LESSONS, Thing.REVIEW, Thing.GAME,
    Thing.REPLAY, Thing.EXAM, Thing.CARD,
    Other.TABLE, Other.SWITCH, Other.STOP,
)  # fmt: skip
_ACROSS = 3
# These are only a question, so they need no offer of their own when they follow something else.
_QUESTIONS = (Thing.DATE, Thing.SURVEY)
# Skipping every question leaves these as they were, and they must not then be all that is ever offered.
_ONCE_A_SITTING = (Thing.REVIEW, Thing.PRACTICE, *_QUESTIONS)


class Guide(Activity[None]):
    """`quit` leaves the thing in hand for the guide. At the guide, it leaves the tutor."""

    sitting: Sitting

    def __init__(self, learner: Learner, means: Means) -> None:
        super().__init__(learner)
        self.means = means

    def script(self) -> Script[None]:
        with guided(), suppress(Quit):
            yield Working(say("waiting.reading"))
            game = game_last_studied(self.learner)
            if game:
                self.sitting = Sitting(self.learner, self.means, load_game(game))
                yield from self._lead(has_just_finished=False)
            else:
                yield from self._take_up_a_game(say("app.welcome.first"))
                yield from self._lead((yield from self._begin_if_new()))
        yield GAP
        yield Note(say("app.lesson.goodbye" if self.learner.store.database.lasting else "app.lesson.goodbye-unsaved"))

    def _take_up_a_game(self, greeting: str) -> Script[None]:
        game = yield from choose_game(greeting)
        self.sitting = Sitting(self.learner, self.means, load_game(game))
        self.sitting.note(chosen=self.learner.clock.now())

    def _begin_if_new(self) -> Script[bool]:
        """Someone who has never had a lesson on the game goes straight into the first. True if they finish it."""
        lessons = lessons_of(self.sitting)
        standing = standing_of(self.sitting, lessons)
        if not lessons or standing.last_lesson or standing.hands:
            return False
        return (yield from self._try(Thing.LESSON, lessons, lessons[0].id))

    def _lead(self, has_just_finished: bool) -> Script[None]:
        while True:
            yield Working(say("waiting.reading"))
            lessons = lessons_of(self.sitting)
            standing = standing_of(self.sitting, lessons)
            path = path_from(standing, self.learner.clock.now())
            step = path.steps[0] if path.steps else None
            choice = None
            if not (step and has_just_finished and step.thing in _QUESTIONS):
                where = show_standing(self.sitting.game.id, standing, path, self.sitting.today)
                offer = show_next(step, standing, lessons) if step else ()
                yield together([*where, *offer, GAP, self._show_choices(), GAP])
                choice = yield from self._choose(has_next=step is not None)
            if choice is Other.STOP:
                return
            if choice is Other.SWITCH:
                has_just_finished = (yield from self._try(choice, lessons)) and (yield from self._begin_if_new())
            elif choice:
                has_just_finished = yield from self._try(choice, lessons)
            elif step:
                has_just_finished = yield from self._try(step.thing, lessons, step.lesson)

    def _choices(self) -> dict[str, Thing | Other]:
        offered = [choice for choice in _CHOICES if choice not in lacking(self.sitting)]
        return {str(number): choice for number, choice in enumerate(offered, 1)}

    def _show_choices(self) -> Columns:
        cells = [f"{number} {say(f'guide.choice.{choice}')}" for number, choice in self._choices().items()]
        cells += [""] * (-len(cells) % _ACROSS)
        return Columns([cells[at : at + _ACROSS] for at in range(0, len(cells), _ACROSS)])

    def _choose(self, has_next: bool) -> Script[Thing | Other | Pasted | None]:
        """None for the next step."""
        choices = self._choices()
        while True:
            line = yield from ask(say("guide.prompt.next" if has_next else "guide.prompt.number"))
            if has_a_line(line):
                return Pasted(line)
            command, _ = command_in(line, ("quit", "why"))
            if fold(line) in choices:
                return choices[fold(line)]
            if command == "quit" or consent_in(line) is False:
                return Other.STOP
            if has_next and (not line or consent_in(line)):
                return None
            if command == "why":
                yield from explain_the_last(self.learner)
            else:
                yield Note(say("guide.how.next", count=len(choices)))

    def _try(self, thing: Thing | Other | Pasted, lessons: list[Lesson], lesson: str | None = None) -> Script[bool]:
        """False if it was left, or went wrong. Neither ends the guide."""
        had_their_turn = self.sitting.had_their_turn
        if isinstance(thing, Thing) and thing in _ONCE_A_SITTING:
            had_their_turn.add(thing)
        try:
            yield from self._do(thing, lessons, lesson)
        except Pasted as pasted:
            return (yield from self._try(pasted, lessons))
        except BrokenOff:
            raise
        except Quit:
            return False
        except (Problem, Fault) as error:
            yield Trouble(complaint(error) if isinstance(error, Problem) else str(error))
            if isinstance(thing, Thing):
                had_their_turn.add(thing)
            return False
        return True

    def _do(self, thing: Thing | Other | Pasted, lessons: list[Lesson], lesson: str | None) -> Script[None]:
        sitting = self.sitting
        match thing:
            case Thing.LESSON:
                yield from practising.take_lesson(sitting, next(found for found in lessons if found.id == lesson))
            case Other.LESSONS:
                yield from practising.pick_a_lesson(sitting, lessons)
            case Thing.REVIEW:
                yield from practising.review(sitting)
            case Thing.PRACTICE:
                yield from practising.practise_what_was_weak(sitting)
            case Other.SWITCH:
                yield from self._take_up_a_game(say("app.welcome.again"))
            case Thing.DATE | Thing.SURVEY | Thing.CARD | Other.TABLE | Pasted():
                yield from _see_to_the_table(sitting, thing)
            case _:
                yield Working(say("waiting.reading"))
                yield from _sit_down(sitting, thing)


def _see_to_the_table(sitting: Sitting, thing: Thing | Other | Pasted | None) -> Script[None]:
    from tutor.activities.guide import real_table

    if thing is Other.TABLE:
        choices = {Thing.DATE: say("guide.table.change-date"), Thing.SURVEY: say("guide.table.change-rules")}
        thing = yield from pick(choices, say("guide.enter.back"), Heading(say("guide.choice.table")))
    if thing is Thing.DATE:
        yield from real_table.ask_for_the_date(sitting)
    elif thing is Thing.SURVEY:
        yield from real_table.ask_how_it_plays(sitting)
    elif isinstance(thing, Pasted):
        yield from real_table.take_the_line(sitting, thing.line)
    elif thing is Thing.CARD:
        yield from real_table.write_the_card(sitting)


def _sit_down(sitting: Sitting, thing: Thing | Other) -> Script[None]:
    from tutor.activities.guide import playing

    ways = {
        Thing.GAME: playing.play,
        Thing.RESUME: playing.resume,
        Thing.REPLAY: playing.go_over_the_last_game,
        Thing.EXAM: playing.sit_the_exam,
    }
    return ways[Thing(thing)](sitting)
