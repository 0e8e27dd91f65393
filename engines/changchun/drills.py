"""Drill makers: each builds a hand from sets, and puts one rule on its edge."""

from functools import partial
from typing import Any

from engines.changchun import rules, whirlwinds
from engines.changchun.house import House, LoneTile
from engines.changchun.notation import write_hand, write_tiles
from engines.changchun.sample_hands import (
    alike,
    any_chow,
    any_seats,
    hand_of,
    hard_tile,
    middling,
    pungs_from,
    some_laid,
    unfinished,
    waiting,
    winning_sets,
)
from engines.changchun.tiles import BIRD, DRAGONS, KINDS, SHARE_OUT_AT, SUITS, TERMINALS, WINDS, Hand, Meld, in_order
from engines.core.dice import Dice
from engines.core.drills import Draft, Maker, draft
from engines.core.seats import after


def _on(ask: str, hand: Hand, last: str, **fields: Any) -> Draft:
    """A hand of 14, of which `last` is the tile in question."""
    return draft(ask, hand=write_hand(hand.minus(last)), tile=last, **fields)


def _wins(dice: Dice, hand: Hand, **fields: Any) -> Draft:
    return _on("wins", hand, hard_tile(dice, hand), **fields)


def _tiles(dice: Dice) -> Draft:
    tile = dice.pick(KINDS)
    shown = [tile] * dice.between(0, 2) + dice.shuffled(KINDS)[:5]
    return _on("unseen", unfinished(dice, *[tile] * dice.between(1, 2)), tile, shown=in_order(shown))


def _shape(dice: Dice) -> Draft:
    sets = winning_sets(dice)
    if dice.chance(0.25):
        pairs = [*(middling(dice, suit) for suit in SUITS * 2), dice.pick(sorted(TERMINALS))]
        sets = [alike("pair", tile) for tile in pairs]
    hand, tile = hand_of(sets), dice.pick(sets[3].tiles)
    return _wins(dice, hand.minus(tile).plus(middling(dice, tile[1])) if dice.chance() else hand)


def _dragon_chow(dice: Dice) -> Draft:
    tile, *others = dice.shuffled(DRAGONS)
    if dice.chance(0.25):
        sets = winning_sets(dice)
        return _on("wins", hand_of([*sets[:3], Meld("chow", DRAGONS), sets[4]]), tile)
    held = [others[0], dice.pick((others[1], others[1], tile, others[0], dice.pick(WINDS)))]
    return _on("may chow", unfinished(dice, tile, *held), tile, seat=2, source=1)


def _three_suits(dice: Dice) -> Draft:
    sets = winning_sets(dice)
    if dice.chance(0.6):
        kept = [sets[1].tiles[0][1], sets[2].tiles[0][1]]
        into = dict.fromkeys(SUITS, kept[0]) | ({} if dice.chance(0.3) else {kept[1]: kept[1]})
        sets = [meld._replace(tiles=tuple(tile[0] + into[tile[1]] for tile in meld.tiles)) for meld in sets]
    if dice.chance(0.25):
        sets[4] = alike("pair", dice.pick(WINDS))
    return _wins(dice, some_laid(dice, sets))


def _terminal(dice: Dice) -> Draft:
    sets = winning_sets(dice)
    if dice.chance(0.7):
        sets[2] = any_chow(dice, sets[2].tiles[0][1], 2, 6)
    if dice.chance(0.25):
        sets[4] = alike("pair", dice.pick(WINDS + DRAGONS))
    return _wins(dice, some_laid(dice, sets))


def _pung(dice: Dice) -> Draft:
    sets = winning_sets(dice)
    if dice.chance(0.75):
        sets[1] = any_chow(dice, sets[1].tiles[0][1])
    if dice.chance(0.4):
        sets[4] = alike("pair", dice.pick(WINDS[:2] + DRAGONS))
    return _wins(dice, some_laid(dice, sets))


def _chow_rule(dice: Dice) -> Draft:
    sets = winning_sets(dice)
    pungs = pungs_from(sets)
    hand = some_laid(dice, [*pungs[:3], dice.pick((pungs[3], sets[3])), sets[4]])
    return _on("chow-excused", hand, hard_tile(dice, hand))


def _minimum(dice: Dice) -> Draft:
    sets = winning_sets(dice)
    if dice.chance(0.1):
        sets = pungs_from(sets)
    hand = some_laid(dice, sets)
    last = dice.pick(hand.tiles)
    if dice.chance(0.2):
        return draft("waits", hand=write_hand(hand.minus(last)))
    return _on("wins", hand, last, **(any_seats(dice) if dice.chance() else {}))


def _ready(dice: Dice) -> Draft:
    hand, wait = waiting(dice)
    if dice.chance(0.3):
        return _on("wins", hand.plus(wait), wait, ready=dice.chance(), **any_seats(dice))
    spare = dice.pick(KINDS)
    return _on(f"may ready {dice.pick((spare, dice.pick(hand.tiles)))}", hand.plus(spare), spare, ready=False)


def _first_turn(dice: Dice) -> Draft:
    seats = any_seats(dice)
    dealer = dice.pick((seats["source"], dice.between(1, 4), dice.between(1, 4)))
    if dealer == seats["seat"] or dice.chance(0.15):
        del seats["source"]
    return _wins(dice, hand_of(winning_sets(dice)), ready=False, first_turn=True, dealer=dealer, **seats)


def _locked(dice: Dice) -> Draft:
    sets = winning_sets(dice)
    hand, tile = hand_of(sets).minus(sets[0].tiles[1]), dice.pick(KINDS)
    if dice.chance(0.3):
        return _on(f"may discard {dice.pick((tile, dice.pick(hand.tiles)))}", hand.plus(tile), tile, ready=True)
    tile = sets[1].tiles[0]
    if dice.chance(0.3):
        return _on("may pung", hand.plus(tile), tile, ready=True, **any_seats(dice))
    if dice.chance(0.4):
        hand = hand_of(sets[:4]).plus(f"{int(tile[0]) + dice.pick((-1, 1))}{tile[1]}")
    return _on("may kong", hand.plus(tile), tile, ready=True)


def _fourth_set(dice: Dice) -> Draft:
    tile, *others = dice.shuffled(KINDS)
    laid = [alike("pung", other) for other in others[:3]]
    if dice.chance():
        laid[0] = any_chow(dice, dice.pick(SUITS))
    return _on("may pung", unfinished(dice, tile, tile, tile, laid=tuple(laid)), tile, **any_seats(dice))


def _claim(dice: Dice, house: House) -> Draft:
    if house.lone_tile is LoneTile.ALL_PUNGS and dice.chance(0.3):
        return _fourth_set(dice)
    tiles = any_chow(dice, dice.pick(SUITS)).tiles
    tile = dice.pick(tiles)
    if dice.chance(0.7):
        return _on("may chow", unfinished(dice, *tiles), tile, **any_seats(dice))
    return _on(
        dice.pick(("may pung", "may kong")), unfinished(dice, *[tile] * dice.between(2, 4)), tile, **any_seats(dice)
    )


def _priority(dice: Dice) -> Draft:
    source = dice.between(1, 4)
    verbs = [
        dice.pick(("chow", "chow", "win", "pass")),
        *dice.shuffled((dice.pick(("pung", "kong", "win")), dice.pick(("win", "pass")))),
    ]
    claims = {after(source, 4, step): verb for step, verb in enumerate(verbs, 1) if verb != "pass"}
    return draft("taker", tile=dice.pick(KINDS[:27]), source=source, claims=dict(sorted(claims.items())))


def _family_tiles(dice: Dice, house: House) -> list[str]:
    return dice.shuffled(dice.pick(whirlwinds.families(house)))[: dice.between(3, 4)]


def _any_family_tile(dice: Dice, house: House) -> str:
    return BIRD if house.wild_bird and dice.chance(0.3) else dice.pick(dice.pick(whirlwinds.families(house)))


def _whirlwind(dice: Dice, house: House) -> Draft:
    tiles = _family_tiles(dice, house)
    if dice.chance(0.4):
        tiles[0] = _any_family_tile(dice, house)
    hand = unfinished(dice, *tiles)
    ask = f"may whirlwind {write_tiles(in_order(tiles))}"
    return _on(ask, hand, hand.tiles[-1], first_turn=dice.chance(0.8) or None)


def _laid_whirlwind(dice: Dice, house: House) -> Meld:
    return Meld("whirlwind", in_order(_family_tiles(dice, house)))


def _extend(dice: Dice, house: House) -> Draft:
    tile = _any_family_tile(dice, house)
    return _on(f"may extend {tile}", unfinished(dice, tile, laid=(_laid_whirlwind(dice, house),)), tile)


def _rob(dice: Dice) -> Draft:
    if dice.chance(0.2):
        hand, wait = waiting(dice)
        return _on("wins", hand.plus(wait), wait, by="robbed-kong", ready=True, **any_seats(dice))
    if dice.chance(0.4):
        tiles = any_chow(dice, dice.pick(SUITS)).tiles
        return _on("may chow", unfinished(dice, *tiles), dice.pick(tiles), by="robbed-kong", seat=2, source=1)
    tile = dice.pick(DRAGONS if dice.chance(0.4) else WINDS)
    if tile in DRAGONS and dice.chance():
        return _on("may chow", unfinished(dice, *DRAGONS), tile, by="robbed", seat=2, source=1)
    return _on("may pung", unfinished(dice, tile, tile, tile), tile, by="robbed", **any_seats(dice))


def _kong_pay(dice: Dice, house: House) -> Draft:
    tiles = dice.shuffled((*dice.shuffled(house.big_tiles)[:2], "1m", dice.pick(KINDS), dice.pick(KINDS)))
    laid = [alike(dice.pick(("kong", "concealed")), tile) for tile in tiles[: dice.between(1, 2)]]
    hand = unfinished(dice, laid=(*laid, *([_laid_whirlwind(dice, house)] if dice.chance(0.4) else [])))
    return draft("kong-pay", hand=write_hand(hand.minus(hand.tiles[-1])))


def _treasure(dice: Dice) -> Draft:
    hand, _ = waiting(dice)
    treasure = dice.pick(KINDS)
    return _on(
        "wins",
        hand.plus(treasure),
        treasure,
        ready=True,
        treasure=treasure,
        **(any_seats(dice) if dice.chance() else {}),
    )


def _treasure_match(dice: Dice) -> Draft:
    hand, wait = waiting(dice)
    treasure = dice.pick((wait, f"{dice.between(1, 9)}{wait[1]}"))
    return draft("wins", hand=write_hand(hand), by="treasure", ready=True, treasure=treasure)


def _treasure_change(dice: Dice) -> Draft:
    hand, _ = waiting(dice)
    treasure = dice.pick(KINDS)
    shown = in_order([treasure] * dice.between(2, 3) + dice.shuffled(KINDS)[:4])
    return draft(
        "must change-treasure", hand=write_hand(hand), by="treasure", ready=True, treasure=treasure, shown=shown
    )


def _share_out(dice: Dice) -> Draft:
    tile = dice.pick(KINDS)
    if dice.chance():
        return _on("may kong", unfinished(dice, *[tile] * 4), tile, wall=SHARE_OUT_AT + dice.between(-1, 2))
    return _on("may discard", unfinished(dice, tile), tile, wall=SHARE_OUT_AT + dice.between(-2, 1))


def _rare_win(dice: Dice, house: House, ask: str, **fields: Any) -> Draft:
    """A win that shows one of the less common fans, or a whirlwind's effect on a closed hand."""
    sets = winning_sets(dice)
    pairs = [alike("pair", meld.tiles[0 if meld.tiles[0][0] == "1" else -1]) for meld in sets]
    hands = {
        "lone-tile": hand_of(pungs_from(sets) if dice.chance() else sets, laid=(0, 1, 2, 3)),
        "one-suit": hand_of([meld._replace(tiles=tuple(f"{tile[0]}s" for tile in meld.tiles)) for meld in sets]),
        "all-pungs": some_laid(dice, pungs_from(sets)),
        "seven-pairs": hand_of([*pairs, alike("pair", dice.pick(WINDS)), alike("pair", dice.pick(KINDS))]),
        "luxury-pairs": hand_of([*pairs, pairs[0], alike("pair", dice.pick(KINDS))]),
        "kong-draw": hand_of([sets[0], alike("kong", sets[1].tiles[0]), *sets[2:]], laid=(1,)),
        "closed": hand_of([*sets[:3], _laid_whirlwind(dice, house), sets[4]], laid=(3,)),
    }
    # A fan that this table has dropped is as worth asking about as one that it has added.
    fan = dice.pick(list(House(treasure=house.has_treasure).fans | house.fans))
    hand = hands.get(fan) or hand_of(sets)
    last = hard_tile(dice, hand)
    if fan in ("treasure-draw", "treasure-match"):
        tile = last if fan == "treasure-match" else dice.pick(WINDS)
        return _on(ask, hand.minus(last).plus(tile), tile, ready=True, treasure=tile, **fields)
    if fan == "first-turn":
        return _on(ask, hand, last, first_turn=True, **{"dealer": dice.between(1, 4), **fields})
    if fan == "robbing":
        return _on(ask, hand, last, ready=True, by="robbed-kong", **any_seats(dice), **fields)
    return _on(ask, hand, last, ready=True, by="replacement" if fan == "kong-draw" else None, **fields)


def _fan(dice: Dice, house: House) -> Draft:
    ask = dice.pick(("fan", "fans"))
    if dice.chance(0.4):
        return _rare_win(dice, house, ask)
    hand = some_laid(dice, winning_sets(dice))
    return _on(ask, hand, dice.pick(hand.tiles), ready=True, **(any_seats(dice) if dice.chance() else {}))


def _pay(dice: Dice, house: House) -> Draft:
    if house.cap and dice.chance(0.4):
        return _rare_win(dice, house, "pay", dealer=dice.between(1, 4))
    (hand, wait), seats = waiting(dice), any_seats(dice)
    if dice.chance(0.3):
        del seats["source"]
    return _on("pay", hand.plus(wait), wait, ready=True, dealer=dice.between(1, 4), **seats)


def _pay_for_all(dice: Dice) -> Draft:
    hand, wait = waiting(dice)
    return _on(
        "pay", hand.plus(wait), wait, ready=True, dealer=dice.between(1, 4), from_ready=dice.chance(), **any_seats(dice)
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
        rules.MINIMUM.id: _minimum,
        rules.READY.id: _ready,
        rules.FIRST_TURN.id: _first_turn,
        rules.LOCKED.id: _locked,
        rules.CLAIM.id: partial(_claim, house=house),
        rules.PRIORITY.id: _priority,
        rules.WHIRLWIND.id: partial(_whirlwind, house=house),
        rules.EXTEND.id: partial(_extend, house=house),
        rules.ROB.id: _rob,
        rules.KONG_PAY.id: partial(_kong_pay, house=house),
        rules.TREASURE.id: _treasure,
        rules.TREASURE_MATCH.id: _treasure_match,
        rules.TREASURE_CHANGE.id: _treasure_change,
        rules.SHARE_OUT.id: _share_out,
        rules.FAN.id: partial(_fan, house=house),
        rules.PAY.id: partial(_pay, house=house),
        rules.PAY_FOR_ALL.id: _pay_for_all,
    }
