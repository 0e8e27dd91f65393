"""The score of a real hand of Changchun mahjong: the win, from its fan or its tiles, and everyone's kongs."""

from engines.changchun.play import called_fans, called_kongs
from engines.changchun.play.called_fans import Called
from engines.changchun.play.called_kongs import Kong
from engines.changchun.play.hearing import ChangchunEar
from engines.changchun.rules.hands.notation import read_hand, read_tile
from engines.changchun.rules.house import DrawnKongs, House, PayForAll
from engines.changchun.rules.position import FIELDS, PLAYERS, Position, settled
from engines.changchun.rules.rulebook import KONG_PAY
from engines.changchun.rules.wins import money, scoring
from engines.core.facts import Fact, Impossible, Problem, fact, needs
from engines.core.judging.house import HouseRules
from engines.core.parsing.seats import read_seat
from engines.core.parsing.values import Raw, number, pairs
from engines.core.scoring.tally import Entry, Seating, Settled, Tally, added, false_win, outcome, paid_by_hand, without

_OF_THE_WIN = ("from-ready", "hand", "tile", "by", "treasure", "first-turn")
_MOST_FAN = 30


def _house(seating: Seating) -> House:
    assert isinstance(seating.house, House)
    return seating.house


def _winners_position(seating: Seating, entry: Entry, winner: int, called: Called) -> Position:
    values = {}
    for field in FIELDS:
        if field.name not in _OF_THE_WIN or field.name not in entry:
            continue
        try:
            values[field.attribute] = field.read(entry[field.name])
        except Problem as problem:
            raise problem.at(field.name) from None
    source = seating.seat(entry, "from")
    if source == winner:
        raise Impossible("core.own-discard", seat=winner).at("from")
    position = Position(_house(seating), seat=winner, source=source, dealer=seating.dealer, **values)
    return settled(called.shown_in(position) if position.hand else position)


def _called(seating: Seating, entry: Entry) -> Called:
    return called_fans.called_in(entry, _house(seating), is_self_drawn=not seating.seat(entry, "from"))


def _fan(position: Position, entry: Entry, called: Called) -> tuple[int, tuple[Fact, ...]]:
    try:
        said = number(entry["fan"], 0, _MOST_FAN) if "fan" in entry else None
    except Problem as problem:
        raise problem.at("fan") from None
    if position.hand:
        total, reasons = called.counted_with(*scoring.explained_score(position))
        if said not in (None, total):
            raise Impossible("changchun.score.other-fan", said=said, why=reasons[0]).at("fan")
        return total, reasons
    if "fans" not in entry:
        if said is None:
            raise needs("fan")
        return said, ()
    if said is None:
        return called.total, called.told()
    if not called.allows(said):
        raise Impossible.saying(called.differing_from(said)).at("fan")
    return said, called.told(said)


def _win(won: Position, entry: Entry, called: Called) -> tuple[list[int], list[Fact]]:
    fan, counting = _fan(won, entry, called)
    paid = money.payments(won, fan)
    how = "changchun.score.won-from" if won.source else "changchun.score.self-drawn"
    working = [fact(how, seat=won.seat, source=won.source)]
    if won.tile:
        working.append(fact("evening.tile", cards=(won.tile,)))
    working += [*counting, *paid.reasons]
    if won.source and won.from_ready is None and won.house.who_pays_for_all is PayForAll.UNREADY:
        working.append(fact("evening.assumed-ready", seat=won.source))
    return paid.answer, working


def _listed(seating: Seating, entry: Entry) -> dict[int, list[str]]:
    found: dict[int, list[str]] = {}
    for name, raw in pairs(entry.get("kongs", {})).items():
        found.setdefault(read_seat(name, seating.game, PLAYERS), []).extend(called_kongs.items_in(raw))
    return found


def _kongs(seating: Seating, entry: Entry, won: Position | None) -> dict[int, list[Kong]]:
    """Those in the winner's hand count once, even if they are listed as well."""
    house = _house(seating)
    try:
        found = {seat: called_kongs.read_kongs(items, house) for seat, items in _listed(seating, entry).items()}
        if won and won.hand:
            found[won.seat] = called_kongs.with_those_of(won, found.get(won.seat, []))
        called_kongs.require_possible(found, house)
    except Problem as problem:
        problem.field = "kongs"
        raise
    return {seat: kongs for seat, kongs in sorted(found.items()) if kongs}


def _require_no_win(entry: Entry) -> None:
    for key in ("from", "fan", "fans", *_OF_THE_WIN):
        if key in entry:
            raise Impossible("changchun.score.no-win", key=key).at(key)


class ChangchunTally(Tally):
    keys = ("winner", "from", "fan", "fans", *_OF_THE_WIN, "kongs", "false-win", "pay", "note")
    side_keys = ("kongs",)
    is_for_stakes = True
    ear = ChangchunEar()
    kong_kinds = called_kongs.KINDS

    def _settle(self, seating: Seating, entry: Entry) -> Settled:
        house = _house(seating)
        winner = seating.seat(entry, "winner")
        won = None
        payments = [paid_by_hand(seating, entry)]
        working = false_win(seating, entry) + ([outcome(winner)] if "winner" in entry else [])
        if winner and "pay" not in entry:
            called = _called(seating, entry)
            called.require_possible()
            won = _winners_position(seating, entry, winner, called)
            paid, working = _win(won, entry, called)
            payments.append(paid)
        else:
            _require_no_win(entry)
        kongs = _kongs(seating, entry, won)
        if kongs and "winner" in entry and not winner and house.drawn_kongs is DrawnKongs.VOID:
            working.append(fact("evening.kongs-void", seats=list(kongs)))
            kongs = {}
        for seat, laid in kongs.items():
            prices = [price for kong in laid for price in kong.prices(house)]
            stakes = sum(price.values["stakes"] for price in prices)
            payments.append(seating.each_pays(seat, stakes))
            working += [*prices, KONG_PAY.because("collects", seat=seat, stakes=stakes)]
        discarder = won.source if won else None
        next_dealer = house.dealer_after(seating.dealer, winner)
        return Settled(added(PLAYERS, payments), tuple(working), next_dealer, winner, discarder)

    def joined(self, earlier: Entry, later: Entry) -> Entry:
        kongs = dict(pairs(earlier.get("kongs", {})))
        for name, laid in pairs(later.get("kongs", {})).items():
            kongs[name] = list(called_kongs.joined(kongs[name], laid)) if name in kongs else laid
        return {**earlier, **later} | ({"kongs": kongs} if kongs else {})

    def lacking(self, seating: Seating, entry: Entry) -> str | None:
        if not seating.seat(entry, "winner") or "pay" in entry:
            return None
        called = _called(seating, entry)
        if "from" not in entry and not called.must_be_self_drawn:
            return "from"
        if "fan" not in entry and "hand" not in entry and not called.is_whole:
            return "fan"
        it_matters = entry.get("from") and _house(seating).who_pays_for_all is PayForAll.UNREADY
        return "from-ready" if it_matters and "from-ready" not in entry else None

    def doubt(self, seating: Seating, entry: Entry) -> Fact | None:
        if not seating.seat(entry, "winner") or entry.keys() & {"pay", "hand"}:
            return None
        called = _called(seating, entry)
        called.require_its_way()
        return called.clash() or (called.doubt_of(number(entry["fan"])) if "fan" in entry else None)

    def with_total(self, seating: Seating, entry: Entry, total: int) -> Entry:
        called = _called(seating, entry)
        plain = without(entry, "fans", "by") | {"from": entry.get("from", ""), "fan": str(total)}
        for kept in (called, called.ways_alone()):
            if kept.named and not kept.clash() and kept.allows(total):
                return plain | {"fans": list(kept.named)}
        return plain

    def with_fans(self, seating: Seating, entry: Entry, fans: list[str]) -> Entry:
        ways = _called(seating, entry).ways_alone().named
        chosen = without(entry, "fan") | {"fans": list[Raw](dict.fromkeys([*ways, *fans]))}
        called = _called(seating, chosen)
        return chosen if called.is_whole else chosen | {"fan": str(called.total)}

    def fans_on_offer(self, seating: Seating, entry: Entry) -> dict[str, Fact]:
        return _called(seating, entry).ways_alone().on_offer()

    def own_fans(self, house: HouseRules) -> tuple[str, ...]:
        assert isinstance(house, House)
        return tuple(name for name, _ in house.own_fans)

    def as_stored(self, seating: Seating, entry: Entry) -> Entry:
        stored = dict(super().as_stored(seating, entry))
        if not seating.seat(entry, "winner") or entry.keys() & {"hand", "pay"}:
            return stored if stored.get("fans") else without(stored, "fans")
        called = _called(seating, entry)
        fans = [fan for fan in called.named if fan != "self-draw"]
        if "lone-tile" in fans and "single-wait" not in fans and "fan" not in entry:
            # Nobody says so, since a lone tile can wait on nothing but its pair.
            fans.append("single-wait")
        is_listed = fans or "fan" not in entry
        return without(stored, "by", "fans") | ({"fans": list[Raw](fans)} if is_listed else {})

    def retold(self, seating: Seating, entry: Entry) -> list[Fact]:
        told = []
        if "hand" in entry:
            hand = read_hand(entry["hand"])
            told.append(fact("evening.said.hand", cards=hand.tiles + hand.laid_tiles))
        if "tile" in entry:
            told.append(fact("evening.said.tile", cards=(read_tile(entry["tile"]),)))
        called = _called(seating, entry)
        told += [called.name_of(fan) for fan in called.named if fan != "self-draw" or entry.get("from") != ""]
        if called.is_whole and not called.named:
            told.append(fact("evening.no-fan"))
        return told + [kong for kong, _ in self.kongs_apart(seating, entry)]

    def kongs_apart(self, seating: Seating, entry: Entry) -> list[tuple[Fact, Entry]]:
        found: list[tuple[Fact, Entry]] = []
        listed = {name: called_kongs.items_in(raw) for name, raw in pairs(entry.get("kongs", {})).items()}
        for name, items in listed.items():
            for at, item in enumerate(items):
                left = listed | {name: items[:at] + items[at + 1 :]}
                kongs: dict[str, Raw] = {owner: list(rest) for owner, rest in left.items() if rest}
                seat = read_seat(name, seating.game, PLAYERS)
                told = fact("evening.said.kong", seat=seat, kongs=called_kongs.told(item))
                found.append((told, without(entry, "kongs") | ({"kongs": kongs} if kongs else {})))
        return found
