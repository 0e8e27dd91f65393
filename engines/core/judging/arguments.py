"""Checks on what a program passes to the documented functions, so that a slip is named where it is made."""

from collections.abc import Mapping

from engines.core.facts import Problem, Unreadable, fact


def wrong_argument(name: str, given: object, wanted: str) -> Problem:
    return Unreadable("core.argument.wrong", name=name, wanted=fact(f"core.argument.{wanted}"), text=repr(given))


def require_argument(name: str, given: object, kind: type | tuple[type, ...], wanted: str) -> None:
    if not isinstance(given, kind):
        raise wrong_argument(name, given, wanted)


def require_text(name: str, given: object) -> None:
    """Text, or lists and mappings of it, as a file would give."""
    if isinstance(given, Mapping):
        for key, value in given.items():
            require_argument(name, key, str, "text")
            require_text(key, value)
    elif isinstance(given, list):
        for item in given:
            require_text(name, item)
    else:
        require_argument(name, given, str, "text")
