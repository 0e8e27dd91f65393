"""An evening together with the text of its file, so that a hand can change and every other line stay as it is."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from engines.core.facts import Impossible, Unreadable
from engines.core.parsing.values import any_of, slug
from engines.core.scoring.seats import known_as, read_new_name, renamed
from engines.core.scoring.tally import Entry
from tutor.content.faults import Fault, Place
from tutor.content.files import kind_of, read_item
from tutor.content.items.evenings import Evening
from tutor.content.items.houses import Context
from tutor.content.limits import FORMAT_VERSION
from tutor.content.saving.writing import in_one_line, to_yaml
from tutor.content.syntax.documents import Document, Seq, documents

MARK = "# An evening scored with rules-tutor."
_USUAL_DASH = "  - "
_QUOTED_OR_COMMENT = re.compile(r"""(?<!\w)"(?:[^"\\\n]|\\.)*"|(?<!\w)'[^'\n]*'|(?<!\S)(#.*)""")


class Hand(NamedTuple):
    entry: Entry
    lines: str


class Change(NamedTuple):
    """One hand is added, corrected or removed. `comments` are those that a removed hand leaves behind."""

    at: int
    old: Hand | None
    new: Hand | None
    comments: str = ""

    @property
    def reversed(self) -> "Change":
        return self._replace(old=self.new, new=self.old)

    @property
    def text(self) -> str:
        hand = self.new or self.old
        return hand.lines if hand else ""


class Renaming(NamedTuple):
    """A player's name is corrected throughout."""

    old: str
    new: str

    @classmethod
    def of(cls, evening: Evening, old: str, new: str) -> "Renaming":
        return cls(known_as(old, evening.everyone) or old, read_new_name(new))

    @property
    def reversed(self) -> "Renaming":
        return Renaming(self.new, self.old)

    @property
    def text(self) -> str:
        return f"{self.old} -> {self.new}"


@dataclass(frozen=True)
class EveningText:
    """The file is `head`, each of `hands` after its gap, the last gap, and `tail`. A gap holds comments.

    It `is_rewritten` if its own layout could not be kept.
    """

    file: str
    context: Context
    evening: Evening
    head: str
    gaps: list[str]
    hands: list[str]
    tail: str = ""
    dash: str = _USUAL_DASH
    is_rewritten: bool = False

    @property
    def text(self) -> str:
        hands = "".join(gap + hand for gap, hand in zip(self.gaps[:-1], self.hands, strict=True))
        return self.head + hands + self.gaps[-1] + self.tail

    def hand(self, at: int) -> Hand | None:
        return Hand(self.evening.entries[at], self.hands[at]) if at < len(self.hands) else None

    def not_kept_in(self, later: "EveningText") -> list[int]:
        """The places of the hands that have since gone, or come to other money. One still in play may have ended."""
        lost = []
        still_there = Counter(later.hands)
        for at, hand in enumerate(self.evening.settled):
            is_in_play = at == self.evening.hand_in_play
            if still_there[self.hands[at]]:
                still_there[self.hands[at]] -= 1
            elif at >= len(later.hands) or not (is_in_play or later.evening.settled[at].pay == hand.pay):
                lost.append(at)
        return lost

    def putting(self, at: int, entry: Entry) -> Change:
        """In place of the hand that is there, whose comments it takes over; or after the last."""
        old = self.hand(at)
        comments = _comments_in(old.lines) if old else []
        line = "  ".join([self.dash + _entry_text(self.evening, entry), *comments])
        return Change(at, old, Hand(entry, line + "\n"))

    def removing(self, at: int) -> Change:
        """A hand with a comment stays as a comment, or that would seem to be about the next hand."""
        lines = self.hands[at].splitlines() if _comments_in(self.hands[at]) else []
        comments = "".join(f"  # {line.strip()}\n" for line in lines)
        return Change(at, self.hand(at), None, comments)

    def after(self, change: Change | Renaming) -> "EveningText":
        """Raises `Problem` if the hand is no longer as the change expects, or if some hand would be impossible."""
        if isinstance(change, Renaming):
            return self._renamed(*change)
        at, old, new, comments = change
        if at > len(self.hands) or (old and self.hands[at : at + 1] != [old.lines]):
            raise Unreadable("save.evening.hand-changed", number=self.evening.numbers[min(at, len(self.hands))])
        end = at + 1 if old else at
        entries = [new.entry] if new else []
        hands = list(self.hands)
        hands[at:end] = [new.lines] if new else []
        gaps = list(self.gaps)
        if new is None:
            gaps[at : at + 2] = [gaps[at] + comments + gaps[at + 1]]
        elif old is None and comments:
            # A removed hand is coming back, in place of the comments that it left.
            before, _, after = gaps[at].partition(comments)
            gaps[at : at + 1] = [before, after]
        elif old is None:
            gaps.insert(at + 1, "")
        evening = self.evening.with_hands_from(at, entries, kept_from=end)
        changed = replace(self, evening=evening, gaps=gaps, hands=hands)
        # YAML's anchors can tie the other hands to lines that are now gone.
        return changed._checked() if old and "&" in old.lines else changed

    def _renamed(self, old: str, new: str) -> "EveningText":
        was = self.evening
        if old not in was.everyone:
            raise Unreadable("core.unknown.player", text=old, choices=was.everyone)
        if known_as(new, tuple(name for name in was.everyone if name != old)):
            raise Impossible("evening.name-taken", text=new)
        entries = [renamed(entry, old, new, was.everyone) for entry in was.entries]
        names = tuple(new if name == old else name for name in was.names)
        evening = replace(was, names=names).with_hands_from(0, entries)
        # The file may call a seat by its wind, which a player of that name would take over.
        if evening.settled != was.settled:
            raise Impossible("evening.name-taken", text=new)
        head = _with_name(self.head, old, new, was.names)
        changed = replace(self, evening=evening, head=head, tail=_with_name(self.tail, old, new, was.names))
        hands = [
            lines if entry == was.entries[at] else changed.putting(at, entry).text
            for at, (entry, lines) in enumerate(zip(entries, self.hands, strict=True))
        ]
        return replace(changed, hands=hands)._checked()

    def with_stake(self, stake: str) -> "EveningText":
        head, found = re.subn(r"(?im)^(\s*stake\s*[:：][ \t]*)[^\s#]*", lambda key: key[1] + stake, self.head)
        if not found:
            before, _, hands_line = self.head.rstrip("\n").rpartition("\n")
            head = f"{before}\nstake: {stake}\n{hands_line}\n"
        return replace(self, evening=replace(self.evening, stake=stake), head=head)._checked()

    def _checked(self) -> "EveningText":
        return self if self._reads_back() else self._rewritten(self.text)

    def _reads_back(self) -> bool:
        try:
            read, _ = _read(self.text, self.file, self.context)
        except Fault:
            return False
        return read.is_scored_like(self.evening)

    def _rewritten(self, text: str) -> "EveningText":
        tidy = new_text(self.file, self.context, self.evening)
        comments = "".join(f"{comment}\n" for comment in _comments_in(text) if comment != MARK)
        return replace(tidy, head=tidy.head.replace("\n", f"\n{comments}", 1), is_rewritten=True)


def _comments_in(lines: str) -> list[str]:
    return [comment.rstrip() for comment in _QUOTED_OR_COMMENT.findall(lines) if comment]


def _with_name(text: str, old: str, new: str, names: tuple[str, ...]) -> str:
    """Under the keys that name players, and not in their comments."""
    any_name = re.compile(rf"(?<!\w)(?:{any_of(names)})(?!\w)|#.*", re.IGNORECASE)
    lines = []
    key = ""
    for line in text.splitlines(keepends=True):
        start = re.match(r"\s*([\w-]+)\s*[:：]", line)
        key = slug(start[1]) if start else key
        value = line[start.end() :] if start else line
        if key in ("evening", "dealer"):
            corrected = any_name.sub(lambda name: new if slug(name[0]) == slug(old) else name[0], value)
            line = line.removesuffix(value) + corrected
        lines.append(line)
    return "".join(lines)


def _entry_text(evening: Evening, entry: Entry) -> str:
    """Reading folds the case of a key, even of one that is a name."""
    names = {slug(name): name for name in evening.everyone}
    written = dict(entry)
    for key, value in entry.items():
        if isinstance(value, dict):
            written[key] = {names.get(slug(name), name): amount for name, amount in value.items()}
    return in_one_line(written).rstrip("\n")


def new_text(file: str, context: Context, evening: Evening) -> EveningText:
    keys = {
        "game": evening.game.id,
        "format": str(FORMAT_VERSION),
        **evening.texts,
        "evening": list(evening.names),
        "dealer": None if evening.first_dealer == 1 else evening.names[evening.first_dealer - 1],
        "stake": evening.stake,
        "house": context.to_write(evening.game, evening.house),
    }
    given = {key: value for key, value in keys.items() if value}
    head = f"{MARK}\n{to_yaml([given])}hands:\n"
    hands = [f"{_USUAL_DASH}{_entry_text(evening, entry)}\n" for entry in evening.entries]
    gaps = [""] * (len(hands) + 1)
    return EveningText(file, context, evening, head, gaps, hands)


def _read(text: str, file: str, context: Context) -> tuple[Evening, Document]:
    found = list(documents(text, file))
    for document in found:
        if isinstance(document, Fault):
            raise document
    if len(found) != 1 or isinstance(found[0], Fault) or kind_of(found[0]) != "evening":
        raise Fault(Place(file), Unreadable("app.score.not-an-evening"))
    evening = read_item(found[0], context)
    if isinstance(evening, Fault):
        raise evening
    assert isinstance(evening, Evening)
    return evening, found[0]


def read_evening_text(text: str, file: str, context: Context) -> EveningText:
    """A file that the tutor has not written to before gets its mark."""
    evening, document = _read(text, file, context)
    parted = _parted(text, document, new_text(file, context, evening))
    if parted is None or not _takes_another_hand(parted):
        return new_text(file, context, evening)._rewritten(text)
    return parted if MARK in text else replace(parted, head=f"{MARK}\n{parted.head}")


def _takes_another_hand(parted: EveningText) -> bool:
    drawn_hand = parted.putting(len(parted.hands), {"winner": "none"})
    return parted.after(drawn_hand)._reads_back()


def _is_comment_or_blank(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")


def _parted(text: str, document: Document, tidy: EveningText) -> EveningText | None:
    """None unless each hand starts a line of its own, after a dash."""
    lines = [line + "\n" for line in text.removesuffix("\n").split("\n")]

    def line_of(event: object) -> int:
        return (document.source.place(event).line or 1) - 1

    key_lines = {key: line_of(key_event) for key, (key_event, _) in document.value.starts.items()}
    hands_line = key_lines.get("hands", max(key_lines.values()))
    later_keys = [line for line in key_lines.values() if line > hands_line]
    end = _end_of_value(lines, hands_line, later_keys)
    tail = "".join(lines[end:])
    if "hands" not in key_lines:
        return replace(tidy, head="".join(lines[:end]) + "hands:\n", tail=tail)
    written = document.value["hands"]
    starts = list(map(line_of, written.starts)) if isinstance(written, Seq) else []
    dashes = [re.match(r"\s*[-‐-―−－]\s+", lines[start]) for start in starts]
    if not all(dashes) or len(set(starts)) < len(starts):
        return None
    head = "".join(lines[:hands_line]) + re.sub(r"\[\s*\]", "", lines[hands_line], count=1)
    bounds = [*starts, end]
    gaps = ["".join(lines[hands_line + 1 : bounds[0]])]
    hands = []
    for start, following in pairwise(bounds):
        last = max(at for at in range(start, following) if not _is_comment_or_blank(lines[at]))
        hands.append("".join(lines[start : last + 1]))
        gaps.append("".join(lines[last + 1 : following]))
    dash = dashes[-1][0] if dashes and dashes[-1] else _USUAL_DASH
    return replace(tidy, head=head, gaps=gaps, hands=hands, tail=tail, dash=dash)


def _end_of_value(lines: list[str], key_line: int, later_keys: list[int]) -> int:
    """Comments just above the next key are that key's. Those that end the file come before any hand still to come."""
    if not later_keys:
        closing = (at for at in range(key_line + 1, len(lines)) if lines[at].startswith(("---", "...", "```")))
        return next(closing, len(lines))
    end = min(later_keys)
    while _is_comment_or_blank(lines[end - 1]):
        end -= 1
    return end
