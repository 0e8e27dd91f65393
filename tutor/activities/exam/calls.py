"""An exam's questions on what is called out at a table. They have no cards."""

from engines.core.exercises.exam_topics import Topic
from engines.core.facts import Problem
from engines.core.seeded import SeededRandom
from engines.text.catalogue import complaint, say
from tutor.activities.activity import Script
from tutor.activities.exam.marking import Marked, MarkedInSilence
from tutor.activities.learner import Learner
from tutor.activities.questions.choice import Shuffled, show_authors_word
from tutor.activities.views.elements import Together, together
from tutor.content.library import choices_of

_TAG = "calls"
_ASKED = 2


def calls_asked(game: str, seed: int) -> list[Shuffled]:
    calls = [choice for choice in choices_of(game) if _TAG in choice.tags]
    picked = SeededRandom(seed, "exam calls").shuffled(calls)[:_ASKED]
    return [Shuffled(choice, f"{seed}/{number}") for number, choice in enumerate(picked)]


class CallQuestion(MarkedInSilence):
    def __init__(self, learner: Learner, call: Shuffled, aside: str, seconds: int | None) -> None:
        super().__init__(learner, aside, seconds)
        self.call = call

    def script(self) -> Script[Marked]:
        call = self.call
        return self._ask(say("exam.answer"), call.how_to_answer(), together(call.pose(self.aside)), call)

    def gone_over(self, marked: Marked) -> Together:
        return together([*self.call.pose(self.aside), marked.correction(), *show_authors_word(self.call.choice)])

    def _is_an_answer(self, line: str) -> bool:
        return self.call.names(line)

    def _complaint(self, problem: Problem) -> str:
        return complaint(problem)

    def _marked(self, line: str) -> Marked:
        is_right = bool(line) and self.call.is_right(line)
        return Marked(Topic.CALLS, line, is_right, self.call.right_answer.rstrip(".。"))
