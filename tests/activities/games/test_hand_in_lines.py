"""A hand that is told line by line."""

from pathlib import Path

import pytest

from engines.core.exercises.aids import Aids
from tests.activities.driving import learner
from tests.activities.games.deals import TO_DISCARD, TO_KONG, TO_LEAD, TO_WIN, layouts, moves_in, playing_at, troubles
from tutor.activities.activity import Quit
from tutor.activities.games.hand_in_lines import HandInLines
from tutor.activities.views.elements import Judged

HOW_TO_PLAY = "Type a move: `discard 4-5`"


def hand(record, **options):
    return HandInLines(playing_at(record, **options))


def notes(layout):
    return [note.key.partition(".")[2] for note in layout.notes]


def test_the_news_and_the_learners_cards_come_before_the_prompt(drive):
    game = drive(hand(TO_WIN))
    assert game.text == "Seat 2 discards 2-3."
    [layout] = layouts(game.happened)
    assert (sorted(layout.cards), notes(layout)) == (["1-3", "1-4", "2-3", "2-4"], ["table.stock"])
    assert game.view.label == "take it or pass" and game.view.subject is game.activity.playing


def test_completion_offers_every_verb_the_cards_in_view_and_the_commands(drive):
    assert {"pung", "win", "1-3", "undo"} <= set(drive(hand(TO_WIN)).view.words)


def test_the_last_news_is_told_when_the_hand_ends(drive):
    game = drive(hand(TO_DISCARD), "1-4")
    assert game.text.splitlines()[:2] == ["Seat 1 discards 1-4.", "Seat 2 shows a winning hand: 1-4 and 2-3."]
    assert game.view is None


def test_a_foul_is_explained_with_its_rule_and_asked_again(drive):
    game = drive(hand(TO_DISCARD), "discard 2-4")
    assert game.happened[0] == Judged(False, "That would be a foul. Try again.")
    assert "2-4 is tied" in game.text and "`tutor rules sichuan.no-break`" in game.text
    assert game.view.label == "your turn" and game.activity.playing.table.lines == []


def test_what_is_no_move_is_no_foul(drive):
    game = drive(hand(TO_DISCARD), "discard pebbles")
    assert '"pebbles" is not a card' in game.text
    assert game.activity.playing.fouls == [] and layouts(game.happened) == []


@pytest.mark.parametrize("line", ["", "help"])
def test_enter_alone_is_no_move_when_a_card_is_offered(drive, line):
    game = drive(hand(TO_WIN), line)
    assert game.text.startswith(HOW_TO_PLAY) and "hint, table, rules, undo, save or quit. Type log" in game.text
    assert game.activity.playing.fouls == [] and layouts(game.happened) == []


def test_enter_alone_lets_a_claim_stand(drive):
    game = drive(hand(TO_LEAD), "play 9 as 3")
    assert game.view.label == "challenge, or Enter"
    assert game.do("").startswith("Seat 3 ")


def test_a_hint_gives_the_legal_moves_then_advice_and_then_the_options(drive):
    game = drive(hand(TO_DISCARD))
    assert (
        game.do("hint")
        == "Legal moves: discard 1-4, discard 3-6. Type hint again for advice, and a third time for all your options."
    )
    assert game.do("hint").startswith("Advice: discard 3-6. That leaves 1-4 to pair")
    assert game.do("hint") == "Your options, the best first"
    assert [row[0].cards for row in game.happened[-1].sheet.rows] == [("3-6",), ("1-4",)]


def test_hints_begin_again_at_each_decision(drive):
    assert drive(hand(TO_LEAD), "hint", "play 9 as 3", "hint").text.startswith("Legal moves: challenge")


def test_undo_gives_back_the_cards_and_the_decision(drive):
    game = drive(hand(TO_LEAD))
    assert game.do("undo") == "You have made no move to take back." and layouts(game.happened) == []
    assert game.do("play 9 as 3", "undo") == "Your last move is taken back."
    assert layouts(game.happened)[0].cards == ["3", "3", "9", "Q"] and game.view.label == "your turn"


def test_the_table_is_shown_on_request(drive):
    around, own = layouts(drive(hand(TO_LEAD), "table").happened)
    assert (notes(around), own.cards) == (["table.sizes"], ["3", "3", "9", "Q"])


def test_a_rule_is_looked_up_as_this_house_plays_it(drive):
    game = drive(hand(TO_LEAD + "house: {lead-most: 4}\n"), "rules lead")
    assert game.happened[0].aside.startswith("bragging.lead") and "4" in game.text
    assert game.view.label == "your turn"


@pytest.mark.parametrize(("aids", "is_reminded"), [(Aids.ALL, True), (Aids.SOME, False), (Aids.NONE, False)])
def test_what_a_real_table_leaves_to_the_memory_is_an_aid(drive, aids, is_reminded):
    [layout] = layouts(drive(hand(TO_LEAD, aids=aids), "play 9 as 3").happened)
    assert ("note.seen" in notes(layout)) is is_reminded and "note.claim" in notes(layout)


@pytest.mark.parametrize(("aids", "groups"), [(Aids.ALL, 3), (Aids.SOME, 1)])
def test_the_hand_is_grouped_only_with_all_aids(drive, aids, groups):
    [layout] = layouts(drive(hand(TO_DISCARD, aids=aids)).happened)
    assert [len(row.groups) for row in layout.rows] == [groups]


def test_saving_asks_for_a_file_only_the_first_time(drive):
    game = drive(hand(TO_WIN), "save")
    assert game.view.label == "file"
    assert game.do("mine.yaml") == "Saved to mine.yaml." and moves_in("mine.yaml") == ["2 discard 2-3"]
    assert game.do("save") == "Saved to mine.yaml."
    assert game.do("save other.yaml") == "Saved to other.yaml."


def test_a_file_that_cannot_be_saved_does_not_end_the_hand(drive):
    game = drive(hand(TO_WIN), "save game.yaml")
    [trouble] = troubles(game.happened)
    assert trouble.startswith("game.yaml: ") and game.view.label == "take it or pass"
    assert game.do("save", "") == "Nothing was saved."


def test_quit_is_let_through(drive):
    with pytest.raises(Quit):
        drive(hand(TO_WIN), "quit")


def test_an_exam_has_no_hints(drive):
    game = drive(hand(TO_WIN, is_exam=True))
    assert game.do("hint").startswith('"hint" is not a move')
    assert "`win` or `pass`. Type log" in game.do("help")


def test_the_hand_is_told_in_the_learners_language(drive):
    assert "打出2-3" in drive(hand(TO_WIN, who=learner(language="zh"))).text


def test_a_move_that_could_mean_several_is_asked_about_by_the_cards_names(drive):
    game = drive(hand(TO_DISCARD.replace("1-4 3-6", "3-6 4-5")), "discard 9")
    assert "discard 3-6" in game.text and "discard 4-5" in game.text and game.activity.playing.fouls == []


def test_the_table_has_a_row_for_each_other_seat_alone(drive):
    around, _ = layouts(drive(hand(TO_DISCARD), "table").happened)
    assert [row.label.values["seat"] for row in around.rows] == [2]


def test_the_discards_are_shown_only_on_request(drive):
    game = drive(hand(TO_KONG.replace("turn: 1", "turn: 4").replace("[1 draw", "[4 discard 7z, 1 draw")))
    assert "table.discards" not in notes(layouts(game.happened)[0])
    game.do("table")
    assert "table.discards" in notes(layouts(game.happened)[0])


def test_with_no_aids_the_cards_are_unsorted_and_keep_their_places(drive):
    game = drive(hand(TO_LEAD.replace("3 3 9 Q", "A 2 3 9 10 J Q K"), aids=Aids.NONE))
    dealt = layouts(game.happened)[0].cards
    game.do("play 9 as 3")
    assert dealt != ["A", "2", "3", "9", "10", "J", "Q", "K"]
    assert [card for card in layouts(game.happened)[0].cards if card != "?"] == [card for card in dealt if card != "9"]


def test_with_no_aids_the_others_call_and_the_log_says_what_they_meant(drive):
    game = drive(HandInLines(playing_at(TO_WIN, aids=Aids.NONE)))
    assert "Seat 2: 拐子 guǎizi!" in game.text and "discards" not in game.text
    assert game.do("log") == "Seat 2 discards 2-3."


def test_a_move_that_a_challenge_forestalls_is_said_not_to_be_made(tutor):
    # Seat 3 holds every 8, so it knows the claim for a lie.
    hands = "{1: 2 3 4 5, 2: 4 5 6 7, 3: 8 8 8 8 9 J Q K}"
    start = f"start: {{turn: 1, seats: {hands}}}\nmoves: [1 play 2 3 4 as 8]\n"
    Path("game.yaml").write_text(f"game: bragging\nplayers: 3\nseat: 2\nhouse: wilds=none\nlevel: strong\n{start}")
    out = tutor("play", "--resume", "game.yaml", "--seed", 1, typed="play 4\n").out
    assert "your move was not made" in out and "You lay" not in out
