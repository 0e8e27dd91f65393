"""Drill makers: each builds a hand from sets, and puts one rule on its edge."""

from functools import partial
from typing import Any

from engines.changchun.exercises.sample_hands import (
    LAST_CHOW,
    PAIR,
    PLAIN_CHOW,
    PUNG,
    SUITED,
    TERMINAL_CHOW,
    alike,
    any_chow,
    any_seat,
    any_seats,
    drawn_or_offered,
    hand_of,
    hard_tile,
    middling,
    outer_tile,
    plain_chow,
    pungs_from,
    some_laid,
    suit_of,
    unfinished,
    waiting,
    winning_sets,
)
from engines.changchun.rules import rulebook
from engines.changchun.rules.hands import whirlwinds
from engines.changchun.rules.hands.notation import write_hand, write_tiles
from engines.changchun.rules.hands.tiles import (
    BIRD,
    DRAGONS,
    KINDS,
    SHARE_OUT_AT,
    SUITS,
    TERMINALS,
    WINDS,
    Hand,
    Meld,
    in_order,
)
from engines.changchun.rules.house import House, LoneTile
from engines.changchun.rules.position import PLAYERS
from engines.changchun.rules.terms import SetKind
from engines.core.exercises.drafts import Draft, Maker, draft
from engines.core.parsing.seats import after
from engines.core.seeded import SeededRandom


def _on(ask: str, hand: Hand, last: str, **fields: Any) -> Draft:
    """A hand of 14, of which `last` is the tile in question."""
    return draft(ask, hand=write_hand(hand.minus(last)), tile=last, **fields)


def _wins(rng: SeededRandom, hand: Hand, **fields: Any) -> Draft:
    return _on("wins", hand, hard_tile(rng, hand), **fields)


def _in_suit(meld: Meld, suit: str) -> Meld:
    return meld._replace(tiles=tuple(f"{tile[0]}{suit}" for tile in meld.tiles))


def _tiles(rng: SeededRandom) -> Draft:
    tile = rng.pick(KINDS)
    shown = [tile] * rng.between(0, 2) + rng.shuffled(KINDS)[:5]
    held = [tile] * rng.between(1, 2)
    return _on("unseen", unfinished(rng, *held), tile, shown=in_order(shown))


def _shape(rng: SeededRandom) -> Draft:
    sets = winning_sets(rng)
    if rng.chance(0.25):
        pairs = [*(middling(rng, suit) for suit in SUITS * 2), rng.pick(sorted(TERMINALS))]
        sets = [alike(SetKind.PAIR, tile) for tile in pairs]
    hand = hand_of(sets)
    tile = rng.pick(sets[LAST_CHOW].tiles)
    if rng.chance():
        hand = hand.minus(tile).plus(middling(rng, tile[1]))
    return _wins(rng, hand)


def _dragon_chow(rng: SeededRandom) -> Draft:
    tile, *others = rng.shuffled(DRAGONS)
    if rng.chance(0.25):
        sets = winning_sets(rng)
        sets[LAST_CHOW] = Meld(SetKind.CHOW, DRAGONS)
        return _on("wins", hand_of(sets), tile)
    held = [others[0], rng.pick((others[1], others[1], tile, others[0], rng.pick(WINDS)))]
    return _on("may chow", unfinished(rng, tile, *held), tile, seat=2, source=1)


def _three_suits(rng: SeededRandom) -> Draft:
    sets = winning_sets(rng)
    if rng.chance(0.6):
        main_suit = suit_of(sets[PUNG])
        second_suit = None if rng.chance(0.3) else suit_of(sets[TERMINAL_CHOW])
        sets = [meld if suit_of(meld) == second_suit else _in_suit(meld, main_suit) for meld in sets]
    if rng.chance(0.25):
        sets[PAIR] = alike(SetKind.PAIR, rng.pick(WINDS))
    return _wins(rng, some_laid(rng, sets))


def _terminal(rng: SeededRandom) -> Draft:
    sets = winning_sets(rng)
    if rng.chance(0.7):
        sets[TERMINAL_CHOW] = plain_chow(rng, suit_of(sets[TERMINAL_CHOW]))
    if rng.chance(0.25):
        sets[PAIR] = alike(SetKind.PAIR, rng.pick(WINDS + DRAGONS))
    return _wins(rng, some_laid(rng, sets))


def _pung(rng: SeededRandom) -> Draft:
    sets = winning_sets(rng)
    if rng.chance(0.75):
        sets[PUNG] = any_chow(rng, suit_of(sets[PUNG]))
    if rng.chance(0.4):
        sets[PAIR] = alike(SetKind.PAIR, rng.pick(WINDS[:2] + DRAGONS))
    return _wins(rng, some_laid(rng, sets))


def _chow_rule(rng: SeededRandom) -> Draft:
    sets = winning_sets(rng)
    pungs = pungs_from(sets)
    fourth_set = rng.pick((pungs[LAST_CHOW], sets[LAST_CHOW]))
    hand = some_laid(rng, [*pungs[:LAST_CHOW], fourth_set, sets[PAIR]])
    return _on("chow-excused", hand, hard_tile(rng, hand))


def _minimum(rng: SeededRandom) -> Draft:
    sets = winning_sets(rng)
    if rng.chance(0.1):
        sets = pungs_from(sets)
    hand = some_laid(rng, sets)
    last = rng.pick(hand.tiles)
    if rng.chance(0.2):
        return draft("waits", hand=write_hand(hand.minus(last)))
    return _on("wins", hand, last, **drawn_or_offered(rng))


def _ready(rng: SeededRandom) -> Draft:
    hand, wait = waiting(rng)
    if rng.chance(0.3):
        return _on("wins", hand.plus(wait), wait, ready=rng.chance(), **any_seats(rng))
    spare = rng.pick(KINDS)
    discard = rng.pick((spare, rng.pick(hand.tiles)))
    return _on(f"may ready {discard}", hand.plus(spare), spare, ready=False)


def _first_turn(rng: SeededRandom) -> Draft:
    seats = any_seats(rng)
    dealer = rng.pick((seats["source"], any_seat(rng), any_seat(rng)))
    if dealer == seats["seat"] or rng.chance(0.15):
        del seats["source"]
    return _wins(rng, hand_of(winning_sets(rng)), ready=False, first_turn=True, dealer=dealer, **seats)


def _locked(rng: SeededRandom) -> Draft:
    sets = winning_sets(rng)
    hand = hand_of(sets).minus(sets[PLAIN_CHOW].tiles[1])
    tile = rng.pick(KINDS)
    if rng.chance(0.3):
        discard = rng.pick((tile, rng.pick(hand.tiles)))
        return _on(f"may discard {discard}", hand.plus(tile), tile, ready=True)
    tile = sets[PUNG].tiles[0]
    if rng.chance(0.3):
        return _on("may pung", hand.plus(tile), tile, ready=True, **any_seats(rng))
    if rng.chance(0.4):
        # A lone tile beside the pung gives waits that a kong would change.
        number = int(tile[0]) + rng.pick((-1, 1))
        hand = hand_of(sets[:PAIR]).plus(f"{number}{tile[1]}")
    return _on("may kong", hand.plus(tile), tile, ready=True)


def _fourth_set(rng: SeededRandom) -> Draft:
    tile, *others = rng.shuffled(KINDS)
    laid = [alike(SetKind.PUNG, other) for other in others[:3]]
    if rng.chance():
        laid[0] = any_chow(rng, rng.pick(SUITS))
    return _on("may pung", unfinished(rng, tile, tile, tile, laid=tuple(laid)), tile, **any_seats(rng))


def _claim(rng: SeededRandom, house: House) -> Draft:
    if house.lone_tile is LoneTile.ALL_PUNGS and rng.chance(0.3):
        return _fourth_set(rng)
    tiles = any_chow(rng, rng.pick(SUITS)).tiles
    tile = rng.pick(tiles)
    if rng.chance(0.7):
        return _on("may chow", unfinished(rng, *tiles), tile, **any_seats(rng))
    ask = rng.pick(("may pung", "may kong"))
    copies = [tile] * rng.between(2, 4)
    return _on(ask, unfinished(rng, *copies), tile, **any_seats(rng))


def _priority(rng: SeededRandom) -> Draft:
    source = any_seat(rng)
    next_player = rng.pick(("chow", "chow", "win", "pass"))
    other_two = rng.pick(("pung", "kong", "win")), rng.pick(("win", "pass"))
    verbs = [next_player, *rng.shuffled(other_two)]
    claims = {after(source, PLAYERS, step): verb for step, verb in enumerate(verbs, 1) if verb != "pass"}
    return draft("taker", tile=rng.pick(SUITED), source=source, claims=dict(sorted(claims.items())))


def _family_tiles(rng: SeededRandom, house: House) -> list[str]:
    family = rng.pick(whirlwinds.families(house))
    return rng.shuffled(family)[: rng.between(3, 4)]


def _any_family_tile(rng: SeededRandom, house: House) -> str:
    if house.wild_bird and rng.chance(0.3):
        return BIRD
    family = rng.pick(whirlwinds.families(house))
    return rng.pick(family)


def _whirlwind(rng: SeededRandom, house: House) -> Draft:
    tiles = _family_tiles(rng, house)
    if rng.chance(0.4):
        tiles[0] = _any_family_tile(rng, house)
    hand = unfinished(rng, *tiles)
    ask = f"may whirlwind {write_tiles(in_order(tiles))}"
    return _on(ask, hand, hand.tiles[-1], first_turn=rng.chance(0.8) or None)


def _laid_whirlwind(rng: SeededRandom, house: House) -> Meld:
    return Meld(SetKind.WHIRLWIND, in_order(_family_tiles(rng, house)))


def _extend(rng: SeededRandom, house: House) -> Draft:
    tile = _any_family_tile(rng, house)
    return _on(f"may extend {tile}", unfinished(rng, tile, laid=(_laid_whirlwind(rng, house),)), tile)


def _rob(rng: SeededRandom) -> Draft:
    if rng.chance(0.2):
        hand, wait = waiting(rng)
        return _on("wins", hand.plus(wait), wait, by="robbed-kong", ready=True, **any_seats(rng))
    if rng.chance(0.4):
        tiles = any_chow(rng, rng.pick(SUITS)).tiles
        return _on("may chow", unfinished(rng, *tiles), rng.pick(tiles), by="robbed-kong", seat=2, source=1)
    tile = rng.pick(DRAGONS if rng.chance(0.4) else WINDS)
    if tile in DRAGONS and rng.chance():
        return _on("may chow", unfinished(rng, *DRAGONS), tile, by="robbed", seat=2, source=1)
    return _on("may pung", unfinished(rng, tile, tile, tile), tile, by="robbed", **any_seats(rng))


def _kong_pay(rng: SeededRandom, house: House) -> Draft:
    big = rng.shuffled(house.big_tiles)[:2]
    tiles = rng.shuffled((*big, "1m", rng.pick(KINDS), rng.pick(KINDS)))
    laid = [alike(rng.pick((SetKind.KONG, SetKind.CONCEALED)), tile) for tile in tiles[: rng.between(1, 2)]]
    if rng.chance(0.4):
        laid.append(_laid_whirlwind(rng, house))
    hand = unfinished(rng, laid=tuple(laid))
    return draft("kong-pay", hand=write_hand(hand.minus(hand.tiles[-1])))


def _treasure(rng: SeededRandom) -> Draft:
    hand, _ = waiting(rng)
    treasure = rng.pick(KINDS)
    return _on("wins", hand.plus(treasure), treasure, ready=True, treasure=treasure, **drawn_or_offered(rng))


def _treasure_match(rng: SeededRandom) -> Draft:
    hand, wait = waiting(rng)
    treasure = rng.pick((wait, f"{rng.between(1, 9)}{wait[1]}"))
    return draft("wins", hand=write_hand(hand), by="treasure", ready=True, treasure=treasure)


def _treasure_change(rng: SeededRandom) -> Draft:
    hand, _ = waiting(rng)
    treasure = rng.pick(KINDS)
    shown = in_order([treasure] * rng.between(2, 3) + rng.shuffled(KINDS)[:4])
    return draft(
        "must change-treasure", hand=write_hand(hand), by="treasure", ready=True, treasure=treasure, shown=shown
    )


def _share_out(rng: SeededRandom) -> Draft:
    tile = rng.pick(KINDS)
    if rng.chance():
        return _on("may kong", unfinished(rng, *[tile] * 4), tile, wall=SHARE_OUT_AT + rng.between(-1, 2))
    return _on("may discard", unfinished(rng, tile), tile, wall=SHARE_OUT_AT + rng.between(-2, 1))


def _hands_by_fan(rng: SeededRandom, house: House, sets: list[Meld]) -> dict[str, Hand]:
    """For each fan that turns on the tiles, these sets made over to show it."""
    pairs = [alike(SetKind.PAIR, outer_tile(meld)) for meld in sets]
    kong = alike(SetKind.KONG, sets[PUNG].tiles[0])
    return {
        "lone-tile": hand_of(pungs_from(sets) if rng.chance() else sets, laid=(0, 1, 2, 3)),
        "one-suit": hand_of([_in_suit(meld, "s") for meld in sets]),
        "all-pungs": some_laid(rng, pungs_from(sets)),
        "seven-pairs": hand_of([*pairs, alike(SetKind.PAIR, rng.pick(WINDS)), alike(SetKind.PAIR, rng.pick(KINDS))]),
        "luxury-pairs": hand_of([*pairs, pairs[0], alike(SetKind.PAIR, rng.pick(KINDS))]),
        "kong-draw": hand_of([*sets[:PUNG], kong, *sets[PUNG + 1 :]], laid=(PUNG,)),
        "closed": hand_of([*sets[:LAST_CHOW], _laid_whirlwind(rng, house), sets[PAIR]], laid=(LAST_CHOW,)),
    }


def _rare_win(rng: SeededRandom, house: House, ask: str, **fields: Any) -> Draft:
    """A win that shows one of the less common fans, or a whirlwind's effect on a closed hand."""
    sets = winning_sets(rng)
    hands = _hands_by_fan(rng, house, sets)
    # A fan that this house has dropped is as worth asking about as one that it has added.
    fan = rng.pick(list(House(treasure=house.has_treasure).fans | house.fans))
    hand = hands.get(fan) or hand_of(sets)
    last = hard_tile(rng, hand)
    if fan in ("treasure-draw", "treasure-match"):
        tile = last if fan == "treasure-match" else rng.pick(WINDS)
        return _on(ask, hand.minus(last).plus(tile), tile, ready=True, treasure=tile, **fields)
    if fan == "first-turn":
        return _on(ask, hand, last, first_turn=True, **{"dealer": any_seat(rng), **fields})
    if fan == "robbing":
        return _on(ask, hand, last, ready=True, by="robbed-kong", **any_seats(rng), **fields)
    return _on(ask, hand, last, ready=True, by="replacement" if fan == "kong-draw" else None, **fields)


def _fan(rng: SeededRandom, house: House) -> Draft:
    ask = rng.pick(("fan", "fans"))
    if rng.chance(0.4):
        return _rare_win(rng, house, ask)
    hand = some_laid(rng, winning_sets(rng))
    return _on(ask, hand, rng.pick(hand.tiles), ready=True, **drawn_or_offered(rng))


def _pay(rng: SeededRandom, house: House) -> Draft:
    if house.cap and rng.chance(0.4):
        return _rare_win(rng, house, "pay", dealer=any_seat(rng))
    hand, wait = waiting(rng)
    seats = any_seats(rng)
    if rng.chance(0.3):
        del seats["source"]
    return _on("pay", hand.plus(wait), wait, ready=True, dealer=any_seat(rng), **seats)


def _pay_for_all(rng: SeededRandom) -> Draft:
    hand, wait = waiting(rng)
    return _on(
        "pay", hand.plus(wait), wait, ready=True, dealer=any_seat(rng), from_ready=rng.chance(), **any_seats(rng)
    )


def makers(house: House) -> dict[str, Maker]:
    return {
        rulebook.TILES.id: _tiles,
        rulebook.SHAPE.id: _shape,
        rulebook.DRAGON_CHOW.id: _dragon_chow,
        rulebook.THREE_SUITS.id: _three_suits,
        rulebook.TERMINAL.id: _terminal,
        rulebook.PUNG.id: _pung,
        rulebook.CHOW.id: _chow_rule,
        rulebook.MINIMUM.id: _minimum,
        rulebook.READY.id: _ready,
        rulebook.FIRST_TURN.id: _first_turn,
        rulebook.LOCKED.id: _locked,
        rulebook.CLAIM.id: partial(_claim, house=house),
        rulebook.PRIORITY.id: _priority,
        rulebook.WHIRLWIND.id: partial(_whirlwind, house=house),
        rulebook.EXTEND.id: partial(_extend, house=house),
        rulebook.ROB.id: _rob,
        rulebook.KONG_PAY.id: partial(_kong_pay, house=house),
        rulebook.TREASURE.id: _treasure,
        rulebook.TREASURE_MATCH.id: _treasure_match,
        rulebook.TREASURE_CHANGE.id: _treasure_change,
        rulebook.SHARE_OUT.id: _share_out,
        rulebook.FAN.id: partial(_fan, house=house),
        rulebook.PAY.id: partial(_pay, house=house),
        rulebook.PAY_FOR_ALL.id: _pay_for_all,
    }
