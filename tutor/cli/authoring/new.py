"""tutor new: write a scenario, by answering questions or from options."""

import os
import re
from collections.abc import Callable
from itertools import count
from typing import Any, TypeVar

import click

from engines import load_game
from engines.core.facts import Problem
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.values import Raw, any_of, fold, slug
from engines.text.catalogue import complaint, say
from engines.text.words import vocabulary
from tutor.activities.questions.question import Learner
from tutor.activities.views.hands import show_judged
from tutor.cli import base
from tutor.cli.checking.check_hand import judge_written
from tutor.cli.houses import Given, house_options, house_over, saved_house
from tutor.cli.learning.learn import choose_game
from tutor.cli.position_options import PositionCommand, fields_given, read_written
from tutor.content.faults import Fault
from tutor.content.files import context_at, pack_root
from tutor.content.items.scenarios import TEXT_KEYS
from tutor.content.saving.scenarios import save_scenario
from tutor.content.saving.writing import require_writable, typed_path
from tutor.content.wording.phrases import question
from tutor.terminal.prompt import Quit

T = TypeVar("T")


@click.command("new", cls=PositionCommand)
@click.argument("what", nargs=-1, shell_complete=base.completing(base.game_names))
@click.option("--ask", metavar="QUESTION")
@click.option("--title", metavar="TEXT")
@click.option("--story", metavar="TEXT")
@click.option("--hint", metavar="TEXT")
@click.option("--note", metavar="TEXT")
@click.option("--author", metavar="TEXT")
@base.file_option("--save", "--output", "-o")
@house_options()
def new(what: tuple[str, ...], ask: str | None, save: str | None, house: Given, **options: Any) -> int:
    learner = Learner()
    texts = {key: options[key] for key in TEXT_KEYS}
    save = save or next((part for part in what if part.lower().endswith((".yaml", ".yml"))), None)
    what = tuple(part for part in what if part != save)
    if save:
        require_writable(save)
    try:
        game = load_game(what[0] if what else choose_game(learner, say("app.new.which-game")))
        fields = fields_given(options, what[1:])
        rules = house_over(game, house, lambda: _house_here(game, save))
        interview = not (fields and ask)
        fields = fields or _ask_for_position(learner, game, rules)
        if ask:
            position, summary = judge_written(game, fields, ask, rules)
        else:
            read_written(game, fields, rules)
            learner.screen.write(say("help.asks", questions=game.question_words.choices, verbs=game.verb_words.choices))
            words = [
                str(each)
                for known in (game.question_words, vocabulary("modal"), game.verb_words)
                for each in known.choices
            ]
            position, summary = _until_read(
                learner, "app.new.question", words, lambda line: judge_written(game, fields, line or None, rules)
            )
        show_judged(game, position, summary, [])
        print()
        if interview and not texts["title"]:
            texts["title"] = learner.prompt.read(say("app.new.title"))
        usual = _unused_name(texts["title"] or question(game, position, summary.ask))
        if interview and not save:
            learner.screen.write(say("app.new.usual-file", file=usual))
            save = _until_read(learner, "app.play.save-as", [], lambda line: _free(line or usual))
    except Quit:
        learner.screen.write(say("app.not-saved"))
        return 1
    save_scenario(save or usual, game, position, summary.ask, **texts)
    learner.screen.write(say("app.new.saved", file=save or usual))
    return 0


def _house_here(game: Game[Any], file: str | None) -> HouseRules:
    """Inside a pack, its manifest takes the place of the saved house rules."""
    file = file or "scenario.yaml"
    return context_at(file).house(game) if pack_root(file) else saved_house(game)


def _until_read(learner: Learner, key: str, words: list[str], read: Callable[[str], T]) -> T:
    while True:
        try:
            return read(learner.prompt.read(say(key), words))
        except Problem as problem:
            learner.screen.write(complaint(problem))
        except Fault as fault:
            learner.screen.write(fault.cause)


def _ask_for_position(learner: Learner, game: Game[Any], house: HouseRules) -> dict[str, Raw]:
    """The hand, then other fields a line at a time, each checked as it comes."""
    fields: dict[str, Raw] = {}
    names = [str(name) for name in game.field_words.choices if name.meaning != "hand"]

    def add(more: dict[str, Raw]) -> bool:
        read_written(game, fields | more, house)
        fields.update(more)
        return bool(more)

    def field_in(line: str) -> dict[str, Raw]:
        named = rf"^-*({any_of(game.field_words)}|[a-z_-]+)\s*[:=]?\s*"
        name, _, value = re.sub(named, r"\1:", fold(line)).partition(":")
        return {slug(name): value or "yes"} if line else {}

    learner.screen.write(say("app.new.hand-help", example=say(f"{game.id}.example-hand")))
    _until_read(learner, "app.new.hand", [], lambda line: add({"hand": line} if line else {}))
    learner.screen.write(say("app.new.fields-help", example=say(f"{game.id}.example-field"), names=names))
    while _until_read(learner, "app.new.field", names, lambda line: add(field_in(line))):
        pass
    return fields


def _free(file: str) -> str:
    file = typed_path(file)
    file += "" if file.lower().endswith((".yaml", ".yml")) else ".yaml"
    require_writable(file)
    return file


def _unused_name(title: str) -> str:
    stem = re.sub(r"\W+", "-", title.lower()).strip("-")[:40].strip("-") or "scenario"
    names = (f"{stem}{f'-{number}' if number > 1 else ''}.yaml" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
