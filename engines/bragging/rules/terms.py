"""What a player can do. Each value is the word that files and JSON use."""

from enum import StrEnum


class Verb(StrEnum):
    PLAY = "play"
    LEAD = "lead"
    PASS = "pass"
    CHALLENGE = "challenge"
    WAIT = "wait"


class Outcome(StrEnum):
    """What a challenge showed the claim to be."""

    LIE = "lie"
    TRUE = "true"
