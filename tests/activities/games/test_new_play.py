"""Sitting down to a new match: the seat, the deal and the aids."""

import pytest

from engines import load_game
from engines.bragging.game import Bragging
from engines.bragging.parts import PARTS
from engines.core.advice.strategy import Level
from engines.core.exercises.aids import Aids
from engines.core.facts import Problem
from engines.core.parts import Part
from engines.core.play.state import Setup
from tests.activities.driving import learner
from tests.activities.games.deals import TO_LEAD, TO_WIN, play_from
from tutor.activities.activity import Signal
from tutor.activities.games.play import NewPlay, Wishes, seat_named
from tutor.activities.views.elements import Heading
from tutor.content.saving.games import records_in
from tutor.progress.memory import Grade

FINDING = "Finding a deal for"


def new_play(game="sichuan", who=None, house=None, names=(), players=3, **wishes):
    game = load_game(game)
    setup = Setup(game.read_house(house or {}), players, seed=1, names=names)
    return NewPlay(who or learner(), game, setup, Wishes(**wishes))


def who_missed(*rules):
    who = learner()
    for rule in rules:
        who.store.record(f"sichuan.{rule}", Grade.WRONG, "drill", {})
    return who


def test_the_introduction_gives_the_seed_the_house_rules_and_the_seat(drive):
    game = drive(new_play("bragging", house={"wilds": "none"}, seat="2"))
    assert game.happened[0] == Heading("Bragging (吹牛 chuīniú)", "seed 1")
    _, house, seat, commands, *_ = game.text.splitlines()
    assert house == "House rules: wilds=none." and seat.startswith("You are seat 2 of 3. Type a move: `play")
    assert commands.startswith("You can also type hint")


@pytest.mark.parametrize(
    ("wishes", "terms"), [({}, (1, "normal", None)), ({"seat": "Bo", "level": Level.EASY, "hands": 4}, (2, "easy", 4))]
)
def test_the_usual_match_is_one_hand_in_seat_1_against_normal_bots(drive, wishes, terms):
    drive(new_play("bragging", names=("Ann", "Bo", "Cy"), save="mine.yaml", **wishes))
    [hand] = records_in("mine.yaml")
    assert (hand.seat, hand.level, hand.match) == terms


@pytest.mark.parametrize(
    ("option", "value"), [("seat", "4"), ("seat", "Zed"), ("focus", "castling"), ("focus", "small-hands")]
)
def test_a_wish_that_cannot_be_met_is_blamed_on_its_option(drive, option, value):
    with pytest.raises(Problem) as refused:
        drive(new_play(**{option: value}))
    assert refused.value.field == option


def test_a_deal_is_found_for_the_rule_that_is_asked_for(drive):
    game = drive(new_play(focus="wild-set", seat="2", level=Level.EASY, is_at_a_glance=True))
    assert game.text.startswith(f"{FINDING}: The wild set") and "You are seat" not in game.text
    assert game.view.greeting.startswith("This deal was picked to practise: The wild set")
    assert [card for group in game.view.scene.hand for card in group.cards].count("1-2") == 2
    assert Heading("Sichuan long cards (川牌 chuānpái)", "") in game.happened


def test_a_rule_that_is_in_every_hand_needs_no_search(drive):
    assert FINDING not in drive(new_play(focus="partners")).text


def test_a_rule_that_is_too_rare_gets_the_usual_deal_and_a_drill(drive):
    game = drive(new_play("bragging", focus="all-pass", is_at_a_glance=True))
    assert "`tutor drill bragging --rule bragging.all-pass`" in game.text and game.view.greeting == ""
    assert Heading("Bragging (吹牛 chuīniú)", "seed 1") in game.happened


def test_unasked_the_deal_is_for_the_weakest_rule_that_can_come_up(drive):
    game = drive(new_play(who=who_missed("small-hands", "wild-set"), level=Level.EASY))
    assert game.text.startswith(f"{FINDING}: The wild set")


@pytest.mark.parametrize("wishes", [{"focus": "none"}, {"seed": 1}, {"is_watched": True}])
def test_a_seed_or_a_watched_game_has_no_focus(drive, wishes):
    assert FINDING not in drive(new_play(who=who_missed("wild-set"), level=Level.EASY, **wishes)).text


@pytest.mark.parametrize(("chosen", "aids"), [(None, Aids.ALL), (Aids.NONE, Aids.NONE)])
def test_a_newcomer_has_all_aids_unless_they_choose_otherwise(drive, chosen, aids):
    assert drive(new_play(who=learner(aids=chosen), is_at_a_glance=True)).view.aids is aids


@pytest.mark.parametrize(("has_decoys", "decoys"), [(True, 0.03), (False, 0)])
def test_decoys_can_be_turned_off(drive, has_decoys, decoys):
    assert drive(new_play(has_decoys=has_decoys)).view.subject.runner.decoys == decoys


def test_a_watched_game_is_told_in_lines_and_asks_nothing(drive):
    game = drive(play_from(TO_WIN, is_watched=True, is_at_a_glance=True))
    assert game.result is True and game.text.endswith("Seat 1 wins.\nStakes won and paid")
    assert "You" not in game.text


@pytest.mark.parametrize("stop", [Signal.STOP, Signal.INTERRUPT])
def test_a_game_may_be_stopped_at_any_prompt(drive, stop):
    game = drive(play_from(TO_LEAD), "play 9 as 3", stop)
    assert game.text.startswith("The game is stopped.\nKept as game 1") and game.result is True


def test_the_next_hand_is_cut_by_the_player_after_the_winner(drive):
    assert drive(play_from(TO_WIN), "win").text.endswith("Next hand: `tutor play sichuan --players 2 --dealer 2`")


def test_a_match_that_is_stopped_between_hands_offers_no_single_next_hand(drive):
    assert "Next hand" not in drive(play_from(TO_WIN, hands=2), "win", "quit").text


def test_a_seat_may_be_asked_for_by_its_wind():
    assert seat_named("seat", "west", load_game("changchun"), ()) == 3


def test_a_rule_that_cannot_come_up_for_the_seat_is_refused(drive):
    with pytest.raises(Problem, match="small hand"):
        drive(new_play(players=5, seat="5", focus="must-eat"))


def test_every_hand_of_a_match_is_dealt_for_the_rule(drive):
    assert drive(new_play(focus="wild-set", hands=2, level=Level.EASY, is_watched=True)).text.count(FINDING) == 2


@pytest.mark.parametrize("part", [Part.PLAY, Part.ADVICE])
def test_a_game_needs_play_and_advice_to_be_played(part):
    game = Bragging()
    game.parts = PARTS._replace(**{part: None})
    with pytest.raises(Problem):
        NewPlay(learner(), game, Setup(game.default_house, 3, seed=1), Wishes())


def test_the_search_for_a_deal_shows_how_far_it_is():
    play = new_play(focus="wild-set", level=Level.EASY)
    play.begin()
    search = play.view()
    assert (search.label, search.share) == ("Trying deals", None)
    play.submit(Signal.GO_ON)
    play.close()
    assert search.share == 1
