"""The rulebook, as it is played under some house rules."""

from engines import load_game
from tests.activities.driving import words_of
from tutor.activities.views.elements import Cards, Heading, SheetRows
from tutor.activities.views.rulebook import show_options, show_rules_about

SICHUAN = load_game("sichuan")
BRAGGING = load_game("bragging")
OWN_HOUSE = SICHUAN.read_house({"set-pay": "2", "sevens": "free"})


def rules_in(elements):
    return [element.aside.split()[0] for element in elements if isinstance(element, Heading) and element.aside]


def test_a_rule_has_its_id_its_basis_and_its_ruling():
    heading, text, ruling = show_rules_about(BRAGGING, BRAGGING.default_house, "win")
    assert heading == Heading("Winning (获胜 huòshèng)", "bragging.win · traditional, in part a ruling")
    assert text.text == "You win by being the first to get rid of every card."
    assert ruling.text == "Ruling: Your last cards must first go unchallenged, or prove true."


def test_a_rule_that_is_all_tradition_has_no_ruling():
    assert "Ruling" not in words_of(show_rules_about(SICHUAN, SICHUAN.default_house, "must-eat"))


def test_a_word_that_matches_no_rule_says_so():
    assert words_of(show_rules_about(SICHUAN, OWN_HOUSE, "castling")) == 'No game or rule matches "castling".'


def test_with_no_word_the_whole_book_is_shown_with_the_deck_and_the_options():
    book = list(show_rules_about(SICHUAN, SICHUAN.default_house, ""))
    title, about, bases, sheet, *_ = words_of(book).splitlines()
    assert title.startswith("Sichuan long cards") and about.startswith("Pair up all your cards")
    assert bases.startswith("A traditional rule is") and sheet == "Partners make 10 or 20"
    [deck] = [element for element in book if isinstance(element, Cards)]
    [partners] = [element for element in book if isinstance(element, SheetRows)]
    assert (deck.game, partners.game, len(deck.layout.cards)) == (SICHUAN, SICHUAN, 23)
    assert {"sichuan.deck", "sichuan.seventh-bonus"} <= set(rules_in(book)) and "\nkong-steals=2\n" in words_of(book)


def test_a_houses_own_book_has_only_what_it_plays():
    book = list(show_rules_about(BRAGGING, BRAGGING.read_house({"four-aside": "never"}), ""))
    assert "bragging.pile" in rules_in(book) and "bragging.four-aside" not in rules_in(book)
    text = words_of(book)
    assert "Lay playing cards face down" not in text and "wilds=" not in text and text.endswith("(four-aside=never)")


def test_by_the_defaults_a_rule_lists_what_a_house_may_change():
    assert words_of(show_options(SICHUAN, SICHUAN.default_house, "sichuan.win")).splitlines()[:4] == [
        "House rules (set with --house, or see `tutor table`)",
        "set-pay=0",
        "The stakes added to what each player pays the winner, for each set that the winner laid.",
        "foul-pay=1",
    ]
    assert list(show_options(SICHUAN, SICHUAN.default_house, "sichuan.deck")) == []


def test_under_house_rules_a_rule_lists_only_its_own_changes():
    assert words_of(show_options(SICHUAN, OWN_HOUSE, "sichuan.win")).splitlines() == [
        "How this table differs",
        "Each set that the winner laid adds 2 to what everyone pays. (set-pay=2)",
    ]
    assert list(show_options(SICHUAN, OWN_HOUSE, "sichuan.steal")) == []
