"""What is particular to a Sichuan result as it is said: the winner's sets."""

from engines.core.facts import Unreadable
from engines.core.parsing.values import Raw, number
from engines.core.scoring.account import Account
from engines.core.scoring.ear import Ear, Reading


class SichuanEar(Ear):
    topics = ("result", "discards", "sets", "money")

    def readings(self, account: Account, entry: dict[str, Raw]) -> list[Reading]:
        counts = {number(phrase.get("sets")) for phrase in account.of_the_win}
        if len(counts) > 1:
            raise Unreadable("said.two-counts", counts=sorted(counts))
        return [Reading(entry | {"sets": str(max(counts))} if counts else entry)]
