"""Asking whether to do something."""

import pytest

from tests.activities.driving import Driver, learner
from tutor.activities.activity import Exchange, Signal
from tutor.activities.consent import consents
from tutor.activities.views.elements import Note


def offer(on_enter=True, why=None):
    return Driver(Exchange(learner(), consents("Shall we?", on_enter, why)))


@pytest.mark.parametrize(
    ("reply", "is_agreed"),
    [
        ("yes", True),
        ("y", True),
        ("ok", True),
        ("no", False),
        ("n", False),
        ("later", False),
        ("quit", False),
        ("skip", False),
        (Signal.STOP, False),
    ],
)
def test_a_reply_means_the_same_whatever_enter_means(reply, is_agreed):
    for on_enter in (True, False):
        asking = offer(on_enter)
        asking.do(reply)
        assert asking.result is is_agreed


@pytest.mark.parametrize("on_enter", [True, False])
def test_enter_alone_is_the_offers_own_default(on_enter):
    asking = offer(on_enter)
    asking.do("")
    assert asking.result is on_enter


@pytest.mark.parametrize("reply", ["maybe", "quit it", "why", "hint"])
def test_what_is_not_understood_is_asked_again(reply):
    asking = offer()
    assert asking.do(reply) == f'"{reply}" is neither yes nor no. Type one of those.'
    assert (asking.view.label, asking.view.words) == ("Shall we?", ["yes", "no"])


def test_why_is_answered_and_the_offer_stands():
    asking = offer(why=lambda: [Note("Because.")])
    assert asking.do("why") == "Because."
    assert "neither yes nor no" in asking.do("maybe")
    asking.do("yes")
    assert asking.result is True
