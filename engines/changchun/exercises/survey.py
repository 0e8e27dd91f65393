"""The positions that tell one Changchun house style from another."""

from engines.changchun.rules.house import House
from engines.changchun.rules.own_fans import as_house_rules
from engines.core.exercises.drafts import draft
from engines.core.judging.house import options_of
from engines.core.survey.probes import Extras, Probe, Survey, Topic

_WAITING = "111m 46p 234s 678s 99s"
_HARD_WAIT = Topic(
    ("minimum",),
    (
        Probe("two-sided", draft("wins", hand="45p 234s 678s 99m pung 111s", tile="6p", source=3)),
        Probe("two-pairs", draft("wins", hand="234m 567p 789s 55m 22s", tile="2s"), confirms=True),
    ),
)
_DECLARING = Topic(
    ("declare", "treasure", "pay-for-all"),
    (
        Probe("undeclared", draft("wins", hand=_WAITING, tile="5p", source=3, ready=False)),
        Probe("treasure", draft("wins", hand=_WAITING, tile="3z", treasure="3z", ready=True)),
        Probe("unready-discarder", draft("pays-all", tile="5p", source=3, from_ready=False)),
        Probe("ready-discarder", draft("pays-all", tile="5p", source=3, from_ready=True)),
        Probe("bystanders", draft("others-pay", tile="5p", source=3, from_ready=True)),
        Probe("undeclared-draw", draft("wins", hand=_WAITING, tile="5p", ready=False), confirms=True),
    ),
)
_SUITS = Topic(
    ("three-suits",),
    (
        Probe("no-bamboo", draft("wins", hand="111m 456m 46p 789p 22p", tile="5p")),
        Probe("no-dots", draft("wins", hand="35m 789m 234s 66s pung 111z", tile="4m"), confirms=True),
    ),
)
_DRAGONS = Topic(
    ("dragon-chow",),
    (
        Probe("dragon-win", draft("wins", hand="222m 456p 789s 33s 56z", tile="7z")),
        Probe("dragon-chow", draft("may chow", hand="1469m 258p 3479s 56z", tile="7z", source=4), confirms=True),
    ),
)


def _lays(option: str, probe: str, tiles: str, others: str, first_turn: bool = True) -> Topic:
    position = draft(f"may whirlwind {tiles}", hand=f"{tiles} {others}", first_turn=first_turn or None)
    return Topic((option,), (Probe(probe, position),))


def _single_probe(option: str, probe: str, ask: str, **fields: object) -> Topic:
    return Topic((option,), (Probe(probe, draft(ask, **fields)),))


_LOOSE = "2458m 3467p 356s"
SURVEY = Survey(
    (
        _HARD_WAIT,
        _DECLARING,
        _SUITS,
        _single_probe("pung-excuse", "wind-pair", "wins", hand="234m 46p 345s 789s 11z", tile="5p"),
        _DRAGONS,
        _lays("three-winds", "three-winds", "123z", _LOOSE),
        _lays("terminal-whirlwinds", "three-nines", "9m9p9s", _LOOSE),
        _lays("wild-bird", "bird", "1s67z", _LOOSE),
        _lays("whirlwind-time", "late-whirlwind", "567z", _LOOSE, first_turn=False),
        _single_probe("whirlwind-closed", "closed", "closed", hand="234m 46p 678s 55s whirlwind 567z", tile="5p"),
        _single_probe("sole-wait", "two-waits", "wait-counts", hand="3456p 234m 678s pung 111s", tile="6p"),
        _single_probe(
            "lone-tile", "fourth-set", "may pung", hand="55p 28s chow 123m pung 777s pung 999p", tile="5p", source=3
        ),
    ),
    prices=("kong-pay", "big-kongs", "big-dragons", "whirlwind-pay", "cap"),
    rare_prices=tuple(name for name in options_of(House) if name.startswith("fan-")),
    customs=("drawn-kongs", "next-dealer"),
    extras=Extras("own-fans", as_house_rules),
)
