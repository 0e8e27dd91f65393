"""Bragging from the middle: the state that a `start` describes."""

from engines.bragging.play.state import BraggingState, Phase
from engines.bragging.rules.cards import in_order, read_rank
from engines.bragging.rules.house import House
from engines.bragging.rules.position import Play, Position
from engines.core.facts import Impossible, needs
from engines.core.judging.judge import Judge
from engines.core.parsing.seats import after, round_from
from engines.core.parsing.values import Raw, pairs, yes_no
from engines.core.play.state import Setup
from engines.core.referee.start import Fields, Start, read_start, without_unknowns
from engines.core.verdict import UNKNOWN
from engines.text.words import vocabulary

_TABLE_KEYS = ("rank", "last", "passes", "pile", "opening")


def _read_last(game: Judge[Position], house: House, raw: Raw) -> Play:
    parts = {vocabulary("field").get(name, name): value for name, value in pairs(raw).items()}
    text, unknown = without_unknowns(parts.pop("cards", ""))
    cards = in_order(map(str, game.read_cards(text) + unknown))
    counted: dict[str, Raw] = {"count": str(len(cards))} if cards else {}
    last = game.position_as_written({"last": counted | parts}, house).need_last()
    if cards and len(cards) != last.size:
        raise Impossible("bragging.error.count", count=last.size, cards=cards)
    return last._replace(cards=cards or (UNKNOWN,) * last.size)


def _round_so_far(game: Judge[Position], house: House, start: Start, players: int) -> Position:
    table = start.table
    turn = start.turn
    rank = table.read("rank", read_rank)
    last = table.read("last", lambda raw: _read_last(game, house, raw))
    passes = table.read("passes", lambda raw: game.position_as_written({"passes": raw}, house).passes)
    if last and not rank:
        raise needs("rank").at("last")
    if rank and not last:
        last = Play(after(passes[0] if passes else turn, players, -1), 1, (UNKNOWN,))
    if last and passes is None:
        # Whoever sits between the last play and the turn must have passed.
        order = round_from(after(last.seat, players), players)
        passes = tuple(order[: order.index(turn)])
    opening = bool(table.read("opening", yes_no))
    view = Position(house, players, turn, rank=rank, last=last, passes=passes or (), opening=opening)
    game.settled(view._replace(last=last and last._replace(cards=None)))
    if view.turn != turn:
        raise Impossible("bragging.error.other-turn", seat=view.turn).at("turn")
    return view


def _pile(game: Judge[Position], table: Fields, last: Play | None) -> list[tuple[int, str]]:
    """`pile` is what lies under the last play. Nobody is known to have laid it."""
    on_top = [(last.seat, card) for card in last.cards or ()] if last else []
    return [(0, str(card)) for card in table.cards(game, "pile")] + on_top


def started(game: Judge[Position], house: House, setup: Setup) -> BraggingState:
    start = read_start(game, setup, _TABLE_KEYS, ("hand", "seen"))
    view = _round_so_far(game, house, start, setup.players)
    hands = {seat: list(in_order(map(str, fields.cards(game, "hand")))) for seat, fields in start.seats.items()}
    state = BraggingState(
        players=setup.players, phase=Phase.TURN, turn=start.turn, hands=hands, known={seat: [] for seat in hands},
        pile=_pile(game, start.table, view.last), pile_known=view.opening or "pile" in start.table.written,
        rank=view.rank, last=view.last, passes=view.passes, opening=view.opening,
        unremembered=start.unremembered,
    )  # fmt: skip
    last = view.last
    if last and last.held is None and last.seat not in state.unremembered:
        state.last = last._replace(held=len(hands[last.seat]) + last.size)
    if last and not view.passes:
        state.phase = Phase.CHALLENGE
        state.turn = last.seat
        state.undecided = round_from(last.seat, setup.players)[1:]
    return state
