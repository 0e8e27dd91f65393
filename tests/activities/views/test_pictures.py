"""A front end can draw a picture only if it knows the game and the voice to name its cards in."""

from engines import load_game
from engines.core.survey.inquiry import Inquiry
from engines.text.catalogue import tell
from engines.text.voice import voice
from tests.activities.driving import learner
from tests.activities.games.deals import TO_DISCARD, at_a_glance, play_from, written
from tutor.activities.survey.interview import Interview
from tutor.activities.views.elements import Cards, SheetRows
from tutor.activities.views.records import show_record
from tutor.content.checking import foul_findings
from tutor.content.saving.games import records_in

SICHUAN = load_game("sichuan")


def legends(elements):
    """Whether each picture of cards has one."""
    pictures = [element for element in elements if isinstance(element, Cards | SheetRows)]
    assert {(picture.game, picture.voice) for picture in pictures} == {(SICHUAN, voice())}
    return [picture.has_legend for picture in pictures if isinstance(picture, Cards)]


def test_in_a_game_only_the_learners_own_hand_has_a_legend(drive):
    game = drive(play_from(TO_DISCARD))
    assert legends(game.happened) == [True]
    for line, expected in (("table", [False, True]), ("1-4", [False]), ("yes", [False])):
        game.do(line)
        assert legends(game.happened) == expected


def test_the_table_at_a_glance_has_the_voice(drive):
    assert drive(at_a_glance(TO_DISCARD)).view.voice.language == "en"


def test_a_surveys_picture_has_no_legend(drive):
    assert legends(drive(Interview(learner(), Inquiry(SICHUAN, SICHUAN.default_house))).happened) == [False]


def test_a_fouls_picture_has_a_legend():
    [record] = records_in(written(TO_DISCARD + "moves: [1 discard 2-4]\n"))
    report = record.replay()
    assert legends(show_record(record, report, foul_findings(report, record.places))) == [True]


def test_the_deck_has_no_label_and_no_notes(drive):
    [deck] = [element for element in drive(play_from(TO_DISCARD), "rules").happened if isinstance(element, Cards)]
    assert ([tell(row.label) for row in deck.layout.rows], deck.layout.notes) == ([""], [])
