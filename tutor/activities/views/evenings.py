"""Showing an evening: a hand's working, the sheet of all hands, and who pays whom."""

from engines.text.catalogue import say
from engines.text.safety import harmless
from tutor.content.items.accounts import by_seat, settling_up, totals_line, working
from tutor.content.items.evenings import Evening
from tutor.content.wording.phrases import house_text
from tutor.terminal.screen import STRONG, Screen


def show_hand(screen: Screen, evening: Evening, at: int) -> None:
    key = "app.score.hand-so-far" if evening.game.tally.is_open(evening.entries[at]) else "app.score.hand"
    amounts = by_seat(evening, evening.settled[at].pay) if evening.game.tally.is_for_stakes else ""
    screen.write(say(key, number=at + 1, amounts=amounts).rstrip(" :："), STRONG)
    screen.write(working(evening, at), indent=2)


def show_sheet(screen: Screen, evening: Evening) -> None:
    def cells(amounts: list[int]) -> list[str]:
        return [say("core.signed", number=each) if evening.game.tally.is_for_stakes else str(each) for each in amounts]

    rows = [[str(number), *cells(each.pay)] for number, each in enumerate(evening.settled, 1)]
    header = [say("app.score.column"), *map(harmless, evening.names)]
    screen.columns([*rows, [say("core.ending.total"), *cells(evening.totals)]], header)


def show_settling_up(screen: Screen, evening: Evening) -> None:
    show_sheet(screen, evening)
    screen.gap()
    for line in settling_up(evening):
        screen.write(line, STRONG)


def show_evening(screen: Screen, evening: Evening) -> None:
    rules = house_text(evening.game, evening.house)
    if rules:
        screen.write(say("app.house", rules=rules))
    for at in range(len(evening.entries)):
        show_hand(screen, evening, at)
    screen.write(totals_line(evening))
    screen.gap()
    show_settling_up(screen, evening)
