"""A quiz or a course as a page, on a phone."""

import re
from pathlib import Path

import pytest

from tests.activities.play_throughs.stories import MUST_EAT
from tests.activities.written import write
from tests.pages.phones import Phone
from tutor.content.chat_lines import chat_lines_in

QUESTIONS = """game: changchun
title: "<img src=x onerror=alert(1)>"
story: "</section><script>document.title = 'run'</script>"
position: {hand: 34p 99m 789s chow 123m pung 222s, tile: 5p, from: 2}
ask: wins
---
game: changchun
position: {hand: 999m 4567p 234s 678s}
ask: waits
---
game: sichuan
position: {hand: 4 9 5, offered: 6}
ask: must eat
"""
COURSE = """lesson: adding
game: sichuan
title: Adding up
steps:
  - say: Add the `pips`.
    typing: Type the number.
  - {position: {hand: 2-4}, ask: points}
  - {position: {hand: 4 9 5, offered: 6}, ask: must eat}
---
lesson: talking
game: sichuan
title: At the table
steps:
  - {question: What is 吃, choices: [to eat, to pass], answer: to eat}
  - play: must-eat
"""


@pytest.fixture(params=[320, 390])
def phone(request, browser):
    phone = Phone(browser, request.param)
    yield phone
    phone.context.close()
    assert phone.errors == [] and all(url.startswith(("file:", "data:")) for url in phone.requests)


@pytest.fixture
def quiz(tutor):
    write("q.yaml", QUESTIONS)
    assert tutor("quiz", "q.yaml", "--sheet", "q.html").code == 0
    return "q.html"


@pytest.fixture
def course(tutor):
    write("club/course.yaml", COURSE)
    write("club/story.yaml", MUST_EAT)
    assert "5 questions" in tutor("learn", "club/course.yaml", "--sheet", "c.html").out
    return "c.html"


def begin(phone, course):
    phone.open(course)
    return phone.tap("Adding upnot begun")


def test_a_quiz_is_marked_and_its_missed_questions_come_back_but_count_once(phone, quiz):
    assert "</section><script>" in phone.open(quiz) and "The answer" not in phone.text and "preview" not in phone.text
    assert "Not so" in phone.tap("yes") and "<img src=x" in phone.text and phone.page.title() != "run"
    assert "✓ Right" in phone.tap("Next", "4p", "5p", "5p", "7p", "Check")
    assert "4 + 6 makes 10" in phone.tap("Next", "yes")
    assert "Once more" in phone.tap("Next") and "Once more" in phone.tap("yes", "Next")
    assert "2/3" in phone.tap("no", "Next")


def test_the_place_and_the_score_outlast_closing(phone, course):
    assert "Add the pips." in begin(phone, course) and "Type the number" not in phone.text
    phone.tap("Next", "6", "Next")
    assert "Adding up" in phone.open(course) and "3 / 3" in phone.text and "The answer" not in phone.text
    phone.tap("no")
    assert "Not so" in phone.open(course) and not phone.page.locator("#live .choices button").first.is_enabled()
    phone.tap("Next")
    assert "Once more" in phone.open(course)
    assert "1/2" in phone.tap("yes", "Next") and "1/2" in phone.open(course)
    assert re.search(r"Adding up\s+1/2\s+At the table\s+not begun", phone.tap("Contents"))


def test_a_new_edition_keeps_the_answers_to_the_questions_that_it_still_has(phone, course, tutor):
    begin(phone, course)
    phone.tap("Next", "6")
    write(
        "club/course.yaml",
        COURSE.replace("steps:\n  - say", "steps:\n  - {position: {hand: 1-1}, ask: points}\n  - say"),
    )
    tutor("learn", "club/course.yaml", "--sheet", course)
    assert "3 / 4" in phone.open(course) and "1/3" in phone.tap("Contents")


def test_back_shows_an_answered_question_as_it_was_answered(phone, course):
    begin(phone, course)
    assert "✓ yours" in phone.tap("Next", "6", "Next", "‹ Back") and "Add the pips" in phone.tap("‹ Back")


@pytest.mark.parametrize("stored", ["nonsense", "null", '{"at": 7, "answers": {"x": null}}'])
def test_damaged_storage_is_as_none(phone, quiz, stored):
    phone.open(quiz)
    phone.page.evaluate("stored => localStorage.setItem('rules-tutor page q', stored)", stored)
    assert "1 / 3" in phone.open(quiz) and "will be lost" not in phone.text


def test_it_says_so_where_the_browser_keeps_nothing_and_still_works(phone, quiz):
    assert "will be lost" not in phone.open(quiz)
    phone.context.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})")
    assert "will be lost" in phone.open(quiz) and "2 / 3" in phone.tap("no", "Next")


def test_a_double_tap_on_next_answers_nothing_and_skips_nothing(phone, quiz):
    phone.open(quiz)
    phone.tap("no")
    # Check comes to lie just where Next was.
    assert "2 / 3" in phone.tap_twice("Next") and "The answer" not in phone.text
    assert phone.page.locator("#live [aria-pressed=true]").count() == 0
    assert "2 / 3" in phone.tap_twice("Check") and "The answer" in phone.text


def test_a_missed_choice_is_told_from_a_right_one_in_words_and_looks(phone, quiz):
    phone.open(quiz)
    phone.tap("no", "Next", "4p", "5p", "Check")
    marks = [phone.button(label) for label in ("4p✓ yours", "5p✗ yours", "7pmissed")]
    assert len({mark.evaluate("mark => getComputedStyle(mark).backgroundColor") for mark in marks}) == 3


def test_a_story_explains_the_move_that_was_chosen_and_its_rule_goes_into_the_result(phone, course):
    phone.open(course)
    assert "author's word" in phone.tap("At the tablenot begun", "to eat")
    assert "Zhao discards 2-4" in phone.tap("Next") and "4 + 6 makes 10" in phone.tap("pass")
    assert "worse than the planned one" in phone.tap("Next", "discard 5-5")
    phone.tap("Next", "Next", "Skip", "Skip")
    [found] = chat_lines_in(phone.line_for("Ann"))
    assert found.fields[:5] == ["result", "Ann", "talking", "1/3", "sichuan.must-eat"]


@pytest.mark.parametrize(
    ("name", "as_read"), [("老王", "老王"), (" Ａ|b #1 😀 ", "A/b 1 😀"), ("rules-tutor: x", "rules-tutor x")]
)
def test_the_result_line_is_whole_whatever_the_name(phone, quiz, name, as_read):
    phone.open(quiz)
    phone.tap("no", "Next", "Check", "Next", "yes", "Next", "Skip")
    assert phone.page.locator("textarea").is_hidden()
    [found] = chat_lines_in(phone.line_for(name))
    assert found.fields[:5] == ["result", as_read, "q", "2/3", "changchun.ready"]
    assert found.fields[5].startswith("2027-01-05T12:00")


def test_starting_again_asks_first(phone, quiz):
    phone.open(quiz)
    phone.tap("no", "Next", "4p", "7p", "Check", "Next", "yes", "Next")
    assert "3/3" in phone.tap("Start again")
    phone.page.on("dialog", lambda dialog: dialog.accept())
    assert "1 / 3" in phone.tap("Start again") and "The answer" not in phone.text


@pytest.mark.parametrize("width", [320, 390])
def test_with_no_script_each_answer_can_be_seen_and_nothing_else_looks_alive(browser, course, width):
    context = browser.new_context(viewport={"width": width, "height": 600}, is_mobile=True, java_script_enabled=False)
    page = context.new_page()
    page.goto(Path(course).absolute().as_uri())
    assert "open the file in a web browser" in page.inner_text("body") and "The answer:" not in page.inner_text("body")
    assert page.locator("button, input").count() == 0
    for summary in page.get_by_text("Show the answer", exact=True).all():
        summary.click()
    assert len(
        re.findall("The answer:|The planned move:", page.inner_text("body"))
    ) == 5 and "4 + 6 makes 10" in page.inner_text("body")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    context.close()


def test_printed_it_is_a_worksheet_with_its_key_apart(phone, quiz):
    phone.open(quiz)
    phone.tap("yes")
    phone.page.emulate_media(media="print")
    worksheet, key = phone.text.split("Answers\n")
    assert "Must you eat" in worksheet and not re.search("The answer|Not so|makes 10", worksheet) and "makes 10" in key
    assert phone.page.locator("#key").evaluate("key => getComputedStyle(key).breakBefore") == "page"


def test_a_question_that_is_below_the_screen_is_pointed_to(phone, tutor):
    write("long.yaml", f"game: sichuan\nstory: {'word ' * 400}\nposition: {{hand: 2-4}}\nask: points\n")
    tutor("quiz", "long.yaml", "--sheet", "long.html")
    assert "To the question" in phone.open("long.html")
    phone.tap("↓ To the question")
    phone.button("↓ To the question").wait_for(state="detached")
    assert phone.button("6").bounding_box()["y"] < phone.page.viewport_size["height"] - 44


def test_a_question_in_sight_is_not_pointed_to(phone, course):
    begin(phone, course)
    assert "To the question" not in phone.tap("Next")
