"""What a page is made of, before and after it is written out."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from engines.core.exercises.aids import Aids
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.verdict import Layout
from tutor.activities.courses.taught_so_far import EVERYTHING, TaughtSoFar
from tutor.content.staging import Askable
from tutor.content.wording.phrases import Prose
from tutor.pages.quiz.words import Text


class Passage(NamedTuple):
    """A lesson's text, with any cards beneath it."""

    game: Game[Any]
    text: Prose
    layout: Layout | None = None


Step: TypeAlias = Passage | Askable


class Part(NamedTuple):
    """A lesson, or the whole of a quiz. Its result goes by its `name`.

    `house` is what its steps are played by, unless one says otherwise, and `written_for` what its text assumes.
    """

    name: str
    title: Text
    steps: Sequence[Step]
    house: HouseRules | None = None
    written_for: HouseRules | None = None
    taught: TaughtSoFar = EVERYTHING
    aids: Aids = Aids.SOME


class Option(NamedTuple):
    """All HTML. `remark` is for whoever chooses it, and `rule` is the one that choosing it breaks."""

    label: str
    is_right: bool
    remark: str = ""
    rule: str | None = None


class Screen(NamedTuple):
    """One step as HTML. With `options`, it is a question, which has an `answer`, and in `why` its explanation."""

    body: str
    options: Sequence[Option] = ()
    all_that_apply: bool = False
    answer: str = ""
    why: str = ""
    rule: str | None = None
    # At a story's stop, the answer is only the move that the story makes.
    is_a_move: bool = False
