"""The questions of `tutor table find`, in the words of someone who has never read a rulebook."""

from typing import Any

from engines.core.game import Game
from engines.core.survey.inquiry import Query
from engines.core.survey.questionnaire import LeftOut
from engines.text.catalogue import complaint, lookup, say, sentences, tell


def query_question(game: Game[Any], query: Query) -> str:
    return lookup(f"find.{game.id}.{query.id}.ask") or say("find.wins")


def query_story(game: Game[Any], query: Query) -> str:
    return say(f"find.{game.id}.{query.id}")


def why_left_out(game: Game[Any], left_out: LeftOut) -> str:
    return sentences([tell(left_out.cause, game), complaint(left_out.problem, game) if left_out.problem else ""])


def price_question(game: Game[Any], name: str) -> str:
    return say(f"find.{game.id}.price.{name}")
