"""Files as people really save them give the same result as clean ones."""

import re
from pathlib import Path

import pytest

from tests.activities.written import read

SCENARIO = """game: sichuan
title: "A 4, and a 6"
position:
  hand: 1-3 4-5 4-6
  offered: 2-4
ask: must eat
answer: yes
rule: sichuan.must-eat
---
game: changchun
house: {three-suits: no, cap: 32}
position: {hand: 123m 456p 789p 222m 55p, first-turn: no}
ask: wins
"""
LESSON = """lesson: mine
game: bragging
title: "A title"
steps:
  - say: "Some words"
  - position: {hand: 3 10 K, rank: 10, last: {seat: 4, count: 1}}
    ask: may play 10 K as 10
    answer: yes
  - drill: same-rank
"""
RECORD = """game: sichuan
players: 4
seed: 3
moves:
  - 2 pass
  - 3 conceal 2-4
  - 3 steal 1-1
"""
FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")
FORMS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "utf-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "gb18030": lambda text: text.replace("sichuan\n", "川牌\n").replace("bragging", "吹牛").encode("gb18030"),
    "windows-1252": lambda text: re.sub('"(.*)"', r"“\1”", text).encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "empty documents": lambda text: f"---\n# nothing\n---\n{text}---\n---\n",
    "copied with its fence": lambda text: f"```yaml\n{text}```\n",
    "full stops": lambda text: re.sub(r"(game: \w+|must eat|answer: yes)", r"\1.", text),
    "directive": lambda text: f"%YAML 1.2\n---\n{text}...\n",
    "capitals": str.upper,
    "underscores": lambda text: re.sub(r"(?<=[a-z])-(?=[a-z])", "_", text),
    "full-width digits": lambda text: text.translate(FULL_WIDTH),
    "full-width colons": lambda text: text.replace(": ", "：").replace(":\n", "：\n"),
    "full-width commas": lambda text: text.replace(", ", "，"),
    "full-width spaces": lambda text: text.replace("  ", "\u3000").replace(" ", "\u3000"),
    "every space full-width": lambda text: text.replace(" ", "\u3000"),
    "full-width braces": lambda text: text.replace("{", "｛").replace("}", "｝"),
    "no space after colons": lambda text: text.replace(": ", ":"),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "curly quotes": lambda text: re.sub('"(.*)"', r"“\1”", text).replace("must eat", "“must eat”"),
    "en dashes": lambda text: text.replace("---", "—").replace("-", "–"),
    "tabs": lambda text: text.replace("  ", "\t").replace(": ", ":\t"),
    "trailing blanks": lambda text: text.replace("\n", " \t\n"),
    "lists": lambda text: (
        text.replace("1-3 4-5 4-6", "[1-3, 4-5, 4-6]")
        .replace("3 10 K", "[3, 10, K]")
        .replace("3 conceal 2-4", "[3, conceal, 2-4]")
    ),
    "commas in braces": lambda text: text.replace("3 10 K", "3, 10, K").replace("123m 456p", "123m, 456p"),
    "colons in cards": lambda text: re.sub(r"(\d)-(\d)", r"\1:\2", text),
    "seat as a key": lambda text: re.sub(r"- (\d) ", r"- \1: ", text),
}


def results(tutor, data, name="file.yaml"):
    Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
    ran = tutor("check", name, "--json")
    return ran.code, [
        {key: value for key, value in item.items() if key not in ("file", "line")} for item in ran.objects
    ]


@pytest.mark.parametrize("clean", [SCENARIO, LESSON, RECORD], ids=["scenario", "lesson", "record"])
@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_as_the_clean_file_does(tutor, clean, form):
    expected = results(tutor, clean)
    assert expected[0] == 0 and results(tutor, FORMS[form](clean)) == expected


@pytest.mark.parametrize("form", FORMS)
def test_each_form_differs_from_some_clean_file(form):
    assert any(FORMS[form](clean) not in (clean, clean.encode()) for clean in (SCENARIO, LESSON, RECORD))


def test_any_case_of_either_suffix_is_found_in_a_folder(tutor):
    for name in ("a.yml", "b.YAML", "c.Yml", "d.txt"):
        Path(name).write_text(RECORD)
    assert len(tutor("check", ".", "--json").objects) == 3


def test_prose_keeps_its_own_punctuation(tutor):
    title = "吃不吃：一张四，一张六"
    story = "他说：“吃！”　１２"
    Path("a.yaml").write_text(
        f"game：川牌\ntitle：{title}\nstory: |\n  {story}\n  note：x\n"
        "position：{hand：4，9，5，offered：6}\nask：必须吃\n",
        "utf-8",
    )
    ran = tutor("check", "a.yaml")
    assert ran.code == 0 and title in ran.out and story in ran.out and "note：x" in ran.out


def test_a_colon_in_a_title_gets_the_mended_line(tutor):
    code, [first, second] = results(tutor, SCENARIO.replace('"A 4, and a 6"', 'Tied: a "4" and a 6'))
    assert code == 2 and 'title: "Tied: a \\"4\\" and a 6"' in first["error"] and second["ok"]


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("game: sichuan", "game: sichaun", (1, 7), 'Did you mean "sichuan"'),
        ("offered", "ofered", (5, 3), 'Did you mean "offered"'),
        ("4-5", "4-7", (4, 13), '"4-7" is not a card'),
        ("must eat", "must eet", (6, 11), 'Did you mean "eat"'),
        ("must eat", "spair", (6, 6), 'Did you mean "spare"'),
        ("answer: yes", "anwser: yes", (7, 1), 'Did you mean "answer"'),
        ("answer: yes", "answer: perhaps", (7, 9), "neither yes nor no"),
        ("answer: yes", "ASK: may eat", (7, 1), "given twice"),
        ("must-eat", "must-eet", (8, 7), 'Did you mean "sichuan.must-eat"'),
        ("1-3 4-5 4-6", "3 3 3", (4, 9), "cannot be 3 of 1-2"),
        ("answer: yes", "format: 3", (7, 9), "newer tutor"),
        ("answer: yes", "answer: !!python/name:os.system", (7, 9), "tag"),
        ("answer: yes", "answer: *elsewhere", (7, 9), "no anchor"),
        ("answer: yes", "answer: [yes", (8, 5), "not valid YAML"),
    ],
)
def test_a_slip_is_placed_and_the_next_item_is_still_checked(tutor, old, new, place, cause):
    Path("a.yaml").write_text(SCENARIO.replace(old, new, 1))
    ran = tutor("check", "a.yaml", "--json")
    first, second = ran.objects
    assert (ran.code, (first["line"], first["column"]), second["ok"]) == (2, place, True) and cause in first["error"]
    assert f"a.yaml:{place[0]}:{place[1]}: " in tutor("check", "a.yaml").err


def test_a_slip_in_one_item_of_a_list_spares_the_others(tutor):
    item = "- game: sichuan\n  title: %s\n  position: {offered: 6}\n  ask: partners\n"
    Path("a.yaml").write_text(item % "One" + item % "Two: a slip" + item % "Three")
    checked = tutor("check", "a.yaml", "--json").objects
    assert [(result["line"], result["ok"]) for result in checked] == [(1, True), (6, False), (9, True)]


def test_anchors_and_merges_work(tutor):
    text = "- &base {game: sichuan, position: {offered: 6}, ask: partners}\n- {<<: *base, position: {offered: 9}}\n"
    assert [item["answer"] for item in results(tutor, text)[1]] == [[4], [11]]


def test_a_file_that_is_not_text_says_so(tutor):
    assert results(tutor, b"\x89PNG\r\n\x1a\n" + bytes(range(128, 256)))[0] == 2
    assert "UTF-8" in results(tutor, "title: 川牌川牌川牌\n".encode() + b"note: \xff\n")[1][0]["error"]


def test_prose_in_braces_may_start_with_a_quoted_word():
    note = read("game: sichuan\nposition: {hand: 2-4}\nask: points\nnote: {en: One, zh: “幺”就是1。}\n").texts["note"]
    assert note["zh"] == "“幺”就是1。"
