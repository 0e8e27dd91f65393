"""The positions that tell one Sichuan house style from another."""

from engines.core.exercises.drafts import draft
from engines.core.survey.probes import Probe, Survey, Topic

SURVEY = Survey(
    (
        Topic(
            ("own-discards",),
            (
                Probe("own-discard", draft("must check", hand="4-5 5-5 4-6", stolen="1-3", discarded="2-4")),
                Probe(
                    "own-discard-again",
                    draft("must check", hand="1-4 2-3 2-6", stolen="5-6", discarded="4-5"),
                    confirms=True,
                ),
            ),
        ),
        Topic(
            ("wild-eats",),
            (
                Probe("wild-passes", draft("may pass", hand="god 3-6 3-3", offered="4-4")),
                Probe("wild-eats", draft("must eat", hand="listen 1-1 2-5", offered="5-5"), confirms=True),
            ),
        ),
        Topic(
            ("fives-tens",),
            (
                Probe("spare-tens", draft("must pung", hand="5-5 5-5 4-6 3-6 3-3", offered="5-5")),
                Probe("spare-fives", draft("must conceal", hand="1-4 1-4 1-4 3-6"), confirms=True),
            ),
        ),
        Topic(
            ("sevens",),
            (
                Probe("offered-seven", draft("must swallow", hand="1-6 2-5 3-6", offered="3-4")),
                Probe("held-sevens", draft("must swallow", hand="1-6 2-5 3-4 3-6"), confirms=True),
            ),
        ),
        Topic(("kong-steals",), (Probe("kong", draft("steals", hand="2-4 2-4 2-4 4-5 5-5", offered="2-4")),)),
    ),
    prices=("set-pay", "foul-pay"),
)
