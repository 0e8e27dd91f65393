"""Leading through an entry by numbered choices, for someone who will not type sentences."""

from engines.core.facts import Problem
from engines.core.parsing.values import slug
from engines.core.scoring.tally import Entry
from engines.text.catalogue import complaint, say
from tutor.activities.activity import Script
from tutor.activities.evening.asking import choose, choose_name
from tutor.activities.evening.completing import Questions
from tutor.activities.views.elements import Note

# Each with the key that a game's hands must have for it.
_EVENTS = {
    "winner": "winner",
    "drawn": "winner",
    "kong": "kongs",
    "foul": "foul",
    "bonus": "bonus",
    "false-win": "false-win",
    "pay": "pay",
    "swap": "winner",
    "dealer": "pay",
    "rename": "winner",
}


def guide(questions: Questions, takes_a_new_line: bool) -> Script[Entry]:
    events = [event for event, key in _EVENTS.items() if key in questions.tally.keys]
    choices = [say(f"evening.event.{event}") for event in events]
    event = events[(yield from choose(questions.game, say("evening.what-happened"), choices, takes_a_new_line))]
    questions.lists_fans = True
    entry = yield from questions.complete((yield from _begin(questions, event)))
    if questions.tally.kong_kinds and not questions.tally.is_open(entry) and event != "pay":
        return (yield from _with_more_kongs(questions, entry))
    return entry


def _begin(questions: Questions, event: str) -> Script[Entry]:
    game = questions.game
    if event == "drawn":
        return {"winner": "none"}
    if event == "kong":
        kind = yield from choose(game, say("evening.which-kong"), _kong_choices(questions))
        return (yield from _kong(questions, kind))
    if event == "pay":
        return (yield from _payment(questions))
    if event == "swap":
        return {"swap": ["", ""]}
    if event == "rename":
        return {"rename": [(yield from choose_name(game, say("evening.whose-name"), questions.evening.everyone)), ""]}
    question = say("evening.who-won" if event == "winner" else "evening.who")
    return {event: (yield from choose_name(game, question, questions.names))}


def _kong_choices(questions: Questions) -> list[str]:
    return [say(f"evening.kong.{slug(kind)}") for kind in questions.tally.kong_kinds]


def _kong(questions: Questions, kind: int) -> Script[Entry]:
    name = yield from choose_name(questions.game, say("evening.whose"), questions.names)
    return {"kongs": {name: [questions.tally.kong_kinds[kind]]}}


def _with_more_kongs(questions: Questions, entry: Entry) -> Script[Entry]:
    tally = questions.tally
    entries = questions.evening.entries
    so_far = entries[questions.at] if questions.at < len(entries) else {}
    entered = {key: so_far[key] for key in tally.side_keys if key in so_far}
    while True:
        choices = [say("evening.choice.no-kong"), *_kong_choices(questions)]
        chosen = yield from choose(questions.game, say("evening.more-kongs"), choices)
        if not chosen:
            return entry
        longer = tally.joined(entry, (yield from _kong(questions, chosen - 1)))
        try:
            tally.settle(questions.seating, tally.joined(entered, longer))
            entry = longer
        except Problem as problem:
            yield Note(complaint(problem, questions.game))


def _payment(questions: Questions) -> Script[Entry]:
    payer = yield from choose_name(questions.game, say("evening.who-pays"), questions.names)
    others = [name for name in questions.names if name != payer]
    receiver = yield from choose_name(questions.game, say("evening.who-is-paid"), others)
    stakes = yield from questions.count(say("evening.ask.stakes"), "stakes", low=1)
    return {"pay": {payer: str(-stakes), receiver: str(stakes)}}
