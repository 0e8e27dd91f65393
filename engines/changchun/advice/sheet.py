"""A move's row among the options."""

from typing import Any

from engines.changchun.advice.ahead.prospects import Prospect
from engines.changchun.advice.ahead.routes import Route
from engines.changchun.advice.figures import Ending, Figures
from engines.core.advice.outcomes import Weighed
from engines.core.advice.strategy import in_percent
from engines.core.facts import Fact, fact
from engines.core.verdict import WIN

COLUMNS = (
    fact("changchun.sheet.to-ready"),
    fact("changchun.sheet.useful"),
    fact("core.options.you-win"),
    fact("changchun.sheet.worth"),
    fact("changchun.sheet.deals-in"),
    fact("changchun.sheet.value"),
)


def counts(weighed: Weighed) -> dict[str, Any]:
    """A hand that is given up has no distance."""
    figures: Figures = weighed.figures
    prospect = figures.prospect
    return {"distance": None if prospect.route is Route.NONE else prospect.distance, "useful": prospect.unseen}


def _distance(prospect: Prospect) -> Fact | int:
    if prospect.route in (Route.SEVEN_PAIRS, Route.ALL_PUNGS):
        return fact(f"changchun.sheet.as.{prospect.route}", distance=prospect.distance)
    return prospect.distance


def cells(weighed: Weighed) -> tuple[Any, ...]:
    prospect = weighed.figures.prospect
    win = weighed.outcome(Ending.WIN)
    has_a_route = prospect.route is not Route.NONE and weighed.move != WIN
    return (
        _distance(prospect) if has_a_route else "",
        prospect.unseen if has_a_route and prospect.useful else "",
        in_percent(win.chance),
        f"{win.worth:+.0f}" if win.chance else "",
        in_percent(weighed.outcome(Ending.DEAL_IN).chance),
        f"{weighed.value:+.1f}",
    )
