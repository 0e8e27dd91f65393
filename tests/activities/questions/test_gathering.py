"""Which scenarios a quiz asks."""

import pytest

from engines.core.facts import Unreadable
from tests.activities.written import install, pips, write
from tutor.activities.courses.planning import Syllabus
from tutor.activities.questions import gathering
from tutor.activities.questions.gathering import scenarios_at, tagged
from tutor.content.faults import Fault, MissingFile
from tutor.content.files import Reader

TWO = "{game: sichuan, ask: points, position: {hand: 1-1}, answer: 2}"
THREE = "{game: sichuan, ask: points, position: {hand: 1-2}, answer: 3}"


def gathered(name, house="", warn=print):
    return list(scenarios_at(name, Reader(), Syllabus(warn), lambda game: game.read_house(house)))


def answers(name, house=""):
    return [asked.verdict.answer for asked in gathered(name, house)]


def test_a_path_comes_before_a_pack(home):
    install(home, "club", own=TWO)
    install(home, "other", own=THREE)
    assert answers("Club") == [2]
    write("club/own.yaml", THREE)
    assert answers("club") == [3]


def test_a_broken_pack_is_warned_of_and_not_asked(home):
    install(home, "club", sound=TWO, broken=TWO.replace("2}", "5}"))
    warnings = []
    assert gathered("club", warn=warnings.append) == []
    assert [warning.values["name"] for warning in warnings] == ["club"]


def test_a_file_gives_its_scenarios_its_lessons_own_questions_and_its_faults():
    lesson = f"{{lesson: one, game: sichuan, steps: [{{say: Hello.}}, {THREE}, {{drill: deck}}]}}"
    write("mixed.yaml", "\n---\n".join([TWO, lesson, "house: {sevens: free}", "game: poker"]))
    first, second, fault = gathered("mixed.yaml")
    assert (first.verdict.answer, second.verdict.answer) == (2, 3) and isinstance(fault, Fault)


def test_a_name_that_is_nothing_is_a_missing_file():
    [fault] = gathered("nowhere")
    assert isinstance(fault, MissingFile) and fault.place.file == "nowhere"


def test_the_tutors_own_scenarios_follow_the_learners_house_rules(monkeypatch):
    decks = "{game: bragging, ask: decks, position: {players: 5}}"
    passes = "{game: bragging, ask: leads, position: {rank: 8, last: {seat: 4, count: 2}, passes: 1 2 3 4}}"
    write("own/scenarios/bragging/two.yaml", f"[{decks}, {passes}]")
    write("own/scenarios/bragging/no-scenario.yaml", "house: {decks: 1}")
    write("own/scenarios/sichuan/other-game.yaml", TWO)
    monkeypatch.setattr(gathering, "shipped", lambda *parts: "/".join(["own", *parts]))
    assert answers("bragging") == [1, 1]
    assert answers("吹牛", "decks=2 passing=no") == [2]


def with_tags():
    return [pips("1-1", "tags: [easy, red]"), pips("1-2", "tags: [very hard]"), pips("1-3")]


@pytest.mark.parametrize(("tags", "kept"), [(["Easy"], [2]), (["red", "very hard"], [2, 3])])
def test_a_scenario_with_any_of_the_tags_is_kept(tags, kept):
    assert [asked.verdict.answer for asked in tagged(with_tags(), tags)] == kept


def test_a_tag_that_no_scenario_has_is_refused():
    with pytest.raises(Unreadable, match=r'the tag "esay"\. The tags are: easy, red, very-hard\.') as refusal:
        tagged(with_tags(), ["red", "esay"])
    assert (refusal.value.suggestion, refusal.value.field) == ("easy", "tag")
    with pytest.raises(Unreadable, match="The tags are: none"):
        tagged([pips("1-1")], ["easy"])
