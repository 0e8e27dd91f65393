"""An evening: a hand's working, the sheet of all hands, and who pays whom."""

from engines.text.catalogue import say
from engines.text.safety import harmless
from tutor.activities.views.elements import GAP, Columns, Elements, Note, Tone
from tutor.activities.views.verdicts import show_house
from tutor.content.items.accounts import by_seat, settling_up, totals_line, working
from tutor.content.items.evenings import Evening


def show_hand(evening: Evening, at: int) -> Elements:
    tally = evening.game.tally
    key = "app.score.hand-so-far" if tally.is_open(evening.entries[at]) else "app.score.hand"
    amounts = by_seat(evening, evening.settled[at].pay) if tally.is_for_stakes else ""
    yield Note(say(key, number=at + 1, amounts=amounts).rstrip(" :："), Tone.STRONG)
    yield Note(working(evening, at), indent=2)


def score_sheet(evening: Evening) -> Columns:
    def cells(amounts: list[int]) -> list[str]:
        if evening.game.tally.is_for_stakes:
            return [say("core.signed", number=amount) for amount in amounts]
        return [str(wins) for wins in amounts]

    rows = [[str(number), *cells(hand.pay)] for number, hand in enumerate(evening.settled, 1)]
    header = [say("app.score.column"), *map(harmless, evening.names)]
    return Columns([*rows, [say("core.ending.total"), *cells(evening.totals)]], header)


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
