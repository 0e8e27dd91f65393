"""Every course is taken on an 80 by 24 screen, with each question first missed and then answered."""

import re
from typing import NamedTuple

import pytest

from engines import GAME_NAMES, all_games
from engines.core.exercises.aids import Aids, layout_with
from engines.core.exercises.drills import drills
from engines.core.facts import fact
from engines.core.judging.answers import Comparison
from engines.core.seeded import SeededRandom
from engines.sichuan.rules.cards import OTHER_SIDE, SIDE
from engines.text.catalogue import tell
from tests.helpers import right_answer
from tests.shortcuts import share_drills, store_without_syncing
from tutor.activities.activity import Asked
from tutor.activities.questions import question
from tutor.activities.questions.choice import Shuffled
from tutor.content.items.scenarios import Scenario
from tutor.content.library import course
from tutor.content.staging import MoveStop, QuestionStop
from tutor.progress.store import Bookmark, Store
from tutor.terminal.drawing import draw
from tutor.terminal.loop import Loop
from tutor.terminal.prompt import Prompt
from tutor.terminal.screen import Screen

# By the number of the lesson that teaches them.
TERMS = {
    "bragging": {0: "challenge", 2: "follow|sets? aside", 5: "wilds?|courts?|provable"},
    "sichuan": {
        0: "spare|tied|eats?|eaten|stock|flip\\w*",
        2: "family|leads?",
        4: "cutter",
        5: "pung\\w*|kong\\w*|conceal\\w*|steals?|stolen|owed?|owes|bad cards?|good cards?",
        7: "swallow\\w*",
        8: "checked",
        9: "wilds?",
        10: "small hands?",
    },
    "changchun": {
        0: "chows?|pungs?|declare[ds]?|declaring",
        6: "hard wait",
        7: "kongs?",
        9: "locked|treasure",
        10: "whirlwinds?|robbed",
        12: "share-out",
        13: "fan",
    },
}


class Taken(NamedTuple):
    printed: str
    most_rows_at_once: int


@pytest.fixture
def take(tutor, monkeypatch, sample):
    heights = []
    missed = []
    asked = []
    usual_act = Loop._act_on

    def begin(prompt, screen):
        prompt.screen = screen
        prompt.interactive = True
        screen.pause = lambda: read(prompt, "")

    def read(prompt, label, words=()):
        heights.append(prompt.screen.unread)
        prompt.screen.prompted()
        subject = asked[-1].subject if asked and label else None
        if isinstance(subject, Shuffled):
            return subject.right_answer
        return right_answer(subject) if isinstance(subject, MoveStop | QuestionStop) else "no"

    def act_on(loop, view):
        if isinstance(view, Asked):
            asked.append(view)
        return usual_act(loop, view)

    def mark(game, position, ask, typed, right):
        missed.append(repr(position))
        return Comparison(missed.count(missed[-1]) > 1, [], [])

    def take_lesson(lesson, language):
        heights.clear()
        Store(print).keep_place(Bookmark(lesson.id, lesson.game.id, seed=7))
        return Taken(tutor("learn", lesson.id, "--lang", language, "--aids", "all").out, max(heights))

    share_drills(monkeypatch, sample)
    store_without_syncing(monkeypatch)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    monkeypatch.setattr(Prompt, "__init__", begin)
    monkeypatch.setattr(Prompt, "read", read)
    monkeypatch.setattr(Loop, "_act_on", act_on)
    monkeypatch.setattr(question, "mark_typed", mark)
    return take_lesson


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_screen_fits_with_its_prompt_and_uses_no_term_before_its_lesson(take, game, language):
    taken = {lesson.id: take(lesson, language) for lesson in course(game)}
    assert {name: rows for name, (_, rows) in taken.items() if rows > 23} == {}
    if language == "en":
        assert_no_term_is_used_before_its_lesson(game, [printed for printed, _ in taken.values()])


def assert_no_term_is_used_before_its_lesson(game, printed):
    early = []
    for number, out in enumerate(printed[: max(TERMS[game]) + 1]):
        shown = " ".join(out.partition("Lesson finished")[0].split())
        prose = re.sub(r"`.*?`", "", shown)
        if number == 1:
            assert re.search("ruling|traditional", prose, re.I).start() > prose.index("When you miss a question")
        ahead = [terms for taught_in, terms in TERMS[game].items() if taught_in > number]
        early += [
            (number, found[0])
            for found in re.finditer(rf".{{0,40}}\b({'|'.join(ahead or ['^$'])})\b.{{0,20}}", prose, re.I)
        ]
        early += re.findall("House rules:.{30}", prose) if number < max(TERMS[game]) else []
        assert number not in TERMS[game] or re.search(TERMS[game][number], prose, re.I)
    assert not early, "\n".join(map(str, early))


def families_in_question(drill):
    named = drill.position.arriving + (drill.ask.move.cards if drill.ask.move else ())
    sides = {SIDE[card] for card in named} or set(OTHER_SIDE)
    return {card for card, side in SIDE.items() if side and not sides.isdisjoint((side, OTHER_SIDE[side]))}


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_no_drill_shows_its_own_answer_at_any_level(game, capsys, sample):
    for rule in game.rules:
        made = drills(game, rule.id, SeededRandom(rule.id))
        for drill in (next(made) for _ in range(sample(2, 8))):
            for aids in Aids:
                draw(
                    Screen(width=10**4),
                    question.pose(Scenario(game, drill.position, drill.ask, drill.verdict), "", aids),
                )
                shown = capsys.readouterr().out
                # That you have declared is part of the position, and is only repeated as a reason.
                told = [fact for fact in drill.verdict.reasons if fact.rule and fact.key != "changchun.ready.declared"]
                assert [reason for reason in told if tell(reason, game) in shown] == []
                layout = layout_with(aids, game, game.layout(drill.position, drill.ask))
                hand = [group for row in layout.rows if row.is_own_hand for group in row.groups]
                judged = [
                    group for group in hand if group.marked or group.tag not in (None, fact("sichuan.tag.withheld"))
                ]
                labelled = {card for group in judged for card in group.cards}
                if game.id == "sichuan" and aids is Aids.ALL:
                    assert labelled.isdisjoint(families_in_question(drill)), drill
                else:
                    assert not labelled


def test_aids_fall_away_as_a_rule_is_answered_and_the_option_holds_them(tutor):
    def drill(*more, typed=""):
        return tutor("drill", "changchun", "--rule", "terminal", "--seed", 1, "--count", 1, *more, typed=typed).out

    assert "┘ └" in drill() and "m is characters" in drill()
    for _ in range(3):
        Store(print).record("changchun.terminal", question.Grade.RIGHT, "drill", {})
    assert "┘ └" not in drill() and "m┘" in drill()
    assert "┘ └" in drill("--aids", "all") and not re.search("[mpsz]┘|is characters", drill("--aids", "none"))


def test_a_right_answer_is_told_briefly_and_why_tells_the_rest(tutor):
    out = tutor("learn", "sichuan-eating", typed="yes\nwhy\n").out
    after = out[out.index("✓ Right") :]
    assert len(after[: after.index("· 2 of")].strip().splitlines()) <= 4
    assert "the answer would be" in after[after.index("› why") :] and "sichuan.must-eat" in after
