"""tutor progress: how well each rule is known; resetting, exporting and importing."""

import time
from datetime import UTC, datetime
from typing import Any

import click

from engines import all_games, load_game
from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.text.catalogue import say
from tutor.activities.consent import consents
from tutor.activities.courses.mastery import weakest
from tutor.activities.courses.planning import is_finished, reviews, where_left_off
from tutor.activities.questions.mistakes import unmended
from tutor.activities.questions.question import Learner
from tutor.cli import base
from tutor.cli.houses import Given, usual_house
from tutor.cli.learning.progress_files import export_progress, import_progress, require_lasting
from tutor.content.library import course
from tutor.content.wording.phrases import game_name, local, rule_name
from tutor.progress.memory import Memory, Stage
from tutor.terminal.output import is_plain, write_json
from tutor.terminal.waiting import waiting

_WEAKEST = 3
_NARROW = 60


@click.command("progress", cls=base.Command)
@base.game_argument(required=False)
@base.json_option()
@click.option("--reset", metavar="GAME", is_flag=False, flag_value="", shell_complete=base.completing(base.game_names))
@click.option("--yes", is_flag=True)
@base.file_option("--export")
@base.file_option("--import", "source")
def progress(
    game: Game[Any] | None, as_json: bool, reset: str | None, yes: bool, export: str | None, source: str | None
) -> None:
    learner = Learner()
    if export:
        with waiting(say("waiting.writing")):
            export_progress(learner, export)
    if reset is not None:
        if not (reset or game):
            raise Unreadable("app.usage.value", name="--reset")
        _reset(learner, game if game and not reset else load_game(reset), yes)
    if source:
        with waiting(say("waiting.reading")):
            import_progress(learner, source)
    if not (export or source or reset is not None):
        _report(learner, [game] if game else all_games(), as_json)


def _report(learner: Learner, games: list[Game[Any]], as_json: bool) -> None:
    now = time.time()
    memories = learner.store.memories()
    houses = {game: usual_house(game, Given()) for game in games}
    due_now = {review.rule for review in reviews(memories, houses) if review.due <= now}
    for game in games:
        rows = []
        tips = [tip for tip in game.tips if tip.id in memories]
        for rule in [*(game.rules if as_json else game.rules_played(houses[game])), *tips]:
            memory = memories.get(rule.id) or Memory(rule.id)
            due = datetime.fromtimestamp(memory.due, UTC).isoformat(timespec="seconds") if memory.answers else None
            rows.append({
                "id": rule.id, "game": game.id, "name": rule_name(rule.id), "mastery": round(memory.mastery(now), 3),
                "answers": memory.answers, "right": memory.right, "due": due,
                "due_now": rule.id in due_now, "stage": str(memory.stage),
            })  # fmt: skip
        if as_json:
            for row in rows:
                write_json(row)
        else:
            _show(learner, game, rows, memories, briefly=len(games) > 1)


def _show(
    learner: Learner, game: Game[Any], rows: list[dict[str, Any]], memories: dict[str, Memory], briefly: bool
) -> None:
    screen = learner.screen
    lessons = course(game.id)
    marks = learner.store.bookmarks()
    done = sum(is_finished(lesson, marks) for lesson in lessons)
    screen.heading(game_name(game.id), say("app.progress.lessons", done=done, count=len(lessons)))
    tried = any(row["answers"] for row in rows)
    weak = weakest(memories, [row["id"] for row in rows])
    if tried or not briefly:
        header = [say(f"app.progress.column.{name}") for name in ("rule", "stage", "right", "review")]
        columns = 2 if screen.width < _NARROW else len(header)
        screen.columns([_cells(row)[:columns] for row in rows], header[:columns])
    hands = [hand for hand in learner.store.games.hands() if hand.game == game.id]
    if hands:
        screen.write(say("app.progress.hands", count=len(hands), won=sum(hand.won for hand in hands)), indent=2)
    if weak:
        screen.write(say("app.progress.weakest", names=list(map(rule_name, weak[:_WEAKEST]))), indent=2)
    mistakes = unmended(learner.store, [game.id])
    if mistakes:
        screen.write(say("app.progress.mistakes", count=len(mistakes), game=game.id), indent=2)
    due = sum(row["due_now"] for row in rows)
    if due:
        screen.write(say("app.progress.next-review", count=due, game=game.id), indent=2)
    lesson = where_left_off(lessons, marks)
    if lesson:
        screen.write(say("app.progress.next-lesson", title=local(lesson.title), id=lesson.id), indent=2)
    elif weak:
        screen.write(say("app.progress.next-play", game=game.id, rule=weak[0]), indent=2)
    elif tried:
        screen.write(say("app.progress.next-exam", game=game.id), indent=2)


def _cells(row: dict[str, Any]) -> list[str]:
    steps = list(Stage).index(row["stage"])
    bar = "" if is_plain() else "█" * steps + "░" * (len(Stage) - 1 - steps) + " "
    stage = bar + say(f"app.progress.stage.{row['stage']}")
    if not row["answers"]:
        return [row["name"], stage, "", ""]
    day = datetime.fromisoformat(row["due"]).astimezone().date()
    is_today = day <= datetime.now().date()
    when = say("app.progress.now" if row["due_now"] else "app.progress.today") if is_today else day.isoformat()
    return [row["name"], stage, say("app.progress.tally", right=row["right"], count=row["answers"]), when]


def _reset(learner: Learner, game: Game[Any], sure: bool) -> None:
    if not sure:
        learner.screen.write(say("app.progress.reset-question", game=game_name(game.id)))
        sure = consents(learner.prompt, say("app.progress.reset-prompt"), on_enter=False)
    if sure:
        learner.store.reset(game.id)
        require_lasting(learner)
    learner.screen.write(say("app.progress.reset-done" if sure else "app.progress.reset-kept"))
