"""`tutor upgrade` adds `format: 1` where it is needed, and changes no other byte."""

import json
import os
from pathlib import Path

import pytest

from tutor.content.saving import disk

HAND = "{hand: 34p 99m 789s chow 123m pung 222s, tile: 5p, from: 2}"
AFTER_GAME = f"position: {HAND}\nask: wins\nanswer: yes\n"
OLD = f"game: changchun\n{AFTER_GAME}"
FLOW = f"game: changchun, position: {HAND}, ask: wins"
LESSON = "lesson: ends\ngame: changchun\nsteps:\n"
STORY = "story: 老王说，这手牌两头都能胡，大家都不同意他的说法。\n"

# What is to be added stands between « and ».
LAYOUTS = {
    "block": f"# Ours.\n\ngame:   changchun  # north\n«format: 1\n»\n# The hand.\n{AFTER_GAME}",
    "no last newline": f"position: {HAND}\ntitle: |\n  a\nask: [wins]\nanswer: [yes]\ngame: changchun«\nformat: 1»",
    "text first": f"story: |+\n  One\n\n  game: two\n\nnote: and\n  so on\ngame: changchun\n«format: 1\n»{AFTER_GAME}",
    "flow": f"{{«format: 1, »{FLOW}, answer: yes}}\n",
    "spaced flow": f"{{« format: 1,» {FLOW}, answer: yes }}\n",
    "one line": f"[{{{FLOW}, answer: no}}, {{«format: 1, »{FLOW}, answer: yes}}, {{«format: 1, »{FLOW}, rule: shape}}]",
    "json": '{« "format": 1,»\n "game": "changchun", "ask": "fan", "position": ' + json.dumps(HAND[1:-1]) + "\n}\n",
    "list": f"- {{{FLOW}}}\n-   game: changchun\n«    format: 1\n»    position: {HAND}\n    ask: fan\n",
    "documents": f"%YAML 1.1\n---\n{{{FLOW}}}\n---\n---\ngame: changchun\n«format: 1\n»{AFTER_GAME}...\n",
    "fenced": f"```yaml\ngame: changchun\n«format: 1\n»{AFTER_GAME}```\n",
    "lesson": f"{LESSON}  - show: {HAND}\n  - position: {HAND}\n    ask: fan\n«    format: 1\n»  - drill: minimum\n"
    f"  - {{position: {HAND}, ask: wins, answer: no}}\n  - {{«format: 1, »position: {HAND}, ask: fan}}\n",
    "alias": f"{LESSON}- &a {{«format: 1, »position: {HAND}, ask: fan}}\n- say: Again.\n- *a\n",
    "merge": f"- &a {{{FLOW}}}\n- <<: *a\n«  format: 1\n»  answer: yes\n- {{«format: 1, »<<: *a, answer: yes}}\n",
    "only a merge": f"- <<: [{{{FLOW}}}, {{answer: yes}}]\n«  format: 1\n»",
    "anchored": f"- &a\n  game: changchun\n«  format: 1\n»  position: {HAND}\n  ask: fan\n- {{<<: *a, format: 1}}\n",
    "tabs": f"-\tgame:\tchangchun\n«\tformat: 1\n»\tposition:\t{HAND}\n\task: fan\n",
    "full width": f"－　game：长春麻将\n«　format: 1\n»　position：{HAND}\n　ask：fan\n",
    "full-width flow": "- ｛«format: 1, »game：长春麻将，position："
    "｛hand：34p 99m 789s chow 123m pung 222s，tile：5p，from：2｝，ask：fan｝\n",
    "line separator": f'- {{{FLOW}, note: "a\u2028b"}}\n- {{«format: 1, »{FLOW}, answer: yes}}\n',
    "carriage returns": f"game: changchun\r«format: 1\r»position: {HAND}\rask: fan\r",
    "mixed endings": f"# a\rgame: changchun\r\n«format: 1\r\n»{AFTER_GAME}",
    "bragging": "game: bragging\n«format: 1\n»ask: may play 5 as 7\nanswer: yes\n"
    "position: {hand: 5 9, rank: 7, last: seat=4 count=1, passes: 1 2 3 4}\n",
}  # fmt: skip


def before_and_after(marked):
    head, *rest = marked.split("«")
    return head + "".join(part.partition("»")[2] for part in rest), marked.replace("«", "").replace("»", "")


def assert_upgrades(tutor, before, after):
    Path("a.yaml").write_bytes(before)
    assert tutor("check", ".").code != 0
    assert tutor("upgrade", ".").code == 0
    assert (Path("a.yaml").read_bytes(), Path("a.yaml.orig").read_bytes()) == (after, before)
    assert tutor("check", ".").code == 0
    assert tutor("upgrade", ".") == (0, "Nothing needs upgrading.\n", "")
    assert Path("a.yaml").read_bytes() == after and sorted(os.listdir()) == ["a.yaml", "a.yaml.orig"]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_only_the_format_is_added(tutor, layout, ending):
    marked = LAYOUTS[layout] if "\r" in LAYOUTS[layout] else LAYOUTS[layout].replace("\n", ending)
    assert_upgrades(tutor, *(text.encode() for text in before_and_after(marked)))


@pytest.mark.parametrize("layout", ["block", "flow"])
@pytest.mark.parametrize(
    ("codec", "mark"),
    [("utf-8", "\ufeff"), ("gb18030", ""), ("utf-16-le", "\ufeff"), ("utf-16-be", "\ufeff"), ("utf-16-le", ""),
     ("utf-32-be", "\ufeff"), ("cp1252", "")],
)  # fmt: skip
def test_the_encoding_and_its_mark_stay(tutor, codec, mark, layout):
    story = "story: It’s the café’s rule.\n" if codec == "cp1252" else STORY
    marked = f"{mark}{LAYOUTS[layout]}\n---\n{story}game: sichuan\nposition: {{offered: 6}}\nask: partners\n"
    assert_upgrades(tutor, *(text.encode(codec) for text in before_and_after(marked)))


def test_the_mode_and_both_kinds_of_link_stay(tutor):
    Path("real.yaml").write_text(OLD)
    Path("real.yaml").chmod(0o640)
    Path("soft.yaml").symlink_to("real.yaml")
    os.link("real.yaml", "hard.yaml")
    assert tutor("upgrade", "soft.yaml").code == 0
    assert Path("soft.yaml").is_symlink() and "format: 1" in Path("hard.yaml").read_text()
    assert {os.stat(file).st_mode & 0o777 for file in ("real.yaml", "soft.yaml.orig")} == {0o640}


def test_it_says_which_house_rule_each_gets_and_keeps_an_earlier_copy(tutor):
    impossible = "game: sichuan\nposition: {from: 1, claims: '2: pung, 3: pung'}\nask: taker\n"
    Path("a.yaml").write_text(f"{OLD}---\n{impossible}")
    Path("a.yaml.orig").write_text("mine")
    first, second = tutor("upgrade", "a.yaml", "--json").objects
    assert first == {
        "file": "a.yaml", "line": 1, "ok": True, "outcome": "upgraded", "house": {"minimum": "no"},
        "copy": "a.yaml.orig1",
        "explanation": "It now says `format: 1`. It is thereby judged under the house rule minimum=no.",
    }  # fmt: skip
    assert second["house"] == {} and "cannot occur" in second["explanation"]
    assert Path("a.yaml.orig").read_text() == "mine"


@pytest.mark.parametrize(
    ("text", "code", "outcomes"),
    [
        (OLD.replace("yes", "no"), 0, []),
        (OLD + "format: 2\n", 0, []),
        (f"{LESSON}- {{position: {HAND}, ask: fan}}\nformat: 2\n", 0, []),
        (OLD + "house: {minimum: yes}\n", 1, ["wrong"]),
        (OLD.replace("wins", "fan").replace("yes", "7"), 1, ["wrong"]),
        (f"- &a {{{FLOW}, answer: yes}}\n- {{<<: *a, answer: no}}\n", 1, ["by-hand"]),
        (OLD.replace("34p", "34x"), 2, ["unreadable"]),
        ("game: [", 2, ["unreadable"]),
    ],
)
def test_what_is_left_alone(tutor, text, code, outcomes):
    Path("a.yaml").write_text(text)
    ran = tutor("upgrade", "a.yaml", "--json")
    assert (ran.code, [found["outcome"] for found in ran.objects]) == (code, outcomes)
    assert tutor("upgrade", "a.yaml", "--lang", "zh").code == code
    assert Path("a.yaml").read_text() == text and os.listdir() == ["a.yaml"]


def test_an_unsafe_edit_or_a_slip_does_not_stop_the_others(tutor):
    unsafe = f"- &a {{{FLOW}, answer: yes}}\n- {{<<: *a, answer: no}}\n"
    safe = f"- {{«format: 1, »{FLOW}, answer: yes}}\n"
    before, after = before_and_after(f"{safe}{unsafe}{safe}---\ngame: [\n")
    Path("a.yaml").write_text(before)
    ran = tutor("upgrade", "missing.yaml", "a.yaml")
    assert ran.code == 2 and Path("a.yaml").read_text() == after
    assert "a.yaml:2:3: It holds only under format 1" in ran.out and "2 scenarios upgraded; 3 problems" in ran.out


@pytest.mark.parametrize("manifest", ["format: 1", "format: 2", "house: {minimum: no}"])
def test_a_manifest_is_respected(tutor, manifest):
    Path("pack.yaml").write_text(manifest)
    Path("a.yaml").write_text(OLD)
    assert tutor("upgrade", ".").code == 0 and sorted(os.listdir()) == ["a.yaml", "pack.yaml"]


def test_standard_input_is_refused(tutor):
    assert tutor("upgrade", "-", typed=OLD).code == 2


def test_an_edit_made_meanwhile_is_not_written_over(tutor, monkeypatch):
    Path("a.yaml").write_text(OLD)
    keep_copy = disk.keep_copy
    monkeypatch.setattr(disk, "keep_copy", lambda *given: (Path("a.yaml").write_text("new"), keep_copy(*given))[1])
    assert tutor("upgrade", "a.yaml").code == 2 and Path("a.yaml").read_text() == "new"
