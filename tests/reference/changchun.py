"""Changchun's rules again, by trying whole hands. Slow and plain; it shares no code with the engine."""

from collections import Counter

TILES = [f"{number}{suit}" for suit in "mps" for number in range(1, 10)] + [f"{number}z" for number in range(1, 8)]
DRAGONS = ("5z", "6z", "7z")
PUNGS = [(tile,) * 3 for tile in TILES]
CHOWS = [tuple(f"{low + step}{suit}" for step in range(3)) for suit in "mps" for low in range(1, 8)]
PAIRS = [(tile,) * 2 for tile in TILES]


def is_legal(groups, laid, house):
    """`groups` are unlaid, the pair first; `laid` are (kind, tiles)."""
    everything = [tile for group in groups for tile in group] + [tile for _, tiles in laid for tile in tiles]
    suited = [tile for group in groups for tile in group] + [
        t for kind, tiles in laid if kind != "whirlwind" for t in tiles
    ]
    whirlwind = any(kind == "whirlwind" for kind, _ in laid)
    suits = {tile[1] for tile in suited}
    pure = suits in ({"m"}, {"p"}, {"s"}) and not whirlwind
    pung = any(group in PUNGS for group in groups) or any(kind != "chow" for kind, _ in laid)
    return (
        max(Counter(everything).values()) <= 4
        and (suits >= set("mps") or pure or not house.three_suits)
        and (whirlwind or any(tile[1] == "z" or tile[0] in "19" for tile in everything))
        and (pung or len(groups) == 7 or groups[0][0] in DRAGONS)
    )


def hands_within(tiles, laid, house, allowed):
    """Every legal hand, as groups, that needs no more than `allowed` tiles beyond these."""
    sets = PUNGS + CHOWS + ([DRAGONS] if house.dragon_chow else [])

    def grow(groups, left, allowed, choices, wanted):
        if len(groups) == wanted:
            if is_legal(groups, laid, house):
                yield groups
            return
        for at, group in enumerate(choices):
            rest, missing = list(left), 0
            for tile in group:
                if tile in rest:
                    rest.remove(tile)
                else:
                    missing += 1
            if missing <= allowed:
                later = sets if not groups and wanted < 7 else choices[at:]
                yield from grow([*groups, group], rest, allowed - missing, later, wanted)

    yield from grow([], tiles, allowed, PAIRS, 5 - len(laid))
    if not laid:
        yield from grow([], tiles, allowed, PAIRS, 7)


def distance(tiles, laid, house):
    return next((allowed - 1 for allowed in range(9) if any(hands_within(tiles, laid, house, allowed))), None)


def waits(tiles, laid, house):
    return [tile for tile in TILES if any(hands_within([*tiles, tile], laid, house, 0))]


def fan(tiles, last, laid, house, drawn):
    best = 0
    sole = len(waits(tiles, laid, house)) == 1 or not house.sole_wait
    quiet = ["concealed"] + ["whirlwind"] * house.whirlwind_closed
    for groups in hands_within([*tiles, last], laid, house, 0):
        suits = {tile[1] for group in groups + [tiles for _, tiles in laid] for tile in group}
        total = drawn + (suits in ({"m"}, {"p"}, {"s"}) and all(kind != "whirlwind" for kind, _ in laid))
        if len(groups) == 7:
            total += 4
        else:
            hard = last in groups[0] or (last in DRAGONS and DRAGONS in groups)
            for chow in (group for group in groups if group in CHOWS):
                hard |= last == chow[1] or (last == chow[2] and last[0] == "3") or (last == chow[0] and last[0] == "7")
            total += (hard and sole) + all(kind in quiet for kind, _ in laid) + (len(laid) == 4)
            total += 2 * (all(group in PUNGS for group in groups[1:]) and all(kind != "chow" for kind, _ in laid))
        best = max(best, total)
    return best
