"""The line or two after a right answer must account for all of it."""

import pytest

from engines import all_games, load_game
from engines.text.languages import LANGUAGES, set_language
from tests.helpers import ROOT
from tutor.activities.questions.in_short import in_short
from tutor.content.files import Reader
from tutor.content.items.scenarios import Scenario
from tutor.terminal.wrapping import wrap

WIN = {"hand": "13m 456p 55p 789s pung 222s", "tile": "2m", "from": "2", "dealer": "3"}
FANS = "Fan: middle-wait (夹胡 jiāhú) 1 = 1. It is not closed: a set was laid in the open. "


def short(name, ask, fields, house=""):
    game = load_game(name)
    position = game.read_position(fields, game.read_house(house))
    ask = game.read_ask(ask)
    return in_short(Scenario(game, position, ask, game.judge(position, ask)))


@pytest.mark.parametrize(
    ("name", "ask", "fields", "text"),
    [
        ("sichuan", "points", {"hand": "1-5 4-4"}, "The pips add up: 6 + 8 = 14."),
        ("sichuan", "points", {"hand": "6 6"}, "The pips add up: 6 + 6 = 12."),
        ("changchun", "kong-pay", {"hand": "kong 7777m concealed 7777p"}, "The sets pay 2 (7m) + 5 (7p) = 7."),
        ("changchun", "pay", WIN, FANS + "With 1 fan, the shares are 4 (discarder) + 4 (dealer) + 2 = 10."),
    ],
)
def test_a_sum_is_given_whole(name, ask, fields, text):
    assert short(name, ask, fields) == text


def test_a_capped_share_is_added_as_it_is_paid():
    assert (
        short("changchun", "pay", WIN, "cap=3") == FANS + "With 1 fan, the shares are 3 (capped) + 3 (capped) + 2 = 8."
    )


def test_a_count_is_followed_by_what_it_proves():
    text = short("bragging", "provable", {"hand": "Q Q", "rank": "Q", "last": "seat=4 count=3"})
    assert text.endswith("which leaves 2. That is too few for a claim of 3, so it must be a lie.")


def test_a_list_is_explained_whole_or_says_that_there_is_more():
    two = short("sichuan", "spare", {"hand": "1-2 5-6"})
    assert "5-6 is spare" in two and "1-2 is spare" in two and "`why`" not in two
    assert short("sichuan", "spare", {"hand": "1-3 5-5 6-6 5-6"}).endswith("Type `why` for the rest.")
    moves = short("changchun", "moves", {"hand": "3455p 123m 789m 19s 1z", "tile": "5p", "from": "4"})
    assert "makes 3p 4p 5p" in moves and "may pung" in moves and "never have to" in moves


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_shipped_scenario_gets_a_line_or_two(game, language):
    set_language(language)
    for scenario in Reader().items([str(ROOT / "scenarios" / game.id)]):
        if isinstance(scenario, Scenario):
            # Money takes the fans, one that is absent, and the shares.
            most = {"fan": 3, "fans": 3, "pay": 5}.get(scenario.ask.name, 2)
            assert 1 <= len(wrap(in_short(scenario), 78)) <= most, scenario.id
