"""Reading a hand's result as it is said: "Ann won from Bo, 2 fan", or "小李 自摸 3番"."""

import re
from typing import NamedTuple

from engines.core.facts import Unreadable
from engines.core.parsing.values import Raw, any_of, fold, number, slug
from engines.core.scoring.tally import Entry, Tally
from engines.text.names import seat_names
from engines.text.words import vocabulary

_NAME = "name"
_FLAGS = {"ready": ("from-ready", "yes"), "unready": ("from-ready", "no"), "treasure": ("by", "treasure-draw")}
_WINNING = {"won", "self-draw", "treasure", "fan", "from", "dealt-in"}
_EDGES = " ,.:!、。"


class Token(NamedTuple):
    """`meaning` is a word of the kind "score", or else says that `value` is a name."""

    meaning: str
    value: str = ""


def _whole_words(words: list[str]) -> str:
    return rf"(?:(?<![a-z])|(?![a-z]))(?:{any_of(words)})"


def _tokens(clause: str) -> tuple[list[Token], str]:
    """The names and known words in order, and the rest of the text."""
    names = {slug(name): name for name in seat_names()}
    known = vocabulary("score")
    counted = [word for word, meaning in known.items() if meaning in ("fan", "sets")]
    numerals = "".join(word for word in vocabulary("number") if len(word) == 1 and not word.isdigit())
    pattern = (
        rf"(?P<name>{_whole_words(list(names))})"
        rf"|(?P<count>\d+|[{numerals}])\s*(?P<unit>{any_of(counted)})"
        rf"|(?P<word>{_whole_words([word for word in known if word not in counted])})"
    )
    tokens = []
    for found in re.finditer(pattern, clause):
        if found["name"]:
            tokens.append(Token(_NAME, names[slug(found["name"])]))
        else:
            tokens.append(Token(known[slug(found["unit"] or found["word"])], str(number(found["count"] or "0"))))
    return [token for token in tokens if token.meaning != "filler"], re.sub(pattern, " ", clause).strip(_EDGES)


def _discarder(tokens: list[Token], names: list[str]) -> str | None:
    meanings = [token.meaning for token in tokens]
    if "dealt-in" in meanings and "won" not in meanings and len(names) == 2:
        return names[0]
    for word, step in (("from", 1), ("dealt-in", -1)):
        if word in meanings:
            at = meanings.index(word) + step
            return tokens[at].value if 0 <= at < len(tokens) and meanings[at] == _NAME else None
    return names[1] if len(names) == 2 else None


def _win(clause: str, tokens: list[Token], names: list[str]) -> dict[str, Raw]:
    meanings = {token.meaning for token in tokens}
    source = _discarder(tokens, names)
    winners = [name for name in names if name != source]
    is_self_drawn = bool(meanings & {"self-draw", "treasure"})
    if len(winners) != 1 or (source and is_self_drawn) or (not source and meanings & {"from", "dealt-in"}):
        raise Unreadable("core.score.who", text=clause, choices=seat_names())
    if sum(token.meaning in ("fan", "sets") for token in tokens) > 1:
        raise Unreadable("core.score.not-understood", text=clause)
    entry: dict[str, Raw] = {"winner": winners[0]}
    if source or is_self_drawn:
        entry["from"] = source or ""
    entry |= {token.meaning: token.value for token in tokens if token.meaning in ("fan", "sets")}
    return entry | dict(flag for meaning, flag in _FLAGS.items() if meaning in meanings)


def _by_hand(clause: str, names: list[str], rest: str) -> Entry:
    amounts = re.findall(r"[+-]?\d+", rest)
    is_one_for_each = len(amounts) == len(names) == len(set(names))
    has_fractions_or_words = re.search(r"\d\.\d|[^\W\d]", rest)
    if not names or not is_one_for_each or has_fractions_or_words:
        raise Unreadable("core.score.pay-how", text=clause)
    return {"pay": {name: str(int(amount)) for name, amount in zip(names, amounts, strict=True)}}


def _mixes_results(meanings: set[str], names: list[str]) -> bool:
    """A draw, a foul, a bonus and a win each need a clause of their own, or all but one would be lost."""
    apart = meanings & {"drawn", "foul", "bonus"}
    return bool(apart) and (len(meanings - {_NAME}) > 1 or ("drawn" in apart and bool(names)))


def _clause(tally: Tally, clause: str) -> Entry:
    tokens, rest = _tokens(clause)
    meanings = {token.meaning for token in tokens}
    names = [token.value for token in tokens if token.meaning == _NAME]
    apart_from_a_win = meanings & {"foul", "bonus"}
    entry: Entry = {}
    if "pay" in meanings:
        return _by_hand(clause, names, rest)
    if _mixes_results(meanings, names):
        raise Unreadable("core.score.not-understood", text=clause)
    if "drawn" in meanings:
        entry = {"winner": "none"}
    elif apart_from_a_win:
        if len(names) != 1:
            raise Unreadable("core.score.who", text=clause, choices=seat_names())
        entry = dict.fromkeys(apart_from_a_win, names[0])
    elif meanings & _WINNING or not rest or len(names) != 1:
        entry = _win(clause, tokens, names)
    return tally.with_rest(entry, next(iter(names), None), rest) if rest else entry


def read_result(tally: Tally, line: str) -> Entry:
    """A self-drawn win has an empty `from`. Parts of a line are parted by semicolons. Raises `Problem`."""
    entry: Entry = {}
    for clause in filter(None, (part.strip() for part in fold(line).split(";"))):
        part = _clause(tally, clause)
        if not tally.is_open(entry) and not tally.is_open(part):
            raise Unreadable("core.score.two-results")
        entry = tally.joined(entry, part)
    return entry
