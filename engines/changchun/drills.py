"""Drill makers: each builds a hand from sets, and puts one rule on its edge."""

from typing import Any

from engines.changchun import rules
from engines.changchun.house import House
from engines.changchun.notation import write_hand, write_tiles
from engines.changchun.tiles import DRAGONS, KINDS, SUITS, TERMINALS, WINDS, Hand, Meld, in_order
from engines.core.dice import Dice
from engines.core.drills import Draft, Maker, draft
from engines.core.seats import after


def _chow(dice: Dice, suit: str, low: int = 1, high: int = 7) -> Meld:
    start = dice.between(low, high)
    return Meld("chow", tuple(f"{start + step}{suit}" for step in range(3)))


def _alike(kind: str, tile: str) -> Meld:
    return Meld(kind, (tile,) * {"pair": 2, "pung": 3}.get(kind, 4))


def _middling(dice: Dice, suit: str) -> str:
    return f"{dice.between(2, 8)}{suit}"


def _winning_sets(dice: Dice) -> list[Meld]:
    """A plain chow, a pung, a chow with a terminal, another chow and a pair; the first three in three suits."""
    one, two, three = dice.shuffled(SUITS)
    end = dice.pick((1, 7))
    return [
        _chow(dice, one, 2, 6), _alike("pung", _middling(dice, two)), _chow(dice, three, end, end),
        _chow(dice, dice.pick(SUITS), 2, 6), _alike("pair", _middling(dice, dice.pick(SUITS))),
    ]  # fmt: skip


def _hand(sets: list[Meld], laid: tuple[int, ...] = ()) -> Hand:
    unlaid = tuple(tile for index, meld in enumerate(sets) if index not in laid for tile in meld.tiles)
    return Hand(unlaid, tuple(sets[index] for index in laid))


def _some_laid(dice: Dice, sets: list[Meld]) -> Hand:
    return _hand(sets, tuple(index for index in (1, 2) if sets[index].kind != "pair" and dice.chance(0.35)))


def _on(ask: str, hand: Hand, last: str, **fields: Any) -> Draft:
    """A hand of 14, of which `last` is the tile in question."""
    return draft(ask, hand=write_hand(hand.minus(last)), tile=last, **fields)


def _wins(dice: Dice, hand: Hand, **fields: Any) -> Draft:
    return _on("wins", hand, dice.pick(hand.tiles), **fields)


def _unfinished(dice: Dice, *tiles: str, laid: tuple[Meld, ...] = ()) -> Hand:
    """A hand of 14 in mid-game that includes these tiles."""
    others = [tile for meld in _winning_sets(dice) for tile in meld.tiles if tile not in tiles]
    others = [*dice.shuffled(others)[2:], *dice.shuffled(KINDS[:27])]
    return Hand((*tiles, *others[: 14 - 3 * len(laid) - len(tiles)]), laid)


def _seats(dice: Dice) -> dict[str, int]:
    seat = dice.between(1, 4)
    return {"seat": seat, "source": after(seat, 4, dice.between(1, 3))}


def _waiting(dice: Dice) -> tuple[Hand, str]:
    """A ready hand of 13, and one of its waits."""
    sets = _winning_sets(dice)
    wait = dice.pick(sets[dice.pick((0, 0, 3, 4))].tiles)
    return _some_laid(dice, sets).minus(wait), wait


def _tiles(dice: Dice) -> Draft:
    tile = dice.pick(KINDS)
    shown = [tile] * dice.between(0, 2) + dice.shuffled(KINDS)[:5]
    return _on("unseen", _unfinished(dice, *[tile] * dice.between(1, 2)), tile, shown=in_order(shown))


def _shape(dice: Dice) -> Draft:
    sets = _winning_sets(dice)
    if dice.chance(0.25):
        pairs = [*(_middling(dice, suit) for suit in SUITS * 2), dice.pick(sorted(TERMINALS))]
        sets = [_alike("pair", tile) for tile in pairs]
    hand, tile = _hand(sets), dice.pick(sets[3].tiles)
    return _wins(dice, hand.minus(tile).plus(_middling(dice, tile[1])) if dice.chance() else hand)


def _dragon_chow(dice: Dice) -> Draft:
    tile, *others = dice.shuffled(DRAGONS)
    if dice.chance(0.25):
        sets = _winning_sets(dice)
        return _on("wins", _hand([*sets[:3], Meld("chow", DRAGONS), sets[4]]), tile)
    held = [others[0], dice.pick((others[1], others[1], tile, others[0], dice.pick(WINDS)))]
    return _on("may chow", _unfinished(dice, tile, *held), tile, seat=2, source=1)


def _three_suits(dice: Dice) -> Draft:
    sets = _winning_sets(dice)
    if dice.chance(0.6):
        kept = [sets[1].tiles[0][1], sets[2].tiles[0][1]]
        into = dict.fromkeys(SUITS, kept[0]) | ({} if dice.chance(0.3) else {kept[1]: kept[1]})
        sets = [meld._replace(tiles=tuple(tile[0] + into[tile[1]] for tile in meld.tiles)) for meld in sets]
    if dice.chance(0.25):
        sets[4] = _alike("pair", dice.pick(WINDS))
    return _wins(dice, _some_laid(dice, sets))


def _terminal(dice: Dice) -> Draft:
    sets = _winning_sets(dice)
    if dice.chance(0.7):
        sets[2] = _chow(dice, sets[2].tiles[0][1], 2, 6)
    if dice.chance(0.25):
        sets[4] = _alike("pair", dice.pick(WINDS + DRAGONS))
    return _wins(dice, _some_laid(dice, sets))


def _pung(dice: Dice) -> Draft:
    sets = _winning_sets(dice)
    if dice.chance(0.75):
        sets[1] = _chow(dice, sets[1].tiles[0][1])
    if dice.chance(0.4):
        sets[4] = _alike("pair", dice.pick(WINDS[:2] + DRAGONS))
    return _wins(dice, _some_laid(dice, sets))


def _chow_rule(dice: Dice) -> Draft:
    sets = _winning_sets(dice)
    pungs = [_alike("pung", meld.tiles[0 if meld.tiles[0][0] == "1" else 2]) for meld in sets[:4]]
    hand = _some_laid(dice, [*pungs[:3], dice.pick((pungs[3], sets[3])), sets[4]])
    return _on("chow-excused", hand, dice.pick(hand.tiles))


def _ready(dice: Dice) -> Draft:
    hand, wait = _waiting(dice)
    if dice.chance(0.3):
        return _on("wins", hand.plus(wait), wait, ready=dice.chance(), **_seats(dice))
    spare = dice.pick(KINDS)
    return _on(f"may ready {dice.pick((spare, dice.pick(hand.tiles)))}", hand.plus(spare), spare, ready=False)


def _first_turn(dice: Dice) -> Draft:
    seats = _seats(dice)
    dealer = dice.pick((seats["source"], dice.between(1, 4), dice.between(1, 4)))
    if dealer == seats["seat"] or dice.chance(0.15):
        del seats["source"]
    return _wins(dice, _hand(_winning_sets(dice)), ready=False, first_turn=True, dealer=dealer, **seats)


def _locked(dice: Dice) -> Draft:
    sets = _winning_sets(dice)
    hand, tile = _hand(sets).minus(dice.pick(sets[0].tiles)), dice.pick(KINDS)
    if dice.chance(0.3):
        return _on(f"may discard {dice.pick((tile, dice.pick(hand.tiles)))}", hand.plus(tile), tile, ready=True)
    tile = sets[1].tiles[0]
    if dice.chance(0.3):
        return _on("may pung", hand.plus(tile), tile, ready=True, **_seats(dice))
    if dice.chance(0.4):
        hand = _hand(sets[:4]).plus(f"{int(tile[0]) + dice.pick((-1, 1))}{tile[1]}")
    return _on("may kong", hand.plus(tile), tile, ready=True)


def _claim(dice: Dice) -> Draft:
    tiles = _chow(dice, dice.pick(SUITS)).tiles
    tile = dice.pick(tiles)
    if dice.chance(0.7):
        return _on("may chow", _unfinished(dice, *tiles), tile, **_seats(dice))
    return _on(
        dice.pick(("may pung", "may kong")), _unfinished(dice, *[tile] * dice.between(2, 4)), tile, **_seats(dice)
    )


def _priority(dice: Dice) -> Draft:
    source = dice.between(1, 4)
    verbs = [
        dice.pick(("chow", "chow", "win", "pass")),
        *dice.shuffled((dice.pick(("pung", "kong", "win")), dice.pick(("win", "pass")))),
    ]
    claims = {after(source, 4, step): verb for step, verb in enumerate(verbs, 1) if verb != "pass"}
    return draft("taker", tile=dice.pick(KINDS[:27]), source=source, claims=dict(sorted(claims.items())))


def _whirlwind(dice: Dice) -> Draft:
    tiles = dice.shuffled(dice.pick((WINDS, DRAGONS)))[: dice.between(3, 4)]
    if dice.chance(0.3):
        tiles[0] = dice.pick(WINDS + DRAGONS)
    hand = _unfinished(dice, *tiles)
    ask = f"may whirlwind {write_tiles(in_order(tiles))}"
    return _on(ask, hand, hand.tiles[-1], first_turn=dice.chance(0.8) or None)


def _laid_whirlwind(dice: Dice) -> Meld:
    return Meld("whirlwind", in_order(dice.shuffled(dice.pick((WINDS, DRAGONS)))[: dice.between(3, 4)]))


def _extend(dice: Dice) -> Draft:
    tile = dice.pick(WINDS + DRAGONS)
    return _on(f"may extend {tile}", _unfinished(dice, tile, laid=(_laid_whirlwind(dice),)), tile)


def _rob(dice: Dice) -> Draft:
    if dice.chance(0.2):
        hand, wait = _waiting(dice)
        return _on("wins", hand.plus(wait), wait, by="robbed-kong", ready=True, **_seats(dice))
    if dice.chance(0.4):
        tiles = _chow(dice, dice.pick(SUITS)).tiles
        return _on("may chow", _unfinished(dice, *tiles), dice.pick(tiles), by="robbed-kong", seat=2, source=1)
    tile = dice.pick(DRAGONS if dice.chance(0.4) else WINDS)
    if tile in DRAGONS and dice.chance():
        return _on("may chow", _unfinished(dice, *DRAGONS), tile, by="robbed", seat=2, source=1)
    return _on("may pung", _unfinished(dice, tile, tile, tile), tile, by="robbed", **_seats(dice))


def _kong_pay(dice: Dice) -> Draft:
    tiles = dice.shuffled(("1s", "1p", "1m", dice.pick(KINDS), dice.pick(KINDS)))
    laid = [_alike(dice.pick(("kong", "concealed")), tile) for tile in tiles[: dice.between(1, 2)]]
    hand = _unfinished(dice, laid=(*laid, *([_laid_whirlwind(dice)] if dice.chance(0.4) else [])))
    return draft("kong-pay", hand=write_hand(hand.minus(hand.tiles[-1])))


def _treasure(dice: Dice) -> Draft:
    hand, _ = _waiting(dice)
    treasure = dice.pick(KINDS)
    return _on(
        "wins", hand.plus(treasure), treasure, ready=True, treasure=treasure, **(_seats(dice) if dice.chance() else {})
    )


def _treasure_match(dice: Dice) -> Draft:
    hand, wait = _waiting(dice)
    treasure = dice.pick((wait, f"{dice.between(1, 9)}{wait[1]}"))
    return draft("wins", hand=write_hand(hand), by="treasure", ready=True, treasure=treasure)


def _treasure_change(dice: Dice) -> Draft:
    hand, _ = _waiting(dice)
    treasure = dice.pick(KINDS)
    shown = in_order([treasure] * dice.between(2, 3) + dice.shuffled(KINDS)[:4])
    return draft(
        "must change-treasure", hand=write_hand(hand), by="treasure", ready=True, treasure=treasure, shown=shown
    )


def _share_out(dice: Dice) -> Draft:
    tile = dice.pick(KINDS)
    if dice.chance():
        return _on("may kong", _unfinished(dice, *[tile] * 4), tile, wall=dice.between(17, 20))
    return _on("may discard", _unfinished(dice, tile), tile, wall=dice.between(16, 19))


def _fan(dice: Dice) -> Draft:
    hand, wait = _waiting(dice)
    return _on(dice.pick(("fan", "fans")), hand.plus(wait), wait, ready=True, **(_seats(dice) if dice.chance() else {}))


def _pay(dice: Dice) -> Draft:
    (hand, wait), seats = _waiting(dice), _seats(dice)
    if dice.chance(0.3):
        del seats["source"]
    return _on("pay", hand.plus(wait), wait, ready=True, dealer=dice.between(1, 4), **seats)


def _pay_for_all(dice: Dice) -> Draft:
    hand, wait = _waiting(dice)
    return _on(
        "pay", hand.plus(wait), wait, ready=True, dealer=dice.between(1, 4), from_ready=dice.chance(), **_seats(dice)
    )


def makers(house: House) -> dict[str, Maker]:
    return {
        rules.TILES.id: _tiles,
        rules.SHAPE.id: _shape,
        rules.DRAGON_CHOW.id: _dragon_chow,
        rules.THREE_SUITS.id: _three_suits,
        rules.TERMINAL.id: _terminal,
        rules.PUNG.id: _pung,
        rules.CHOW.id: _chow_rule,
        rules.READY.id: _ready,
        rules.FIRST_TURN.id: _first_turn,
        rules.LOCKED.id: _locked,
        rules.CLAIM.id: _claim,
        rules.PRIORITY.id: _priority,
        rules.WHIRLWIND.id: _whirlwind,
        rules.EXTEND.id: _extend,
        rules.ROB.id: _rob,
        rules.KONG_PAY.id: _kong_pay,
        rules.TREASURE.id: _treasure,
        rules.TREASURE_MATCH.id: _treasure_match,
        rules.TREASURE_CHANGE.id: _treasure_change,
        rules.SHARE_OUT.id: _share_out,
        rules.FAN.id: _fan,
        rules.PAY.id: _pay,
        rules.PAY_FOR_ALL.id: _pay_for_all,
    }
