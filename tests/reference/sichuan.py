"""Sichuan's rules again, as plainly as they can be written. It shares no code with the engine."""

from itertools import chain

WILDS = ["god", "listen"]
SEVENS = ["1-6", "2-5", "3-4"]
QUARTET = [*WILDS, "1-2"]


def points(card):
    return int(card[0]) + int(card[2])


def partners(one, other):
    if one in WILDS or other in WILDS:
        return not (one in WILDS and other in WILDS)
    return points(one) + points(other) in (10, 20)


def pairs_off(cards):
    if not cards:
        return True
    first, *rest = cards
    return any(partners(first, card) and pairs_off(rest[:at] + rest[at + 1 :]) for at, card in enumerate(rest))


def same_side(one, other):
    return points(one) % 10 == points(other) % 10


def lead(held, card):
    plain = [other for other in held if other not in WILDS]
    ours = sum(same_side(card, other) for other in plain)
    return ours % 2 if points(card) in (5, 10) else ours - sum(partners(card, other) for other in plain)


def spare(held):
    return [card for card in held if card not in WILDS and lead(held, card) >= 1]


def owed(house, held, card):
    needed = {8: 1, 6: 1, 9: 1, 7: 1, 2: 2, 12: 2, 4: 2, 11: 2, 3: 2}
    if house["fives-tens"] == "owed":
        needed |= {5: 1, 10: 1}
    return points(card) in needed and lead(held, card) >= needed[points(card)]


def on_offer(house, hand, checked, sets, offered, small):
    held = hand + checked
    if not small and pairs_off([*held, offered]):
        return {"win"}
    if offered in QUARTET and sum(card in QUARTET for card in chain(held, *sets)) == 3:
        return {"kong"}
    duties = {}
    if offered not in QUARTET:
        if [offered] * 3 in sets:
            duties["kong"] = True
        elif held.count(offered) >= 2:
            duties["pung" if held.count(offered) == 2 else "kong"] = owed(house, held, offered)
    if offered in SEVENS and all(card in held for card in SEVENS if card != offered):
        duties["swallow"] = owed(house, held, offered) and (house["sevens"] == "owed" or any(duties.values()))
    if any(duties.values()):
        return {move for move, duty in duties.items() if duty}
    if small:
        return {*duties, "pass"}
    eaters = [card for card in spare(held) if partners(card, offered)]
    eaters = [
        card for card in eaters if card in checked or not any(o not in WILDS and same_side(card, o) for o in checked)
    ]
    if eaters:
        return {*duties, *(f"eat {card}" for card in eaters)}
    wild_eats = [f"eat {card}" for card in held if card in WILDS and offered not in WILDS]
    if wild_eats and house["wild-eats"] == "must":
        return {*duties, *wild_eats}
    return {*duties, "pass", *wild_eats}


def on_turn(house, hand, checked, sets):
    held = hand + checked
    if pairs_off(held):
        return {"win"}
    if sum(card in QUARTET for card in chain(held, *sets)) == 4 and any(card in QUARTET for card in held):
        return {"kong wild"}
    duties = {f"conceal {card}": owed(house, held, card) for card in held if held.count(card) >= 3}
    duties |= {f"kong {card}": owed(house, held, card) for card in held if [card] * 3 in sets}
    if all(card in held for card in SEVENS):
        duties["swallow"] = owed(house, held, "1-6") and house["sevens"] == "owed"
    if held.count("1-2") == 2 and any(card in WILDS for card in held):
        duties["conceal wild"] = False
    if any(duties.values()):
        return set(duties)
    going = [card for card in spare(held) if card in hand] or spare(held) or [card for card in held if card in WILDS]
    return {*duties, *(f"discard {card}" for card in going)}


def must_check(house, hand, checked, stolen, passed, discarded):
    if house["own-discards"] == "yes":
        passed = passed + discarded
    return stolen in spare([*hand, *checked, stolen]) and any(partners(stolen, card) for card in passed)
