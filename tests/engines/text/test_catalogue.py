import ast
import re
from importlib import import_module
from string import Formatter

import pytest

from engines import GAME_NAMES, all_games
from engines.text.catalogue import lookup
from engines.text.languages import LANGUAGES, section, set_language
from tests.helpers import ROOT
from tutor.terminal.wrapping import wrap

SECTIONS = sorted(file.stem for file in (ROOT / "engines" / "text" / "en").glob("*.json") if file.stem != "words")
SPEAKERS = ("say", "fact", "Problem", "Unreadable", "BadNumber", "UnknownKey", "Impossible", "Ambiguous")


@pytest.fixture(scope="module")
def sources():
    files = [*ROOT.glob("engines/**/*.py"), *ROOT.glob("tutor/**/*.py")]
    return {file.relative_to(ROOT): ast.parse(file.read_text("utf-8")) for file in files}


def placeholders(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}


def choices(node):
    """What a literal, or a choice between literals, can be."""
    if isinstance(node, ast.IfExp):
        return choices(node.body) + choices(node.orelse)
    if isinstance(node, ast.Constant):
        return [node.value]
    return [node.id] if isinstance(node, ast.Name) and node.id.isupper() else []


def messages_used(sources):
    for file, tree in sources.items():
        games = [game for game in GAME_NAMES if game in file.parts]
        modules = [f"engines.{game}.rules.{name}" for game in games for name in ("rulebook", "tips")]
        rules = {name: rule for module in modules for name, rule in vars(import_module(module)).items()}
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args):
            given = {keyword.arg for keyword in call.keywords}
            if getattr(call.func, "id", None) in SPEAKERS:
                yield from ((key, given) for key in choices(call.args[0]))
            elif getattr(call.func, "attr", None) in ("because", "remark"):
                yield from (
                    (f"{rules[rule].id}.{case}", given)
                    for rule in choices(call.func.value)
                    for case in choices(call.args[0])
                )


@pytest.mark.parametrize("name", SECTIONS)
def test_chinese_has_every_message_with_the_same_placeholders(name):
    english = section("en", name)
    chinese = section("zh", name)
    # An answer in the table's own words is optional, and each language may tell a doubled share in its own way.
    # Chinese names a rule or a lesson without its id.
    own = re.compile(r"said\.|pay\.doubled$|rule$|(rules|lesson)\.id-")
    assert {key: placeholders(text) for key, text in english.items() if not own.match(key)} == {
        key: placeholders(text) for key, text in chinese.items() if not own.match(key)
    }


def test_every_message_that_the_code_names_exists_and_is_given_its_values(sources):
    used = list(messages_used(sources))
    assert len(used) > 500
    assert [
        key for key, given in used if lookup(key) is None or not (None in given or placeholders(lookup(key)) <= given)
    ] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_rule_question_verb_field_and_option_has_its_words(game, language):
    set_language(language)
    keys = [f"rule.{rule.id}.{part}" for rule in game.rules + game.tips for part in ("name", "text")]
    keys += [f"{game.id}.ask.{name}" for name in game.questions] + [f"{game.id}.verb.{verb}" for verb in game.verbs]
    keys += [f"help.field.{game.id}.{field.name}" for field in game.fields]
    keys += [f"rule.house.{game.id}.{option.name}" for option in game.options.values()]
    assert [key for key in keys if not lookup(key)] == []
    assert all(bool(lookup(f"rule.{rule.id}.ruling")) == (rule.basis == "mixed") for rule in game.rules)
    assert all(game.read_move(lookup(f"{game.id}.verb.{verb}")).verb == verb for verb in game.verbs)


def test_engines_hold_no_sentences(sources):
    engines = {file: tree for file, tree in sources.items() if file.parts[0] == "engines"}
    assert engines
    for file, tree in engines.items():
        raised = {id(node) for top in ast.walk(tree) if isinstance(top, ast.Expr | ast.Raise) for node in ast.walk(top)}
        constants = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and id(node) not in raised]
        strings = [value for value in constants if isinstance(value, str)]
        assert not [text for text in strings if re.search(r"[a-z]+ [a-z]+ [a-z]+\.", text)], file


def test_chinese_breaks_between_characters_but_not_before_punctuation():
    assert wrap("来牌能配你的单张，必须吃。", 16) == ["来牌能配你的单", "张，必须吃。"]
    assert wrap("see `tutor rules x` now", 16) == ["see", "`tutor rules x`", "now"]
