"""A seal near the top of a file says what kind the tutor wrote it as, and shows whether it has been changed since."""

import hashlib
from typing import NamedTuple

_DIGITS = 16


def _digest(data: bytes) -> bytes:
    # Git on Windows changes line endings by itself, which is nobody's edit.
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:_DIGITS].encode()


class Seal(NamedTuple):
    """A sealed file is `opening`, `label`, a digest of all that follows it, `closing`, and the rest of the text."""

    label: str
    closing: str = "\n"
    opening: str = ""

    def sealed(self, text: str) -> bytes:
        rest = encoded(self.closing + text.removeprefix(self.opening))
        return encoded(self.opening + self.label) + _digest(rest) + rest

    def is_on(self, data: bytes) -> bool:
        return data.startswith(encoded(self.opening + self.label))

    def is_unbroken(self, data: bytes) -> bool:
        after_label = data[len(encoded(self.opening + self.label)) :]
        return self.is_on(data) and after_label[:_DIGITS] == _digest(after_label[_DIGITS:])


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def _for_page(kind: str) -> Seal:
    return Seal(f"<!-- rules-tutor {kind} ", " -->", "<!DOCTYPE html>")


DRILLS = Seal("# Drills made by rules-tutor. ")
MISTAKES = Seal("# Mistakes found by rules-tutor. ")
GAME = Seal("# A game saved by rules-tutor. ")
EXAM_HANDS = Seal("# The hands of an exam, saved by rules-tutor. ")
QUIZ_PAGE = _for_page("quiz")
RULES_PAGE = _for_page("rules")
CARD_PAGE = _for_page("card")
SURVEY_PAGE = _for_page("survey")
PROGRESS = Seal('"seal": "', '", ', "{")
