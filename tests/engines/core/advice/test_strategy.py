"""What a good player would do in positions that leave no doubt, and what must hold of every ranking."""

import pytest

from bench.games import setup_for
from engines import GAME_NAMES, all_games, load_game
from engines.arena import play
from engines.core.exercises.drills import drills
from engines.core.facts import Problem
from engines.core.judging.answers import compare, read_answer
from engines.core.play.bots import step
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from engines.core.verdict import Ask
from engines.text.catalogue import tell
from engines.text.languages import LANGUAGES, set_language
from tests.helpers import judged

FAR = "147m 258p 3479s 1234z"
THREE_READY = {seat: {"ready": "yes", "let-go": "7s"} for seat in "234"}


def position_of(name, **fields):
    game = load_game(name)
    return game, game.read_position({key.replace("_", "-"): value for key, value in fields.items()})


def best(name, **fields):
    game, position = position_of(name, **fields)
    verdict = game.judge(position, Ask("best"))
    return [game.write_move(move) for move in verdict.answer], verdict.rules


def test_changchun_folds_with_the_tile_that_all_have_let_go_by():
    assert best("changchun", hand=FAR, wall="40", history=THREE_READY) == (["discard 7s"], ["changchun.safe-tile"])


def test_changchun_declares_on_the_wait_that_is_still_there():
    assert best("changchun", hand="135m 456p 55p 789s 222s", shown="2222m", ready="no")[0] == ["ready 1m"]
    assert best("changchun", hand="135m 456p 55p 789s 222s", shown="4444m", ready="no")[0] == ["ready 5m"]


def test_changchun_takes_a_win_and_a_whirlwind_and_keeps_five_pairs():
    assert judged("changchun", "best", hand="13m 456p 55p 789s 222s", tile="2m", ready="yes")[0] == ["win"]
    assert best("changchun", hand="159m 2468p 3578s 567z", first_turn="yes", ready="no")[0] == ["whirlwind 567z"]
    offered = {"hand": "1144m 3377p 2259s 1z", "tile": "5m", "from": "4", "ready": "no", "wall": "70"}
    assert best("changchun", **offered | {"hand": "1144m 6m 3377p 229s 1z"})[0] == ["pass"]


def test_danger_is_nothing_for_a_tile_let_go_by_or_with_nobody_ready():
    game, position = position_of("changchun", hand=FAR, history=THREE_READY)
    danger = game.judge(position, Ask("danger")).answer
    assert danger["7s"] == 0 and danger["3s"] > danger["1z"] > 0 and len(danger) == 14
    assert set(game.judge(position._replace(history={}), Ask("danger")).answer.values()) == {0}


def test_the_last_copy_of_a_wind_cannot_deal_in():
    game, position = position_of("changchun", hand=FAR, shown="111z", history=THREE_READY)
    assert game.judge(position, Ask("danger")).answer["1z"] == 0


def test_bragging_challenges_what_cannot_be_true_and_goes_out_when_it_can():
    held = "2 4 5 5 8 9 J J J K"
    assert best("bragging", hand=held, seat="3", rank="J", last="seat: 1, count: 2")[0] == ["challenge"]
    assert best("bragging", hand="5 5 K")[0] == ["play 5 5 K as 5"]


def test_bragging_trusts_the_honest_more_than_the_caught():
    def worth_of_a_challenge(caught, honest):
        history = {"1": {"caught": caught, "honest": honest, "plays": "9"}}
        fields = {"hand": "4 9 9 K", "seat": "3", "rank": "7", "last": "seat: 1, count: 2, held: 9"}
        game, position = position_of("bragging", history=history, pile_size="6", **fields)
        values = {choice.move.verb: choice.value for choice in game.strategy().rank(position)}
        return values["challenge"] - values["wait"]

    assert worth_of_a_challenge("6", "0") > 0 > worth_of_a_challenge("0", "6")


def test_bragging_counts_any_play_after_someones_last_cards_as_believing_them():
    fields = {"hand": "7 7 K", "seat": "2", "rank": "7", "last": "seat: 1, count: 2, held: 2"}
    game, position = position_of("bragging", **fields)
    challenge, *others = game.strategy().rank(position)
    assert challenge.move.verb == "challenge"
    assert len(others) > 2 and {other.value for other in others} == {others[0].value} and others[0].value < 30


def test_a_challenge_matters_less_behind_players_who_always_challenge():
    def chance_of_being_first(seat, challenges, believed):
        history = {other: {"challenges": challenges, "believed": believed} for other in "23"}
        fields = {"hand": "2 3", "seat": seat, "rank": "7", "last": "seat: 1, count: 2"}
        game, position = position_of("bragging", history=history, **fields)
        [challenge] = [weighed for weighed in game.strategy().rank(position) if weighed.move.verb == "challenge"]
        return challenge.outcome("lie").chance + challenge.outcome("true").chance

    assert chance_of_being_first("2", "20", "0") == pytest.approx(1)
    assert chance_of_being_first("4", "20", "0") < 0.3 and chance_of_being_first("4", "0", "20") > 0.8


def test_sichuan_keeps_the_card_whose_partners_are_left():
    assert best("sichuan", hand="1-3 1-6")[0] == ["discard 1-6"]
    gone = "1-5 1-5 1-5 1-5 2-4 2-4 2-4 2-4 3-3 3-3 3-3 3-3"
    assert best("sichuan", hand="1-3 2-6", shown=gone)[0] == ["discard 1-3"]


def test_sichuan_takes_bare_points_unless_they_might_make_a_set():
    assert best("sichuan", hand="4 7")[0] == ["discard 7"]
    assert best("sichuan", hand="4 9 5", offered="6")[0] == ["eat 4"]
    with pytest.raises(Problem, match="1-3"):
        best("sichuan", hand="4 4 7 9")


def test_any_move_within_the_margin_is_right_and_no_other():
    game, position = position_of("changchun", hand="13m 456p 55p 789s 22s 12z", ready="no", wall="70")
    ask = Ask("best")
    right = game.judge(position, ask).answer
    typed = ["discard 1z", "2z", "discard 5p", "discard 9m", "discard 1z, discard 5p", "none"]
    marks = [compare(game, ask, read_answer(game, ask, text), right).right for text in typed]
    assert marks == [True, True, False, False, False, False]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_under_any_house_rules_every_ranked_move_is_legal_and_can_be_told(name, sample):
    game = load_game(name)
    facts = {}
    strategy = game.strategy()

    def player(position, verbs, rng):
        ranked = strategy.rank(position, verbs)
        # Bragging may rank hundreds of plays.
        for choice in ranked[:: len(ranked) // 15 + 1]:
            assert table.judge(position.seat, choice.move).legal
            told = strategy.reasons(position, choice)
            told += strategy.difference(position, ranked[0], choice) if choice is not ranked[0] else ()
            facts.update({fact.key: fact for fact in told})
        return ranked[0].move

    for seed in range(sample({"bragging": 6, "sichuan": 12, "changchun": 3}[name], 200)):
        table = game.table(setup_for(game, seed))
        while not table.finished:
            step(table, player)
    for language in LANGUAGES:
        set_language(language)
        assert len(facts) > 8 and all(tell(fact, game) for fact in facts.values())


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_ranking_rests_on_nothing_but_the_written_position(name):
    game = load_game(name)

    def values(position):
        return {choice.move: round(choice.value, 2) for choice in game.strategy().rank(position)}

    table = game.table(Setup(game.default_house, 4, 3))
    while not table.finished:
        for seat in table.waiting[:1]:
            position = table.position(seat)
            assert values(position) == values(game.read_position(game.write_position(position)))
        step(table)


@pytest.mark.parametrize(("game", "tip"), [pytest.param(g, tip.id, id=tip.id) for g in all_games() for tip in g.tips])
def test_a_tips_drills_have_a_clear_answer_for_its_reason(game, tip):
    made = drills(game, tip, SeededRandom(1))
    for drill in (next(made), next(made)):
        ranked = game.strategy().rank(drill.position)
        assert drill.verdict.rules == [tip] and ranked[0].value - ranked[-1].value > game.strategy().margin


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_arena_gives_the_same_game_for_a_seed_and_the_referee_agrees(name, tutor):
    result = play(name, ["strong", "normal", "easy", "normal"], seed=7)
    assert result == play(name, ["strong", "normal", "easy", "normal"], seed=7)
    record = f"game: {name}\nseed: 7\nmoves:\n" + "".join(f"  - {move}\n" for move in result.moves)
    [checked] = tutor("check", "-", "--json", typed=record).objects
    assert (checked["winner"], checked["pay"]) == (result.winner, result.pay)


def test_a_program_is_asked_about_the_challenge_first_and_is_told_no_secret():
    asked = []

    def program(position, verbs):
        asked.append((position, verbs))
        if "play" not in verbs:
            return "wait"
        new_rank = "5" if position.get("rank") == "4" else "4"
        return f"play {position['hand'].split()[0]} as {position['rank'] if 'pass' in verbs else new_rank}"

    play("bragging", ["easy", program, "easy"], seed=1, house={"clear-pile": False})
    assert ["challenge", "wait"] in [verbs for _, verbs in asked]
    assert {tuple(verbs) for _, verbs in asked} <= {("challenge", "wait"), ("play", "pass"), ("play",)}
    assert all(position["seat"] == "2" and "cards" not in position.get("last", {}) for position, _ in asked)


@pytest.mark.parametrize("said", ["discard 8z", "win", "pung", None])
def test_a_programs_illegal_move_is_a_problem(said):
    with pytest.raises(Problem):
        play("changchun", [lambda position, verbs: said, "easy", "easy", "easy"], seed=1)
