"""Naming the file that an author's work goes into."""

import os
import re
from itertools import count

from engines.text.catalogue import say
from tutor.activities.activity import Script, ask
from tutor.activities.views.elements import Note
from tutor.content.faults import Fault
from tutor.content.files import SUFFIXES
from tutor.content.saving.writing import require_writable, typed_path

_LONGEST_STEM = 40


def unused_name(title: str) -> str:
    stem = re.sub(r"\W+", "-", title.lower()).strip("-")[:_LONGEST_STEM].strip("-") or "scenario"
    names = (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def ask_for_file(usual: str) -> Script[str]:
    """Until one is named that can be written."""
    yield Note(say("app.new.usual-file", file=usual))
    while True:
        file = typed_path((yield from ask(say("app.play.save-as"))) or usual)
        if not file.lower().endswith(SUFFIXES):
            file += SUFFIXES[0]
        try:
            require_writable(file)
        except Fault as fault:
            yield Note(fault.cause)
        else:
            return file
