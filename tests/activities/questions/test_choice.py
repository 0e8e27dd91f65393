"""Questions with no cards."""

import pytest

from tests.activities.driving import Driver, learner
from tests.activities.written import read, write
from tutor.activities.questions.choice import ChoiceQuestion, Shuffled
from tutor.activities.questions.question import Reply
from tutor.content.faults import Fault

CHA = """game: changchun
question: Someone says 岔. What do they want?
choices: [to pung, to chow, to win]
answer: to pung
note: It is the table's word for 碰.
"""


def asked(text=CHA, seed=1):
    return Driver(ChoiceQuestion(learner(), read(text), "", seed))


def label_of(run, words):
    [label] = [line.split()[0] for line in run.transcript.splitlines() if line.endswith(f"  {words}")]
    return label


def test_json_says_that_it_is_not_judged(tutor):
    write("cha.yaml", CHA)
    [found] = tutor("check", "cha.yaml", "--json").objects
    assert (found["ask"], found["judged"], found["answer"], found["ok"]) == ("choice", False, "to pung", True)


def test_the_right_choice_turns_up_in_every_place():
    assert {Shuffled(read(CHA), seed).order.index(0) for seed in range(30)} == {0, 1, 2}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("words", "reply"), [("to pung", Reply.RIGHT), ("to win", Reply.WRONG)])
def test_a_number_means_the_choice_that_is_shown_beside_it(seed, words, reply):
    run = asked(seed=seed)
    said = run.do(label_of(run, words))
    assert run.result is reply and "to pung" in said and "word for 碰" in said and "author's word" in said


@pytest.mark.parametrize("typed", ["to pung", "To Pung.", "pung", "ｐｕｎｇ"])
def test_its_text_will_do(typed):
    run = asked()
    run.do(typed)
    assert run.result is Reply.RIGHT


@pytest.mark.parametrize("typed", ["4", "0", "to", "not to pung", "pung or chow", "", "hint"])
def test_anything_else_is_asked_again(typed):
    run = asked()
    run.do(typed)
    assert run.view is not None and "to pung." not in run.text.replace(typed, "")


def test_choices_that_are_numbers_get_letters_so_that_a_number_means_itself():
    run = asked("{game: bragging, question: How many at most, choices: [1, 2, 3], answer: 3}")
    assert label_of(run, "3") in "abc"
    run.do("3")
    assert run.result is Reply.RIGHT


def test_a_choice_that_is_also_a_command_is_the_choice():
    run = asked("{game: bragging, question: What is said, choices: [skip, back], answer: skip}")
    run.do("skip")
    assert run.result is Reply.RIGHT


def test_both_ways_of_giving_two_languages_agree():
    start = "game: changchun\nquestion: q\nanswer: 吃\nchoices:\n"
    by_choice = read(start + "  - {en: pung, zh: 碰}\n  - {en: chow, zh: 吃}\n")
    by_language = read(start + "  en: [pung, chow]\n  zh: [碰, 吃]\n")
    assert (by_choice.choices, by_choice.answer) == (by_language.choices, by_language.answer)
    assert by_choice.answer == 1


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("answer: to pung", "answer: to pong", 4, 'Did you mean "to pung"'),
        ("answer: to pung", "answer: 1", 4, "not one of the choices"),
        ("answer: to pung", "answer: {en: to pung, zh: to win}", 4, "one choice"),
        ("to win", "To chow", 3, "twice"),
        ("[to pung, to chow, to win]", "[to pung]", 3, "2 to 9"),
        ("answer: to pung\n", "", 1, "`answer` is missing"),
    ],
)
def test_a_slip_in_the_file_is_named_with_its_line(old, new, line, words):
    with pytest.raises(Fault) as raised:
        read(CHA.replace(old, new))
    assert raised.value.place.line == line and words in raised.value.cause


def test_in_a_lesson_a_missed_one_comes_back(tutor):
    write("l.yaml", "lesson: l\ngame: changchun\nsteps:\n  - {question: Which, choices: [this, that], answer: this}\n")
    out = tutor("learn", "l.yaml", typed="that\nthis\n").out
    assert "Once more" in out and "0 of 1 right at the first try" in out
