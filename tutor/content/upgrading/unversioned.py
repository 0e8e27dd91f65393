"""The scenarios of a file that name no format and fail under today's, each ready to be judged under another."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from tutor.content.faults import Fault
from tutor.content.files import entries_of, kind_of
from tutor.content.items import lessons, scenarios
from tutor.content.items.houses import Context
from tutor.content.items.scenarios import Scenario
from tutor.content.syntax.documents import Document
from tutor.content.syntax.entries import Entries

# Which item of a file it is and, within a lesson, which step.
Address: TypeAlias = tuple[int, int | None]
Parsed: TypeAlias = Sequence[Document | Fault]


class Unversioned(NamedTuple):
    """`context` is what its pack and its lesson say."""

    address: Address
    entries: Entries
    context: Context

    def under(self, context: Context) -> Scenario | Fault:
        try:
            return scenarios.read_scenario(self.entries, context)
        except Fault as fault:
            return fault

    def under_format_1(self) -> Scenario | Fault:
        return self.under(self.context._replace(format=1))

    def house_gained(self, older: Scenario) -> dict[str, str]:
        """The house rules by which format 1 differs from today's here."""
        today = self.entries.context(self.context).house(older.game)
        return older.game.write_house(older.position.house, today)


def holds(judged: Scenario | Fault) -> bool:
    return isinstance(judged, Scenario) and judged.holds


def failing_today(parsed: Parsed, context: Context) -> Iterator[Unversioned | Fault]:
    """A fault stands for an item that cannot be read far enough to tell."""
    for number, document in enumerate(parsed):
        if isinstance(document, Fault):
            yield document
            continue
        try:
            for scenario in _scenarios_in(number, document, context):
                names_format = scenario.context.format or scenario.entries.format
                if not names_format and not holds(scenario.under(scenario.context)):
                    yield scenario
        except Fault as fault:
            yield fault


def _scenarios_in(number: int, document: Document, context: Context) -> Iterator[Unversioned]:
    """A lesson's pages are drawn alike under both formats, and its drills are to keep today's."""
    kind = kind_of(document)
    if kind == "scenario":
        yield Unversioned((number, None), entries_of(document, scenarios.KEYS), context)
    elif kind == "lesson":
        lesson = entries_of(document, lessons.KEYS)
        lesson.read_game()
        within = lesson.context(context)
        steps = lesson.read("steps", lessons.step_list)
        for step, (value, start) in enumerate(zip(steps, steps.starts, strict=True)):
            if lessons.is_scenario(value):
                yield Unversioned((number, step), lessons.entries_within(lesson, value, start, scenarios.KEYS), within)


def data_of(parsed: Parsed) -> list[Any]:
    """What the items say, with no places, and with nothing shared between aliases."""
    return [item.problem.fact if isinstance(item, Fault) else _copied(item.value) for item in parsed]


def _copied(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _copied(item) for key, item in value.items()}
    return list(map(_copied, value)) if isinstance(value, list) else value


def mapping_at(data: list[Any], address: Address) -> dict[str, Any]:
    item, step = address
    found: dict[str, Any] = data[item] if step is None else data[item]["steps"][step]
    return found
