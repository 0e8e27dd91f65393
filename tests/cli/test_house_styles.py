"""House styles, and the commands that follow one."""

import re
from pathlib import Path

import pytest

from engines import GAME_NAMES, all_games
from engines.text.languages import in_language
from tests.helpers import ROOT
from tutor.content.wording.phrases import house_text

TWO_SIDED = ("changchun", "34p 99m 789s chow 123m pung 222s", "--tile", "5p", "--from", "2", "--ask", "wins")


def wins(tutor, *options):
    return tutor("check", *TWO_SIDED, "--json", *options).objects[0]["answer"]


def tables(tutor):
    return {table["name"]: table for table in tutor("table", "list", "--json").objects}


def test_the_shipped_tables(tutor):
    found = tables(tutor)
    assert found["cheat"]["house"]["bragging"] == {
        "wilds": "none", "ranks": "adjacent", "lead-most": "4", "passing": "no", "reveal": "all", "four-aside": "never",
    }  # fmt: skip
    assert found["jilin"]["house"] == tutor("table", "show", ROOT / "packs" / "jilin", "--json").objects[0]["house"]
    assert found["default"]["in_use"] == list(GAME_NAMES) and tutor("check", "--strict", ROOT / "tables").code == 0


def test_a_table_replaces_the_saved_rules_and_the_house_option_wins_over_it(tutor):
    assert [wins(tutor), wins(tutor, "--table", "any-wait")] == [False, True]
    assert wins(tutor, "--house", "minimum=yes", "--table", "any-wait") is False
    tutor("settings", "changchun", "--house", "cap=8")
    assert "No longer in use: cap=8." in tutor("table", "use", "any-wait").out
    assert [wins(tutor), wins(tutor, "--table", "jilin"), wins(tutor, "--table", "cheat")] == [True, False, True]
    assert tables(tutor)["any-wait"]["in_use"] == ["changchun"]
    tutor("table", "use", "default")
    assert wins(tutor) is False


@pytest.mark.parametrize(
    "text",
    [
        "house: {minimum: no, wilds: none}",
        "house:\n  changchun: {minimum: no}\n  吹牛: {wilds: none}",
        "format: 1\nhouse: {cap: 32}",
        "game: changchun\nhouse: {minimum: no}\nposition: {hand: 1m}\nask: terminals",
    ],
)
def test_a_file_with_house_is_a_table(tutor, text):
    Path("mine.yaml").write_text(text, "utf-8")
    assert wins(tutor, "--table", "mine.yaml") and tutor("check", "mine.yaml").code == 0


def test_a_table_is_shared_as_a_file(tutor):
    tutor("table", "show", "cheat", "--save", "shared.yaml")
    assert tutor("table", "show", "shared.yaml", "--json").objects[0]["house"] == tables(tutor)["cheat"]["house"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("title: Mine", "no `house:`"),
        ("house: {minimum: perhaps}", "mine.yaml:1:18"),
        ("house: {sichuan: {cap: 1}}", "no house rule"),
    ],
)
def test_what_is_no_table_is_refused(tutor, text, said):
    Path("mine.yaml").write_text(text)
    ran = tutor("table", "use", "mine.yaml")
    assert ran.code == 2 and said in ran.err
    assert 'Did you mean "cheat"' in tutor("play", "bragging", "--table", "cheet").err


def test_an_installed_pack_is_a_table_and_files_follow_the_option(tutor):
    Path("club").mkdir()
    Path("club/pack.yaml").write_text("house: {changchun: {minimum: no}}")
    Path("a.yaml").write_text("game: changchun\nposition: {hand: 999m 56p 234s 678s 44m}\nask: waits")
    Path("club/a.yaml").write_text(Path("a.yaml").read_text())
    tutor("pack", "add", "club")
    assert tutor("check", "a.yaml", "--table", "club", "--json").objects[0]["answer"] == ["4p", "7p"]


def test_the_rulebook_and_the_sheet_state_only_what_is_played(tutor):
    tutor("rules", "bragging", "--table", "cheat", "--sheet", "sheet.html")
    for text in (tutor("rules", "bragging", "--table", "cheat").out, Path("sheet.html").read_text("utf-8")):
        assert "the one above or below it" in text and "1 to 4 cards" in text and "You may not pass" in text
        assert not re.search("holds for the whole round|or pass|are wild|All pass|Fours aside|alone looks", text)
    book = tutor(
        "rules", "changchun", "--house", "declare=no", "--house", "fan-closed=3", "--house", "big-kongs=none"
    ).out
    assert "closed 3" in book and not re.search(
        "look at the treasure|treasure-draw|After declaring|are big|big open", book
    )
    assert "does not play this rule" in tutor("rules", "changchun.minimum", "--table", "any-wait").out


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_value_of_every_house_rule_changes_the_rulebook_and_is_put_in_words(tutor, game, language):
    def book(*house):
        return tutor("rules", game.id, "--json", "--lang", language, *house).out

    usual = book()
    for name, option in game.options.items():
        for value in option.choices[1:]:
            assert book("--house", f"{name}={value}") != usual, (name, value)
            shown = tutor("rules", name, "--house", f"{name}={value}", "--lang", language).out
            with in_language(language):
                setting = house_text(game, game.read_house({name: value}))
            assert setting in shown and "{" not in shown


def test_what_is_saved_inside_a_pack_passes_the_packs_check(tutor):
    Path("pack.yaml").write_text("house: {minimum: no, three-suits: no}")
    assert "Answer: yes" in tutor("new", *TWO_SIDED, "--title", "By the pack").out
    assert "Answer: no" in tutor("new", *TWO_SIDED, "--title", "Against it", "--house", "minimum=yes").out
    tutor("check", *TWO_SIDED[:-1], "distance", "--save", "checked.yaml")
    tutor("drill", "changchun", "--count", 48, "--seed", 1, "--export", "drills.yaml")
    tutor("play", "changchun", "--watch", "--seed", 1, "--save", "game.yaml")
    ran = tutor("check", "--strict", ".", "--json")
    assert ran.code == 0 and len(ran.objects) == 52
