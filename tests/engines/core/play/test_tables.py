"""What must hold of every game that bots play."""

import zlib

import pytest

from bench.games import against_random, audit
from engines import GAME_NAMES, load_game
from engines.core.play.bots import step
from engines.core.play.state import Setup
from engines.text.catalogue import tell
from engines.text.languages import LANGUAGES, set_language
from tests.engines.bot_games import played


# The first 24 seeds go through every size of table. Seed 39 has a checked card, and seed 44 a share-out.
@pytest.mark.parametrize(
    ("name", "seeds"), [("bragging", range(24)), ("sichuan", [*range(24), 39]), ("changchun", [*range(12), 44])]
)
def test_seeded_games_are_sound_and_meet_the_rules(sample, name, seeds):
    met = set().union(*(audit(name, seed).rules for seed in sample(seeds, range(60))))
    rare = {"sichuan.seventh-bonus", "sichuan.check-foul", "changchun.rob", "changchun.first-turn"}
    assert {rule.id for rule in load_game(name).rules} - met <= rare


@pytest.mark.parametrize(
    ("name", "quick", "full", "share"),
    [("bragging", 20, 60, 0.5), ("sichuan", 400, 400, 0.3), ("changchun", 16, 40, 0.5)],
)
def test_a_bot_beats_random_players(sample, name, quick, full, share):
    games = sample(quick, full)
    assert sum(bool(against_random(name, seed)) for seed in range(games)) > games * share


@pytest.mark.parametrize(
    ("name", "digest"), [("bragging", 261501662), ("sichuan", 1634106572), ("changchun", 4065282578)]
)
def test_a_seed_fixes_the_deal_for_good(name, digest):
    """Saved records name only their seed, so a change here would break every one of them."""
    game = load_game(name)
    table = game.table(Setup(game.default_house, 4, 2026))
    assert zlib.crc32(" ".join(table.all_cards()).encode()) == digest


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_event_can_be_told(name):
    game = load_game(name)
    for seed in range(25):
        facts = [told for event in played(name, seed).events for told in event[:2] if told]
        assert facts
        for language in LANGUAGES:
            set_language(language)
            assert all(tell(told, game) for told in {told.key: told for told in facts}.values())


def test_the_seventh_player_is_paid_once_when_the_other_copies_are_out(sample):
    game = load_game("sichuan")
    paid = 0
    # The bonus is rare: seed 216 is the first to earn it.
    for seed in sample(range(200, 230), range(300)):
        table = game.table(Setup(game.default_house, 7, seed))
        while not table.finished:
            step(table)
        bonuses = sum(event.public is not None and event.public.key == "sichuan.table.bonus" for event in table.events)
        for_the_win = 0 if table.winner is None else 6 if table.winner == 7 else -1
        assert bonuses <= 1 and table.pay[6] == 6 * bonuses + for_the_win
        paid += bonuses
    assert paid
