"""How quickly the bots' moves appear."""

from dataclasses import dataclass

_PACES = (0.0, 0.2, 0.4, 0.7, 1.0, 1.5, 2.5, 4.0)


@dataclass
class Pace:
    """Seconds between one bot's move and the next."""

    seconds: float = 0.7

    def quicken(self) -> None:
        self.seconds = max((pace for pace in _PACES if pace < self.seconds), default=self.seconds)

    def slacken(self) -> None:
        self.seconds = min((pace for pace in _PACES if pace > self.seconds), default=self.seconds)
