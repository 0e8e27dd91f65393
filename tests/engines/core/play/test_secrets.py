"""What a seat may and may not learn of cards that lie face down."""

import pytest

from engines import GAME_NAMES, load_game
from engines.core.facts import Fact
from engines.core.play.bots import step
from engines.core.play.state import Setup
from engines.core.verdict import Move
from tests.engines.bot_games import played

# What only the seat concerned is told, with what the others are told in its place.
SECRETS = {
    "bragging": {
        ("bragging.table.you-play", "bragging.table.plays"),
        ("bragging.table.you-look", "bragging.table.challenges"),
        ("bragging.four-aside.go", "bragging.table.aside"),
        ("bragging.four-aside.dealt", "bragging.table.aside"),
    },
    "sichuan": {
        ("sichuan.steal.you-steal", "sichuan.steal.steals"),
        ("sichuan.small-hands.you-take", "sichuan.small-hands.takes"),
        ("sichuan.table.lays", "sichuan.table.conceals"),
    },
    "changchun": {
        ("changchun.table.you-draw", None),
        ("changchun.treasure.you-look", "changchun.treasure.looks"),
        ("changchun.table.lays", "changchun.table.conceals"),
    },
}
# The only messages that may name a card to everybody.
FACE_UP = {
    "core.table.discards",
    "core.table.wins-with",
    "sichuan.deal.first",
    "sichuan.turn.flips",
    "sichuan.table.eats",
    "sichuan.table.lays",
    "sichuan.table.bonus",
    "changchun.table.declares",
    "changchun.table.lays",
    "changchun.fan.many-waits",
    "money.absent.soft-wait",
    "money.absent.all-pungs",
}


def names_cards(value):
    if isinstance(value, Fact):
        return bool(value.values.get("cards")) or any(map(names_cards, value.values.values()))
    return isinstance(value, Move) and bool(value.cards)


def is_face_up(table, told):
    if told.key == "bragging.reveal.turned-up":
        return table.game.write_house(table.house).get("reveal") == "all"
    return told.key in FACE_UP


@pytest.mark.parametrize("name", GAME_NAMES)
def test_other_seats_are_not_told_hidden_cards(name):
    kept = set()
    for seed in range(24):
        table = played(name, seed)
        for event in table.events:
            # None is someone who only watches.
            heard = {seat: event.seen_by(seat) for seat in (None, *range(1, table.players + 1))}
            knowing = [seat for seat, told in heard.items() if names_cards(told)]
            if len(knowing) == len(heard):
                assert all(is_face_up(table, told) for told in heard.values()), (seed, event)
            elif knowing:
                # Whose cards they are is taken from the story, since `witness` is what is being tested.
                owner = (event.in_full or event.public).values["seat"]
                assert knowing == [owner], (seed, event)
                secret = heard.pop(owner)
                kept.update((secret.key, told.key if told else None) for told in heard.values())
    assert kept == SECRETS[name]


def test_only_a_ready_player_who_has_looked_knows_the_treasure():
    game = load_game("changchun")
    known = 0
    for seed in range(10):
        table = game.table(Setup(game.default_house, 4, seed))
        while not table.finished:
            positions = [table.position(seat) for seat in range(1, 5)]
            assert all(position.ready for position in positions if position.treasure)
            known += any(position.treasure for position in positions)
            step(table)
    assert known
