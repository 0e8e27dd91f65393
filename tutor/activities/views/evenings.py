"""An evening: a hand's working, the sheet of all hands, and who pays whom."""

from engines.core.scoring.seats import is_between_hands
from engines.text.catalogue import say
from engines.text.safety import harmless
from tutor.activities.views.elements import GAP, Columns, Elements, Note, Tone
from tutor.activities.views.verdicts import show_house
from tutor.content.items.accounts import by_name, settling_up, totals_line, working
from tutor.content.items.evenings import Evening
from tutor.content.items.standings import Standing


def _moves_no_money(evening: Evening, at: int) -> bool:
    return is_between_hands(evening.entries[at]) and "pay" not in evening.entries[at]


def hand_line(evening: Evening, at: int) -> str:
    key = "app.score.hand-so-far" if evening.is_unfinished(at) else "app.score.hand"
    if is_between_hands(evening.entries[at]):
        key = "evening.entry"
    has_amounts = evening.game.tally.is_for_stakes and not _moves_no_money(evening, at)
    amounts = by_name(evening, evening.paid(at)) if has_amounts else ""
    return say(key, number=evening.numbers[at], amounts=amounts).rstrip(" :：")


def show_hand(evening: Evening, at: int) -> Elements:
    yield Note(hand_line(evening, at), Tone.STRONG)
    yield Note(working(evening, at), indent=2)


def show_later_changes(before: Evening, after: Evening, later: int) -> Elements:
    """Of the last `later` entries, which both have, those that now come to other money."""
    for back in range(later, 0, -1):
        was = before.paid(len(before.entries) - back)
        at = len(after.entries) - back
        if was != after.paid(at):
            yield Note(hand_line(after, at), Tone.STRONG)
            yield Note(say("evening.changed-too", amounts=by_name(before, was)), indent=2)


def score_sheet(evening: Evening) -> Columns:
    """A cell is empty for someone who sat that hand out."""
    is_for_stakes = evening.game.tally.is_for_stakes
    everyone = evening.everyone

    def cell(amount: int | None) -> str:
        if amount is None:
            return ""
        return say("core.signed", number=amount) if is_for_stakes else str(amount)

    rows = []
    for at, number in enumerate(evening.numbers[:-1]):
        if not _moves_no_money(evening, at):
            rows.append([number, *map(cell, map(evening.paid(at).get, everyone))])
        elif "seats" in evening.entries[at]:
            rows.append([number, *(say("evening.sits") if name in evening.paid(at) else "" for name in everyone)])
        else:
            dealer = evening.seats[at].dealers_name
            rows.append([number, *(say("evening.deals") if name == dealer else "" for name in everyone)])
    total = say("evening.total-stakes" if is_for_stakes else "core.ending.total")
    return Columns([*rows, [total, *map(cell, evening.totals)]], [say("app.score.column"), *map(harmless, everyone)])


def show_settling_up(evening: Evening) -> Elements:
    yield score_sheet(evening)
    yield GAP
    for line in settling_up(evening):
        yield Note(line, Tone.STRONG)


def show_evening(evening: Evening) -> Elements:
    yield from show_house(evening.game, evening.house)
    for at in range(len(evening.entries)):
        yield from show_hand(evening, at)
    yield Note(totals_line(evening))
    yield GAP
    yield from show_settling_up(evening)


def show_standings(players: list[Standing], evenings: list[Evening], left_out: int) -> Elements:
    for_stakes = [evening for evening in evenings if evening.game.tally.is_for_stakes]
    unpriced = sum(evening.stake is None for evening in for_stakes)
    is_shown = {
        "dealt-in": any(player.dealt_in for player in players),
        "stakes": bool(for_stakes),
        "money": unpriced < len(for_stakes),
    }
    columns = [key for key in players[0].as_json() if is_shown.get(key, True)]
    rows = []
    for player in players:
        cells = player.as_json() | {"name": harmless(player.name), "stakes": say("core.signed", number=player.stakes)}
        cells["money"] = f"{player.money:+f}" if player.money else cells["money"] or ""
        rows.append([str(cells[key]) for key in columns])
    yield Note(say("evening.standings.title", count=len(evenings)), Tone.STRONG)
    yield Columns(rows, [say(f"evening.standings.{key}") for key in columns])
    if unpriced and is_shown["money"]:
        yield Note(say("evening.standings.unpriced", count=unpriced), Tone.QUIET)
    if left_out:
        yield Note(say("evening.standings.left-out", count=left_out))
