"""A judged hand, with its verdict and its rules."""

from engines import load_game
from engines.text.languages import in_language
from tests.activities.driving import words_of
from tutor.activities.authoring.written_hand import judge_written
from tutor.activities.views.elements import Cards, Heading, Judged, SheetRows
from tutor.activities.views.hands import show_judged


def shown(game, fields, ask=None, house=None, notes=()):
    game = load_game(game)
    return show_judged(game, *judge_written(game, fields, ask, game.read_house(house or {})), list(notes))


def of_kind(kind, elements):
    return [element for element in elements if isinstance(element, kind)]


def test_the_question_the_cards_the_setting_the_answer_and_the_rule_come_in_that_order():
    fields = {"hand": "4 9 5", "offered": "6", "players": "Li, Wang"}
    elements = shown("sichuan", fields, "may pass", {"foul-pay": "2"}, ["A note."])
    assert words_of(elements).splitlines()[1:] == [
        "The players, in order: Li, Wang.",
        "House rules: foul-pay=2.",
        "Answer: no.",
        "Your 4 is spare, and 4 + 6 makes 10, so this card may not pass.",
        "Must eat (有吃必吃 yǒu chī bì chī), traditional: `tutor rules sichuan.must-eat`",
        "A note.",
    ]
    assert elements[0] == Heading("May you let this 6 pass?", "Sichuan")
    assert of_kind(Judged, elements) == [Judged(False, "Answer: no.")]
    [picture] = of_kind(Cards, elements)
    assert (picture.game.id, picture.layout.cards, picture.has_legend) == ("sichuan", ["6", "4", "9", "5"], True)


def test_the_reasons_call_cards_by_their_names():
    assert "\n2-4 is tied" in words_of(shown("sichuan", {"hand": "1-3 2-4 1-4 3-6"}, "may discard 2-4"))


def test_a_yes_is_marked_as_good():
    elements = shown("sichuan", {"hand": "4 9 5", "offered": "6"}, "must eat")
    assert of_kind(Judged, elements) == [Judged(True, "Answer: yes.")] and "House rules" not in words_of(elements)


def test_an_answer_that_is_no_yes_or_no_is_neither_good_nor_bad():
    elements = shown("changchun", {"hand": "13m 456p 55p 789s 222s 2m", "dealer": "1"}, "pay")
    assert "\nAnswer: +48, -16, -16, -16.\n" in words_of(elements) and of_kind(Judged, elements) == []


def test_a_full_hand_that_does_not_win_is_said_not_to():
    full = "1-1 2-6 3-5 3-5 1-3 1-5 2-4 2-4 4-5 1-2 1-6 1-6 2-5 4-6 2-3 2-3"
    assert "The hand does not win." in words_of(shown("sichuan", {"hand": full}))


def test_each_sheet_of_a_verdict_has_its_title():
    elements = shown("changchun", {"hand": "13m 456p 55p 789s 222s 9m"})
    first = of_kind(SheetRows, elements)[0]
    assert elements[elements.index(first) - 1].text == "Requirements"
    assert (first.game.id, len(first.sheet.rows)) == ("changchun", 5)


def test_a_language_that_goes_by_places_calls_the_seats_by_them():
    with in_language("zh"):
        assert "下家" in words_of(shown("changchun", {"hand": "13m 456p 55p 789s 222s 2m", "dealer": "1"}, "pay"))
