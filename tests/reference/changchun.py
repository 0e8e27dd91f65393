"""Changchun's rules again, by trying whole hands. Slow and plain; it shares no code with the engine.

`house` has every house rule as it is written.
"""

from collections import Counter

TILES = [f"{number}{suit}" for suit in "mps" for number in range(1, 10)] + [f"{number}z" for number in range(1, 8)]
DRAGONS = ("5z", "6z", "7z")
PUNGS = [(tile,) * 3 for tile in TILES]
CHOWS = [tuple(f"{low + step}{suit}" for step in range(3)) for suit in "mps" for low in range(1, 8)]
PAIRS = [(tile,) * 2 for tile in TILES]


def is_one_suit(groups, laid):
    suits = {tile[1] for group in groups + [tiles for _, tiles in laid] for tile in group}
    return suits in ({"m"}, {"p"}, {"s"}) and all(kind != "whirlwind" for kind, _ in laid)


def is_all_pungs(groups, laid):
    return all(group in PUNGS for group in groups[1:]) and all(kind != "chow" for kind, _ in laid)


def is_legal(groups, laid, house):
    """`groups` are unlaid, the pair first; `laid` are (kind, tiles). The minimum is not asked here."""
    unlaid = [tile for group in groups for tile in group]
    everything = unlaid + [tile for _, tiles in laid for tile in tiles]
    suits = {tile[1] for tile in unlaid + [t for kind, tiles in laid if kind != "whirlwind" for t in tiles]}
    whirlwind = any(kind == "whirlwind" for kind, _ in laid)
    pung = any(group in PUNGS for group in groups) or any(kind != "chow" for kind, _ in laid)
    pair = groups[0][0]
    excused = pair in DRAGONS or (house["pung-excuse"] == "honours" and pair[1] == "z")
    return (
        max(Counter(everything).values()) <= 4
        and (suits >= set("mps") or is_one_suit(groups, laid) or house["three-suits"] == "no")
        and (whirlwind or any(tile[1] == "z" or tile[0] in "19" for tile in everything))
        and (pung or len(groups) == 7 or excused)
    )


def wait_fans(groups, last):
    found = {"single-wait"} if last in groups[0] else set()
    if last in DRAGONS and DRAGONS in groups:
        found.add("middle-wait")
    for chow in (group for group in groups if group in CHOWS):
        if last == chow[1]:
            found.add("middle-wait")
        if (last == chow[2] and last[0] == "3") or (last == chow[0] and last[0] == "7"):
            found.add("edge-wait")
    return found


def may_end_on(groups, last, laid, house):
    return house["minimum"] == "no" or len(groups) == 7 or is_all_pungs(groups, laid) or bool(wait_fans(groups, last))


def take(group, tiles):
    """The tiles that the group leaves, and how many of its own were not among them."""
    rest = list(tiles)
    missing = 0
    for tile in group:
        if tile in rest:
            rest.remove(tile)
        else:
            missing += 1
    return rest, missing


def within_reach(groups, tiles, allowed):
    return [group for group in groups if take(group, tiles)[1] <= allowed]


def hands_within(tiles, laid, house, allowed):
    """Every legal hand, as groups, that needs no more than `allowed` tiles beyond these."""

    def grow(groups, left, allowed, choices, wanted):
        if len(groups) == wanted:
            if is_legal(groups, laid, house):
                yield groups
            return
        choices = within_reach(choices, left, allowed)
        for at, group in enumerate(choices):
            rest, missing = take(group, left)
            yield from grow([*groups, group], rest, allowed - missing, choices[at:], wanted)

    sets = within_reach(PUNGS + CHOWS + ([DRAGONS] if house["dragon-chow"] == "yes" else []), tiles, allowed)
    pairs = within_reach(PAIRS, tiles, allowed)
    for pair in pairs:
        rest, missing = take(pair, tiles)
        yield from grow([pair], rest, allowed - missing, sets, 5 - len(laid))
    if not laid:
        yield from grow([], tiles, allowed, pairs, 7)


def wins(tiles, last, laid, house):
    return any(may_end_on(groups, last, laid, house) for groups in hands_within([*tiles, last], laid, house, 0))


def waits(tiles, laid, house):
    return [tile for tile in TILES if wins(tiles, tile, laid, house)]


def distance(tiles, laid, house):
    """The fewest tiles to come before the hand has a wait. Of 14, the last is the one in question."""
    if len(tiles) + 3 * len(laid) == 14 and wins(tiles[:-1], tiles[-1], laid, house):
        return -1
    for to_come in range(9):
        for groups in hands_within(tiles, laid, house, to_come + 1):
            whole = Counter(tile for group in groups for tile in group)
            for last in whole:
                ready = whole - Counter([last])
                if (ready - Counter(tiles)).total() <= to_come and may_end_on(groups, last, laid, house):
                    return to_come
    return None


def fan(tiles, last, laid, house, by):
    totals = []
    sole = len(waits(tiles, laid, house | {"minimum": "no"})) == 1 or house["sole-wait"] == "no"
    quiet = ["concealed"] + ["whirlwind"] * (house["whirlwind-closed"] == "yes")
    for groups in hands_within([*tiles, last], laid, house, 0):
        pairs = len(groups) == 7
        earned = {
            "self-draw": by in ("draw", "replacement"),
            "kong-draw": by == "replacement",
            "robbing": by == "robbed-kong",
            "one-suit": is_one_suit(groups, laid),
            "seven-pairs": pairs,
            "luxury-pairs": pairs and len(set(groups)) < 7,
            "closed": not pairs and all(kind in quiet for kind, _ in laid),
            "lone-tile": len(laid) == 4,
            "all-pungs": not pairs and is_all_pungs(groups, laid),
        }
        for_waits = [int(house[f"fan-{name}"]) for name in wait_fans(groups, last) if sole and not pairs]
        totals.append(sum(int(house[f"fan-{name}"]) for name in earned if earned[name]) + max(for_waits, default=0))
    return max(totals)


def pay(fan, winner, dealer, discarder, had_declared, house):
    """Each seat's money for a win. `discarder` is None for a self-draw."""
    custom = house["pay-for-all"] if discarder else "never"
    covers = custom == "always" or (custom == "unready" and house["declare"] == "yes" and not had_declared)
    money = dict.fromkeys((1, 2, 3, 4), 0)
    for loser in money.keys() - {winner}:
        share = 2**fan * (2 if dealer in (loser, winner) else 1) * (2 if loser == discarder else 1)
        if house["cap"] != "none":
            share = min(share, int(house["cap"]))
        if custom != "alone" or loser == discarder:
            money[discarder if covers else loser] -= share
            money[winner] += share
    return list(money.values())


def kongs_are_paid(winner, house):
    return winner is not None or house["drawn-kongs"] == "paid"


def next_dealer(dealer, winner, house):
    if house["next-dealer"] == "winner":
        return winner or dealer
    return dealer if winner in (None, dealer) else dealer % 4 + 1
