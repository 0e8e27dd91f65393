"""Chinese screens are Chinese, and what they show can be typed back."""

import re
import shlex

import pytest

from engines import all_games
from engines.text.languages import LANGUAGES, in_language
from tutor.content.wording.phrases import house_text, rule_name

GAMES = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
# Commands and options, file names, the names of keys, tile notation, and the joker's face.
ALLOWED = re.compile(
    r"`[^`]*`|\btutor( [a-z-]+)+|--[a-z-]+|\S*/\S+|[\w-]+\.(yaml|html|json)|Tab|Esc|Ctrl-\w|(\d+[mpsz])+|Jk", re.ASCII
)
WON = "123m 46p 789s 55s kong 1111p 5p"
ODD = "--house dragon-chow=no --house pay-for-all=alone --house own-fans=海底捞=1 --house drawn-kongs=void"
SCREENS = [
    ("rules", ""),
    ("rules changchun", ""),
    ("rules sichuan", ""),
    ("rules bragging", ""),
    (f"rules changchun {ODD}", ""),
    ("rules 杠钱", ""),
    (f"settings changchun {ODD}", ""),
    ("lessons", ""),
    ("progress", ""),
    ("history", ""),
    (f"check changchun '{WON}' --from 3 --dealer 2 {ODD}", ""),
    ("check changchun 1112345678m", ""),
    ("check changchun '11m 123z' --house 三风杠=也许", ""),
    ("check sichuan '4 9 5' --offered 6", ""),
    ("check bragging '3 3 7' --rank 3", ""),
    ("drill changchun --rule 中发白成顺 --house dragon-chow=no", ""),
    ("drill changchun --rule 杠钱 --count 1 --seed 1", "提示\n99\n"),
    ("drill sichuan --rule 有吃必吃 --count 1 --seed 1 --house sevens=free", "提示\n跳过\n"),
    ("play changchun --focus 听牌与报听 --house declare=no", ""),
    ("play changchun --seed 1 --level easy --house minimum=no", "提示\n退出\n"),
    ("play sichuan --seed 1 --level easy", "提示\n退出\n"),
    ("play bragging --seed 1 --level easy --house wilds=jokers", "提示\n退出\n"),
    ("learn changchun", "\n退出\n"),
    ("table find changchun", "是\n" + "不知道\n" * 20 + "是\n是\n" + "\n" * 5 + "是\n海底捞1番\n\n是\n"),
    (
        "score e.yaml --game changchun --players 老王,小王,东东,三姨 --stake 1",
        "老王胡了\n2\n站立夹\n没听\n东东下蛋\n啥\n0\n结束\n",
    ),
    ("score e.yaml --game sichuan --players 老王,小王,东东,三姨 --stake 1", "小王给老王点了\n三姨犯规\n结束\n"),
    ("table find sichuan", "否\n退出\n\n否\n"),
]


@pytest.mark.parametrize(("command", "typed"), SCREENS, ids=range(len(SCREENS)))
def test_a_chinese_screen_has_no_latin_word_and_one_word_for_dots(tutor, command, typed):
    text = tutor(*shlex.split(command), "--lang", "zh", typed=typed).text
    assert re.search("[一-鿿]", text) and re.findall(r".{0,9}[A-Za-z]{2,}.{0,9}", ALLOWED.sub("", text)) == []
    # The first lesson teaches the word “饼”.
    assert not re.search("(?<!“)饼|能旋风杠|白[ 、]?发[ 、]?中", text)


def test_money_has_its_unit(tutor):
    text = tutor("check", "changchun", WON, "--from", 3, "--dealer", 2, "--lang", "zh").out
    assert "每份是2注" in text and "每家给5注" in text and not re.search(r"给\d+[。，]", text)


def test_the_dragons_are_named_and_drawn_in_the_order_that_players_say(tutor):
    hand = "222m 46p 789s 33s whirlwind 567z 5p"
    text = tutor("check", "changchun", hand, "--lang", "zh").out
    assert "旋风杠中 发 白是2注" in text and re.search("中[^\n]*發[^\n]*│", text)
    assert "White Green Red" in tutor("check", "changchun", hand, "--lang", "en", "--ascii").out


@pytest.mark.parametrize("language", LANGUAGES)
@GAMES
def test_house_rules_are_read_back_as_they_are_shown(game, language):
    houses = [{name: value} for name, option in game.options.items() for value in option.choices[1:]]
    every_rule = {name: option.choices[-1] for name, option in game.options.items()}
    if "own-fans" in game.options:
        every_rule["own-fans"] = "海底捞=1, 十三幺=4"
    for house in map(game.read_house, [*houses, every_rule]):
        with in_language(language):
            shown = house_text(game, house)
        assert game.read_house(shown) == house
        assert language == "en" or not re.search("[A-Za-z]{2,}", shown)


@pytest.mark.parametrize("language", LANGUAGES)
@GAMES
def test_a_rules_name_is_read_wherever_its_id_is(game, language):
    ids = tuple(rule.id for rule in game.rules + game.tips)
    with in_language(language):
        names = [rule_name(rule) for rule in ids]
    assert tuple(map(game.read_rule, names)) == ids == game.read_rules(names)
    assert tuple(game.read_rule(name.partition(" (")[0].upper()) for name in names) == ids
