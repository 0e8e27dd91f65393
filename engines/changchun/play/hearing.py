"""What is particular to a Changchun result as it is said: the fans, the kongs and the tiles."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from engines.changchun.rules.hands.notation import read_hand, read_tiles, write_hand, write_tiles
from engines.changchun.rules.hands.spoken import WHOLE_HAND, hand_of, is_part_of_a_hand, one_named, tile_words
from engines.changchun.rules.hands.tiles import TERMINALS, Hand
from engines.changchun.rules.wins.fans import FANS
from engines.core.facts import Unreadable
from engines.core.parsing.lattice import Finder, each_of, spelt_as
from engines.core.parsing.phrases import Phrase
from engines.core.parsing.values import Raw, number
from engines.core.scoring.account import Account, Owned, Senseless
from engines.core.scoring.ear import Ear, Reading
from engines.text.words import vocabulary

_MOST_AT_ONCE = 4
_MOST_WHIRLWINDS = 2
_MOST_CHOICES = 16
_SELF_DRAWN = ("treasure-draw", "treasure-match", "kong-draw")
# With the tiles given, the judge counts the fan, and these say only how the last tile came.
_AS_FIELDS: dict[str, dict[str, Raw]] = {
    "treasure-draw": {"by": "treasure-draw"},
    "treasure-match": {"by": "treasure-draw"},
    "kong-draw": {"by": "replacement"},
    "first-turn": {"first-turn": "yes"},
}


def _unnamed_kongs(phrase: Phrase) -> list[list[str]]:
    """Of two kongs, either may be open or concealed."""
    count = number(phrase.get("count") or "1", 1, _MOST_AT_ONCE)
    big = "big " * (phrase.get("size") == "big")
    kind = phrase.get("kind")
    if kind == "added":
        return [["open"] * count, ["extend"] * count]
    if kind == "whirlwind" and count > _MOST_WHIRLWINDS:
        raise Senseless
    if kind:
        return [[big + kind] * count]
    return [[f"{big}open"] * (count - hidden) + [f"{big}concealed"] * hidden for hidden in range(count + 1)]


def _named_kongs(phrase: Phrase) -> list[list[str]]:
    tiles = read_tiles(phrase.get("tiles"))
    kind = phrase.get("kind")
    count = number(phrase.get("count") or "1", 1, _MOST_AT_ONCE)
    are_honours = all(tile[1] == "z" for tile in tiles)
    if kind in ("extend", "added"):
        as_kongs = [f"kong {tile[0] * 4}{tile[1]}" for tile in tiles]
        extending = [f"extend {tile}" for tile in tiles * (count if len(tiles) == 1 else 1)]
        may_extend = TERMINALS.issuperset(tiles)
        # Nothing but a 1, a 9 or an honour is ever added to a whirlwind, and the same word adds to a pung.
        may_kong = not may_extend or kind == "added" or (bool(phrase.get("or-a-pung")) and not are_honours)
        return [as_kongs] * may_kong + [extending] * may_extend
    if kind == "whirlwind" or (not kind and are_honours and len(set(tiles)) > 2):
        laid = [f"whirlwind {write_tiles(tiles)}"]
    else:
        # Two kongs may be named by a tile each.
        sets = tiles if len(set(tiles)) == len(tiles) else [write_tiles(tiles)]
        laid = [f"{'concealed' if kind == 'concealed' else 'kong'} {of_one}" for of_one in sets]
    hands = [read_hand(written) for written in laid]
    if any(hand.tiles for hand in hands) or (phrase.get("count") and count != len(laid)):
        raise Senseless
    return [[write_hand(hand) for hand in hands]]


def _kongs_said(phrase: Phrase) -> list[list[str]]:
    """Each list of items that the phrase could mean."""
    found = _named_kongs(phrase) if phrase.get("tiles") else _unnamed_kongs(phrase)
    return [["whirlwind", *items] for items in found] if phrase.get("laid-too") else found


def _is_a_summary(one: Owned, owned: list[Owned]) -> bool:
    """As "two kongs" is in "two kongs, one open and one concealed"."""
    others = [other.phrase for other in owned if other is not one and other.owners[0] == one.owners[0]]
    counted = sum(number(phrase.get("count") or "1") for phrase in others)
    is_vague = not one.phrase.get("kind") and not one.phrase.get("tiles")
    return is_vague and len(others) > 1 and one.phrase.get("count") == str(counted)


def _kongs(account: Account, owned: list[Owned]) -> list[dict[str, Raw]]:
    choices = [
        [(account.named(owner), items) for owner in dict.fromkeys(one.owners) for items in _kongs_said(one.phrase)]
        for one in owned
        if not _is_a_summary(one, owned)
    ]
    found: list[dict[str, Raw]] = []
    for chosen in product(*choices):
        if len(found) == _MOST_CHOICES:
            raise Unreadable("said.which-kongs")
        by_name: dict[str, list[Raw]] = {}
        for owner, items in chosen:
            by_name.setdefault(owner, []).extend(items)
        found.append({"kongs": dict(by_name)} if by_name else {})
    return found


def _fan(said: list[Phrase]) -> dict[str, Raw]:
    totals = {number(phrase.get("total")) for phrase in said if phrase.get("total")}
    if len(totals) > 1:
        raise Unreadable("said.two-counts", counts=sorted(totals))
    fans = list(dict.fromkeys(phrase.get("fan") for phrase in said if phrase.get("fan")))
    if "luxury-pairs" in fans and "seven-pairs" not in fans:
        fans.insert(fans.index("luxury-pairs"), "seven-pairs")
    found: dict[str, Raw] = {"fan": str(max(totals))} if totals else {}
    if fans or (not totals and any(phrase.act == "plain" for phrase in said)):
        found["fans"] = list(fans)
    return found


def _winning_hand(said: list[Phrase], pieces: list[Phrase]) -> dict[str, Raw]:
    hand = hand_of(pieces, one_named(said, "tile"))
    if hand.size != WHOLE_HAND or not hand.tiles:
        raise Unreadable("said.not-fourteen", count=hand.size)
    found: dict[str, Raw] = {"hand": write_hand(Hand(hand.tiles[:-1], hand.laid)), "tile": hand.tiles[-1]}
    treasure = one_named(said, "treasure")
    for phrase in said:
        found |= _AS_FIELDS.get(phrase.get("fan"), {})
    return found | ({"treasure": treasure} if treasure else {})


@cache
def _fan_names() -> Finder:
    """The self-draw is a way of winning first, and the grammar has it as that."""
    ids = tuple(fan.id for fan in FANS if fan.id != "self-draw")
    return spelt_as({name: {"fan-name": fan} for name, fan in vocabulary("changchun.fan", ids).items()})


class ChangchunEar(Ear):
    topics = ("result", "discards", "fans", "kongs", "hand", "winning-tile", "money")

    def finders(self, own_fans: Sequence[str]) -> list[Finder]:
        return [tile_words, _fan_names(), each_of("fan-name", own_fans)]

    def readings(self, account: Account, entry: dict[str, Raw]) -> list[Reading]:
        said = account.of_the_win
        pieces = [phrase for phrase in said if phrase.act in ("held", "laid")]
        entry = entry | _fan([phrase for phrase in said if not (pieces and phrase.get("fan") in _AS_FIELDS)])
        if any(phrase.get("fan") in _SELF_DRAWN for phrase in said):
            if account.is_self_drawn is False:
                raise Unreadable("said.drawn-and-dealt-in")
            entry["from"] = ""
        owned = account.owned
        if pieces:
            in_the_hand = [one for one in owned if self._is_the_winners(account, one)]
            entry |= _winning_hand(said, pieces + [one.phrase for one in in_the_hand])
            owned = [one for one in owned if one not in in_the_hand]
        elif one_named(said, "tile") and not any(phrase.get("fan") == "treasure-draw" for phrase in said):
            entry["tile"] = str(one_named(said, "tile"))
        names_the_tile = bool(pieces) and any(phrase.get("attached") for phrase in said)
        return [Reading(entry | kongs, names_the_tile) for kongs in _kongs(account, owned)]

    @staticmethod
    def _is_the_winners(account: Account, owned: Owned) -> bool:
        return account.player("winner") in map(account.named, owned.owners) and is_part_of_a_hand(owned.phrase)
