"""Writing a bots' game down as someone would remember it: from the middle, with hands and cards left out."""

from functools import cache
from typing import NamedTuple

from bench.games import setup_for
from engines import load_game
from engines.core.play.bots import step
from engines.core.play.state import Line
from engines.sichuan.rules.cards import POINTS


class Played(NamedTuple):
    """`moments` are copies of the table from just before each line was written."""

    game: object
    table: object
    moments: list


@cache
def played(name, seed):
    game = load_game(name)
    table = game.table(setup_for(game, seed))
    moments = []
    while not table.finished:
        before = table.copy()
        written = len(table.lines)
        step(table)
        moments += [before] * (len(table.lines) - written)
    return Played(game, table, moments)


def can_start(table):
    return table.state.phase.word == "turn" and not getattr(table.state, "short", False)


class Memory:
    """`whole` are the seats whose every card is remembered. Of the rest, some are forgotten and some blurred."""

    def __init__(self, game, random, players, whole=()):
        self.game = game
        self.random = random
        self.whole = set(whole)
        self.forgotten = {seat for seat in range(1, players + 1) if seat not in whole and random.random() < 0.5}
        self.loss = random.choice((0, 0.03, 0.1, 0.4))
        self.public_loss = 0 if whole else random.choice((0, 0, self.loss))

    def card(self, card, loss):
        if self.random.random() < loss:
            return "?"
        is_vague = self.game.id == "sichuan" and POINTS[card] and self.random.random() < 2 * loss
        return str(POINTS[card]) if is_vague else str(card)

    def cards(self, cards, seat):
        return " ".join(self.card(card, 0 if seat in self.whole else self.loss) for card in cards) or "none"

    def some(self, fields, surely=False):
        kept = {name: value for name, value in fields.items() if surely or self.random.random() < 0.6}
        return {name: value for name, value in kept.items() if value is not None}

    def start(self, table):
        state = table.state
        seats = {seat: self._seat(table, seat) for seat in range(1, table.players + 1)}
        return {"turn": state.turn, "seats": seats} | self._table(table)

    def _table(self, table):
        state = table.state
        game = self.game
        if game.id == "bragging":
            last = state.last and {"seat": state.last.seat, "count": state.last.size}
            fields = {"rank": state.rank, "last": last, "passes": list(state.passes) or None, "opening": state.opening}
            return self.some(fields, surely=True)
        if game.id == "sichuan":
            return self.some({"wall": len(state.stock.slots)})
        laid = [meld for seat in self.forgotten for meld in state.seats[seat].hand.laid if meld.kind != "concealed"]
        shown = [tile for player in state.seats.values() for tile in player.discards]
        shown += [tile for meld in laid for tile in meld.tiles]
        early = len(state.wall) > 70
        fields = {"dealer": state.dealer, "shown": " ".join(shown) or "none", "treasure": table.treasure}
        return self.some(fields, bool(self.whole)) | self.some({"wall": len(state.wall)}, early or bool(self.whole))

    def _seat(self, table, seat):
        state = table.state
        is_whole = seat in self.whole
        if self.game.id == "bragging":
            return {} if seat in self.forgotten else {"hand": self.cards(state.hands[seat], seat)}
        player = state.seats[seat]
        if self.game.id == "sichuan":
            hand = {"hand": self.cards(player.hand, seat), "checked": self.cards(player.checked, seat)}
            hand["sets"] = [" ".join(laid) for laid in player.laid]
            history = {"passed": " ".join(player.passed) or "none", "discarded": " ".join(player.discarded) or "none"}
            return {} if seat in self.forgotten else hand | (history if is_whole or self.random.random() < 0.5 else {})
        facts = self.some({"ready": player.ready}, is_whole) | self.some({"first-turn": player.first_turn}, is_whole)
        facts |= {"by": str(state.way)} if seat == state.turn else {}
        if seat in self.forgotten:
            return facts
        laid = "".join(f"{meld.kind} {''.join(meld.tiles)}, " for meld in player.hand.laid)
        return facts | {"hand": laid + self.cards(player.hand.tiles, seat)}

    def line(self, line: Line):
        seat, move = line
        is_private = move.verb in ("play", "lead", "draw", "steal", "look", "conceal") or (
            move.verb == "flip" and seat > 4
        )
        loss = 0 if seat in self.whole else self.loss if is_private else self.public_loss
        loss = 1 if is_private and seat in self.forgotten and self.random.random() < 0.8 else loss
        cards = " ".join(self.card(card, loss) for card in move.cards)
        return f"{seat} {move.verb} {cards}" + (f" as {move.rank}" if move.rank else "")

    def record(self, table, lines):
        house = self.game.write_house(table.house)
        data = {"game": self.game.id, "house": house, "players": table.players, "start": self.start(table)}
        return data | {"moves": [self.line(line) for line in lines]}
