"""A move's row among the options."""

from typing import Any

from engines.core.advice.outcomes import Weighed
from engines.core.advice.strategy import in_percent
from engines.core.facts import fact
from engines.sichuan.advice.figures import Figures
from engines.sichuan.rules.cards import SIDE

COLUMNS = (
    *(fact(f"sichuan.sheet.{name}") for name in ("to-pair", "unseen-partners", "eaten")),
    fact("core.options.you-win"),
)


def cells(weighed: Weighed) -> tuple[Any, ...]:
    figures: Figures = weighed.figures
    eaten = in_percent(figures.read.eaten(SIDE[figures.discard])) if figures.discard else ""
    partners = figures.partners if figures.spare else ""
    return len(figures.spare), partners, eaten, in_percent(weighed.value / 100)


def counts(weighed: Weighed) -> dict[str, Any]:
    figures: Figures = weighed.figures
    return {"spare": len(figures.spare), "partners": figures.partners}
