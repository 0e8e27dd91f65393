"""Short answers, in the words of the question that was asked."""

import re

from engines.core.facts import Unreadable
from engines.core.parsing.lattice import Lattice, known_words, numbers
from engines.core.parsing.phrases import LONGEST_LINE, Phrase, as_one_phrase
from engines.core.parsing.values import fold, plain, yes_no


def _said(line: str, topic: str) -> list[Phrase]:
    return as_one_phrase(Lattice(line, [known_words(), numbers]), topic) if len(line) <= LONGEST_LINE else []


def _asked_about(question: str) -> set[str]:
    """The verbs of its last clause. None, if that is put in the negative, since a yes could then mean either."""
    *_, clause = filter(str.strip, re.split("[,.;:?]", plain(question)))
    lattice = Lattice(clause, [known_words()])
    words = [word for at in range(len(lattice.text)) for word in lattice.words_at(at) if not lattice.is_inside(at)]
    return set() if any(word.kind == "not" for word in words) else {word.value for word in words if word.kind == "echo"}


def yes_or_no_to(question: str, line: str) -> bool:
    """报听了吗 is answered by 听了 or 没听, as well as by yes or no. Raises `Problem`."""
    try:
        return yes_no(line)
    except Unreadable:
        # A reply that is itself a question says nothing.
        replies = [] if fold(line).endswith("?") else _said(line, "reply")
        answers = {reply.act for reply in replies if reply.get("about") in _asked_about(question)}
        if len(answers) != 1:
            raise
        return answers == {"yes"}


def is_not_known(line: str) -> bool:
    return bool(_said(line, "not-known"))


def money_in(line: str) -> str | None:
    """An amount as decimal text: 五毛, 一块五 and 0.5元 are all read."""
    from decimal import Decimal

    amounts = {
        Decimal(phrase.get("whole") or 0)
        + Decimal(phrase.get("tenths") or 0) / 10
        + Decimal(phrase.get("hundredths") or 0) / 100
        for phrase in _said(line, "price")
        if not (phrase.get("whole") and len(phrase.get("tenths")) > 1)
    }
    return str(amounts.pop()) if len(amounts) == 1 else None
