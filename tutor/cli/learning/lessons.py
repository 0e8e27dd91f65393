"""tutor lessons: every lesson, and how far the learner is with it."""

from itertools import groupby
from typing import Any

import click

from engines.core.game import Game
from engines.text.catalogue import say
from engines.text.safety import harmless
from tutor.activities.courses.planning import all_lessons
from tutor.activities.questions.question import warn
from tutor.cli.base import Command, game_argument, json_option
from tutor.content.wording.phrases import game_name, local
from tutor.progress.store import Store
from tutor.terminal.output import write_json
from tutor.terminal.screen import QUIET, Screen


@click.command("lessons", cls=Command)
@game_argument(required=False)
@json_option()
def lessons(game: Game[Any] | None, as_json: bool) -> None:
    marks = Store(warn).bookmarks()
    listed: list[dict[str, Any]] = []
    for lesson in all_lessons():
        mark = marks.get(lesson.id)
        count = lesson.questions
        status = "new" if mark is None else "finished" if mark.finished else "started"
        if game is None or game.id == lesson.game:
            listed.append({
                "id": lesson.id, "game": lesson.game, "title": local(lesson.title),
                "pack": lesson.id.rpartition("/")[0].partition("/")[0] or None, "rules": lesson.teaches,
                "questions": count, "answered": count if status == "finished" else min(mark.step, count) if mark else 0,
                "status": status,
            })  # fmt: skip
    if as_json:
        for data in listed:
            write_json(data)
    else:
        _show(listed)


def _show(listed: list[dict[str, Any]]) -> None:
    screen = Screen()
    for (pack, game), group in groupby(listed, key=lambda data: (data["pack"], data["game"])):
        screen.heading(say("app.pack.heading", name=pack, game=game_name(game)) if pack else game_name(game))
        rows = [
            [
                harmless(data["id"]),
                data["title"],
                say(f"app.lesson.status.{data['status']}", answered=data["answered"], count=data["questions"]),
            ]
            for data in group
        ]
        screen.columns(rows)
    screen.gap()
    screen.write(say("app.lesson.how-to-start"), QUIET)
