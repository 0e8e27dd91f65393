"""Asking a question with no cards. Its choices are shuffled, and answered by number or by text."""

from collections.abc import Callable
from string import ascii_lowercase

from engines.core.facts import Ambiguous, Problem, Unreadable
from engines.core.seeded import SeededRandom
from engines.text.catalogue import complaint, say, sentences
from tutor.activities.activity import Activity, Asked, Quit, Script
from tutor.activities.commands import command_in, command_words
from tutor.activities.learner import Learner
from tutor.activities.questions.question import Reply, explain_the_last
from tutor.activities.views.elements import GAP, Elements, Heading, Judged, Note, Tone, together
from tutor.content.items.choices import Choice, comparable, places_of
from tutor.content.wording.phrases import local

_COMMANDS = ("hint", "skip", "back", "why", "help", "quit")


class Shuffled:
    """A question's choices in the order in which they are shown."""

    def __init__(self, choice: Choice, seed: int | str) -> None:
        self.choice = choice
        self.order = SeededRandom(seed, "choices").shuffled(list(range(len(choice.choices))))
        self.labels = self._labels()

    def _labels(self) -> list[str]:
        """Numbers, unless a choice is itself one of them: then "2" could mean two things."""
        count = len(self.order)
        numbers = [str(number) for number in range(1, count + 1)]
        for labels in (numbers, list(ascii_lowercase[:count])):
            if not any(places_of(label, self.choice.choices) for label in labels):
                return labels
        return [f"#{number}" for number in numbers]

    @property
    def right_answer(self) -> str:
        return self.choice.right_answer

    def pose(self, aside: str) -> Elements:
        yield Heading(local(self.choice.question), aside)
        yield GAP
        for label, at in zip(self.labels, self.order, strict=True):
            yield Note(f"{label}  {local(self.choice.choices[at])}", indent=2)
        yield GAP

    def how_to_answer(self) -> str:
        return say("choice.how", first=self.labels[0], last=self.labels[-1])

    def names(self, typed: str) -> bool:
        return bool(places_of(typed, self.choice.choices))

    def is_right(self, typed: str) -> bool:
        """Raises `Problem` for what is no choice, or could be several."""
        return self._chosen(typed) == self.choice.answer

    def _chosen(self, typed: str) -> int:
        choices = self.choice.choices
        said = comparable(typed)
        if said.rstrip(")") in self.labels:
            return self.order[self.labels.index(said.rstrip(")"))]
        found = places_of(typed, choices) or [
            at for at, choice in enumerate(choices) if any(_is_its_gist(said, text) for text in choice.values())
        ]
        if len(found) > 1:
            raise Ambiguous("choice.several", text=typed)
        if not found:
            raise Unreadable("choice.none", text=typed)
        return found[0]


def _is_its_gist(said: str, text: str) -> bool:
    """ "pung" will do for "to pung". Another part of a choice might say the opposite, as it does of "not to pung"."""
    little_words = say("choice.little-words").split()
    return [word for word in comparable(text).split() if word not in little_words] == [
        word for word in said.split() if word not in little_words
    ]


def show_authors_word(choice: Choice) -> Elements:
    for key in ("title", "note"):
        text = local(choice.texts.get(key, {}))
        if text:
            yield Note(text, indent=2)
    author = local(choice.texts.get("author", {}))
    yield Note(say("choice.by-author", name=author) if author else say("choice.unjudged"), Tone.QUIET, indent=2)


class ChoiceQuestion(Activity[Reply]):
    """`save` is told whether the answer was right, before any feedback shows."""

    def __init__(
        self, learner: Learner, choice: Choice, aside: str, seed: int | str, save: Callable[[bool], None] | None = None
    ) -> None:
        super().__init__(learner)
        self.shuffled = Shuffled(choice, seed)
        self.choice = choice
        self.aside = aside
        self.save = save

    def script(self) -> Script[Reply]:
        shuffled = self.shuffled
        label = say("choice.prompt", first=shuffled.labels[0], last=shuffled.labels[-1])
        asked = Asked(label, command_words(_COMMANDS), (together(shuffled.pose(self.aside)),), shuffled)
        while True:
            line = yield asked
            command = None if shuffled.names(line) else command_in(line, _COMMANDS)[0]
            if command == "quit":
                raise Quit
            if command in ("skip", "back"):
                return Reply.SKIP if command == "skip" else Reply.BACK
            if command or not line:
                yield from self._help(command)
                continue
            try:
                is_right = shuffled.is_right(line)
            except Problem as problem:
                yield Note(sentences([complaint(problem), shuffled.how_to_answer()]))
            else:
                return (yield from self._mark(is_right))

    def _help(self, command: str | None) -> Elements:
        if command == "why":
            yield from explain_the_last(self.learner)
        elif command == "hint":
            yield Note(local(self.choice.texts.get("hint", {})) or say("choice.no-hint"))
        else:
            yield Note(sentences([self.shuffled.how_to_answer(), say("app.prompt.commands")]), Tone.QUIET)

    def _mark(self, is_right: bool) -> Script[Reply]:
        if self.save:
            self.save(is_right)
        self.learner.answered = self.choice
        answer = self.shuffled.right_answer.rstrip(".。")
        yield Judged(is_right, say("app.mark.right" if is_right else "app.mark.wrong", answer=answer))
        yield from show_authors_word(self.choice)
        return Reply.RIGHT if is_right else Reply.WRONG
