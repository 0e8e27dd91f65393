"""`tutor quiz --name` and `tutor results`."""

import csv
import re
from collections import Counter
from pathlib import Path

import pytest
from rich.cells import cell_len

from tests.activities.driving import Driver, learner
from tests.activities.play_throughs.stories import MUST_EAT
from tests.activities.written import install, pips, write
from tutor.activities.activity import Signal
from tutor.activities.questions.quiz import QuizForAClub
from tutor.content.chat_lines import chat_line, chat_lines_in

QUIZ = f"""game: sichuan
position: {{hand: 2-4}}
ask: points
tags: easy
---
game: sichuan
question: What is 吃
choices: [to eat, to pass]
answer: to eat
tags: easy
---
{MUST_EAT}"""


def line(name, score="1/5", missed="-", quiz="q", day=5):
    return chat_line("result", name, quiz, score, missed, f"2027-01-{day:02}T12:00:00Z")


def chat(*lines):
    Path("chat.txt").write_text("\n".join(lines), "utf-8")
    return "chat.txt"


def rules_on(page):
    return Counter(re.findall(r'class="step" id="[^"]+" data-rule="([^"]+)"', Path(page).read_text("utf-8")))


@pytest.fixture
def quiz():
    Path("q.yaml").write_text(QUIZ, "utf-8")
    return "q.yaml"


@pytest.mark.parametrize(
    ("typed", "right", "missed"),
    [
        ("6,to eat,eat 1-3,discard 4-5", 4, []),
        ("5,back,6,to pass,pass,eat 1-3,discard 4-5", 1, ["sichuan.deck", "sichuan.must-eat"]),
        ("6,skip,pass,quit", 1, ["sichuan.must-eat"]),
        ("skip,back,6,skip,skip,back,skip,eat 1-3,discard 4-5", 2, []),
        ("quit", 0, []),
    ],
)
def test_a_quiz_ends_with_a_line_of_first_tries_out_of_all_its_questions(
    tutor, quiz, monkeypatch, typed, right, missed
):
    monkeypatch.setenv("COLUMNS", "40")
    ran = tutor("quiz", quiz, "--name", "老王 Lǐ", "--ascii", typed=typed.replace(",", "\n") + "\n")
    read = tutor("results", "-", "--json", typed=ran.out.splitlines()[-1])
    assert read.objects == [{"name": "老王 Lǐ", "quiz": "q", "right": right, "asked": 4, "missed": missed}]


def test_an_interrupted_quiz_still_gives_its_line():
    run = Driver(QuizForAClub(learner(), [pips("1-1"), pips("1-2")], "Ann", "q"))
    run.do("2")
    with pytest.raises(KeyboardInterrupt):
        run.activity.submit(Signal.INTERRUPT)
    assert "| Ann | q | 1/2 | - |" in run.activity.close()[-1].text


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ("--seed 3 --count 9", "q"),
        ("--count 2", "q count=2"),
        ("--tag Easy", "q tag=easy"),
        ("--tag easy --count 1 --seed 3", "q tag=easy count=1 seed=3"),
    ],
)
def test_a_page_and_the_terminal_name_a_quiz_alike(tutor, quiz, options, name):
    [found] = chat_lines_in(tutor("quiz", quiz, "--name", "Ann", *options.split()).out)
    tutor("quiz", quiz, "--sheet", "q.html", *options.split())
    assert found.fields[2] == name and f'<main data-name="{name}">' in Path("q.html").read_text("utf-8")


@pytest.mark.parametrize("options", [["Ann", "--sheet", "q.html"], [" # "], [""], ["A" * 41]])
def test_a_name_that_would_be_lost_is_refused_before_any_question(tutor, quiz, options):
    ran = tutor("quiz", quiz, "--name", *options)
    assert (ran.code, ran.out) == (2, "") and ran.err.startswith("--name: ") and not Path("q.html").exists()


def test_the_latest_try_is_by_its_time_and_not_its_place(tutor):
    file = chat(line("Bo", "4/5", day=6), line("bo", "2/5", "sichuan.win"), line("Bo", quiz="p"), line("Ann"))
    ran = tutor("results", file, "--json")
    assert ran.code == 0
    assert [tuple(row.values()) for row in ran.objects] == [
        ("Ann", "q", 1, 5, []),
        ("Bo", "p", 1, 5, []),
        ("Bo", "q", 4, 5, []),
    ]


def test_misses_count_people_so_that_a_course_and_its_lesson_are_one(tutor):
    lines = [line("Ann", missed="sichuan.deck", quiz=quiz) for quiz in ("lesson", "course", "other")]
    ran = tutor("results", chat(*lines, line("Bo", missed="sichuan.win go.ko"), line("Cy", missed="sichuan.win")))
    assert [re.split(" {2,}", row.strip()) for row in ran.out.splitlines()[-3:]] == [
        ["2", "Winning (胡 hú)", "sichuan.win"],
        ["1", "(unknown to this tutor)", "go.ko"],
        ["1", "The cards (牌 pái)", "sichuan.deck"],
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_it_fits_80_columns_and_names_stay_text(tutor, monkeypatch, language):
    monkeypatch.setenv("COLUMNS", "80")
    lines = [line("王" * 40, missed="changchun.whirlwind", quiz="x" * 50), line("[b]\x1b[2J{0}")]
    ran = tutor("results", chat(*lines, "rules-tutor: result | \x1b[2J"), "--lang", language)
    assert max(map(cell_len, ran.out.splitlines())) <= 80 and ran.out.count("王") == 40
    assert "[b][2J{0}" in ran.out and "\x1b" not in ran.text


def test_exit_codes(tutor):
    damaged = tutor("results", chat(line("Ann"), line("Bo")[:-9]))
    assert damaged.code == 1 and damaged.err.startswith("chat.txt:2: ") and "Bo" not in damaged.out
    missing = tutor("results", "nowhere.txt", "chat.txt")
    assert missing.code == 2 and "Ann" in missing.out
    assert tutor("results", "chat.txt", "--count", "3").err.startswith("--count: ")
    empty = tutor("results", chat("hello"), "--csv", "out.csv")
    assert empty.code == 2 and "No result" in empty.err and not Path("out.csv").exists()


def test_the_csv_keeps_names_as_text(tutor):
    guarded = ["=1+1", "+86", "-x", "@a", "007", "1-2", "1e5", "May 5", "TRUE", "3月8日", "50%", "'x"]
    plain = ["老王", 'A, "B"', "May", "3姨", "Ann2"]
    file = chat(*(line(name, missed="sichuan.win sichuan.deck") for name in guarded + plain))
    ran = tutor("results", file, "--csv", "out.csv", "--json")
    assert len(ran.objects) == 17 and Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbfname,")
    header, *rows = csv.reader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert header == list(ran.objects[0])
    assert {row[0] for row in rows} == {*plain, *("'" + name for name in guarded)}
    assert {tuple(row[1:]) for row in rows} == {("q", "1", "5", "sichuan.win sichuan.deck")}


def test_only_the_tutors_own_unchanged_csv_is_replaced(tutor):
    out = Path("out.csv")
    tutor("results", chat(line("Ann")), "--csv", out)
    assert tutor("results", chat(line("Bo")), "--csv", out).code == 0 and b"Bo" in out.read_bytes()
    out.write_bytes(out.read_bytes().replace(b"1,5", b"2,5"))
    assert tutor("results", "chat.txt", "--csv", out).code == 2 and b"2,5" in out.read_bytes()
    assert tutor("results", "chat.txt", "--csv", "chat.txt").code == 2


def test_the_sheet_shares_its_questions_by_the_misses_and_says_what_it_leaves_out(tutor):
    lines = [line(name, missed="sichuan.must-eat") for name in "ABC"]
    file = chat(*lines, line("D", missed="bragging.pile go.ko bragging.wilds"))
    ran = tutor("results", file, "--sheet", "d.html", "--count", "8", "--seed", "1", "--house", "wilds=none", "--both")
    assert ran.code == 0 and "no rule go.ko" in ran.err and "Wild cards" in ran.err
    assert rules_on("d.html") == {"sichuan.must-eat": 6, "bragging.pile": 2}
    assert "必须" in Path("d.html").read_text("utf-8")


@pytest.mark.parametrize(("missed", "code"), [("-", 0), ("go.ko", 2)])
def test_no_sheet_is_written_with_nothing_to_drill(tutor, missed, code):
    ran = tutor("results", chat(line("Ann", missed=missed)), "--sheet", "d.html")
    assert ran.code == code and "written" in ran.text and not Path("d.html").exists()


def test_the_sheet_follows_the_house_rules_of_the_pack_that_was_quizzed(tutor, home):
    for name, rules in (("club", "wilds: none"), ("other", "passing: no")):
        install(home, name, a="game: bragging\nposition: {players: 6}\nask: decks\n")
        write(home / "packs" / name / "pack.yaml", f"house: {{{rules}}}\n")

    def drilled(*quizzes):
        lines = [chat_line("result", "Ann", quiz, "0/1", "bragging.pile", "2027-01-05T12:00:00Z") for quiz in quizzes]
        return tutor("results", chat(*lines), "--sheet", "d.html", "--count", 1)

    assert "pack club" in drilled("club/bragging", "club-course").out
    assert "These house rules are played here" in Path("d.html").read_text("utf-8")
    assert drilled("clubs").code == 0 and "house rules are played here" not in Path("d.html").read_text("utf-8")
    assert "different house rules" in drilled("club", "other").err
