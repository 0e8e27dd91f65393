"""Whatever the tutor says of cards and moves, it says in words. With --thorough, far more is searched."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from engines import GAME_NAMES, load_game
from engines.core.advice.strategy import Level
from engines.core.exercises.drills import drills
from engines.core.judging.explaining import explanation, sheet_lines
from engines.core.play.runner import Runner
from engines.core.play.state import Line, Setup
from engines.core.referee.report import referee
from engines.core.seeded import SeededRandom
from engines.text.catalogue import tell
from engines.text.languages import LANGUAGES, set_language
from tests.engines.bot_games import played
from tests.helpers import ROOT
from tutor.activities.questions.hints import hints
from tutor.content.checking import foul_findings
from tutor.content.faults import Place
from tutor.content.files import Reader
from tutor.content.items.houses import Context
from tutor.content.items.records import record_data
from tutor.content.items.scenarios import Scenario
from tutor.content.saving.writing import to_yaml
from tutor.content.wording.phrases import answer_text, question

pytestmark = [pytest.mark.parametrize("language", LANGUAGES), pytest.mark.parametrize("name", GAME_NAMES)]
# An honour's number, a run of tiles, a wild's id, a nickname with its points, a verb's id, and a backtick.
NOTATION = r"[1-7]z\b|\b[1-9]{2,}[mp]\b|\b[1-9]{3,}s\b|\b(god|listen)\b|[A-Z]\w+ \(\d+\)|change-treasure|Move\(|`"
IN_CHINESE = r"[1-9][mps]\b|\b(discard|chow|pung|kong|eat|pass|play|joker|East|Green|God)\b(?!-)"


def assert_in_words(texts, language):
    texts = [re.sub(r"`(tutor [^`]*|why|hint)`", "", text) for text in texts]
    pattern = f"{NOTATION}|{IN_CHINESE}" if language == "zh" else NOTATION
    assert len(texts) > 10
    assert sorted({found[0] for text in texts for found in re.finditer(f".{{0,30}}({pattern}).{{0,30}}", text)}) == []


def said_of(scenario):
    game, position, ask = scenario.game, scenario.position, scenario.ask
    yield question(game, position, ask)
    yield from (tell(note, game) for note in game.layout(position, ask).notes)
    yield answer_text(game, ask, scenario.verdict.answer)
    yield explanation(game, scenario.verdict)
    yield from (hint.text for hint in hints(replace(scenario, texts={})))


def test_scenarios_and_drills_with_their_hints(name, language, sample):
    set_language(language)
    game = load_game(name)
    scenarios = [item for item in Reader().items([str(ROOT / "scenarios" / name)]) if isinstance(item, Scenario)]
    for rule in game.rules + game.tips:
        made = drills(game, rule.id, SeededRandom(rule.id))
        for drill in (next(made) for _ in range(sample(1, 12))):
            scenarios.append(Scenario(game, drill.position, drill.ask, drill.verdict))
    assert_in_words([text for scenario in scenarios for text in said_of(scenario)], language)


def test_the_news_and_the_advice_of_a_game(name, language, sample):
    set_language(language)
    game = load_game(name)
    texts = []
    for seed in range(sample(1, 8)):
        runner = Runner(game.table(Setup(game.default_house, 4, seed)), 1, Level.EASY)
        while runner.advance():
            move, reasons = runner.advice()
            texts += [tell(told, game) for told in (*runner.news(), *reasons)] + sheet_lines(runner.options(), game)
            runner.submit(move)
        texts += [tell(told, game) for told in runner.news()]
    assert_in_words(texts, language)


def test_the_fouls_of_a_record(name, language, sample):
    """Each move in turn is made by the wrong player."""
    set_language(language)
    texts = []
    for seed in range(sample(1, 6)):
        table = played(name, seed)
        for at, (seat, move) in list(enumerate(table.lines))[:: sample(5, 1)]:
            lines = [*table.lines[:at], Line(seat % table.players + 1, move)]
            report = referee(table.game, table.setup, lines)
            if report.foul:
                texts += [tell(told, table.game) for told in foul_findings(report, [Place("", 1, 1)] * len(lines))]
    assert_in_words(texts, language)


def test_an_analysis(tutor, name, language, sample):
    texts = []
    for seed in range(sample(1, 4)):
        game = load_game(name)
        runner = Runner(game.table(Setup(game.default_house, 4, seed + 4)), 1, Level.EASY)
        while runner.advance():
            runner.submit(game.strategy().rank(runner.view(), runner.table.verbs(runner.table.legal_moves(1)))[-1].move)
        Path("game.yaml").write_text(to_yaml([record_data(runner.table, 1, Context())]), "utf-8")
        texts += tutor("analyse", "game.yaml", "--ascii", "--lang", language, typed="\n" * 20).out.splitlines()
    assert_in_words(texts, language)
