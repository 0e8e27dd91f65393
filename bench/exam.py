"""How often each kind of learner is found ready. Each sits the real exam, in lines, on the same seeds."""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple
from unittest.mock import patch

from bench.measuring import scratch_home
from engines import GAME_NAMES, load_game
from engines.bragging.rules.house import Wilds
from engines.core.advice.outcomes import Weighed
from engines.core.advice.strategy import Level
from engines.core.exercises import exam_hands, exam_questions
from engines.core.exercises.exam_questions import Item
from engines.core.exercises.exam_topics import COUNTING
from engines.core.game import Game
from engines.core.judging.answers import write_answer
from engines.core.play.runner import Runner
from engines.core.seeded import SeededRandom
from engines.core.verdict import BEST, Ask, Move
from tutor.activities.activity import Asked, Signal
from tutor.activities.exam import calls, exam
from tutor.activities.exam.result import ExamResult
from tutor.activities.games.keeping import Keeper
from tutor.activities.games.playing import Playing
from tutor.activities.learner import Clock, Learner
from tutor.content.library import choices_of
from tutor.progress.store import Store

# The thresholds were chosen on seeds below this.
FIRST_SEED = 5000
Mover = Callable[[Runner, SeededRandom], Move]
# From a question on counting and its right answer, to the answer that is given.
Counting = Callable[[Game[Any], Item, Any, SeededRandom], Any]


def _options(runner: Runner) -> list[Move]:
    table = runner.table
    legal = table.legal_moves(exam_hands.SEAT)
    waiting = [runner.waiting_move] if runner.waiting_move else []
    return list(dict.fromkeys([move for move in legal if move.verb in table.verbs(legal)] + waiting))


def like(level: Level) -> Mover:
    def move(runner: Runner, rng: SeededRandom) -> Move:
        table = runner.table
        options = _options(runner)
        if len(options) == 1:
            return options[0]
        chosen = table.game.strategy().choose(level, runner.view(), table.verbs(options), rng)
        return runner.waiting_move if runner.waiting_move and not table.expects(chosen) else chosen

    return move


def at_random(runner: Runner, rng: SeededRandom) -> Move:
    return rng.pick(_options(runner))


def passing(runner: Runner, rng: SeededRandom) -> Move:
    """Whenever it is legal. Otherwise this learner plays well, and so is the hardest to catch."""
    idle = runner.table.idle_move(exam_hands.SEAT)
    return idle if idle and idle in _options(runner) else like(Level.NORMAL)(runner, rng)


def drawn_tile(runner: Runner, rng: SeededRandom) -> Move:
    """Where nothing is drawn, the first card that will do. This learner takes a win, and lets all else go by."""
    game = runner.table.game
    options = _options(runner)
    usual = [move for move in options if move.verb == game.usual_verb]
    liked = [Move("win"), game.exam.throwing_back(runner.view()), *usual, runner.table.idle_move(exam_hands.SEAT)]
    return next((move for move in liked if move and move in options), options[0])


def rightly(game: Game[Any], item: Item, right: Any, rng: SeededRandom) -> Any:
    return right


def guessing(game: Game[Any], item: Item, right: Any, rng: SeededRandom) -> Any:
    """Between the right answer and its neighbours."""
    assert item.ask is not None
    if isinstance(right, bool):
        return rng.chance()
    if item.ask.name in ("takes-pile", "leads"):
        return rng.pick([item.position.seat, item.position.last.seat])
    if isinstance(right, int):
        return rng.between(max(right - 2, 0), right + 2)
    if item.ask.name == "pay":
        scale = rng.pick([1, 2, 4])
        return [change * scale for change in right]
    return [rng.pick(sorted(set(item.position.hand)))]


def forgetting(forgotten: str) -> Counting:
    """Changchun's money under the default rules, but for one fan or one step."""

    def count(game: Game[Any], item: Item, right: Any, rng: SeededRandom) -> Any:
        position = item.position
        if item.ask not in (Ask("fan"), Ask("pay")):
            return right
        fan = game.judge(position, Ask("fan")).answer - (forgotten in game.judge(position, Ask("fans")).answer)
        if item.ask == Ask("fan"):
            return fan
        changes = [0] * 4
        for seat in {1, 2, 3, 4} - {position.seat}:
            doublings = {"dealer": position.dealer in (seat, position.seat), "discarder": seat == position.source}
            share = 2 ** (fan + sum(applies for name, applies in doublings.items() if name != forgotten))
            payer = position.source if position.from_ready is False and forgotten != "paying for all" else seat
            changes[payer - 1] -= share
            changes[position.seat - 1] += share
        return changes

    return count


def paying_for_sets(game: Game[Any], item: Item, right: Any, rng: SeededRandom) -> Any:
    return right + len(item.position.sets)


def forgetting_wilds(game: Game[Any], item: Item, right: Any, rng: SeededRandom) -> Any:
    assert item.ask is not None
    return game.judge(item.position._replace(house=game.read_house(f"wilds={Wilds.NONE}")), item.ask).answer


class Sitter(NamedTuple):
    """One with no `mover` leaves at the table, and is taken to be ready unless the questions have ruled that out."""

    mover: Mover | None
    counting: Counting = rightly


SITTERS = {
    "like normal": Sitter(like(Level.NORMAL)),
    "the drawn tile": Sitter(drawn_tile),
    "always pass": Sitter(passing),
    "any legal move": Sitter(at_random),
    "guesses at counting": Sitter(None, guessing),
}
_FORGOTTEN = ("dealer", "discarder", "paying for all", "closed", "self-draw")
MISCOUNTERS = {
    "bragging": {"forgets wilds": Sitter(None, forgetting_wilds)},
    "sichuan": {"pays for sets": Sitter(None, paying_for_sets)},
    "changchun": {f"forgets {name}": Sitter(None, forgetting(name)) for name in _FORGOTTEN},
}


def typed_answer(game: Game[Any], subject: Any, counting: Counting = rightly, seed: int = 0) -> str:
    if not isinstance(subject, Item):
        return str(subject.right_answer)
    position, ask, topic = subject
    if ask is None:
        return game.write_move(max(game.legal_moves(position), key=lambda move: bool(move.cards)))
    right = game.judge(position, ask).answer
    if ask == BEST:
        return game.write_move(right[0])
    rng = SeededRandom(seed, repr(subject))
    written = write_answer(game, counting(game, subject, right, rng) if topic in COUNTING else right)
    return written if isinstance(written, str) else ", ".join(map(str, written))


def sit(game: Game[Any], seed: int, sitter: Sitter, hands: int = 2) -> ExamResult:
    learner = Learner(Store(print), Clock(time.time, time.monotonic), "en", print)
    sitting = exam.Exam(learner, exam.ExamTerms(game, game.default_house, seed, hands))
    rng = SeededRandom(seed, "sitter")
    sitting.begin()
    while view := sitting.view():
        if not isinstance(view, Asked):
            sitting.submit(Signal.GO_ON)
        elif not isinstance(view.subject, Playing):
            sitting.submit(typed_answer(game, view.subject, sitter.counting, seed))
        elif sitter.mover:
            runner = view.subject.runner
            move = sitter.mover(runner, rng)
            sitting.submit("" if move == runner.waiting_move else game.write_move(move))
        else:
            sitting.close()
            return ExamResult(sitting.answers, [], [], 0, hands)
    assert sitting.result is not None
    return sitting.result


def remembering(rank: Callable[..., list[Weighed]]) -> Callable[..., list[Weighed]]:
    """Every learner is asked about the same positions."""
    known: dict[str, list[Weighed]] = {}

    def remembered(position: Any, *terms: Any) -> list[Weighed]:
        key = repr((position, terms))
        if key not in known:
            known[key] = rank(position, *terms)
        return known[key]

    return remembered


def measure(game: Game[Any], seeds: range, sitters: dict[str, Sitter]) -> None:
    totals: dict[str, Counter[str]] = {name: Counter() for name in sitters}
    setting_up = []
    for seed in seeds:
        start = time.process_time()
        exam.exam_items(game, game.default_house, seed)  # type: ignore[attr-defined]
        for number in (1, 2):
            exam_hands.opening(game, game.default_house, seed, number)
        setting_up.append(time.process_time() - start)
        rank = remembering(game.strategy().rank)
        for name, sitter in sitters.items():
            with patch.object(game.strategy(), "rank", rank):
                result = sit(game, seed, sitter)
            totals[name].update(
                ready=result.is_ready,
                no_foul=result.will_not_foul,
                counts=result.can_count,
                sound=result.plays_soundly,
                decisions=len(result.decisions),
                real=len(result.real_decisions),
                costly=sum(decision.is_costly for decision in result.decisions),
            )
        print(".", end="", file=sys.stderr, flush=True)
    print(f"{game.id}: {len(seeds)} exams of {len(result.answers)} questions")
    print(f"  set up in {sum(setting_up) / len(seeds):.1f} s of processor time, and {max(setting_up):.1f} s at worst")
    for name, total in totals.items():
        print(f"  {name:24}", "  ".join(f"{key} {count}" for key, count in total.items()), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAME_NAMES)
    parser.add_argument("--exams", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--easy", action="store_true", help="only a learner who plays like the easy bot")
    options = parser.parse_args()
    # A seed's questions and deals are found once for all learners, and nothing waits for a disk.
    with (
        scratch_home(),
        patch.object(exam, "exam_items", lru_cache(exam_questions.exam_items)),
        patch.object(exam_hands, "opening", lru_cache(exam_hands.opening)),
        patch.object(calls, "choices_of", lru_cache(choices_of)),
        patch.object(Keeper, "save"),
        patch.object(Store, "record"),
    ):
        for name in options.games:
            sitters = {"like easy": Sitter(like(Level.EASY))} if options.easy else SITTERS | MISCOUNTERS[name]
            measure(load_game(name), range(options.first_seed, options.first_seed + options.exams), sitters)


if __name__ == "__main__":
    main()
