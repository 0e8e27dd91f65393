"""The words and pictures of quiz pages, and every step of the shipped courses on a phone."""

import html
import re
from pathlib import Path

import pytest

from engines import GAME_NAMES
from tests.activities.written import write
from tests.helpers import ROOT
from tests.shortcuts import share_drills

# Each step is shown, and answered. It returns what sticks out sideways, or is hidden by the explanation.
EVERY_STEP = """() => {
  const faults = [];
  const width = document.documentElement.clientWidth;
  const look = (what) => {
    const boxes = [document.documentElement, ...document.querySelectorAll(".why")];
    if (boxes.some((box) => box.scrollWidth > Math.min(box.clientWidth, width))) faults.push(`wide: ${what}`);
  };
  showContents();
  look("contents");
  for (const part of parts) {
    part.steps.forEach((step, at) => {
      showStep(part, at);
      look(`${part.name} ${at}`);
      if (!isQuestion(step)) return;
      document.querySelector("#live .choices button:last-child").click();
      if (!document.querySelector(".why")) document.querySelector(".go").click();
      document.querySelectorAll(".why details").forEach((rule) => (rule.open = true));
      look(`${part.name} ${at} marked`);
      document.querySelectorAll(".why details").forEach((rule) => (rule.open = false));
      const hand = document.querySelector("#live .own")?.getBoundingClientRect();
      const room = document.querySelector(".panel").getBoundingClientRect().top;
      if (hand && (hand.top < -1 || hand.bottom > room + 1)) faults.push(`hidden: ${part.name} ${at}`);
    });
    showEnd(part);
    look(`${part.name} end`);
  }
  return [faults, whole.questions.length];
}"""


@pytest.fixture
def page(tutor):
    def written(*arguments):
        ran = tutor(*arguments, "--sheet", "page.html")
        assert ran.code == 0, ran.err
        return Path("page.html").read_text("utf-8")

    return written


def words_on(page):
    body = re.sub(r"<(style|script|template)\b.*?</\1>", "", page, flags=re.S)
    return html.unescape(re.sub(r"<[^>]+>", " ", body))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_shipped_course_fits_a_phone_at_every_step_and_speaks_of_no_keyboard(
    page, browser, monkeypatch, sample, game
):
    share_drills(monkeypatch, sample)
    for options in sample([["--both"]], [["--both"], ["--lang", "en"], ["--lang", "zh"]]):
        written = page("learn", game, *options)
        assert (
            re.findall(
                r".{0,30}(?:`|\btutor [a-z]+ [a-z]|\b[Tt]yp(?:e|ed|ing)\b|\bhints?\b|输入|提示).{0,30}",
                words_on(written).replace("tutor names", ""),
            )
            == []
        )
        for width, height in ((320, 568), (390, 844)):
            phone = browser.new_page(viewport={"width": width, "height": height}, is_mobile=True)
            phone.goto(Path("page.html").absolute().as_uri())
            faults, questions = phone.evaluate(EVERY_STEP)
            phone.close()
            assert faults == [] and questions > 100


def test_a_card_has_the_name_that_the_text_gives_it(page):
    write("q.yaml", "game: changchun\nposition: {hand: 123m 456p 789s 11m 55z}\nask: waits\n")
    assert re.findall("<i class=ch(?:1m|5z)>(.*?)</i>", page("quiz", "q.yaml")) == ["1m"] * 3 + ["White"] * 2
    assert set(re.findall("<i class=ch(?:1m|5z)>(.*?)</i>", page("quiz", "q.yaml", "--lang", "zh"))) == {"1万", "白"}
    write("q.yaml", "game: sichuan\nposition: {hand: 4-5 3-6}\nask: spare\n")
    assert sorted(re.findall("<i [^>]*>(.*?)<br>", page("quiz", "q.yaml"))) == ["3-6", "4-5"]


def test_discards_are_drawn_and_payments_have_their_seats(page):
    history = "history: {2: {discarded: 9s 1z}}"
    write("q.yaml", f"game: changchun\nposition: {{hand: 147m 258p 3479s 1234z, {history}}}\nask: best\n")
    assert re.search("discarded</small><span><i class=ch9s>9s</i><i class=ch1z>East", page("quiz", "q.yaml"))
    position = "{hand: 123m 46p 789s 222m 55p, tile: 5p, from: 4, dealer: 1, seat: 1, ready: yes}"
    write("q.yaml", f"game: changchun\nposition: {position}\nask: pay\n")
    assert "<li data-right>seat 1 gets 32, seat 2 pays 8, seat 3 pays 8, seat 4 pays 16" in page("quiz", "q.yaml")


def test_naming_a_tile_is_one_choice_among_a_few(page):
    write("q.yaml", "game: changchun\nposition: {tile: 1m}\nask: name\n")
    [choices] = re.findall('<ul class="choices">(.*?)</ul>', page("quiz", "q.yaml"))
    assert choices == "<li data-right>1m<li>2m<li>3m<li>4m<li>5m"


def test_a_ruling_is_called_one_where_it_is_cited(page):
    write("q.yaml", "game: bragging\nposition: {players: 6}\nask: decks\n")
    words = words_on(page("quiz", "q.yaml"))
    assert re.search(r": (a ruling|traditional, in part a ruling)", words.partition("The rules")[0])


def test_a_packs_house_rules_are_said_once_and_not_called_a_difference(page, tutor):
    tutor("pack", "add", ROOT / "packs" / "jilin")
    for arguments in (("learn", "jilin"), ("quiz", "jilin")):
        words = words_on(page(*arguments)).partition("The rules")[0]
        assert words.count("These house rules are played here") == 1
        assert not re.search("written for other rules|In this one|At this table", words)


def test_a_page_follows_the_table_and_says_that_the_lessons_were_written_for_another(page, tutor):
    write(
        "q.yaml", "game: changchun\nposition: {hand: 34p 99m 789s chow 123m pung 222s, tile: 5p, from: 2}\nask: wins\n"
    )
    assert "<li data-right>no" in page("quiz", "q.yaml")
    assert "<li data-right>yes" in page("quiz", "q.yaml", "--table", "any-wait")
    assert words_on(page("learn", "changchun-waits", "--table", "any-wait")).count("written for other rules") == 1
    assert {row["status"] for row in tutor("lessons", "--json").objects} == {"new"}


def test_a_page_may_have_both_languages_and_loads_nothing(page):
    both = page("drill", "sichuan", "--count", 3, "--seed", 1, "--both")
    assert "Start again" in both and "再做一遍" in both and both.count('<ul class="choices') == 3
    assert not re.search(r'src=|@import|url\((?!"data:)|href="(?!#)', both)
    assert "Start again" not in page("learn", "bragging", "2", "--lang", "zh")


def test_of_chances_the_safest_tile_is_asked_for(page):
    history = '"2: ready let-go 7s, 3: ready let-go 7s"'
    write("q.yaml", f"game: changchun\nposition: {{hand: 147m 258p 3479s 1234z, history: {history}}}\nask: danger\n")
    written = page("quiz", "q.yaml")
    assert re.findall("<li data-right>(.*?)<", written) == ["7s"] and "safest to discard?" in written


def test_each_worse_move_is_explained_as_itself(page):
    write("q.yaml", "game: sichuan\nposition: {hand: 1-3 1-6 2-6 4-5}\nask: best\n")
    remarks = dict(re.findall(r"<li>discard (\S+)<div hidden>(.*?)</div>", page("quiz", "q.yaml")))
    assert remarks and all(card in remark for card, remark in remarks.items())
