"""The score of a real hand of Changchun mahjong: the win, from its fan or its tiles, and everyone's kongs."""

from engines.changchun.rules.hands.notation import read_hand, write_hand
from engines.changchun.rules.hands.tiles import Hand, Meld
from engines.changchun.rules.house import House, PayForAll
from engines.changchun.rules.position import FIELDS, PLAYERS, Position, settled
from engines.changchun.rules.rulebook import KONG_PAY
from engines.changchun.rules.terms import SetKind
from engines.changchun.rules.wins import money, scoring
from engines.core.facts import Fact, Impossible, Problem, Unreadable, fact, needs
from engines.core.parsing.seats import after, read_seat
from engines.core.parsing.values import Raw, number, pairs, text_of
from engines.core.scoring.tally import Entry, Seating, Settled, Tally, added, outcome, paid_by_hand

_OF_THE_WIN = ("from-ready", "hand", "tile", "by", "treasure", "first-turn")
_MOST_FAN = 30


def _house(seating: Seating) -> House:
    assert isinstance(seating.house, House)
    return seating.house


def _winners_position(seating: Seating, entry: Entry, winner: int) -> Position:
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
    return settled(Position(_house(seating), seat=winner, source=source, dealer=seating.dealer, **values))


def _fan(position: Position, entry: Entry) -> tuple[int, tuple[Fact, ...]]:
    try:
        said = number(entry["fan"], 0, _MOST_FAN) if "fan" in entry else None
    except Problem as problem:
        raise problem.at("fan") from None
    if position.hand is None:
        if said is None:
            raise needs("fan")
        return said, ()
    counted = scoring.fan(position)
    if said not in (None, counted.answer):
        raise Impossible("changchun.score.other-fan", said=said, why=counted.reasons[0]).at("fan")
    return counted.answer, counted.reasons


def _read_kongs(raw: Raw) -> tuple[Meld, ...]:
    hand = read_hand(raw)
    if hand.tiles or any(meld.kind in (SetKind.CHOW, SetKind.PUNG) for meld in hand.laid):
        raise Unreadable("changchun.score.not-kongs", text=text_of(raw))
    return hand.laid


def _kongs(seating: Seating, entry: Entry, won: Position | None) -> dict[int, tuple[Meld, ...]]:
    """Those in the winner's hand count once, even if they are listed as well."""
    try:
        found = {
            read_seat(name, seating.game, PLAYERS): _read_kongs(raw)
            for name, raw in pairs(entry.get("kongs", {})).items()
        }
        if won and won.hand:
            listed = found.get(won.seat, ())
            found[won.seat] = tuple(meld for meld in won.hand.laid if meld.kind not in (SetKind.CHOW, SetKind.PUNG))
            if any(meld not in found[won.seat] for meld in listed):
                raise Impossible("changchun.score.other-kongs", seat=won.seat)
        every = tuple(tile for laid in found.values() for tile in Hand((), laid).laid_tiles)
        settled(Position(_house(seating), shown=every))
        for laid in found.values():
            settled(Position(_house(seating), Hand((), laid)))
    except Problem as problem:
        problem.field = "kongs"
        raise
    return {seat: laid for seat, laid in sorted(found.items()) if laid}


def _require_no_win(entry: Entry) -> None:
    for key in ("from", "fan", *_OF_THE_WIN):
        if key in entry:
            raise Impossible("changchun.score.no-win", key=key).at(key)


class ChangchunTally(Tally):
    keys = ("winner", "from", "fan", *_OF_THE_WIN, "kongs", "pay", "note")
    side_keys = ("kongs",)
    is_for_stakes = True

    def _settle(self, seating: Seating, entry: Entry) -> Settled:
        winner = seating.seat(entry, "winner")
        won = None
        payments = [paid_by_hand(seating, entry)]
        working = [outcome(winner)] if "winner" in entry else []
        if winner and "pay" not in entry:
            won = _winners_position(seating, entry, winner)
            fan, counting = _fan(won, entry)
            paid = money.payments(won, fan)
            how = fact(
                "changchun.score.won-from" if won.source else "changchun.score.self-drawn",
                seat=winner,
                source=won.source,
            )
            payments.append(paid.answer)
            working = [how, *counting, *paid.reasons]
        else:
            _require_no_win(entry)
        for seat, laid in _kongs(seating, entry, won).items():
            owed = money.kong_pay(Position(_house(seating), Hand((), laid)))
            payments.append(seating.each_pays(seat, owed.answer))
            working += [*owed.reasons, KONG_PAY.because("collects", seat=seat, stakes=owed.answer)]
        dealer = seating.dealer if winner in (None, seating.dealer) else after(seating.dealer, PLAYERS)
        return Settled(added(PLAYERS, payments), tuple(working), dealer)

    def with_rest(self, entry: Entry, name: str | None, rest: str) -> Entry:
        hand = read_hand(rest)
        if not hand.tiles and name and not entry:
            return {"kongs": {name: write_hand(Hand((), _read_kongs(rest)))}}
        if hand.size != 14 or not (entry.get("winner") or name):
            raise Unreadable("changchun.score.not-a-hand", text=rest)
        return {
            "winner": name or "",
            **entry,
            "hand": write_hand(Hand(hand.tiles[:-1], hand.laid)),
            "tile": hand.tiles[-1],
        }

    def joined(self, earlier: Entry, later: Entry) -> Entry:
        kongs = dict(pairs(earlier.get("kongs", {})))
        for name, laid in pairs(later.get("kongs", {})).items():
            kongs[name] = f"{text_of(kongs[name])}, {text_of(laid)}" if name in kongs else laid
        return {**earlier, **later} | ({"kongs": kongs} if kongs else {})

    def lacking(self, seating: Seating, entry: Entry) -> str | None:
        if not seating.seat(entry, "winner"):
            return None
        if "from" not in entry:
            return "from"
        if "fan" not in entry and "hand" not in entry:
            return "fan"
        it_matters = entry["from"] and _house(seating).who_pays_for_all is PayForAll.UNREADY
        return "from-ready" if it_matters and "from-ready" not in entry else None
