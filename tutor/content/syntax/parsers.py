"""YAML's events from libyaml, or where PyYAML was built without that, from its own parser."""

import re
from collections.abc import Callable
from typing import Any

import yaml

C_PARSER = getattr(getattr(yaml, "cyaml", None), "CParser", None)
# A private-use character, which takes a question mark's place so that columns stay as they are.
_STAND_IN = "\U0010fffd"
_UNKNOWN_CARD = r"[:,\[] *\?"


def event_reader(text: str) -> Callable[[], Any]:
    if C_PARSER and not ("?" in text and re.search(_UNKNOWN_CARD, text)):
        reader: Callable[[], Any] = C_PARSER(text).get_event
        return reader
    # YAML takes a question mark that starts a value for its own, and PyYAML's parser takes any inside braces.
    parser = (C_PARSER or yaml.BaseLoader)(re.sub(r"(?m)^( *\?)|\?", lambda found: found[1] or _STAND_IN, text))

    def next_event() -> Any:
        event = parser.get_event()
        if isinstance(event, yaml.ScalarEvent):
            event.value = event.value.replace(_STAND_IN, "?")
        return event

    return next_event
