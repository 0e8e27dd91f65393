"""What is said of a move in a play-through, and of how the story ends."""

from typing import Any

from engines.core.facts import fact, rules_of
from engines.core.judging.judge import Kind
from engines.core.play.table import Table
from engines.core.referee.story import Compared
from engines.core.verdict import Move, Ruling
from engines.text.catalogue import say, sentences
from tutor.activities.courses.taught_so_far import EVERYTHING, TaughtSoFar
from tutor.activities.views.elements import GAP, Elements, Heading, Judged, Note, cards, together
from tutor.activities.views.endings import show_ending, who_won
from tutor.activities.views.verdicts import in_words, show_citations, show_reasons
from tutor.content.checking import at_stake
from tutor.content.items.scenarios import Scenario
from tutor.content.staging import MoveStop, Staged
from tutor.content.wording.phrases import find_rule, local, question, rule_name, rule_text


def who_sits_where(players: int) -> str:
    return say("through.seats", seats=[fact("through.seat", number=seat, seat=seat) for seat in range(1, players + 1)])


def put_in_words(scenario: Scenario) -> str:
    """An answer may go by the seats' numbers, where the table shows only who sits there."""
    game = scenario.game
    position = scenario.position
    is_by_seat = game.kind_of(scenario.ask) in (Kind.PAY, Kind.SEAT)
    return sentences([question(game, position, scenario.ask), who_sits_where(position.players) if is_by_seat else ""])


def show_right_move(stop: MoveStop, ruling: Ruling, taught: TaughtSoFar = EVERYTHING) -> Elements:
    is_the_storys = stop.turn.comes_to(ruling.move, stop.right[0])
    going_on = "" if is_the_storys else say("through.goes-on-with", stop.table.game, move=stop.right[0])
    yield Judged(True, sentences([say("through.right"), going_on]))
    yield from show_why(stop, ruling, taught)


def show_why(stop: MoveStop, ruling: Ruling, taught: TaughtSoFar) -> Elements:
    """The author's note takes the place of the engine's reason, so that it stays a line or two."""
    by_its_rule = [reason for reason in taught.facts(ruling.reasons) if reason.rule == stop.step.rule]
    why = local(stop.step.texts.get("note", {})) or in_words(stop.table.game, by_its_rule[:1])
    if why:
        yield Note(why, indent=2)


def show_refusal(stop: MoveStop, ruling: Ruling) -> Elements:
    yield Judged(False, say("app.play.illegal"))
    yield from show_reasons(stop.table.game, ruling.reasons, stop.table.house)


def show_other_move(stop: MoveStop, move: Move, compared: Compared, taught: TaughtSoFar = EVERYTHING) -> Elements:
    """While a course still has rules to teach, the adviser's further reasons would speak of them."""
    game = stop.table.game
    key = "through.no-worse" if compared.is_no_worse else "through.worse"
    yield Judged(compared.is_no_worse, say(key, game, move=move, own=stop.right[0]))
    yield Note(in_words(game, compared.reasons[:1] if taught.ahead else compared.reasons), indent=2)


def hints_for(stop: MoveStop) -> list[str]:
    """The author's, then the rule, and then the legal moves."""
    game = stop.table.game
    step = stop.step
    found = [local(step.texts.get("hint", {}))]
    if step.rule:
        text = rule_text(game, find_rule(game, step.rule), stop.table.house)
        found.append(say("app.hint.rule", name=rule_name(step.rule), text=text))
    found.append(say("through.legal", game, moves=game.choices(stop.turn.position)))
    return list(filter(None, found))


def show_the_end(staged: Staged, taught: TaughtSoFar = EVERYTHING) -> Elements:
    """Nothing for a story that stops in the middle of a hand."""
    report = staged.report
    table = report.table
    game = table.game
    if report.foul:
        yield GAP
        yield Heading(say("through.foul"))
        for foul in filter(None, (report.foul, report.sequel)):
            illegal = fact("file.record.illegal", seat=foul.seat, move=foul.ruling.move)
            yield Note(in_words(game, (illegal, *foul.ruling.reasons)), indent=2)
        if report.pay:
            yield Note(in_words(game, at_stake(report)), indent=2)
        yield from show_citations(game, rules_of(report.reasons), table.house)
    elif table.finished:
        yield GAP
        yield Heading(who_won(table, staged.story.seat))
        yield from _show_ending_so_far(table, staged.story.seat, taught)


def _show_ending_so_far(table: Table[Any], seat: int, taught: TaughtSoFar) -> Elements:
    """Until a lesson has taught the counting, only what the learner gains or loses."""
    ending = table.ending()
    counting = [event.public for event in table.events[table.closing_from + 1 :] if event.public]
    if not ending.money or len(taught.facts(counting)) == len(counting):
        yield from show_ending(table)
        return
    if ending.cards:
        yield together([GAP, cards(table.game, ending.cards, has_legend=False)])
    yield Note(say("through.counted-later", stakes=table.pay[seat - 1]), indent=2)
