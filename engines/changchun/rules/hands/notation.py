"""Reading and writing hands."""

import re
from collections.abc import Iterable
from itertools import groupby

from engines.changchun.rules.hands.dialects import respelt
from engines.changchun.rules.hands.tiles import BIRD, DRAGONS, NINES, ONES, SUIT_CHOWS, WINDS, Hand, Meld, in_order
from engines.changchun.rules.hands.tokens import Mark, Token, tokens
from engines.changchun.rules.terms import SetKind
from engines.core.facts import Ambiguous, Impossible, Unreadable
from engines.core.parsing.values import NOTHING, Raw, fold, text_of
from engines.text.words import vocabulary

_SET_SIZES = {SetKind.CHOW: 3, SetKind.PUNG: 3, SetKind.KONG: 4, SetKind.CONCEALED: 4}
_FAMILIES = (WINDS, DRAGONS, ONES, NINES)
# Calculators put a digit after a laid set, for the seat that gave the tile.
_BRACKETED = r"[\[(](?P<tiles>[^\[\]()]*?)(?:(?:,\s*|(?<=[a-z]))(?P<giver>[1-7]))?\s*[\])]"
_SUIT_T = r"(?<=[0-9])(\s?)t(?![aio])"
_SUIT_S = r"[0-9]\s?s(?![ot])"


def _text(raw: Raw) -> str:
    """A list within a list was written in brackets, which may lay a set."""
    if isinstance(raw, list):
        return ", ".join(f"[{_text(item)}]" if isinstance(item, list) else text_of(item) for item in raw)
    return text_of(raw)


def _t_means_dots(text: str) -> bool:
    """`t` is 条 tiao, unless `s` stands for that suit somewhere beside it: then it is 筒 tong."""
    return "t" in text and bool(re.search(_SUIT_T, text) and re.search(_SUIT_S, text))


def _with_t_as_dots(text: str) -> str:
    return re.sub(_SUIT_T, r"\1p", text)


def in_one_spelling(written: dict[str, Raw]) -> dict[str, Raw]:
    """A `t` means the same suit in all of these fields."""
    texts = {name: fold(_text(raw)) for name, raw in written.items() if not isinstance(raw, dict)}
    if not _t_means_dots(",".join(texts.values())):
        return written
    return written | {name: _with_t_as_dots(text) for name, text in texts.items()}


def _folded(raw: Raw) -> str:
    text = fold(_text(raw))
    if text in NOTHING:
        return ""
    text = respelt(text)
    return _with_t_as_dots(text) if _t_means_dots(text) else text


def _belongs(kind: SetKind, tiles: list[str], spaced: bool, run: tuple[str, ...], one_by_one: bool) -> bool:
    """Does this run of tiles go on the set being laid?"""
    if _stands_for_set(kind, tiles):
        return set(run) == set(tiles)
    if len(tiles) < _SET_SIZES.get(kind, 3):
        return True
    if kind != SetKind.WHIRLWIND or (spaced and not (one_by_one and len(run) == 1 and run[0][1] == "z")):
        return False
    real = {*tiles, *run} - {BIRD}
    return any(real.issubset(family) for family in _FAMILIES)


def _stands_for_set(kind: SetKind, tiles: list[str] | tuple[str, ...]) -> bool:
    return len(tiles) == 1 and kind in (SetKind.PUNG, SetKind.KONG, SetKind.CONCEALED)


def _meld(kind: SetKind, tiles: tuple[str, ...]) -> Meld:
    if _stands_for_set(kind, tiles):
        tiles *= _SET_SIZES[kind]
    if len(tiles) < 3 or (kind not in (SetKind.CHOW, SetKind.WHIRLWIND) and tiles != tiles[:1] * _SET_SIZES[kind]):
        raise Impossible("changchun.error.not-a-set", verb=kind, cards=tiles)
    return Meld(kind, tiles)


def _assembled(found: list[Token]) -> Hand:
    unlaid: list[str] = []
    laid: list[tuple[SetKind, list[str]]] = []
    laying = False
    one_by_one = False
    for item, spaced in found:
        if isinstance(item, Mark):
            laying = laying and len(laid[-1][1]) < 3 and not (item is Mark.WON_ON and _stands_for_set(*laid[-1]))
        elif item is SetKind.CONCEALED and laying and laid[-1] in ((SetKind.KONG, []), (item, [])):
            # `0220m` says that it is concealed, and may follow a word that says so too.
            laid[-1] = (SetKind.CONCEALED, [])
        elif isinstance(item, SetKind):
            laid.append((item, []))
            laying = True
            one_by_one = True
        elif laying and _belongs(*laid[-1], spaced, item, one_by_one):
            one_by_one = one_by_one and len(item) == 1 and (spaced or not laid[-1][1])
            laid[-1][1].extend(item)
        else:
            laying = False
            unlaid += item
    return Hand(tuple(unlaid), tuple([_meld(kind, in_order(tiles)) for kind, tiles in laid]))


def _split_off_last(found: list[Token]) -> tuple[list[Token], tuple[str, ...]]:
    """One `+`, or a word for winning, before a single tile marks that tile as the one that came last."""
    marks = [at for at, token in enumerate(found) if token.item is Mark.WON_ON]
    if len(marks) == 1 and marks[0] + 1 < len(found):
        at = marks[0]
        run = found[marks[0] + 1].item
        if isinstance(run, tuple) and len(run) == 1:
            return found[: at + 1] + found[at + 2 :], run
    return found, ()


def _kind_of(tiles: tuple[str, ...]) -> SetKind | None:
    """The kind of open set that these tiles make. The three dragons could be a chow as well."""
    real = [tile for tile in tiles if tile != BIRD]
    if len(set(tiles)) == 1 and len(tiles) in (3, 4):
        return SetKind.PUNG if len(tiles) == 3 else SetKind.KONG
    if tiles in SUIT_CHOWS:
        return SetKind.CHOW
    different = len(set(real)) + len(tiles) - len(real)
    return SetKind.WHIRLWIND if different >= 3 and any(set(real) <= set(family) for family in _FAMILIES) else None


def _kind_in_brackets(found: re.Match[str]) -> SetKind | None:
    """The kind of set that a pair of brackets holds, if it holds exactly one."""
    hand = _assembled(tokens(found["tiles"]))
    tiles = in_order(hand.tiles)
    claimed = bool(found["giver"])
    kind = _kind_of(tiles)
    if hand.laid:
        return None
    if tiles == DRAGONS and claimed:
        return SetKind.CHOW
    if tiles == DRAGONS:
        raise Ambiguous("changchun.error.which-dragons", text=found[0])
    if claimed and kind in (None, SetKind.WHIRLWIND):
        raise Unreadable("changchun.error.not-laid", text=found[0])
    return SetKind.CONCEALED if kind is SetKind.KONG and not claimed else kind


def _laid_after_hash(tiles: tuple[str, ...]) -> str:
    tiles = in_order(tiles)
    kind = _kind_of(tiles)
    if tiles == DRAGONS:
        raise Ambiguous("changchun.error.which-dragons", text=write_tiles(tiles))
    if kind is None:
        raise Unreadable("changchun.error.after-hash", text=write_tiles(tiles))
    return f"{kind} {write_tiles(tiles)}"


def _with_hash_laid(text: str) -> str:
    """Each group after a `#` is a laid set, but for a tile that is marked as the last."""
    held, _, after = text.partition("#")
    found, last = _split_off_last(tokens(after))
    groups: list[list[Token]] = [[]]
    for token in found:
        run = token.item
        has_tiles = any(isinstance(earlier.item, tuple) for earlier in groups[-1])
        if not isinstance(run, tuple) or (has_tiles and (token.spaced or len(run) >= 3)):
            groups.append([])
        groups[-1].append(token)
    parts = [held]
    for hand in map(_assembled, groups):
        if hand.laid:
            parts.append(write_hand(hand))
        elif hand.tiles:
            parts.append(_laid_after_hash(hand.tiles))
    return " , ".join(parts + [f"+{tile}" for tile in last])


def _with_brackets_laid(text: str) -> str:
    """Brackets lay a set only where other tiles lie outside them. Round every group, they only part the groups."""
    outside, _ = _split_off_last(tokens(re.sub(_BRACKETED, ",", text)))
    lays = any(isinstance(token.item, tuple) for token in outside)

    def laid(found: re.Match[str]) -> str:
        is_named = text[: found.start()].rstrip(" :").endswith(tuple(vocabulary("changchun.set")))
        kind = _kind_in_brackets(found) if (lays or found["giver"]) and not is_named else None
        return f", {kind} {write_tiles(read_tiles(found['tiles']))} ," if kind else f" {found['tiles']},"

    return re.sub(_BRACKETED, laid, text)


def _refuse_capital_kong(written: str) -> None:
    """Some tools mark a concealed kong after `#` with a capital, where elsewhere case means nothing."""
    found = re.search(r"#.*?(([1-9])\2{3}[MPSZ])", written)
    if found:
        raise Ambiguous("changchun.error.which-kong", text=found[1], tiles=found[1].lower())


def read_hand(raw: Raw) -> Hand:
    """The tile that came last, where one is marked, is the last of `tiles`."""
    text = _folded(raw)
    if "[" in text or "(" in text:
        text = _with_brackets_laid(text)
    if "#" in text:
        _refuse_capital_kong(_text(raw))
        text = _with_hash_laid(text)
    found, last = _split_off_last(tokens(text))
    hand = _assembled(found)
    return Hand(hand.tiles + last, hand.laid)


def read_tiles(raw: Raw) -> tuple[str, ...]:
    hand = _assembled(tokens(_folded(raw)))
    return hand.tiles + hand.laid_tiles


def read_tile(raw: Raw) -> str:
    tiles = read_tiles(raw)
    if len(tiles) != 1:
        raise Unreadable("core.one-card", text=text_of(raw))
    return tiles[0]


def write_tiles(tiles: Iterable[str], between: str = "") -> str:
    runs = groupby(tiles, key=lambda tile: tile[1])
    return between.join("".join(tile[0] for tile in run) + suit for suit, run in runs) or "none"


def write_hand(hand: Hand) -> str:
    unlaid = [write_tiles(in_order(hand.tiles), " ")] if hand.tiles else []
    return " ".join(unlaid + [f"{meld.kind} {write_tiles(in_order(meld.tiles))}" for meld in hand.laid])
