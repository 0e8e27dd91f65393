"""Reading moves and questions: as a file has them, as a table says them, and as the tutor itself words them."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain
from string import Formatter
from typing import TypeVar

from engines.core.facts import Problem, Unreadable
from engines.core.parsing.lattice import Lattice, Word, is_inside_a_word, known_words, numbers, spelt_as
from engines.core.parsing.phrases import LONGEST_LINE, Phrase, as_one_phrase
from engines.core.parsing.values import Raw, any_of, closest, fold, slug, spoken, text_of
from engines.core.verdict import Ask, Move
from engines.text.languages import LANGUAGES, section
from engines.text.words import Vocabulary, markers, vocabulary

T = TypeVar("T")
_SPEAKER = rf"(?:(?:{any_of(markers('you'))})\s*)?"


def _gist(question: str) -> str:
    """The words of a question, without its punctuation or its asides in brackets."""
    return "".join(re.findall(r"\w+", spoken(re.sub(r"\([^()]*\)", "", fold(question)))))


def _any_text(text: str, at: int) -> list[Word]:
    """The game reads its own cards."""
    ends = [end for end in range(at + 1, len(text) + 1) if not is_inside_a_word(text, end)]
    return [Word(end, "cards-text", text[at:end]) for end in ends]


def _with_unknown_cards(phrase: Phrase) -> str:
    claim = f" as {phrase.get('claim')}" if phrase.get("claim") else ""
    return phrase.get("verb") + " ?" * int(phrase.get("count")) + claim


def only_reading(read: Callable[[str], T], texts: Iterable[str]) -> T | None:
    """None unless all of the texts that can be read mean the same."""
    found = set()
    for text in texts:
        with suppress(Problem):
            found.add(read(text))
    return found.pop() if len(found) == 1 else None


class Speech:
    """One game's phrases. `move_with` makes a move of a verb and the text that follows it."""

    def __init__(
        self, game: str, verbs: Vocabulary, questions: Vocabulary, move_with: Callable[[str, str], Move], usual: str
    ) -> None:
        self._game = game
        self._verbs = verbs
        self._questions = questions
        self._move_with = move_with
        self._usual_verb = usual

    @cached_property
    def _verb_first(self) -> re.Pattern[str]:
        return re.compile(f"{_SPEAKER}({any_of(self._verbs)})(.*)", re.S)

    def has_verb(self, raw: Raw) -> bool:
        """False for cards alone."""
        try:
            return not self._move_with(self._usual_verb, spoken(raw)).cards
        except Problem:
            return True

    def move(self, raw: Raw) -> Move:
        text = fold(text_of(raw))
        try:
            return self._usual_move(text)
        except Problem:
            for verb, rest in self._other_meanings(spoken(text)):
                with suppress(Problem):
                    return self._move_with(verb, rest.strip(" ,:"))
            move = only_reading(self._usual_move, [told for told in self.plainly(text) if "?" not in told])
            if move is None:
                raise
            return move

    def plainly(self, text: str, other_verbs: Collection[str] = ()) -> list[str]:
        """What a move that is told as a table tells it may be in a file's words. A `?` is a card that nobody saw."""
        if len(text) > LONGEST_LINE:
            return []
        verbs = spelt_as({verb: {"verb": verb} for verb in (*self._verbs, *other_verbs)})
        phrases = as_one_phrase(Lattice(text, [known_words(), numbers, verbs, _any_text]), "move")
        counted = [phrase for phrase in phrases if phrase.get("count") in ("1", "2", "3", "4")]
        if counted:
            return list(map(_with_unknown_cards, counted))
        return [f"{phrase.get('verb')} {phrase.get('cards')}" for phrase in phrases if not phrase.get("count")]

    def _usual_move(self, text: str) -> Move:
        found = self._verb_first.fullmatch(text)
        if found:
            # A stop in front lets `spoken` drop what is nothing but an ending, as in "pung!".
            return self._move_with(self._verbs[slug(found[1])], spoken(f"- {found[2]}")[1:].strip(" ,:"))
        first = (text.split() or [""])[0]
        problem = Unreadable("core.unknown.move", text=first, choices=self._verbs.choices)
        raise problem.suggesting(closest(first, self._verbs))

    def _other_meanings(self, text: str) -> Iterator[tuple[str, str]]:
        """Each verb that the text may mean, with the text of its cards."""
        if not self.has_verb(text):
            yield self._usual_verb, text
        last = re.fullmatch(
            rf"(.+?)[\s,]*(?:{any_of(markers('or'))})?\s*(?<![a-z]{{2}})({any_of(self._verbs)})", text, re.S
        )
        if last:
            # In "discard 5m, ready" the last verb is the move.
            first = self._verb_first.fullmatch(last[1])
            cards = last[1]
            if first and self._verbs[slug(first[1])] == self._usual_verb:
                cards = first[2]
            yield self._verbs[slug(last[2])], cards
        for verb, pattern, joint in self._deeds:
            found = pattern.fullmatch(text)
            if found:
                parts = found.groupdict()
                cards = parts.get("cards", "").replace(joint, " ")
                yield verb, f"{cards} as {parts['rank']}" if "rank" in parts else cards

    def _messages(self, start: str) -> Iterator[tuple[str, str, dict[str, str]]]:
        for name in LANGUAGES:
            messages = section(name, self._game)
            for key, text in messages.items():
                if key.startswith(start):
                    yield key.removeprefix(start), text, messages

    @cached_property
    def _deeds(self) -> list[tuple[str, re.Pattern[str], str]]:
        """The tutor's own wordings of each verb, as patterns, each with the word that it puts before a last card."""
        found = []
        for key, template, messages in chain(*map(self._messages, ("do.", "move.", "doing."))):
            pattern = ""
            for text, name, _, _ in Formatter().parse(template):
                pattern += r"\s*".join(map(re.escape, fold(text).split()))
                if name:
                    pattern += rf"\s*(?P<{name}>.+?)\s*"
            found.append((key.partition(".")[0], re.compile(pattern), messages.get("before-last-card", " ")))
        return found

    @cached_property
    def _own_questions(self) -> dict[str, str]:
        """A question that follows a sentence of setting is known without it too."""
        found: dict[str, str] = {}
        for name, text, _ in self._messages("ask."):
            last_sentence = re.split(r"\. ", fold(text))[-1]
            found |= {_gist(last_sentence): name, _gist(text): name}
        return found

    @cached_property
    def _modal(self) -> re.Pattern[str]:
        return re.compile(rf"{_SPEAKER}({any_of(vocabulary('modal'))})[\s_-]*{_SPEAKER}(.+)", re.S)

    def ask(self, raw: Raw) -> Ask:
        text = fold(text_of(raw)).rstrip("?. ")
        name = self._questions.get(slug(text)) or self._questions.get(slug(spoken(text)))
        if name:
            return Ask(name)
        try:
            return self._modal_ask(text)
        except Problem:
            name = self._own_questions.get(_gist(text))
            if name:
                return Ask(name)
            raise

    def _modal_ask(self, text: str) -> Ask:
        found = self._modal.fullmatch(text)
        if found:
            return Ask(vocabulary("modal")[slug(found[1])], self.move(found[2]))
        modal = [f"{modal} {verb}" for modal in vocabulary("modal").choices for verb in self._verbs.choices]
        problem = Unreadable("core.unknown.question", text=text, choices=self._questions.choices)
        raise problem.suggesting(closest(text, [*self._questions, *modal]))
