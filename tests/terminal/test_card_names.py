"""A card has one name, and whatever is shown of a card or a move may be typed back."""

import pytest
from rich.cells import cell_len

from engines import all_games
from engines.core.exercises.drills import drills
from engines.core.facts import Problem
from engines.core.seeded import SeededRandom
from engines.text.catalogue import call_name, caption, card_name, move_name, say
from engines.text.languages import LANGUAGES, set_language
from tutor.terminal.faces import face_of, short_of
from tutor.terminal.output import fitted

pytestmark = [
    pytest.mark.parametrize("language", LANGUAGES),
    pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id),
]
EXTRA = {"bragging": ["joker"], "sichuan": ["wild", "8", "10"]}


def deck(game):
    return [card for group in game.reference(game.default_house)[0] for card in group] + EXTRA.get(game.id, [])


def written_on(game, card):
    face = face_of(game.id, card)
    return face.top + "".join(text for line in face.lines for text, _ in line).replace(" ", "") + face.bottom


def test_a_card_is_read_back_from_its_name_and_from_its_caption(game, language):
    set_language(language)
    for card in deck(game):
        name = card_name(card, game)
        assert short_of(game.id, card)[0] == name
        for shown in (name, fitted(name), caption(game.id, card) or name):
            assert game.read_cards(shown) == (card,), shown


def test_a_picture_bears_the_name_or_its_letters_and_no_two_are_alike(game, language):
    set_language(language)
    cards = [card for card in deck(game) if not (game.id == "sichuan" and card.isdigit())]
    captions = [caption(game.id, card) or card_name(card, game) for card in cards]
    assert len(set(captions)) == len(cards)
    for card, short in zip(cards, captions, strict=True):
        letters = iter(card_name(card, game).lower())
        assert short in written_on(game, card) and all(letter in letters for letter in short.lower())


def test_every_face_is_as_wide_as_its_edges_and_has_no_caption_without_aids(game, language):
    set_language(language)
    for card in deck(game):
        face = face_of(game.id, card)
        [width] = {cell_len("".join(text for text, _ in line)) for line in face.lines}
        assert cell_len(face.top.center(width, "-")) == cell_len(face.bottom.center(width, "-")) == width
        assert card.isdigit() or face_of(game.id, card, indexed=False)[1:] == ("", "")


def test_a_legal_move_is_read_back_however_it_is_worded(game, language, sample):
    set_language(language)
    moves = set()
    for rule in game.rules:
        made = drills(game, rule.id, SeededRandom(rule.id))
        for drill in (next(made) for _ in range(sample(3, 20))):
            moves |= set(legal_moves(game, drill.position))
    assert len({move.verb for move in moves}) >= len(game.verbs) - 2
    for move in moves:
        for shown in (move_name(move, game), call_name(move, game), say("core.quoted-move", game, move=move)):
            assert game.read_move(shown.strip("“”")) == move, shown


def legal_moves(game, position):
    try:
        return game.legal_moves(position)
    except Problem:
        return []
