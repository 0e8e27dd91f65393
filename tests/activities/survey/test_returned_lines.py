"""`tutor table find`: the line that comes back from the sheet."""

import json
from pathlib import Path
from random import Random
from urllib.parse import quote_plus

import pytest

from engines import all_games, load_game
from engines.core.survey.inquiry import Inquiry, answer_under
from engines.core.survey.questionnaire import edition, entries
from tests.activities.driving import learner
from tests.activities.survey.lines import line_of
from tests.helpers import random_house
from tutor.activities.survey.interview import Interview
from tutor.activities.survey.survey import Survey
from tutor.content.chat_lines import chat_line
from tutor.content.wording.survey import price_question
from tutor.progress.settings import load_settings

LINE = line_of("sichuan", "1n 11u", "10=1")
HOUSE = {"own-discards": "no", "set-pay": "1"}


def found(tutor, chat, game="sichuan", *more):
    ran = tutor("table", "find", game, "--from", "-", "--json", *more, typed=chat)
    return ran.code, json.loads(ran.out)


def answer_to(game, entry, house, random):
    if entry.query:
        answer = answer_under(game, entry.query, house)
        answer = random.random() < 0.5 if answer is None else answer
        return ("yes" if answer else "no") if entry.is_yes_or_no else str(answer)
    value = game.options[entry.name].written(house)
    return ("no" if value == entry.usual else "yes") if entry.name in game.survey.customs else value


def line_from(game, answers):
    ticks = [f"{entry.number}{text[0]}" for entry, text in answers.items() if entry.is_yes_or_no]
    blanks = [f"{entry.number}={quote_plus(text)}" for entry, text in answers.items() if not entry.is_yes_or_no]
    return line_of(game.id, " ".join(ticks) or "-", *blanks)


def interviewed(drive, game, answers):
    """Of two answers that conflict, the learner does not know which stands."""
    run = drive(Interview(learner(), Inquiry(game, game.default_house)))
    while run.view:
        if "score just these" in run.text:
            run.do("no")
        elif "answers conflict" in run.text:
            run.do("don't know")
        else:
            asked = (
                text
                for entry, text in answers.items()
                if (entry.query == run.view.subject if entry.query else price_question(game, entry.name) in run.text)
            )
            run.do(next(asked, "don't know"))
    return run.activity.inquiry


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_line_gives_the_table_that_the_interview_would(tutor, drive, sample, game):
    random = Random(2)
    for _ in range(sample(25, 200)):
        house = game.read_house(random_house(game.id, random, usual=0.3))
        known = random.choice([1, 0.7])
        answers = {entry: answer_to(game, entry, house, random) for entry in entries(game) if random.random() < known}
        inquiry = interviewed(drive, game, answers)
        code, table = found(tutor, line_from(game, answers), game.id)
        assert (table["house"], table["open"]) == (game.write_house(inquiry.house()), inquiry.open())
        assert known < 1 or (code, table["house"]) == (0, game.write_house(house.normal()))


def test_sheets_that_have_been_sent_still_count():
    """If this fails, the questions have changed, and lines from earlier sheets are refused: say so in the changelog."""
    assert [edition(game) for game in all_games()] == ["c12d735c", "0035e35b", "2845528d"]


def test_other_questions_make_another_edition(monkeypatch):
    game = load_game("sichuan")
    before = edition(game)
    monkeypatch.setitem(game.survey.topics[0].probes[0].draft.fields, "stolen", "2-2")
    assert edition(game) != before


def test_a_chat_may_wrap_the_line_anywhere_and_repeat_it(tutor):
    line = line_of("changchun", "1y 22y", "23=1+2+2+4", "27=32")
    house = {"minimum": "no", "next-dealer": "winner", "kong-pay": "1 2 2 4", "cap": "32"}
    for at in range(len("rules-tutor:"), line.index("#")):
        chat = f"Nan: {line[:at]}\n{line[at:]}\n{chat_line('result', 'Nan')}\n> {line}"
        code, table = found(tutor, chat, "changchun")
        assert (code, table["house"]) == (0, house)


@pytest.mark.parametrize(
    ("chat", "cause"),
    [
        (LINE.replace("1n", "1y"), "chat.txt:2: This line was cut short or changed"),
        (LINE.replace("table", "tabel"), "cut short"),
        (LINE[:-5], "cut short"),
        (LINE[15:], "cut short"),
        (line_of("bragging", "1y"), "about Bragging, and not Sichuan"),
        (chat_line("table", "sichuan", "00000000", "1n"), "another version"),
        (f"{LINE}\n{line_of('sichuan', '1y 11u', '10=0')}", "the one at chat.txt:2 differ at questions 1, 10"),
        (line_of("sichuan", "1y 1n"), "does not hold answers"),
        (line_of("sichuan", "99y"), "does not hold answers"),
        (line_of("sichuan", "5u"), "does not hold answers"),
        (line_of("sichuan", "1y", "hello"), "does not hold answers"),
        (line_of("sichuan", "1y 6n"), "no answer that can be used. The answers to questions 1 and 6 conflict"),
        (chat_line("result", "Nan"), "no line from the sheet"),
        ("I will do it tomorrow", "no line from the sheet"),
    ],
)
def test_what_cannot_be_used_is_refused_with_the_cause(tutor, chat, cause):
    Path("chat.txt").write_text(f"Nan\n{chat}", "utf-8")
    ran = tutor("table", "find", "sichuan", "--from", "chat.txt", "--name", "nan")
    assert ran.code == 2 and cause in " ".join(ran.err.split()) and not load_settings().tables


def test_answers_that_cannot_stand_are_named_and_the_rest_are_used(tutor):
    code, table = found(tutor, f"{LINE[:40]}\n" + line_of("sichuan", "1y 6n", "5=7", "10=1", "11=lots"))
    assert (code, table["house"]) == (1, {"set-pay": "1"}) and "own-discards" in table["open"]
    assert (table["questions"], table["unexplained"]) == ([[5], [1, 6], [11], []], [2, 2, 2, 1])


def test_a_fan_that_is_priced_twice_is_a_conflict(tutor):
    code, table = found(tutor, line_of("changchun", "1y", "40=2", "43=kong-draw=1"), "changchun")
    assert (code, table["house"], table["questions"]) == (1, {"minimum": "no"}, [[40, 43]])


def test_a_name_keeps_what_the_line_leaves_unsettled(tutor):
    found(tutor, LINE, "sichuan", "--name", "nan")
    found(tutor, line_of("sichuan", "10u"), "sichuan", "--name", "nan")
    assert load_settings().tables == {"nan": {"sichuan": {"own-discards": "no"}}}


def test_a_scenario_that_quotes_a_line_is_still_a_scenario(tutor):
    scenario = f"# {LINE}\ngame: sichuan\nask: points\nposition: {{hand: 1-3}}\nanswer: 4\n"
    Path("verdicts.yaml").write_text(scenario, "utf-8")
    ran = tutor("table", "find", "sichuan", "--from", "verdicts.yaml", "-", typed=LINE)
    assert ran.code == 2 and "verdicts.yaml: This has no line from the sheet" in ran.err


def test_it_can_be_piped_to_the_prompt(tutor):
    assert tutor("table", "find", "sichuan", typed=f"{LINE}\n{LINE}\nnan\nno\n").code == 0
    assert load_settings().tables == {"nan": {"sichuan": HOUSE}}


def test_the_rest_of_a_pasted_chat_answers_nothing(drive):
    run = drive(Survey(learner(), load_game("sichuan")), "Nan 12:01", LINE[:30], LINE[30:], "", "thanks", "yes")
    assert run.view.label == "name"
    run.do("nan")
    assert load_settings().tables == {"nan": {"sichuan": HOUSE}}


@pytest.mark.parametrize(
    ("pasted", "told"),
    [
        ([LINE[:30], ""], "cut short"),
        ([LINE, "no"], "was not used"),
        ([LINE, line_of("sichuan", "1y 11u", "10=1"), "yes"], "an earlier one differ at question 1,"),
    ],
)
def test_the_interview_goes_on_after_a_line_that_is_not_used(drive, pasted, told):
    run = drive(Survey(learner(), load_game("sichuan"), "nan"), "no", *pasted)
    assert told in run.text and run.view.subject.number == 2
    run.do("quit")
    assert load_settings().tables == {"nan": {"sichuan": {"own-discards": "no"}}}
