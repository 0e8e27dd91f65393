"""The winning hand in its sets, and the money."""

from engines.changchun.play.state import ChangchunState
from engines.changchun.rules.display import tagged
from engines.changchun.rules.hands.readings import in_reading_order
from engines.changchun.rules.hands.tiles import INDEX
from engines.changchun.rules.hands.traits import hard_wait
from engines.changchun.rules.position import Position
from engines.changchun.rules.wins import scoring
from engines.core.facts import fact
from engines.core.play.ending import Ending, money_sheet
from engines.core.verdict import Group, Layout, Row


def _winning_hand(position: Position, treasure: str | None) -> Layout:
    finish = scoring.best_score(position).finish
    melds = in_reading_order(finish.reading)
    completed = [at for at, meld in enumerate(melds) if finish.tile in meld.tiles]
    at = max(completed, key=lambda at: hard_wait(melds[at], finish.tile) is not None)
    # A drawn treasure lies in the place of the tile that it stands for.
    lying = position.tile or finish.tile
    groups = list(map(tagged, melds))
    tiles = list(groups[at].cards)
    place = tiles.index(finish.tile)
    tiles[place] = lying
    groups[at] = groups[at]._replace(cards=tuple(tiles), picked=place)
    rows = [Row(fact("core.ending.hand", seat=position.seat), groups)]
    notes = [fact("changchun.ending.won-on", cards=(lying,))]
    if lying != finish.tile:
        notes.append(fact("changchun.ending.stands-for", cards=(finish.tile,)))
    if position.thirteen.laid:
        rows.append(Row(fact("changchun.row.laid"), list(map(tagged, position.thirteen.laid))))
    if treasure and treasure in INDEX:
        shown = Group((treasure,), picked=0 if finish.treasure_fan else None)
        rows.append(Row(fact("changchun.row.treasure"), [shown]))
    return Layout(rows, notes)


def ending(state: ChangchunState, treasure: str | None) -> Ending:
    cards = _winning_hand(state.won, state.won.treasure or treasure) if state.won else None
    return Ending((), cards, money_sheet(state, fact("changchun.ending.kongs")))
