"""tutor results: how a club did, from the lines in its chat."""

import sys
import zlib
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from functools import partial
from itertools import islice
from typing import Any

import click

from engines import GAME_NAMES
from engines.core.exercises.aids import Aids
from engines.core.facts import Impossible, Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.seeded import SeededRandom
from engines.text.catalogue import say
from tutor.activities.courses.planning import Syllabus
from tutor.activities.options import seed_or_new
from tutor.activities.questions.club_drill import drills_on_misses, houses_of_pack, packs_quizzed
from tutor.activities.views.elements import Note
from tutor.activities.views.results import show_results
from tutor.cli import base
from tutor.cli.houses import Given, house_options, usual_houses
from tutor.cli.learning.handout import USUAL_COUNT, write_handout
from tutor.content.chat_lines import ChatLine
from tutor.content.chats import lines_in_chat
from tutor.content.faults import Fault
from tutor.content.results import Result, latest_tries, misses_by_rule, results_among
from tutor.content.saving import seals
from tutor.content.saving.spreadsheets import as_csv
from tutor.content.saving.writing import require_writable
from tutor.progress.unsealed import require_replaceable, write_unsealed
from tutor.terminal.drawing import show
from tutor.terminal.output import complain, warn, write_json
from tutor.terminal.waiting import waiting

OK = 0
DAMAGED = 1
BAD_FILE = 2


@click.command("results", cls=base.Command)
@click.argument("files", nargs=-1, required=True, metavar="FILE", type=click.Path(readable=False, allow_dash=True))
@base.json_option()
@base.file_option("--csv")
@base.sheet_options()
@base.number_option("--count", low=1, high=10**5)
@base.seed_option()
@base.choice_option("--aids", Aids)
@house_options()
def results(
    files: Sequence[str],
    as_json: bool,
    csv: str | None,
    sheet: str | None,
    both: bool,
    count: int | None,
    seed: int | None,
    aids: Aids | None,
    house: Given,
) -> int:
    if sheet is None:
        _refuse_any(both=both or None, count=count, seed=seed, aids=aids, table=house.style, house=house.rules or None)
    else:
        require_writable(sheet, seals.QUIZ_PAGE)
    if csv is not None:
        require_replaceable(csv)
    houses = usual_houses(house) if sheet else {}
    lines, unreadable = _lines_in(files)
    tries, damage = results_among(lines)
    for fault in unreadable + damage:
        complain(str(fault))
    if not (tries or damage or unreadable):
        raise Unreadable("results.none")
    latest = latest_tries(tries)
    if as_json:
        for result in latest:
            write_json(result.as_json())
    elif latest:
        show(show_results(latest, len(damage)))
    # Word of what is written stays out of the JSON.
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        if latest and csv is not None:
            _write_csv(csv, latest)
        if latest and sheet is not None:
            houses = houses if house.says_anything else _as_the_club_plays(latest, houses)
            _write_drills(sheet, misses_by_rule(latest), houses, count or USUAL_COUNT, seed_or_new(seed), both, aids)
    return BAD_FILE if unreadable else DAMAGED if damage else OK


def _refuse_any(**for_the_sheet: object) -> None:
    for option, value in for_the_sheet.items():
        if value is not None:
            raise Unreadable("results.needs-sheet").at(option)


def _lines_in(files: Sequence[str]) -> tuple[list[tuple[str, ChatLine]], list[Fault]]:
    lines: list[tuple[str, ChatLine]] = []
    unreadable = []
    for file in dict.fromkeys(files):
        try:
            lines += [(file, line) for line in lines_in_chat(file)]
        except Fault as fault:
            unreadable.append(fault)
    return lines, unreadable


def _as_the_club_plays(latest: Sequence[Result], usual: dict[Game[Any], HouseRules]) -> dict[Game[Any], HouseRules]:
    """Drills under other rules than the pack's would teach its members wrongly."""
    packs = filter(None, map(Syllabus(warn).sound_pack, packs_quizzed(latest)))
    by_pack = {pack.name: houses_of_pack(pack, usual) for pack in packs}
    first, *others = by_pack.values() or [usual]
    if any(other != first for other in others):
        raise Unreadable("results.sheet.which-pack", names=list(by_pack)).at("sheet")
    if first != usual:
        show([Note(say("results.sheet.by-pack", names=list(by_pack)))])
    return first


def _write_csv(file: str, latest: Sequence[Result]) -> None:
    rows = [result.as_json() | {"missed": " ".join(result.missed)} for result in latest]
    write_unsealed(file, as_csv(list(rows[0]), [list(row.values()) for row in rows]))
    show([Note(say("results.csv.written", count=len(rows), file=file))])


def _write_drills(
    file: str,
    misses: Mapping[str, int],
    houses: Mapping[Game[Any], HouseRules],
    count: int,
    seed: int,
    both: bool,
    aids: Aids | None,
) -> None:
    if not misses:
        show([Note(say("results.sheet.needless", file=file))])
        return
    with waiting(say("waiting.questions")) as work:
        drills = list(work.through(islice(drills_on_misses(misses, houses, seed, warn), count), count))
    if not drills:
        raise Impossible("results.sheet.nothing").at("sheet")
    # One game at a time, with its rules mixed.
    drills = sorted(SeededRandom(seed).shuffled(drills), key=lambda drill: GAME_NAMES.index(drill.game.id))
    # Other misses make another quiz, though the seed be the same.
    digest = zlib.crc32(" ".join(drill.rules[0] for drill in drills).encode()) & 0xFFFF
    write_handout(file, f"club-drill-{seed}-{digest:04x}", partial(say, "results.sheet.title"), drills, both, aids)
