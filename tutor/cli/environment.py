"""What the operating system and the shell tell the tutor, or leave to it."""

import os
import re
import sys
from collections.abc import Sequence

from engines.text.languages import LANGUAGES
from engines.text.words import vocabulary


def locale_languages() -> list[str]:
    """The languages that the locale asks for, best first. As in gettext, `LANGUAGE` yields to the C locale."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if name is None:
        import locale

        name = locale.getlocale()[0] or ""
    wanted = [] if name in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), name]
    # Windows spells a language out: "Chinese (Simplified)_China".
    codes = [re.split(r"[ _.@(-]", written.lower())[0] for written in wanted]
    known = vocabulary("language", LANGUAGES)
    return [known[code] for code in codes if code in known]


def with_wildcards_expanded(arguments: Sequence[str]) -> list[str]:
    """On Windows the shell leaves this to the program. What matches no file stays as it is, as in other shells."""
    from glob import glob

    expanded = []
    for argument in arguments:
        # Brackets are part of a hand, or of a file's name.
        pattern = os.path.expanduser(argument).replace("[", "[[]")
        is_pattern = "*" in argument or ("?" in argument and "." in argument)
        expanded += (sorted(glob(pattern, recursive=True)) if is_pattern else []) or [argument]
    return expanded


def command_line() -> list[str]:
    return with_wildcards_expanded(sys.argv[1:]) if sys.platform == "win32" else sys.argv[1:]
