"""The one upgrade of a pack that was installed while a scenario with no format could be judged as of format 1."""

import os
from contextlib import suppress
from typing import Any

from engines import all_games
from tutor.content.faults import Fault
from tutor.content.files import Reader, files_in, read_instead
from tutor.content.items.houses import Context, laid_over
from tutor.content.items.scenarios import Scenario
from tutor.content.saving import disk
from tutor.content.saving.writing import to_yaml
from tutor.content.syntax.decoding import decode
from tutor.content.syntax.documents import documents
from tutor.content.upgrading.plan import Finding, Outcome, Plan, plan_upgrade
from tutor.content.upgrading.unversioned import data_of, holds, mapping_at

# Hidden files are never copied from a pack's source, so only the tutor can put this one there.
_MARK = ".current"


def is_current(folder: str) -> bool:
    return os.path.exists(os.path.join(folder, _MARK))


def mark_current(folder: str) -> None:
    disk.replace(os.path.join(folder, _MARK), b"", None)


def upgrade_pack(folder: str, may_write: bool) -> None:
    """What cannot be saved holds for this run, and is tried again in the next."""
    # Another tutor may have done it while this one waited for the lock.
    if is_current(folder):
        return
    reader = Reader()
    saved = [isinstance(file, str) and _upgrade_file(file, reader, may_write) for file in files_in(folder)]
    if may_write and all(saved):
        with suppress(Fault):
            mark_current(folder)


def _upgrade_file(file: str, reader: Reader, may_write: bool) -> bool:
    """Is the file on the disk now as it should be?"""
    try:
        plan = _whole(plan_upgrade(file, reader))
    except Fault:
        return False
    if plan.after == plan.before:
        return True
    if may_write:
        with suppress(Fault):
            plan.save()
            return True
    read_instead(file, plan.text, decode(plan.after, file))
    return False


def _whole(plan: Plan) -> Plan:
    """Nobody mends an installed pack by hand, so where adding `format: 1` will not do, the file is written anew."""
    keys = {found.scenario.address: _keys_needed(found) for found in plan.findings if found.scenario}
    is_left = any(found.outcome is Outcome.BY_HAND for found in plan.findings)
    needs_more = is_left or any("house" in needed for needed in keys.values())
    data = data_of(plan.parsed) if needs_more else []
    if not data or not all(isinstance(item, dict) for item in data):
        return plan
    for address, needed in keys.items():
        if needed:
            mapping_at(data, address).update(needed)
    text = to_yaml(data)
    reads_back = data_of(list(documents(text, plan.file))) == data
    return plan._replace(after=text.encode()) if reads_back else plan


def _keys_needed(found: Finding) -> dict[str, Any]:
    """A position that cannot occur was judged by today's defaults, unless only format 1's would do."""
    scenario = found.scenario
    older = found.older
    assert scenario is not None
    lenient = scenario.under(_lenient(scenario.context))
    if not isinstance(lenient, Scenario) or not lenient.holds:
        return {"format": "1"} if holds(older) else {}
    if isinstance(older, Scenario) and older.holds:
        can_occur = not older.notices
        if can_occur or older.verdict.answer == lenient.verdict.answer:
            return {"format": "1"}
    return {"format": "1", "house": dict(lenient.stated)}


def _lenient(context: Context) -> Context:
    """Format 1, which judges a position that cannot occur, but with today's defaults."""
    today = {}
    for game in all_games():
        today[game.id] = {name: game.options[name].choices[0] for name in game.format_1_house}
    return Context(1, laid_over(today, context.stated))
