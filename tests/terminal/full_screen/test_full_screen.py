"""The real command on a pseudo-terminal, beside a twin of its game that says what should be on the screen."""

import re
import signal
from itertools import cycle, product
from pathlib import Path

import pytest

from engines import GAME_NAMES, load_game
from engines.core.advice.strategy import Level
from engines.core.exercises.aids import Aids, hand_with
from engines.core.play.match import Match
from engines.core.play.runner import Runner
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from engines.text.catalogue import card_name, say, tell
from engines.text.languages import LANGUAGES, set_language
from engines.text.names import Viewpoint, seen_from
from tests.helpers import Terminal, click
from tutor.activities.games.selection import selected_move
from tutor.terminal.faces import face_of, short_of
from tutor.terminal.full_screen.frame import Frame, NewsLine, frame_lines
from tutor.terminal.full_screen.hand import Pointing
from tutor.terminal.full_screen.pieces import Piece, width_of
from tutor.terminal.full_screen.pointer import Pointer

RIGHT = "\x1b[C"
DOWN = "\x1b[B"
ENTER = "\r"
LEAVES_FULL_SCREEN = "\x1b[?1049l"
MOUSE_OFF = "\x1b[?1000l"


class FullTerminal(Terminal):
    def __init__(self, *arguments, rows=24, **more):
        super().__init__(*arguments, "--pace", "0", rows=rows, **more)

    def settles(self):
        """Typing is drawn after all that came before it, so a mark that is typed and rubbed out waits for that."""
        self.child.send("#")
        self.until(lambda text: "› #" in text)
        self.child.send("\x7f")
        self.until(lambda text: "› #" not in text and say("screen.prompt.waiting") not in text)

    def ends(self):
        self._feed(self.child.read())
        self.child.close()
        return self.child.exitstatus


def drawn_cards(game, text):
    """Every face in the strips of cards, left to right, as the text inside its frame."""
    lines = text.splitlines()
    found = []
    height = len(face_of(game.id, "?").lines)
    for top in (at for at, line in enumerate(lines) if "┌" in line):
        rows = [re.findall(r"(?<=│)[^│]+(?=│)", line) for line in lines[top + 1 : top + 1 + height]]
        width = len(face_of(game.id, "?").lines[0][0][0])
        # Between two cards there may be a gap of spaces, which is narrower than a face.
        rows = [[cell for cell in row if width_of([Piece(cell)]) == width] for row in rows]
        found += [tuple(face) for face in zip(*rows, strict=True) if game.id != "bragging" or face[0].strip()]
    return found


def faces(game, cards):
    return [tuple("".join(text for text, _ in line) for line in face_of(game.id, card).lines) for card in cards]


def own_and_in_question(game, table, seat):
    """From the seat's position, and not from the scene that the screen is drawn from."""
    position = table.position(seat)
    if game.id == "bragging":
        return [*position.hand, *("?" if position.last and not position.all_passed else "")]
    if game.id == "sichuan":
        return [*position.held, *position.arriving]
    return [*position.hand.tiles, *filter(None, [position.tile or (position.by == "treasure" and position.treasure)])]


def hidden_kinds(game, table, seat):
    """Cards that another player holds, and that this seat has had no sight of."""
    if game.id == "bragging":
        return set()
    told = filter(None, (event.seen_by(seat) for event in table.events))
    seen = {
        card for fact in told for value in fact.values.values() for card in re.findall(r"\d-\d|\d[mpsz]", repr(value))
    }
    position = table.position(seat)
    seen |= set(re.findall(r"\d-\d|\d[mpsz]", repr(position[1:])))
    if game.id == "changchun" and position.ready:
        seen |= set(game.judge(position._replace(tile=None), game.read_ask("waits")).answer)
    return {card for card in table.all_cards() if card[0].isdigit() and card not in seen and card[-1] != "z"}


def keys_for(game, runner, move):
    """Arrows and spaces that point the move out, or else the move typed."""
    scene = runner.table.scene(1)
    position = runner.view()
    cards = [card for group in scene.hand for card in group.cards]
    cards += scene.in_question.cards if scene.is_yours else ()
    calls = game.calls(position)
    call = next((call for call in calls if call.verb == move.verb and call.rank in (None, move.rank)), None)
    wanted = [card for card in move.cards if move.verb != "chow" or card != position.tile]
    if call is None or not set(wanted) <= set(cards):
        return game.write_move(move) + ENTER
    keys = DOWN * (calls.index(call) + 1)
    for card in cards:
        keys += RIGHT + (" " if card in wanted else "") if wanted else ""
        wanted = [*wanted[: wanted.index(card)], *wanted[wanted.index(card) + 1 :]] if card in wanted else wanted
    return keys + ENTER


@pytest.mark.parametrize(("name", "quick_language"), [("bragging", "zh"), ("sichuan", "en"), ("changchun", "zh")])
def test_a_match_is_played_by_keys_with_the_hand_always_in_view(tutor, sample, name, quick_language):
    for language in sample([quick_language], LANGUAGES):
        play_a_match_by_keys(tutor, name, language, sample(Level.EASY, Level.NORMAL))


def play_a_match_by_keys(tutor, name, language, level):
    game = load_game(name)
    players = 5 if name == "sichuan" else 4
    arguments = ["--players", str(players), "--seed", "22", "--hands", "2", "--level", level.name.lower()]
    terminal = FullTerminal("play", name, *arguments, "--save", f"{language}.yaml", "--lang", language)
    match = Match(2, Runner(game.table(Setup(game.default_house, players, 22)), 1, level))
    decisions = 0
    set_language(language)
    terminal.sees("›")
    while True:
        while match.runner.advance():
            terminal.settles()
            table = match.runner.table
            text = terminal.text
            assert sorted(drawn_cards(game, text)) == sorted(faces(game, own_and_in_question(game, table, 1))), text
            for card in hidden_kinds(game, table, 1):
                assert short_of(name, card)[0] not in text and card_name(card, game) not in text, text
            move = match.runner.advice()[0]
            terminal.child.send(keys_for(game, match.runner, move))
            assert match.runner.submit(move).legal
            decisions += 1
        terminal.until(lambda text: say("screen.prompt.go-on") in text or say("screen.prompt.more") in text)
        if say("screen.prompt.more") in terminal.text:
            terminal.child.send(ENTER)
            terminal.sees(say("screen.prompt.go-on"))
        terminal.child.send(ENTER)
        if match.is_over:
            break
        match.go_on_to(game.table(match.next_setup()))
        terminal.sees(say("screen.hand-of", name="", number=2, count=2).strip())
    assert terminal.ends() == 0 and decisions > 6 and say("app.play.no-fouls") in terminal.text
    hands = tutor("check", f"{language}.yaml", "--json").objects
    assert [(hand["winner"], hand["pay"]) for hand in hands] == [(hand.winner, hand.pay) for hand in match.tables]


def assert_fits_80_by_24(runner, news, aids):
    table = runner.table
    game = table.game
    scene = table.scene(runner.seat)
    scene = scene._replace(hand=hand_with(aids, game, scene.hand, "deal"))
    view = Viewpoint(runner.seat, table.players)
    totals = [-10] * table.players
    with seen_from(view):
        told = [NewsLine(tell(fact, game), True) for fact in news]
        frame = Frame(game, scene, view, aids, "", totals, told, Piece(""), Pointing(), game.calls(runner.view()), None)
        lines = frame_lines(frame, 79, 22)
    text = "\n".join("".join(piece.text for piece in line) for line in lines)
    assert len(lines) <= 22 and max(map(width_of, lines)) <= 79 and "…" not in text, text
    assert text.count("-10") == table.players, text
    assert sorted(drawn_cards(game, text)) == sorted(faces(game, own_and_in_question(game, table, runner.seat))), text


@pytest.mark.parametrize(
    ("name", "players"), [(name, count) for name in GAME_NAMES for count in load_game(name).players]
)
def test_every_size_of_table_fits_80_by_24_with_nothing_cut(sample, name, players):
    """Without --thorough, the decisions of one game take turns at the languages and the levels of aids."""
    game = load_game(name)
    rng = SeededRandom(players)
    in_turn = cycle(product(Aids, LANGUAGES))
    for seed, aids_of_the_game in enumerate(sample([Aids.ALL], Aids)):
        seat = rng.between(1, players)
        runner = Runner(game.table(Setup(game.default_house, players, seed)), seat, Level.EASY)
        while runner.advance():
            news = runner.news()
            for aids, language in sample([next(in_turn)], product([aids_of_the_game], LANGUAGES)):
                set_language(language)
                assert_fits_80_by_24(runner, news, aids)
            runner.submit(game.strategy().easy(runner.view(), rng))


def test_a_foul_is_explained_and_a_click_discards_and_undo_takes_it_back():
    terminal = FullTerminal("play", "changchun", "--seed", "4", "--save", "game.yaml")
    terminal.sees("your turn")
    terminal.child.send("win" + ENTER)
    terminal.sees("That would be a foul")
    for label in ("9m┘", "[discard]"):
        row = next(at for at, line in enumerate(terminal.text.splitlines()) if label in line)
        terminal.child.send(click((terminal.text.splitlines()[row].index(label), row)))
        terminal.settles()
    assert "1 discard 9m" in Path("game.yaml").read_text()
    terminal.child.send("u" + ENTER)
    terminal.sees("taken back")
    terminal.child.send("r minimum" + ENTER)
    terminal.sees("changchun.minimum")


def test_resizing_redraws_the_whole_hand():
    terminal = FullTerminal("play", "sichuan", "--seed", "3")
    terminal.sees("›")
    terminal.settles()
    before = drawn_cards(load_game("sichuan"), terminal.text)
    for rows, columns in ((40, 120), (30, 50), (5, 20), (24, 80)):
        terminal.screen.resize(rows, columns)
        terminal.screen.reset()
        terminal.child.setwinsize(rows, columns)
        terminal.sees("←→")
        assert rows < 24 or sorted(drawn_cards(load_game("sichuan"), terminal.text)) == sorted(before)


@pytest.mark.parametrize("how", ["\x03", "\x04", "quit\r", signal.SIGTERM])
def test_the_terminal_is_restored_however_play_stops(how):
    terminal = FullTerminal("play", "bragging", "--seed", "2", "--hands", "3", "--save", "game.yaml")
    terminal.sees("challenge")
    terminal.settles()
    if isinstance(how, str):
        terminal.child.send(how)
    else:
        terminal.child.kill(how)
    assert terminal.ends() == 0 and LEAVES_FULL_SCREEN in terminal.raw and MOUSE_OFF in terminal.raw
    assert "match: 3" in Path("game.yaml").read_text() and "Traceback" not in terminal.raw


@pytest.mark.parametrize(
    ("name", "fields", "picked", "typed", "meant"),
    [
        ("bragging", {"hand": "3 7 9"}, "3 9", "7", "play 3 9 as 7"),
        ("bragging", {"hand": "3 7 9"}, "3", "as K", "play 3 as K"),
        ("changchun", {"hand": "12m 55p 456789s 111z", "tile": "3m", "from": "4"}, "1m 2m", "", "chow 12m"),
        ("changchun", {"hand": "12m 55p 456789s 111z", "tile": "5p", "from": "4"}, "5p 5p", "", "pung 5p"),
        ("changchun", {"hand": "12m 55p 456789s 1117z"}, "7z", "ready", "ready 7z"),
        ("sichuan", {"hand": "1-3 1-6 2-5", "offered": "3-4"}, "1-6 2-5", "", "swallow"),
        ("sichuan", {"hand": "1-3", "offered": "2-4"}, "1-3", "", "eat 1-3"),
    ],
)
def test_cards_held_up_mean_the_natural_move(name, fields, picked, typed, meant):
    game = load_game(name)
    position = game.read_position(fields)
    pointer = Pointer(picked.split(), game.calls(position))
    pointer.picked = set(range(len(pointer.cards)))
    assert game.write_move(selected_move(game, position, pointer.selection(typed))) == meant


def test_a_match_with_no_file_is_kept_when_it_is_stopped(home):
    terminal = FullTerminal("play", "changchun", "--seed", "4", "--hands", "2")
    terminal.sees("your turn")
    terminal.child.send("9m" + ENTER)
    terminal.settles()
    terminal.child.send("q" + ENTER)
    assert (
        terminal.ends() == 0
        and "--resume" in terminal.text
        and "1 discard 9m" in (home / "games" / "1.yaml").read_text()
    )
