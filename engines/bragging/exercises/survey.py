"""The positions that tell one Bragging house style from another."""

from engines.core.exercises.drafts import draft
from engines.core.survey.probes import Probe, Survey, Topic

_HAND = "3 5 5 8 9 9 J"
_SEVENS = {"rank": 7, "last": {"seat": 4, "count": 2}}
_ALL_PASSED = {**_SEVENS, "passes": (1, 2, 3, 4)}
_FOURS = "4 6 6 6 6 9 K"

SURVEY = Survey(
    (
        Topic(
            ("ranks",),
            (
                Probe("rank-above", draft("may play 8 as 8", hand=_HAND, **_SEVENS)),
                Probe("rank-again", draft("may play 5 as 7", hand=_HAND, **_SEVENS)),
                Probe("rank-below", draft("may play 5 as 6", hand=_HAND, **_SEVENS), confirms=True),
            ),
        ),
        Topic(
            ("wilds",),
            (
                Probe("queen-for-seven", draft("lie", rank=7, last={"seat": 4, "cards": "7 Q"})),
                Probe("queen-for-king", draft("lie", rank="K", last={"seat": 4, "cards": "K Q"})),
                Probe("jokers", draft("jokers")),
                Probe("jack-for-ace", draft("lie", rank="A", last={"seat": 4, "cards": "J"}), confirms=True),
            ),
        ),
        Topic(
            ("passing", "repeat-rank", "clear-pile"),
            (
                Probe("pass", draft("may pass", hand=_HAND, **_SEVENS)),
                Probe("lead-again", draft("may play 5 as 7", hand=_HAND, **_ALL_PASSED)),
                Probe("pile-stays", draft("pile-stays", **_ALL_PASSED)),
            ),
        ),
        Topic(
            ("who-challenges",),
            (Probe("challenge-across", draft("may challenge", hand=_HAND, rank=7, last={"seat": 3, "count": 2})),),
        ),
        Topic(
            ("decks", "lead-most"),
            (
                Probe("decks-for-four", draft("decks", players=4)),
                Probe("decks-for-six", draft("decks", players=6)),
                Probe("lead-for-four", draft("most", players=4)),
                Probe("lead-for-six", draft("most", players=6)),
            ),
        ),
        Topic(
            ("four-aside",),
            (
                Probe("four-taken", draft("sets-aside", hand="4 6 6 9 K", pile="2 6 6")),
                Probe("four-dealt", draft("sets-aside", hand=_FOURS, opening=True)),
            ),
        ),
        Topic(("reveal",), (Probe("all-see", draft("all-see", **_SEVENS)),)),
        Topic(("opening",), (Probe("first-lead", draft("may play 9 9 as 9", hand=_HAND, opening=True)),)),
    )
)
