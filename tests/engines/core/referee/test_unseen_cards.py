"""Disputes in which the cards were not seen: a claim in Bragging, and a Sichuan foul that any cards would be."""

from itertools import combinations_with_replacement
from random import Random

import pytest

from engines import load_game
from engines.core.facts import Impossible
from engines.core.verdict import PASS, WIN, Move
from engines.sichuan.disputes import remembered
from engines.sichuan.rules.cards import KINDS, are_partners
from engines.sichuan.rules.position import Position, require_copies
from engines.text.catalogue import tell
from tests.helpers import replayed

SICHUAN = load_game("sichuan")


def finding(start, moves):
    report = replayed(start, *moves.split("; "))
    assert all(tell(reason, report.table.game) for reason in report.reasons)
    return (report.foul.at, report.rules[0].partition(".")[2]) if report.foul else None


@pytest.mark.parametrize(
    ("seats", "moves", "foul"),
    [
        ("", "1 出两张8; 2 不信; 2 出一张3", None),
        ("", "1 play 8 8; 2 challenge; 1 play 3", None),
        ("", "1 play 8 8; 2 play 8 8; 3 play 8 8", None),
        ("", "1 play 8 8; 2 play Q; 3 play 4 9", None),
        ("", "1 play 8 8; 2 play 3", (1, "same-rank")),
        ("", "1 play 8 8 as 8; 2 challenge; 2 play 3", (2, "follow")),
        ("1: {hand: 8 8 3}", "1 play 8 8; 2 challenge; 2 play 3", (2, "follow")),
        ("1: {hand: 4 5 3}", "1 play 8 8; 2 challenge; 2 play 3", None),
        ("1: {hand: 4 5 3}", "1 play 8 8 as 8", (0, "bluff")),
    ],
)
def test_what_was_played_in_bragging_is_the_claim_unless_the_cards_were_seen(seats, moves, foul):
    assert finding(f"game: bragging\nstart:\n  turn: 1\n  seats: {{{seats}}}\n", moves) == foul


def sichuan(seat, players=2):
    return f"game: sichuan\nplayers: {players}\nstart:\n  turn: 1\n  seats: {{2: {{{seat}}}}}\n"


HARMONY = 'hand: "和牌 ? ? ? ? ? ?"'


@pytest.mark.parametrize(
    ("seat", "moves", "foul"),
    [
        (HARMONY, "1 discard 2-4; 2 pass; 2 flip 3-3; 2 eat 和牌", (3, "no-break")),
        ("", "1 discard 2-4; 2 flip 3-3; 2 eat 和牌", (2, "no-break")),
        (HARMONY, "1 discard 2-4; 2 flip 3-3; 2 eat god; 2 discard 5-5", None),
        (HARMONY, "1 discard 2-4; 2 flip 3-3; 2 win", (2, "win")),
        (HARMONY, "1 discard 2-4; 2 flip 5-5; 2 eat 4-6; 2 discard 和牌", (3, "no-break")),
        (HARMONY, "1 discard 2-4; 2 flip 5-5; 2 eat; 2 discard 和牌", (3, "no-break")),
        (HARMONY, "1 discard 2-4; 2 flip 5-5; 2 pung; 2 steal ?; 2 discard 和牌", None),
        (HARMONY, "1 discard 2-4; 2 flip 5-5; 2 pung; 2 steal 3-6; 2 discard 和牌", (4, "no-break")),
        (HARMONY + ", unchecked: yes", "1 discard 2-4; 2 flip 5-5; 2 eat 4-6; 2 discard 和牌", None),
        ('hand: "4 4 4 4 ? ? ?"', "1 discard 2-4; 2 pass", (1, "must-eat")),
        ('hand: "4 4 4 ? ? ? ?"', "1 discard 2-4; 2 pass", None),
        ('hand: "4 4 9 9 ? ? ?"', "1 discard 2-4; 2 flip 5-6; 2 pass", (2, "must-eat")),
        ('hand: "? ? ? ? ?", sets: 2-4 2-4 2-4', "1 discard 2-4; 2 pass", (1, "fourth-card")),
    ],
)
def test_a_sichuan_foul_is_called_however_many_cards_are_unknown(seat, moves, foul):
    assert finding(sichuan(seat), moves) == foul


def test_a_pass_that_a_stronger_claim_excused_is_no_foul_and_shows_nothing():
    excused = "1 discard 2-4; 2 pass; 3 pung; 3 discard 3-3; 2 eat 4; 2 discard ?"
    assert finding(sichuan(HARMONY, 3), excused) is None
    assert finding(sichuan('hand: "4 4 4 4 ? ? ?"', 3), excused) is None


def is_legal_with(hand, steps):
    for offered, move in steps:
        position = Position(SICHUAN.default_house, tuple(hand), offered=offered)
        ruling = SICHUAN.resolve(position, move)
        if not ruling.legal or ruling.move == WIN:
            return ruling.legal and (offered, move) == steps[-1]
        if move.cards:
            hand.remove(move.cards[0])
    return True


def some_cards_make_it_legal(known, unknown, steps):
    offers = tuple(offered for offered, _ in steps if offered)
    for filling in combinations_with_replacement((*KINDS, "god", "listen"), unknown):
        try:
            require_copies(Position(SICHUAN.default_house, (*known, *filling, *offers)))
        except Impossible:
            continue
        if is_legal_with([*known, *filling], steps):
            return True
    return False


def small_case(random):
    """Seat 2 passes a flip or two, and may eat the next with a known card and discard another."""
    kinds = ("1-3", "2-2", "2-4", "3-3", "5-5", "4-6", "3-6", "5-6")
    cards = random.sample(kinds * 3, 8)
    known = cards[: random.choice((3, 5))]
    steps = [(offered, PASS) for offered in cards[5 : random.choice((6, 7))]]
    lines = [f"{1 + at % 2} flip {offered}" for at, (offered, _) in enumerate(steps)]
    partners = [kind for kind in KINDS if are_partners(kind, known[0]) and cards.count(kind) < 3]
    if partners and random.random() < 0.7:
        offered = random.choice(partners)
        lines += [f"{1 + len(steps) % 2} flip {offered}", f"2 eat {known[0]}", f"2 discard {known[1]}"]
        return known, [*steps, (offered, Move("eat", (known[0],))), (None, Move("discard", (known[1],)))], lines
    return known, steps, [*lines, "2 pass"]


def test_no_false_foul_is_called_and_none_is_missed_against_trying_every_card(monkeypatch, sample):
    monkeypatch.setattr(remembered, "_MOST_UNKNOWN", 0)
    fouls = 0
    missed = 0
    for seed in range(sample(20, 600)):
        known, steps, lines = small_case(Random(seed))
        report = replayed(sichuan(f'hand: "{" ".join(known)} ? ?"'), *lines)
        is_possible = some_cards_make_it_legal(known, 2, steps)
        assert not (report.foul and is_possible), (known, lines)
        fouls += not is_possible
        missed += not is_possible and not report.foul
    assert fouls >= 5 and missed == 0
