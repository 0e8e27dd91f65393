"""tutor upgrade: write `format: 1` into the scenarios that were written for it."""

from typing import Any

import click

from engines.core.judging.house import settings_in_words
from engines.text.catalogue import say, sentences, tell
from engines.text.names import seated
from tutor.cli import base
from tutor.content.checking import DIFFERS, OK, UNREADABLE, disagreements
from tutor.content.faults import Fault
from tutor.content.files import Reader, expand
from tutor.content.items.scenarios import Scenario
from tutor.content.limits import FORMAT_VERSION
from tutor.content.upgrading.plan import Finding, Outcome, plan_upgrade
from tutor.terminal.output import write_json
from tutor.terminal.screen import QUIET, Screen

_CODES = {Outcome.UPGRADED: OK, Outcome.BY_HAND: DIFFERS, Outcome.WRONG: DIFFERS, Outcome.UNREADABLE: UNREADABLE}


@click.command("upgrade", cls=base.Command)
@click.argument("paths", nargs=-1, required=True, metavar="PATH", type=click.Path(readable=False))
@base.json_option()
def upgrade(paths: tuple[str, ...], as_json: bool) -> int:
    reader = Reader()
    screen = Screen()
    codes: list[int] = []
    for file in expand(paths):
        findings, copy = _upgrade_file(file, reader)
        codes += [_CODES[found.outcome] for found in findings]
        for found in findings:
            if as_json:
                write_json(_as_json(found, copy))
            else:
                screen.judged(found.outcome is Outcome.UPGRADED, f"{found.place}: {_in_words(found)}", style="")
        if copy and not as_json:
            screen.write(say("upgrade.copy", file=copy), QUIET, indent=2)
    if not as_json:
        screen.write(_summary(codes))
    return max(codes, default=OK)


def _upgrade_file(file: str | Fault, reader: Reader) -> tuple[tuple[Finding, ...], str | None]:
    try:
        if isinstance(file, Fault):
            raise file
        plan = plan_upgrade(file, reader)
        return plan.findings, plan.save()
    except Fault as fault:
        return (Finding(Outcome.UNREADABLE, fault, fault.place),), None


def _house_gained(found: Finding) -> dict[str, str]:
    return found.scenario.house_gained(found.older) if found.scenario and isinstance(found.older, Scenario) else {}


def _in_words(found: Finding) -> str:
    older = found.older
    if isinstance(older, Fault):
        return older.cause
    if found.outcome is Outcome.BY_HAND:
        return say("upgrade.by-hand", format=FORMAT_VERSION)
    with seated(older.names):
        if found.outcome is Outcome.WRONG:
            return sentences([say("upgrade.wrong"), *(tell(why, older.game) for why in disagreements(older))])
        rules = settings_in_words(_house_gained(found))
        gained = say("upgrade.gets-house", rules=rules) if rules else ""
        return sentences([say("upgrade.upgraded"), gained, *(tell(notice, older.game) for notice in older.notices)])


def _as_json(found: Finding, copy: str | None) -> dict[str, Any]:
    is_upgraded = found.outcome is Outcome.UPGRADED
    data = {"file": found.place.file, "line": found.place.line, "ok": is_upgraded, "outcome": str(found.outcome)}
    if found.outcome is Outcome.UNREADABLE:
        return data | {"column": found.place.column, "error": _in_words(found)}
    changed = {"house": _house_gained(found), "copy": copy} if is_upgraded else {}
    return data | changed | {"explanation": _in_words(found)}


def _summary(codes: list[int]) -> str:
    upgraded = codes.count(OK)
    if upgraded < len(codes):
        return say("upgrade.summary-left", count=upgraded, left=len(codes) - upgraded)
    return say("upgrade.summary", count=upgraded) if upgraded else say("upgrade.nothing")
