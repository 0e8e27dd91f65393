"""tutor lessons: every lesson, and how far the learner is with it."""

from itertools import groupby
from typing import Any

import click

from engines.core.game import Game
from engines.text.catalogue import say
from engines.text.safety import harmless
from tutor.activities.courses.planning import Syllabus
from tutor.cli.base import Command, game_argument, json_option
from tutor.content.items.lessons import Heading
from tutor.content.wording.phrases import game_name, local
from tutor.progress.store import Bookmark, Store
from tutor.terminal.output import warn, write_json
from tutor.terminal.screen import QUIET, Screen


@click.command("lessons", cls=Command)
@game_argument(required=False)
@json_option()
def lessons(game: Game[Any] | None, as_json: bool) -> None:
    marks = Store(warn).bookmarks()
    headings = [heading for heading in Syllabus(warn).all_lessons() if game is None or game.id == heading.game]
    listed = [_as_json(heading, marks.get(heading.id)) for heading in headings]
    if as_json:
        for data in listed:
            write_json(data)
    else:
        _show(listed, {heading.id for heading in headings if heading.is_prelude})


def _as_json(lesson: Heading, mark: Bookmark | None) -> dict[str, Any]:
    if mark is None:
        status = "new"
        answered = 0
    elif mark.finished:
        status = "finished"
        answered = lesson.questions
    else:
        status = "started"
        answered = min(mark.step, lesson.questions)
    pack, is_in_a_pack, _ = lesson.id.partition("/")
    return {
        "id": lesson.id,
        "game": lesson.game,
        "title": local(lesson.title),
        "pack": pack if is_in_a_pack else None,
        "rules": lesson.teaches,
        "questions": lesson.questions,
        "answered": answered,
        "status": status,
    }


def _show(listed: list[dict[str, Any]], preludes: set[str]) -> None:
    screen = Screen()
    for (pack, game), group in groupby(listed, key=lambda data: (data["pack"], data["game"])):
        screen.heading(say("app.pack.heading", name=pack, game=game_name(game)) if pack else game_name(game))
        series = list(group)
        first = 0 if series[0]["id"] in preludes else 1
        rows = [
            [
                harmless(data["id"]) if pack else say("app.lesson.id-or-number", id=data["id"], number=number),
                data["title"],
                say(f"app.lesson.status.{data['status']}", answered=data["answered"], count=data["questions"]),
            ]
            for number, data in enumerate(series, first)
        ]
        screen.columns(rows)
    screen.gap()
    screen.write(say("app.lesson.how-to-start"), QUIET)
