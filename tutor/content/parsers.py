"""YAML's events from libyaml, or where PyYAML was built without that, from its own parser."""

import re
from collections.abc import Callable
from typing import Any

import yaml

C_PARSER = getattr(getattr(yaml, "cyaml", None), "CParser", None)
# A private-use character, which takes a question mark's place so that columns stay as they are.
_STAND_IN = "\U0010fffd"


def event_reader(text: str) -> Callable[[], Any]:
    if C_PARSER:
        reader: Callable[[], Any] = C_PARSER(text).get_event
        return reader
    # Inside braces, PyYAML's own parser ends a value at a question mark. Only at the start of a line is one YAML's.
    parser = yaml.BaseLoader(re.sub(r"(?m)^( *\?)|\?", lambda found: found[1] or _STAND_IN, text))

    def next_event() -> Any:
        event = parser.get_event()  # type: ignore[no-untyped-call]
        if isinstance(event, yaml.ScalarEvent):
            event.value = event.value.replace(_STAND_IN, "?")
        return event

    return next_event
