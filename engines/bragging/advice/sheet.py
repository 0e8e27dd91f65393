"""A move's row among the options."""

from typing import Any

from engines.bragging.advice.figures import Ending, gives_the_game_away
from engines.bragging.rules.moves import CHALLENGE_MOVE
from engines.core.advice.outcomes import Weighed
from engines.core.advice.strategy import in_percent
from engines.core.facts import fact

COLUMNS = (
    *(fact(f"bragging.sheet.{name}") for name in ("lie", "is-challenged", "if-so", "if-not")),
    fact("core.options.you-win"),
)


def cells(weighed: Weighed) -> tuple[Any, ...]:
    """A challenge turns on whether the claim is a lie, and a play on whether it is challenged."""
    value = in_percent(weighed.value / 100)
    chance = in_percent(weighed.figures.chance)

    def worth(ending: Ending) -> Any:
        return in_percent(weighed.outcome(ending).worth / 100)

    if weighed.move == CHALLENGE_MOVE:
        return chance, "", worth(Ending.LIE), worth(Ending.TRUE), value
    if weighed.move.cards and not gives_the_game_away(weighed):
        return "", chance, worth(Ending.CHALLENGED), worth(Ending.STANDS), value
    return "", "", "", "", value


def counts(weighed: Weighed) -> dict[str, Any]:
    read = weighed.figures.read
    return {"left": len(read.hand) - len(weighed.move.cards), "pile": read.pile}
