"""Limits, fuzzing, and users' text staying text."""

import json
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.limits import write_oversized
from engines import all_games
from engines.core.exercises.contrast import find_contrast
from engines.core.facts import Problem
from engines.core.judging.answers import read_answer
from engines.core.judging.explaining import explanation
from engines.core.seeded import SeededRandom
from engines.text.catalogue import complaint, tell
from engines.text.languages import LANGUAGES, set_language
from tests.content.items.test_records import CHANGCHUN, SICHUAN
from tests.content.syntax.test_as_saved import LESSON, RECORD, SCENARIO
from tutor.cli.checking.reports import in_one_line
from tutor.content.checking import Checker
from tutor.content.faults import Fault
from tutor.content.files import read_item
from tutor.content.items.houses import Context
from tutor.content.syntax.decoding import decode
from tutor.content.syntax.documents import documents
from tutor.content.wording.phrases import question

PIECES = [
    *"123470-:mpsz万东中碰Kd,[]{}\"'²٣!|>#? \n\t\x00\u3000：\x85",
    *("10", "12", "chow", "kong", "whirlwind", "god", "wild", "joker", "as", "may", "must", "eat", "play", "win"),
    *("none", "yes", "&a", "*a", "---", "seat", "count", "\n  ", ": "),
]
# This is Hypothesis's usual alphabet, which it would otherwise take seconds to work out.
CHARACTERS = st.characters(exclude_categories=["Cs"])
NOISE = st.one_of(st.text(CHARACTERS, max_size=12), st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
SAMPLES = [
    SCENARIO,
    LESSON,
    RECORD,
    SICHUAN % "4-6" + "  - 1 discard 1-6\n  - 1 pung\n",
    CHANGCHUN % "1z" + "  - 1 ready 1z\n",
]


def test_each_limit_is_refused_by_name(tutor):
    causes = {
        "large": "over 20 MB",
        "deep": "30 deep",
        "aliases": "aliases",
        "heavy": "over 200 MB",
        "many": "20000 files",
        "steps": "10000 steps",
        "marks": "30 combining marks",
    }
    for name, arguments in write_oversized(Path.cwd()).items():
        ran = tutor(*arguments)
        assert ran.code == 2 and causes[name] in ran.err


def test_nesting_is_counted_through_aliases(tutor):
    Path("a.yaml").write_text("a0: &a0 x\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 40)))
    assert "30 deep" in tutor("check", "a.yaml").err


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_notation_readers_raise_only_the_products_own_errors(game, sample):
    readers = [game.read_cards, game.read_move, game.read_ask, game.read_house, game.read_rule]
    readers += [lambda text, field=field: game.read_position({field.name: text}) for field in game.fields]
    readers += [partial(read_answer, game, game.read_ask(name)) for name in game.questions]
    outcomes = Counter()

    @settings(max_examples=sample(150, 400))
    @given(text=NOISE)
    def give_to_every_reader(text):
        for read in readers:
            try:
                read(text)
                outcomes["read"] += 1
            except Problem as problem:
                assert complaint(problem, game)
                outcomes["refused"] += 1

    give_to_every_reader()
    assert outcomes["read"] > 100 and outcomes["refused"] > 100


def test_the_loader_gives_only_items_and_faults(sample):
    kinds = set()

    @settings(max_examples=sample(600, 1500))
    @given(
        text=st.sampled_from(SAMPLES),
        edits=st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), NOISE), min_size=1, max_size=3),
    )
    def load_after_edits(text, edits):
        for share, length, noise in edits:
            at = int(share * len(text))
            text = text[:at] + noise + text[at + length :]
        for document in documents(text, "-"):
            item = document if isinstance(document, Fault) else read_item(document, Context())
            assert all(in_one_line(result) for result in Checker(strict=True).check(item))
            kinds.add(type(item).__name__)

    load_after_edits()
    assert kinds >= {"Scenario", "Lesson", "Record", "Fault"}


@given(data=st.binary(max_size=60))
def test_any_bytes_decode_or_are_refused(data):
    with suppress(Fault):
        assert "\r" not in decode(data, "-")


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_any_question_of_any_mixed_up_position_is_answered_or_refused_in_words(game, sample):
    rng = SeededRandom(1)
    makers = list(game.drill_makers(game.default_house).values())
    answered = 0
    contrasts = 0
    asks = [*game.questions, *(f"{modal} {verb}" for modal in ("may", "must") for verb in game.verbs)]
    for number in range(sample(1300, 60_000)):
        set_language(LANGUAGES[number % 2])
        one = rng.pick(makers)(rng)
        other = rng.pick(makers)(rng)
        fields = {name: value for name, value in (other.fields | one.fields).items() if rng.chance(0.85)}
        house = {name: rng.pick(option.choices) for name, option in game.options.items() if rng.chance(0.3)}
        try:
            position = game.read_position(fields, game.read_house(house))
            ask = game.read_ask(rng.pick([rng.pick(asks), one.ask, other.ask]))
            assert all(tell(note, game) for note in game.layout(position, rng.pick([ask, None])).notes)
            verdict = game.judge(position, ask)
            assert question(game, position, ask) and explanation(game, verdict)
            assert verdict.rules or ask.name in ("best", "options", "danger")
            contrast = find_contrast(game, position, ask, verdict) if number % 10 == 0 else None
            if contrast:
                assert tell(contrast.change.difference, game)
                contrasts += 1
            answered += 1
            assert explanation(game, game.summary(position).verdict)
        except Problem as problem:
            assert complaint(problem, game)
    assert answered > 500 and contrasts > 10


@pytest.mark.parametrize("flags", [[], ["--ascii"], ["--format", "github"], ["--json"], ["--strict"]])
def test_markup_and_escape_codes_are_shown_not_obeyed(tutor, flags):
    nasty = json.dumps("[bold red]x[/] [/oops] :smile: \x1b[2J \x9b31m \u202e {0}\n::error::")
    texts = "".join(f"{key}: {nasty}\n" for key in ("title", "story", "note", "hint", "id"))
    good = f"game: sichuan\n{texts}position: {{offered: 6}}\nask: partners\nanswer: 5\n"
    Path("a\x1b[1m.yaml").write_text(f"{good}---\ngame: {nasty}\n")
    for ran in (tutor("check", ".", *flags), tutor("quiz", ".", typed="hint\nhint\n\x1b[2J\n4\n")):
        assert not set("\x1b\x9b\u202e") & set(ran.text) and "[bold red]x[/] [/oops] :smile:" in ran.text
    assert "\n::error::" not in tutor("check", ".", "--format", "github").out
