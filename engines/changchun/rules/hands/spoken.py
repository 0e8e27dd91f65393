"""Tiles and hands in words. The grammar finds the pieces, and the notation's own reader makes tiles of them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from engines.changchun.rules.hands.notation import read_hand, read_tile, read_tiles, write_hand
from engines.changchun.rules.hands.tiles import TERMINALS, Hand
from engines.changchun.rules.terms import SetKind
from engines.core.facts import Impossible, Problem, Unreadable
from engines.core.parsing.lattice import Lattice, Word, known_words
from engines.core.parsing.phrases import Phrase, as_phrases
from engines.core.parsing.values import any_of
from engines.text.words import markers, vocabulary

WHOLE_HAND = 14
_TOPICS = ("hand", "kongs", "own-hand")
_NOT_IN_NOTATION = ("in-hand", "pair", "me", "another", "came", "asks")
_BETWEEN_RUNS = re.compile(r",?\s*(?:(?:and|&)\s+)?")


@cache
def _run() -> re.Pattern[str]:
    """A run of tiles: some digits and their suit, or one tile by its name. `count` and `after` repeat it."""
    suits = any_of(name for name in vocabulary("changchun.suit") if len(name) > 1 or not name.isascii())
    numerals = any_of(name for name in vocabulary("changchun.digit") if not name.isdigit())
    in_english = any_of(name for name in vocabulary("number") if name.isascii() and not name.isdigit())
    few = any_of(
        name for name in vocabulary("number") if not name.isascii() and name not in vocabulary("changchun.digit")
    )
    names = "|".join(
        re.escape(name).replace(r"\-", r"[\s-]")
        for name in sorted(vocabulary("changchun.card"), key=len, reverse=True)
        if not name[0].isdigit()
    )
    return re.compile(
        rf"(?:(?P<count>{numerals}|[1-4])(?:{any_of(markers('copies'))})|(?P<few>{few}))?(?:(?:all\s)?(?P<times>two|three|four)\s(?={names}|[1-9]))?(?:"
        rf"(?P<digits>[0-9][0-9r]*|(?:{numerals})+|{in_english})(?:\s+of\s+|[\s-]?)(?P<suit>{suits})"
        rf"|(?P<plain>[0-9][0-9r]*[mpszwbth]r?(?:(?![a-z])|(?=[eswnpfc]{{2}}|x[0-9])))"
        rf"|(?P<name>{names})(?:(?<=[a-z])s?(?![a-z])|(?<![a-z]))"
        rf"|(?P<sign>[\U0001f000-\U0001f021]|[\[\]#]|(?<=[0-9][a-z])[eswnpfc]+(?![a-z])|\b(?P<letter>[eswnpfc])(?P=letter)+\b)"
        rf")(?P<after>\s?[x×*][1-4](?![0-9]))?"
    )


def _notation(found: re.Match[str]) -> str:
    tiles = found["plain"] or found["name"] or found["sign"]
    if found["digits"]:
        is_a_word = found["digits"].isascii() and found["digits"].isalpha()
        tiles = (vocabulary("number")[found["digits"]] if is_a_word else found["digits"]) + found["suit"]
    times = found["times"] or found["few"] or found["count"]
    after = f" x{vocabulary('number').get(times, times)}" if times else found["after"]
    return f"{tiles}{after or ''}"


def _is_one_tile(notation: str) -> bool:
    try:
        return len(read_tiles(notation)) == 1
    except Problem:
        return False


def _next_run(text: str, at: int) -> re.Match[str] | None:
    return _run().match(text, len(text) - len(text[at:].lstrip()))


def _single_tiles(text: str, first: re.Match[str]) -> Iterator[Word]:
    """A `tile` stands apart from any others. One that is `joined` to the word before it need not."""
    notation = _notation(first)
    following = _next_run(text, first.end())
    if not _is_one_tile(notation):
        return
    if following is None:
        yield Word(first.end(), "tile", notation)
    if following is None or following.start() > first.end():
        yield Word(first.end(), "first-tile", notation)
        if first.start() and not text[first.start() - 1].isspace():
            yield Word(first.end(), "joined-tile", notation)


def tile_words(text: str, at: int) -> Iterator[Word]:
    """`tiles` are one or more runs, with a space wherever they are parted."""
    found = _run().match(text, at)
    if found:
        yield from _single_tiles(text, found)
    notation = ""
    gap = ""
    while found:
        notation += gap + _notation(found)
        yield Word(found.end(), "tiles", notation)
        between = _BETWEEN_RUNS.match(text, found.end())
        assert between is not None
        gap = " " * bool(between[0])
        found = _run().match(text, between.end())


def _piece(phrase: Phrase) -> str:
    if phrase.act == "held":
        return " ".join([phrase.get("tiles")] * int(phrase.get("times") or 1))
    kind = "kong" if phrase.get("kind") in ("", "open") else phrase.get("kind")
    return f"{kind} {phrase.get('tiles')}"


def is_part_of_a_hand(phrase: Phrase) -> bool:
    return (
        bool(phrase.get("tiles")) and phrase.get("count") in ("", "1") and phrase.get("kind") not in ("extend", "added")
    )


def hand_of(pieces: Sequence[Phrase], last: str | None) -> Hand:
    """The tile that came `last` ends the hand. It may have been named among the others too."""
    hand = read_hand(", ".join(map(_piece, pieces)))
    for meld in hand.laid:
        if meld.kind == SetKind.WHIRLWIND and not TERMINALS.issuperset(meld.tiles):
            raise Impossible("changchun.error.not-a-set", verb=meld.kind, cards=meld.tiles)
    if last is None:
        return hand
    if hand.size == WHOLE_HAND and last in hand.tiles:
        hand = hand.minus(last)
    return hand.plus(last)


def one_named(phrases: Sequence[Phrase], key: str) -> str | None:
    tiles = {read_tile(phrase.get(key)) for phrase in phrases if phrase.get(key)}
    if len(tiles) > 1:
        raise Unreadable("said.two-tiles", cards=tuple(sorted(tiles)))
    return tiles.pop() if tiles else None


def _fields(row: Sequence[Phrase]) -> dict[str, str] | None:
    pieces = [phrase for phrase in row if phrase.act in ("held", "laid", "kong")]
    if not all(map(is_part_of_a_hand, pieces)):
        return None
    last = one_named(row, "tile")
    hand = hand_of(pieces, last)
    if hand.size not in (WHOLE_HAND - 1, WHOLE_HAND) or (last and hand.size != WHOLE_HAND):
        return None
    fields = {"hand": write_hand(hand)}
    if hand.size == WHOLE_HAND:
        fields = {"hand": write_hand(Hand(hand.tiles[:-1], hand.laid)), "tile": hand.tiles[-1]}
    fields |= {key: phrase.get(key) for phrase in row for key in ("by", "ask") if phrase.get(key)}
    treasure = one_named(row, "treasure")
    return fields | ({"treasure": treasure} if treasure else {})


def _size_in_notation(hand: str) -> int | None:
    try:
        return read_hand(hand).size
    except Problem:
        return None


def _is_a_sentence(lattice: Lattice) -> bool:
    """If so, the notation's complaint would be of a word that is in good order."""
    places = [at for at in range(len(lattice.text)) if not lattice.is_inside(at)]
    return any(word.kind in _NOT_IN_NOTATION for at in places for word in lattice.words_at(at))


def hands_in_words(hand: str) -> list[dict[str, str]]:
    """Each set of a position's fields that the words could mean, with `ask` if it ends in a question."""
    size = _size_in_notation(hand)
    # What is notation is never read anew, unless its winning tile may be named among the 14.
    if size not in (None, WHOLE_HAND + 1):
        return []
    lattice = Lattice(hand, [known_words(), tile_words])
    rows = as_phrases(lattice, _TOPICS)
    found: list[tuple[bool, dict[str, str]]] = []
    for row in rows:
        with suppress(Problem):
            fields = _fields(row)
            if fields:
                found.append((any(phrase.act == "last" for phrase in row), fields))
    if not found and size is None and _is_a_sentence(lattice):
        unknown = lattice.first_unknown()
        raise (Unreadable("said.unknown-in-hand", text=unknown) if unknown else Unreadable("said.no-hand")).at("hand")
    is_named = size is not None or any(names_the_tile for names_the_tile, _ in found)
    kept = [fields for names_the_tile, fields in found if names_the_tile == is_named]
    return [fields for at, fields in enumerate(kept) if fields not in kept[:at]]
