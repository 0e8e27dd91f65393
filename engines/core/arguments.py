"""Checks on what a program passes to the documented functions, so that a slip is named where it is made."""

from engines.core.facts import Problem, Unreadable, fact


def wrong_argument(name: str, given: object, wanted: str) -> Problem:
    return Unreadable("core.argument.wrong", name=name, wanted=fact(f"core.argument.{wanted}"), text=repr(given))


def require_argument(name: str, given: object, kind: type, wanted: str) -> None:
    if not isinstance(given, kind):
        raise wrong_argument(name, given, wanted)
