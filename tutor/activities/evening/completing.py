"""Asking for whatever a reading lacks that would change the money, and about a fan that cannot be."""

from engines.core.facts import Problem, Unreadable
from engines.core.judging.fields import write_flag
from engines.core.parsing.replies import is_not_known, yes_or_no_to
from engines.core.parsing.seats import read_seat, unknown_player
from engines.core.parsing.values import NOTHING, text_of, words, yes_no
from engines.core.scoring.hearing import Heard, Listener
from engines.core.scoring.seats import known_as, read_new_name
from engines.core.scoring.tally import Entry, without
from engines.text.catalogue import say, tell
from tutor.activities.activity import Script
from tutor.activities.evening.asking import ask_until_read, choose, choose_name, chosen_in, count_of, show_choices
from tutor.activities.evening.retelling import two_names
from tutor.activities.views.elements import Note, Tone
from tutor.content.items.evenings import Evening, hand_keys

# What can be said of a win without saying whose it is.
OF_A_WIN = frozenset({"from", "from-ready", "fan", "fans", "hand", "tile", "by", "treasure", "first-turn", "sets"})


class Questions:
    """About the entry at `at`, whose players must be seated. With `lists_fans`, the fans are chosen by number."""

    def __init__(self, evening: Evening, at: int) -> None:
        self.evening = evening
        self.at = at
        self.game = evening.game
        self.tally = evening.game.tally
        self.seats = evening.seats_at(at)
        self.names = self.seats.names
        self.seating = evening.seating(at)
        self.lists_fans = False

    def hear(self, line: str) -> Heard:
        own_fans = self.tally.own_fans(self.evening.house)
        return Listener(self.tally.ear, self.names, self.seats.dealers_name, own_fans, self.evening.stake).hear(line)

    def complete(self, reading: Entry) -> Script[Entry]:
        """Raises `Problem` and `Cancelled`."""
        foreign = reading.keys() - {*hand_keys(self.game), "swap", "rename"}
        if foreign - OF_A_WIN:
            raise Unreadable("evening.not-in-this-game")
        if foreign:
            yield Note(say("evening.left-out"), Tone.QUIET)
        entry = without(reading, *foreign)
        if "winner" not in entry and reading.keys() & OF_A_WIN:
            others = [name for name in self.names if name != entry.get("from")]
            entry["winner"] = yield from choose_name(self.game, say("evening.who-won"), others)
        if "false-win" in entry and "pay" not in entry:
            entry |= yield from self._price_of_a_false_win(entry)
        if "swap" in entry:
            entry["swap"] = list((yield from self._swap(*two_names(entry, "swap"))))
        if "rename" in entry and not two_names(entry, "rename")[1]:
            new = yield from ask_until_read(self.game, say("evening.ask.name"), (), read_new_name)
            entry["rename"] = [two_names(entry, "rename")[0], new]
        return self.tally.as_stored(self.seating, (yield from self._whole_win(entry)))

    def _whole_win(self, entry: Entry) -> Script[Entry]:
        insisted_on = None
        while True:
            key = self.tally.lacking(self.seating, entry)
            is_settled = key == "from" or ("fan" in entry and entry["fan"] == insisted_on)
            doubt = None if is_settled else self.tally.doubt(self.seating, entry)
            if doubt:
                yield Note(tell(doubt, self.game))
                doubted = entry.get("fan")
                if doubted:
                    yield Note(say("evening.insist", said=doubted), Tone.QUIET)
                entry = yield from self._fan(entry)
                insisted_on = doubted
            elif key == "fan":
                entry = yield from self._fan(entry)
            elif key == "from":
                entry = {**entry, key: (yield from self._discarder(entry))}
            elif key == "from-ready":
                was_ready = yield from self._was_ready(entry)
                return entry if was_ready is None else {**entry, key: write_flag(was_ready)}
            elif key:
                entry = {**entry, key: str((yield from self.count(say(f"app.score.ask.{key}"), key)))}
            else:
                return entry

    def count(self, label: str, unit: str, low: int = 0) -> Script[int]:
        return ask_until_read(self.game, label, (), lambda line: count_of(unit, line, low))

    def _discarder(self, entry: Entry) -> Script[str]:
        """Nobody, for a win that was self-drawn. Each player has their seat's number."""
        winner = self.seating.seat(entry, "winner")
        choices = [say("evening.said.self-drawn") if at == winner else name for at, name in enumerate(self.names, 1)]

        def read(line: str) -> str:
            chosen = chosen_in(line, choices)
            if chosen is None and (line in NOTHING or self.hear(line).readings == [{"from": ""}]):
                return ""
            seat = self._seat_named(line) if chosen is None else chosen + 1
            return "" if seat == winner else self.names[seat - 1]

        yield from show_choices("", choices)
        return (yield from ask_until_read(self.game, say("app.score.ask.from"), self.names, read, takes_enter=True))

    def _seat_named(self, line: str) -> int:
        """As a name, a seat, or in a phrase such as 小王点的."""
        readings = self.hear(line).readings
        if len(readings) == 1 and readings[0].keys() == {"from"} and readings[0]["from"]:
            line = text_of(readings[0]["from"])
        return read_seat(line, self.game.id, len(self.names))

    def _was_ready(self, entry: Entry) -> Script[bool | None]:
        """None if nobody remembers."""
        meanings = ("ready", "unready", "unknown")
        choices = [say(f"evening.choice.{meaning}") for meaning in meanings]

        def read(line: str) -> bool | None:
            chosen = chosen_in(line, choices)
            if chosen is not None:
                return None if meanings[chosen] == "unknown" else meanings[chosen] == "ready"
            if line in ("?", "？") or is_not_known(line):
                return None
            # It may be told in a whole sentence, as 小王没听 is.
            told = self.hear(f"{entry['winner']} won from {entry['from']}, {line}").readings
            if len(told) == 1 and told[0].keys() == {"winner", "from", "from-ready"}:
                return yes_no(told[0]["from-ready"])
            return yes_or_no_to(label, line)

        yield from show_choices("", choices)
        label = say("app.score.ask.from-ready", seat=self.seating.seat(entry, "from"))
        return (yield from ask_until_read(self.game, label, self.names, read))

    def _fan(self, entry: Entry) -> Script[Entry]:
        def read(line: str) -> Entry | None:
            return self._with_fan_said(entry, line) if line else None

        if not self.lists_fans:
            yield Note(say("evening.fan-how"), Tone.QUIET)
            said = yield from ask_until_read(self.game, say("evening.ask.fan"), self.names, read, takes_enter=True)
            if said:
                return said
        return (yield from self._fans_from_a_list(entry))

    def _with_fan_said(self, entry: Entry, line: str) -> Entry:
        try:
            return self.tally.with_total(self.seating, entry, count_of("fan", line))
        except Problem:
            pass
        try:
            return self.tally.with_fans(self.seating, entry, [line])
        except Problem as problem:
            heard = self.hear(f"{text_of(entry['winner'])} {line}")
            if len(heard.readings) != 1:
                raise heard.trouble or problem from None
        said = heard.readings[0]
        contradicts = any(key in said and said[key] != entry.get(key, "") for key in ("winner", "from"))
        if contradicts or said.keys() - OF_A_WIN - {"winner"} or not said.keys() & {"fan", "fans", "hand"}:
            raise Unreadable("evening.not-fans", text=line)
        named = self.tally.with_fans(self.seating, entry, list(map(text_of, said.get("fans", []))))
        replaced = {"fan"} if said.keys() & {"fan", "hand"} else set()
        if not named["fans"] and "fans" not in said:
            replaced.add("fans")
        kept = without(named, *replaced)
        return kept | without(said, "fans")

    def _fans_from_a_list(self, entry: Entry) -> Script[Entry]:
        on_offer = self.tally.fans_on_offer(self.seating, entry)
        choices = [say("evening.choice.no-fan"), *(tell(fan, self.game) for fan in on_offer.values())]

        def read(line: str) -> Entry:
            chosen = [chosen_in(word, choices) for word in words(line)]
            if all(at is None for at in chosen) and not line.isdigit():
                return self._with_fan_said(entry, line)
            if None in chosen or (0 in chosen and len(chosen) > 1):
                raise Unreadable("evening.no-choice", text=line, count=len(choices))
            return self.tally.with_fans(self.seating, entry, [list(on_offer)[at - 1] for at in chosen if at])

        yield from show_choices(say("evening.which-fans"), choices)
        return (yield from ask_until_read(self.game, say("evening.ask.choices", count=len(choices)), (), read))

    def _price_of_a_false_win(self, entry: Entry) -> Script[Entry]:
        seat = self.seating.seat(entry, "false-win")
        assert seat is not None
        stakes = yield from self.count(say("evening.ask.each", seat=seat), "stakes")
        return {"pay": dict(zip(self.names, map(str, self.seating.each_pays(seat, -stakes)), strict=True))}

    def _swap(self, leaving: str, coming: str) -> Script[tuple[str, str]]:
        if coming:
            coming = known_as(coming, self.evening.everyone) or read_new_name(coming)
        if not leaving:
            leaving = yield from self._leaver(coming)
        elif known_as(leaving, self.names) is None:
            raise unknown_player(leaving)
        leaving = known_as(leaving, self.names) or ""
        return leaving, coming or (yield from self._comer(leaving))

    def _leaver(self, coming: str) -> Script[str]:
        """Nobody, where a chair is added."""
        names = [name for name in self.names if name != coming]
        has_room = len(self.names) < self.game.players[-1] and coming not in self.names
        more = [say("evening.choice.extra-seat")] if has_room else []
        chosen = yield from choose(self.game, say("evening.whose-seat"), names + more)
        return [*names, ""][chosen]

    def _comer(self, leaving: str) -> Script[str]:
        """Nobody, where the others play on."""
        away = [name for name in self.evening.everyone if name not in self.names]
        names = away + [name for name in self.names if leaving and name != leaving]
        choices = [name if name in away else say("evening.choice.change-places", name=name) for name in names]
        if leaving and len(self.names) > self.game.players[0]:
            choices.append(say("evening.choice.empty-seat"))

        def read(line: str) -> str:
            chosen = chosen_in(line, choices)
            if chosen is None:
                return known_as(line, self.evening.everyone) or read_new_name(line)
            return [*names, ""][chosen]

        yield from show_choices(say("evening.who-sits"), choices)
        return (yield from ask_until_read(self.game, say("evening.ask.comer"), names, read))
