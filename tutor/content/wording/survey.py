"""The questions of `tutor table find`, in the words of someone who has never read a rulebook."""

from typing import Any

from engines.core.game import Game
from engines.core.survey.inquiry import Query
from engines.text.catalogue import lookup, say


def query_question(game: Game[Any], query: Query) -> str:
    return lookup(f"find.{game.id}.{query.id}.ask") or say("find.wins")


def query_story(game: Game[Any], query: Query) -> str:
    return say(f"find.{game.id}.{query.id}")


def price_question(game: Game[Any], name: str) -> str:
    return say(f"find.{game.id}.price.{name}")
