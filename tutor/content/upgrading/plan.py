"""Writing `format: 1` into the scenarios of a file that hold only under that format."""

import os
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from engines.core.facts import Unreadable
from tutor.content.faults import Fault, Place
from tutor.content.files import Reader
from tutor.content.items.manifests import is_manifest, read_manifest
from tutor.content.items.scenarios import Scenario
from tutor.content.limits import FILE_BYTES
from tutor.content.saving import disk
from tutor.content.syntax.decoding import STDIN, decode, read_text
from tutor.content.syntax.documents import documents
from tutor.content.syntax.splicing import Saved, Splice, as_saved
from tutor.content.upgrading.unversioned import Address, Parsed, Unversioned, data_of, failing_today, mapping_at


class Outcome(StrEnum):
    UPGRADED = "upgraded"
    BY_HAND = "by-hand"
    WRONG = "wrong"
    UNREADABLE = "unreadable"


class Finding(NamedTuple):
    """What became of an item that fails today. `older` is how format 1 reads it."""

    outcome: Outcome
    older: Scenario | Fault
    place: Place
    scenario: Unversioned | None = None


class Plan(NamedTuple):
    """A file's bytes as they are and as they are to be. `text` and `parsed` are the former's."""

    file: str
    before: bytes = b""
    after: bytes = b""
    text: str = ""
    parsed: Parsed = ()
    findings: tuple[Finding, ...] = ()

    def save(self) -> str | None:
        """The name of the copy, if anything was to change."""
        if self.after == self.before:
            return None
        copy = disk.keep_copy(self.file, self.before)
        try:
            disk.replace(self.file, self.after, self.before)
        except Fault:
            if disk.contents(self.file) == self.before:
                with suppress(OSError):
                    os.remove(copy)
            raise
        return copy


def plan_upgrade(file: str, reader: Reader) -> Plan:
    if file == STDIN or (os.path.exists(file) and not os.path.isfile(file)):
        raise Fault(Place(file), Unreadable("upgrade.not-a-file"))
    if is_manifest(file):
        read_manifest(file)
        return Plan(file)
    text = read_text(file)
    before = disk.contents(file) or b""
    parsed = list(documents(text, file))
    findings = [_judged(scenario) for scenario in failing_today(parsed, reader.context_for(file))]
    wanted = [found.scenario for found in findings if found.scenario and found.outcome is Outcome.UPGRADED]
    saved = as_saved(before, text) if wanted else None
    after = before
    done: set[Address] = set()
    if saved:
        after, done = _Editor(file, saved, parsed, wanted).edited()
    return Plan(file, before, after, text, parsed, tuple(_as_it_went(findings, done)))


def _judged(scenario: Unversioned | Fault) -> Finding:
    if isinstance(scenario, Fault):
        return Finding(Outcome.UNREADABLE, scenario, scenario.place)
    older = scenario.under_format_1()
    if isinstance(older, Fault):
        return Finding(Outcome.UNREADABLE, older, older.place, scenario)
    return Finding(Outcome.UPGRADED if older.holds else Outcome.WRONG, older, scenario.entries.place, scenario)


def _as_it_went(findings: list[Finding], done: set[Address]) -> Iterator[Finding]:
    for found in findings:
        is_left = found.outcome is Outcome.UPGRADED and found.scenario and found.scenario.address not in done
        yield found._replace(outcome=Outcome.BY_HAND) if is_left else found


class _Editor:
    """An edit is kept only if the file, read again, says what it did before, but for the wanted scenarios' format."""

    def __init__(self, file: str, saved: Saved, parsed: Parsed, wanted: list[Unversioned]) -> None:
        self.file = file
        self.saved = saved
        self.said_before = data_of(parsed)
        self.wanted = wanted

    def edited(self) -> tuple[bytes, set[Address]]:
        """The new bytes, and the scenarios that say `format: 1` in them."""
        splices = {scenario.address: self.saved.adding("format", "1", scenario.entries) for scenario in self.wanted}
        kept = self._safe_among([(address, splice) for address, splice in splices.items() if splice], {})
        data = self.saved.spliced(kept.values())
        return data, self._upgraded_in(data)

    def _safe_among(self, untried: list[tuple[Address, Splice]], kept: dict[Address, Splice]) -> dict[Address, Splice]:
        """By halves, so that one unsafe edit among thousands costs few readings."""
        tried = kept | dict(untried)
        if self._upgraded_in(self.saved.spliced(tried.values())) >= tried.keys():
            return tried
        if len(untried) == 1:
            return kept
        half = len(untried) // 2
        return self._safe_among(untried[half:], self._safe_among(untried[:half], kept))

    def _upgraded_in(self, data: bytes) -> set[Address]:
        """None of them, if anything else has changed."""
        try:
            said = data_of(list(documents(decode(data, self.file), self.file)))
            formats = {
                scenario.address: mapping_at(said, scenario.address).pop("format", None) for scenario in self.wanted
            }
        except (Fault, LookupError, TypeError, AttributeError):
            return set()
        only_formats_were_added = said == self.said_before and set(formats.values()) <= {"1", None}
        if not only_formats_were_added or len(data) > FILE_BYTES:
            return set()
        return {address for address, written in formats.items() if written}
