"""What an exam asks: the moments at which a newcomer could foul, and what there is to count."""

from functools import partial
from itertools import repeat

from engines.core.advice.strategy import Level
from engines.core.exercises.drafts import Draft, Maker, draft
from engines.core.exercises.exam_topics import Topic, Wanted
from engines.core.facts import Rule, rules_of
from engines.core.parts import Exam
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, Ask, Verdict
from engines.sichuan.exercises.drills import makers
from engines.sichuan.rules import moves, rulebook
from engines.sichuan.rules.cards import KINDS, THREE
from engines.sichuan.rules.house import House
from engines.sichuan.rules.position import Position
from engines.sichuan.rules.terms import Verb

_DUTIES = (rulebook.MUST_EAT, rulebook.SET_DUTY, rulebook.CHECK)


def test_at(position: Position) -> tuple[str, Ask | None] | None:
    """Wherever the cards suggest a move that is illegal."""
    refused = [reason for ruling in moves.rulings(position) if not ruling.legal for reason in ruling.reasons]
    if not refused:
        return None
    # Passing is so often legal that it would be a safe guess, so for an offered card every move is asked for.
    ask = Ask("moves") if position.offered else None
    last_rule = rules_of(refused)[-1]
    return f"{last_rule} {bool(position.offered)}", ask


def _win(rng: SeededRandom, sets: int) -> Draft:
    laid = rng.shuffled(kind for kind in KINDS if kind != THREE)[:sets]
    return draft("win-pay", sets=[[card] * 3 for card in laid])


def _duty(rule: Rule, make: Maker) -> Wanted:
    """The legal moves, where this rule forbids doing nothing."""

    def forbids_idling(position: Position, verdict: Verdict) -> bool:
        idle = [ruling for ruling in moves.rulings(position) if ruling.move.verb in (PASS.verb, Verb.KEEP)]
        return any(not ruling.legal and rule.id in rules_of(ruling.reasons) for ruling in idle)

    return Wanted(Topic.MOVES, lambda rng: make(rng)._replace(ask="moves"), forbids_idling)


def _wanted(house: House) -> list[Wanted]:
    """There is no fan. What a hand waits for is a partner for each spare card."""
    make = makers(house)

    def spare_cards(rng: SeededRandom) -> Draft:
        return next(found for found in map(make[rulebook.PARTNERS.id], repeat(rng)) if found.ask == "spare")

    def last_card(rng: SeededRandom) -> Draft:
        return next(found for found in map(make[rulebook.WINNING.id], repeat(rng)) if found.ask == "wins")

    wins = [Wanted(Topic.PAYMENTS, partial(_win, sets=sets)) for sets in (1, 3)]
    foul = Wanted(Topic.PAYMENTS, lambda _: draft("foul-pay"))
    # Each twice, so that someone who does not know one of them fails, though one miss is forgiven.
    duties = [_duty(rule, make[rule.id]) for rule in _DUTIES if house.plays(rule)] * 2
    return [*duties, Wanted(Topic.WAITS, spare_cards), Wanted(Topic.WAITS, last_card), *wins, foul]


EXAM = Exam(test_at, fewest_cards=9, wanted=_wanted, costly=3, opponents=Level.EASY, latest_start=26)
