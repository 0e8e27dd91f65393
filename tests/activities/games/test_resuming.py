"""Going on with a match from its file or the history."""

from pathlib import Path

import pytest

from engines import load_game
from engines.core.advice.strategy import Level
from engines.core.facts import Problem
from tests.activities.driving import learner
from tests.activities.games.deals import (
    TO_DISCARD,
    TO_LEAD,
    TO_WIN,
    in_lines,
    layouts,
    moves_in,
    moves_in_the_history,
    play_from,
    resumed,
    troubles,
    written,
)
from tutor.content.faults import Fault, Place
from tutor.content.saving.games import records_in
from tutor.progress.history import HistoryEntry, file_of, past_games

WON = TO_WIN + "  - 1 win\n"
LEFT_AS_IT_IS = "was written or edited by hand, so it is left as it is"


def numbers():
    return sorted(past.number for past in past_games())


@pytest.fixture
def stopped(drive):
    """Game 1 of the history, which is in mine.yaml too. The learner may challenge seat 2."""
    drive(play_from(TO_LEAD, save="mine.yaml"), "play 9 as 3", "quit")


@pytest.mark.parametrize("source", ["", "1", "bragging"])
def test_a_game_from_the_history_goes_on_under_its_number(drive, stopped, source):
    game = drive(resumed(source))
    assert game.view.label == "challenge, or Enter" and LEFT_AS_IT_IS not in game.text
    assert "`tutor play --resume 1`" in game.do("challenge", "quit")
    assert numbers() == [1] and "1 challenge" in moves_in_the_history() and troubles(game.everything) == []
    assert "1 challenge" not in moves_in("mine.yaml")


@pytest.mark.parametrize("save", [None, "./mine.yaml"])
def test_a_saved_file_gets_the_new_moves_and_so_does_its_place_in_the_history(drive, stopped, save):
    game = drive(resumed("mine.yaml", save=save), "challenge", "quit")
    assert "`tutor play --resume mine.yaml`" in game.text and ".orig" not in game.transcript
    assert (
        numbers() == [1] and "1 challenge" in moves_in("mine.yaml") and moves_in("mine.yaml") == moves_in_the_history()
    )


def test_with_another_file_to_save_in_the_resumed_one_is_left(drive, stopped):
    drive(resumed("mine.yaml", save="other.yaml"), "challenge")
    assert "1 challenge" in moves_in("other.yaml") and "1 challenge" not in moves_in("mine.yaml")


def test_a_file_written_by_hand_is_left_as_it_is(drive):
    game = drive(play_from(TO_WIN))
    assert game.text.startswith(f"game.yaml {LEFT_AS_IT_IS}.")
    game.do("win")
    assert Path("game.yaml").read_text() == TO_WIN
    with pytest.raises(Fault, match="exists"):
        drive(play_from(TO_WIN, save="game.yaml"))


@pytest.mark.parametrize(("record", "wishes"), [(WON, {}), (TO_WIN, {"is_watched": True})])
def test_that_is_not_said_where_the_learner_will_make_no_move(drive, record, wishes):
    assert LEFT_AS_IT_IS not in drive(play_from(record, **wishes)).text


def test_an_edited_file_is_saved_over_only_on_request_and_a_copy_is_kept(drive, stopped):
    edited = Path("mine.yaml").read_text() + "# A note.\n"
    written(edited, "mine.yaml")
    assert LEFT_AS_IT_IS in drive(resumed("mine.yaml")).text
    game = drive(resumed("mine.yaml", save="mine.yaml"))
    assert game.text.startswith("The file as it was is kept as mine.yaml.orig.")
    game.do("challenge")
    assert Path("mine.yaml.orig").read_text() == edited and "1 challenge" in moves_in("mine.yaml")


def test_only_unfinished_games_of_the_game_named_are_offered(drive, stopped):
    drive(play_from(TO_WIN), "win")
    assert drive(resumed("")).view.label == "challenge, or Enter"
    for source, game in (("sichuan", None), ("", load_game("sichuan"))):
        with pytest.raises(Problem, match="You have no unfinished game"):
            drive(resumed(source, game=game))


def test_with_several_unfinished_games_the_learner_picks(drive, stopped):
    drive(play_from(TO_LEAD), "play 3 as 3", "quit")
    game = drive(resumed(""))
    assert game.view.label == "which game? (Enter for 2)"
    assert game.do("quit") == "" and game.result is True
    assert "You lay 3," in drive(resumed("", learner(is_present=False))).text


def test_an_exam_cannot_be_resumed(drive):
    drive(in_lines(TO_LEAD, is_exam=True), "play 9 as 3")
    with pytest.raises(Problem, match="An exam cannot be resumed"):
        drive(resumed("1"))


@pytest.mark.parametrize(
    ("more", "wishes", "terms"),
    [
        ("", {}, (1, "normal", None)),
        ("seat: 2\nlevel: strong\nmatch: 4\n", {}, (2, "strong", 4)),
        ("seat: 2\nlevel: strong\nmatch: 4\n", {"seat": "Cy", "level": Level.EASY, "hands": 2}, (3, "easy", 2)),
    ],
)
def test_the_files_seat_level_and_length_hold_unless_others_are_asked_for(drive, more, wishes, terms):
    record = TO_LEAD.replace("players: 3", "players: [Ann, Bo, Cy]") + more
    drive(resumed(written(record), save="mine.yaml", seed=1, **wishes))
    [hand] = records_in("mine.yaml")
    assert (hand.seat, hand.level, hand.match) == terms


def test_a_matchs_earlier_hands_count_and_are_never_cut_off(drive):
    record = f"{WON}match: 3\n---\n{WON}match: 3\n---\n{TO_WIN}match: 3\n"
    assert "After hand 3 of 3: seat 1 +3, seat 2 -3." in drive(play_from(record, hands=1), "win").text


def test_records_that_are_no_match_give_only_the_first(drive):
    assert drive(play_from(f"{TO_WIN}---\n{TO_LEAD}")).view.label == "take it or pass"


def test_the_seed_deals_the_cards_that_nobody_remembers(drive):
    def hand_with(seed):
        record = "game: bragging\nplayers: 3\nstart: {turn: 1, seats: {1: '? ? ? ? ?'}}\n"
        return layouts(drive(play_from(record, seed=seed)).happened)[0].cards

    assert hand_with(1) == hand_with(1) != hand_with(2)


def test_a_game_that_has_its_deal_takes_no_seed(drive, stopped):
    with pytest.raises(Problem, match="A saved game has its own players, seed"):
        drive(resumed("mine.yaml", seed=2))


@pytest.mark.parametrize(
    ("record", "game", "why"),
    [
        (TO_WIN, "bragging", "game.yaml: This is not a record of that game"),
        ("game: sichuan\nposition: {offered: 6}\nask: partners\n", None, "game.yaml: This is not a record"),
        (f"{WON}match: 2\n---\ngame: chess\nseed: 1\n", None, "game.yaml:9:.*chess"),
        ("game: chess\nseed: 1\n", None, "game.yaml:1:.*chess"),
        (f"{WON}match: 2\n---\n{TO_LEAD}", None, "game.yaml:9:.*another game or table"),
        (TO_DISCARD + "moves:\n  - 1 discard 2-4\n", None, r"game.yaml:5:.*illegal move. 2-4 is tied"),
    ],
)
def test_what_cannot_be_gone_on_with_is_refused_at_its_place(drive, record, game, why):
    with pytest.raises(Fault, match=f"^{why}"):
        drive(resumed(written(record), game=game and load_game(game)))


def test_a_file_that_is_not_there_is_refused(drive):
    with pytest.raises(Fault, match=r"^none.yaml: "):
        drive(resumed("none.yaml"))


def test_a_match_ends_where_its_records_do(drive):
    record = f"{TO_WIN}match: 2\n---\ngame: sichuan\nposition: {{offered: 6}}\nask: partners\n"
    assert drive(play_from(record)).view.label == "take it or pass"


def test_what_follows_a_records_last_line_is_for_the_learner_to_decide(drive):
    record = "game: bragging\nplayers: 3\nseed: 1\nmoves: [1 play A as A]\n"
    assert "challenge" in drive(resumed(written(record), seat="3", level=Level.EASY), "hint").text
    assert "Seat 2" not in drive(resumed(written(record), seat="3", level=Level.EASY)).text


def test_a_seat_that_is_not_there_is_blamed_on_its_option(drive):
    with pytest.raises(Problem) as refused:
        drive(play_from(TO_WIN, seat="Zed"))
    assert refused.value.field == "seat"


def test_the_later_hands_are_dealt_for_the_rule_and_shown_as_asked(drive):
    game = drive(play_from(WON, hands=2, focus="wild-set", is_at_a_glance=True))
    assert "Finding a deal for: The wild set" in game.text and game.view.greeting == ""
    assert [card for group in game.view.scene.hand for card in group.cards].count("1-2") == 2


def test_a_resumed_file_that_was_only_looked_at_is_not_touched(drive, stopped):
    before = Path("mine.yaml").read_text()
    drive(resumed("mine.yaml", hands=5), "quit")
    assert Path("mine.yaml").read_text() == before


@pytest.mark.parametrize("source", ["1", "mine.yaml"])
def test_an_edited_game_in_the_history_is_left_and_goes_on_under_a_new_number(drive, stopped, source):
    edited = Path("mine.yaml").read_text() + "# A note.\n"
    for file in ("mine.yaml", file_of(1)):
        written(edited, file)
    drive(resumed(source), "challenge")
    assert numbers() == [1, 2] and Path(file_of(1)).read_text() == edited


def test_a_history_that_cannot_be_read_does_not_stop_a_file_from_being_resumed(drive, stopped, monkeypatch):
    def refuse(*_):
        raise Fault(Place(file_of(1)), Problem("file.missing"))

    monkeypatch.setattr(HistoryEntry, "go_on_with_the_same", refuse)
    assert drive(resumed("mine.yaml")).view.label == "challenge, or Enter"


def test_a_game_that_cannot_be_read_is_passed_over_with_a_warning(drive, stopped):
    written("game: chess\nseed: 1\n", file_of(2))
    warnings = []
    assert drive(resumed("", learner(warn=warnings.append))).view.label == "challenge, or Enter"
    assert len(warnings) == 1


def test_a_start_whose_unknown_cards_cannot_be_dealt_is_refused_at_its_place(drive, monkeypatch):
    def refuse(*_):
        raise Problem("core.table.discards", seat=1, cards=("2-4",))

    monkeypatch.setattr(load_game("sichuan").remembered_type, "playable", refuse)
    with pytest.raises(Fault, match=r"^game.yaml:1:1: .*2-4"):
        drive(play_from(TO_WIN))
