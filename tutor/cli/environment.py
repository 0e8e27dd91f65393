"""What the operating system and the shell tell the tutor, or leave to it."""

import os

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
    codes = [each.lower().translate(str.maketrans("_.@(-", "     ")).partition(" ")[0] for each in wanted]
    known = vocabulary("language", LANGUAGES)
    return [known[code] for code in codes if code in known]
