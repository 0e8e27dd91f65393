"""The line that a survey's page ends with. `tutor/pages/sheets/survey.js` writes it.

    rules-tutor: table | GAME | EDITION | 1y 2n 10u | 5=2 | 11=1+2+2+4 | #1a2b3c4d

The ticks come first, and then a field for each blank, quoted as in a URL. No space means anything, since a chat may
wrap the line anywhere.
"""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from enum import StrEnum
from typing import Any, NamedTuple
from urllib.parse import unquote_plus

from engines import GAME_NAMES
from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.survey.questionnaire import Entry, edition, entries
from engines.text.catalogue import say
from tutor.content.chat_lines import OPENING, ChatLine, chat_lines_in, without_spaces
from tutor.content.faults import Fault, Place
from tutor.content.line_pieces import ENDING

KIND = "table"
_TICKS = re.compile(r"-|(?:[0-9]{1,3}[a-z])+")
_BLANK = re.compile(r"([0-9]{1,3})=(.*)")


class Tick(StrEnum):
    YES = "y"
    NO = "n"
    USUAL = "u"


class Returned(NamedTuple):
    """The answers by their questions' numbers, as they would be typed. `unused` are the other lines that were there."""

    place: Place
    answers: dict[int, str]
    unused: list[Fault]


def _ticked(entry: Entry | None, tick: str) -> str | None:
    if entry is None:
        return None
    meanings: dict[str, str] = {Tick.YES: "yes", Tick.NO: "no"} if entry.is_yes_or_no else {Tick.USUAL: entry.usual}
    return meanings.get(tick) or None


def _answers_in(game: Game[Any], ticks: str, blanks: list[str]) -> dict[int, str]:
    asked = {entry.number: entry for entry in entries(game)}
    typed = [found for blank in blanks if (found := _BLANK.fullmatch(blank))]
    given = [(int(at), _ticked(asked.get(int(at)), tick)) for at, tick in re.findall("([0-9]{1,3})([a-z])", ticks)]
    given += [(int(found[1]), unquote_plus(found[2])) for found in typed]
    answers = {number: text for number, text in given if number in asked and text is not None}
    if not _TICKS.fullmatch(ticks) or len(typed) < len(blanks) or len(answers) < len(given):
        raise Unreadable("find.line.not-a-sheets")
    return answers


def _read(game: Game[Any], line: ChatLine) -> dict[int, str]:
    if line.fields is None:
        raise Unreadable("find.line.damaged")
    match list(map(without_spaces, line.fields)):
        case [_, other, *_] if other != game.id:
            named = say(f"{other}.short-name") if other in GAME_NAMES else other
            raise Unreadable("find.line.other-game", text=named, game=say(f"{game.id}.short-name"))
        case [_, _, its_edition, *_] if its_edition != edition(game):
            raise Unreadable("find.line.other-edition")
        case [_, _, _, ticks, *blanks]:
            return _answers_in(game, ticks, blanks)
    raise Unreadable("find.line.not-a-sheets")


def _is_of_another_kind(line: ChatLine) -> bool:
    """A damaged line may be a survey's, unless it plainly starts as something else."""
    if line.fields:
        return without_spaces(line.fields[0]) != KIND
    kind, bar, _ = line.text.removeprefix(OPENING).partition("|")
    return bool(bar and kind.strip()) and not get_close_matches(kind.strip().lower(), [KIND])


def _lines_in(file: str, text: str) -> Iterator[tuple[Place, ChatLine]]:
    lines = list(chat_lines_in(text))
    if not lines and (ending := ENDING.search(text)):
        lines = [ChatLine(text.count("\n", 0, ending.start()) + 1, "", None)]
    return ((Place(file, line.line), line) for line in lines if not _is_of_another_kind(line))


def returned_in(chats: Iterable[tuple[str, str]], game: Game[Any]) -> Returned:
    """From each file's name and text. Raises `Fault` or `Problem` unless there is just one set of answers to go by."""
    found: list[tuple[Place, dict[int, str]]] = []
    unused = []
    for file, text in chats:
        for place, line in _lines_in(file, text):
            try:
                found.append((place, _read(game, line)))
            except Problem as problem:
                unused.append(Fault(place, problem))
    if not found:
        raise unused[-1] if unused else Unreadable("find.line.none")
    first, answers = found[0]
    for place, others in found:
        differing = sorted({number for number, _ in answers.items() ^ others.items()})
        if differing:
            raise Fault(
                place, Unreadable("find.line.differs", first=str(first) if first.file else 0, numbers=differing)
            )
    return Returned(first, answers, unused)
