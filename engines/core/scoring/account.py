"""Who did what to whom, in one row of phrases. A phrase with no name is about the player who is being spoken of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engines.core.facts import Unreadable
from engines.core.parsing.lattice import PAUSE, STOP
from engines.core.parsing.phrases import Phrase

DEALER = "@dealer"
SOURCE = "@source"
EACH = "@each"
_NAMING = ("who", "winner", "source")
# By the steps from the winner.
_NEIGHBOURS = {"next": 1, "opposite": 2, "previous": -1}


class Senseless(Unreadable):
    """This way of reading the line says nothing. Another may."""

    def __init__(self) -> None:
        super().__init__("said.unclear")


class Owned(NamedTuple):
    """Something of a player's own, such as a kong. With several `owners`, it is unclear whose."""

    owners: tuple[str, ...]
    phrase: Phrase


class Payment(NamedTuple):
    payer: str
    receiver: str
    phrase: Phrase


def _is_left_hanging(row: Sequence[Phrase], at: int) -> bool:
    """Is this a name with nothing said of it afterwards? After a bare 胡 or "fed", it is that verb's object."""
    has_a_verb = at + 1 < len(row) and row[at + 1].act not in (PAUSE, STOP, "source", "toward", "aside")
    is_an_object = row[at - 1].act in ("win", "deal-in") and not row[at - 1].values
    return row[at].act == "subject" and not (has_a_verb or is_an_object or row[at].get("deals"))


def with_subjects_first(row: tuple[Phrase, ...]) -> tuple[Phrase, ...] | None:
    """For "a concealed kong for Bo", where a name comes after what is said of it. None if no name does."""
    moved = list(row)
    for at in range(1, len(row)):
        if not _is_left_hanging(row, at):
            continue
        start = at
        while start and not any(moved[start - 1].get(key) for key in _NAMING):
            start -= 1
        # What follows an earlier name, as far as the end of its clause, is about that player.
        ends = [place for place in range(start, at) if moved[place].act in (PAUSE, STOP)]
        if start and not ends:
            return None
        moved.insert(ends[0] + 1 if start else 0, moved.pop(at))
    return None if tuple(moved) == row else tuple(moved)


class Account:
    """`of_the_win` are the phrases that only the game can make sense of: fans, tiles and sets."""

    def __init__(self, names: Sequence[str], dealer: str) -> None:
        self.names = names
        self.usual_dealer = dealer
        self.roles: dict[str, str] = {}
        self.is_won = False
        self.is_drawn = False
        self.is_mistaken = False
        self.is_self_drawn: bool | None = None
        self.readiness: list[tuple[str, str]] = []
        self.of_the_win: list[Phrase] = []
        self.owned: list[Owned] = []
        self.payments: list[Payment] = []
        self.amounts: list[Phrase] = []
        self._subjects: tuple[str, ...] = ()
        self._awaits_a_verb = False
        self._last_named = ""
        self._last_deed = ""
        self._before = Phrase(STOP)

    @classmethod
    def of(cls, row: Sequence[Phrase], names: Sequence[str], dealer: str) -> "Account":
        """Raises `Problem`."""
        account = cls(names, dealer)
        for phrase in row:
            account._take(phrase)
        account._close_the_sentence()
        account._check()
        if account._is_about_an_earlier_hand(row):
            raise Unreadable("said.earlier")
        return account

    def _is_about_an_earlier_hand(self, row: Sequence[Phrase]) -> bool:
        """Money between players is the same whichever hand it is for. "Bo dealt" beside a result is of that result."""
        is_over = self.is_won or self.is_drawn
        if any(phrase.get("earlier") for phrase in row) and not is_over:
            return True
        return any(phrase.act == "earlier" for phrase in row) and bool(is_over or self.roles or self.owned)

    def _take(self, phrase: Phrase) -> None:
        acts: dict[str, Callable[[Phrase], None]] = {
            PAUSE: lambda _: None,
            "aside": lambda _: None,
            "pronoun": lambda _: None,
            "tile": lambda _: None,
            "earlier": lambda _: None,
            "mistaken": self._mistaken,
            STOP: self._stop,
            "subject": self._subject,
            "win": self._win,
            "self-draw": self._self_draw,
            "on-a-discard": self._on_a_discard,
            "drawn": self._drawn,
            "deal-in": self._deal_in,
            "toward": self._toward,
            "source": self._source,
            "ready": self._ready,
            "kong": self._own,
            "detail": self._detail,
            "foul": self._take_a_role,
            "bonus": self._take_a_role,
            "false-win": self._take_a_role,
            "pay": self._pay,
            "collect": self._collect,
            "by-hand": self._amount,
            "amount": self._amount,
        }
        is_a_verb = phrase.act not in (PAUSE, "aside", "earlier", "pronoun", "tile", "subject", "toward", "source")
        # In 胡小王点炮, 小王 is the subject of what follows, and no object of 胡.
        if self._before.get("loosely") and phrase.act in ("kong", "foul", "false-win", "pay", "deal-in"):
            raise Senseless
        was_won = self.is_won
        acts.get(phrase.act, self._win)(phrase)
        if phrase.get("hinted"):
            self.is_won = was_won
        if phrase.get("tile") or phrase.act not in acts:
            self.of_the_win.append(phrase)
        self._awaits_a_verb &= not is_a_verb
        self._last_named = phrase.get("winner") or phrase.get("source") or phrase.get("who") or self._last_named
        self._before = phrase
        self._last_deed = self._last_deed if phrase.act in (PAUSE, "detail") else phrase.act

    def _cast(self, role: str, name: str) -> None:
        if name and self.roles.setdefault(role, name) != name and self.named(self.roles[role]) != self.named(name):
            raise Unreadable(f"said.two.{role}", one=self.named(self.roles[role]), other=self.named(name))

    def named(self, who: str) -> str:
        """The player who is meant by a name, the dealer, the discarder, or a neighbour of the winner."""
        winner = self.roles.get("winner", "")
        if who == DEALER:
            return self.roles.get("dealer", self.usual_dealer)
        if who == SOURCE and self.roles.get("source", SOURCE) != SOURCE:
            return self.named(self.roles["source"])
        if who in _NEIGHBOURS and who not in self.names and winner not in ("", SOURCE, *_NEIGHBOURS):
            return self.names[(self.names.index(self.named(winner)) + _NEIGHBOURS[who]) % len(self.names)]
        return who

    def player(self, role: str) -> str:
        return self.named(self.roles.get(role, ""))

    def _one_subject(self) -> str:
        if len(self._subjects) > 1:
            raise Senseless
        return self._subjects[0] if self._subjects else ""

    def _close_the_sentence(self) -> None:
        """A name needs something said of it."""
        if self._awaits_a_verb:
            raise Senseless

    def _stop(self, phrase: Phrase) -> None:
        self._close_the_sentence()
        self._subjects = ()

    def _subject(self, phrase: Phrase) -> None:
        who = phrase.get("who")
        if who == DEALER and self._awaits_a_verb and self._subjects[0] in self.names:
            self._cast("dealer", self._one_subject())
            return
        self._close_the_sentence()
        self._subjects = (who, phrase.get("also")) if phrase.get("also") else (who,)
        self._awaits_a_verb = not phrase.get("deals")
        if phrase.get("deals"):
            self._cast("dealer", who)
        if phrase.get("wins"):
            self._win(phrase)
            self._awaits_a_verb = False

    def _win(self, phrase: Phrase) -> None:
        """After "Bo dealt in", a fan is not Bo's, nor is a bare "won"."""
        if phrase.get("who") and phrase.act != "subject":
            self._close_the_sentence()
            self._subjects = (phrase.get("who"),)
            self._awaits_a_verb = True
        subject = self._one_subject()
        is_about_another = subject in (self.roles.get("source"), SOURCE) and not self._awaits_a_verb
        if not is_about_another and (self._awaits_a_verb or "winner" not in self.roles or phrase.get("source")):
            self._cast("winner", subject)
        self._cast("source", phrase.get("source"))
        self.is_won = True

    def _how(self, is_self_drawn: bool) -> None:
        if self.is_self_drawn not in (None, is_self_drawn):
            raise Unreadable("said.drawn-and-dealt-in")
        self.is_self_drawn = is_self_drawn

    def _self_draw(self, phrase: Phrase) -> None:
        self._win(phrase)
        self._how(is_self_drawn=True)

    def _on_a_discard(self, phrase: Phrase) -> None:
        self._win(phrase)
        self._how(is_self_drawn=False)

    def _drawn(self, phrase: Phrase) -> None:
        self._close_the_sentence()
        self.is_drawn = True

    def _deal_in(self, phrase: Phrase) -> None:
        subject = self._one_subject()
        if subject != SOURCE:
            self._cast("source", subject)
        self._cast("winner", phrase.get("winner"))
        if phrase.get("ready"):
            self.readiness.append((SOURCE, phrase.get("ready")))
        self.is_won = True
        self._how(is_self_drawn=False)

    def _toward(self, phrase: Phrase) -> None:
        """The words "to Ann" make a discarder of the subject, once something is said to be dealt in."""
        self._cast("winner", phrase.get("winner"))
        self._cast("giver", self._one_subject() or SOURCE)

    def _source(self, phrase: Phrase) -> None:
        if self._awaits_a_verb:
            self._win(phrase)
            self._awaits_a_verb = False
        self._cast("source", phrase.get("source"))
        if phrase.get("ready"):
            self.readiness.append((SOURCE, phrase.get("ready")))
        self.is_won = True

    def _who_is_ready(self, phrase: Phrase) -> str:
        """Empty where that cannot be told, so that it is asked. The winner must have declared, whatever is said."""
        subject = self._one_subject()
        named_just_now = self._before.get(self._before.last) if self._before.last in ("winner", "source") else ""
        if phrase.get("of") == "both":
            return SOURCE
        if phrase.get("pays") or phrase.get("ready") == "no":
            return subject if self._awaits_a_verb else SOURCE
        if self._awaits_a_verb or phrase.get("of") == "subject":
            return subject
        if phrase.get("of") == "named" or named_just_now:
            return self._last_named
        is_of_the_source = self.roles.get("source") in (subject, self._last_named)
        return SOURCE if is_of_the_source and (not phrase.get("of") or self._last_named == self.roles["source"]) else ""

    def _ready(self, phrase: Phrase) -> None:
        who = phrase.get("who") or self._who_is_ready(phrase)
        if phrase.get("pays") and who != SOURCE:
            self._cast("source", who)
        self.readiness.append((who, phrase.get("ready")))

    def _own(self, phrase: Phrase) -> None:
        if phrase.get("who"):
            self._close_the_sentence()
            self._subjects = (phrase.get("who"),)
        if not self._subjects:
            raise Unreadable("said.whose")
        for subject in self._subjects:
            # In "Bo dealt in to Ann, with a kong", it may be either's.
            is_the_source = not self._awaits_a_verb and subject == self.roles.get("source")
            is_unclear = is_the_source or self._before.last in ("winner", "source") or self._before.act == "pronoun"
            other = self._last_named if is_unclear and len(self._subjects) == 1 else subject
            self.owned.append(Owned((subject, other), phrase))

    def _detail(self, phrase: Phrase) -> None:
        """More about the kong that has just been named: its tiles, or its kind."""
        if self._last_deed != "kong" or self._awaits_a_verb:
            raise Senseless
        owners, kong = self.owned.pop()
        if any(kong.get(key) for key, _ in phrase.values if key != "follows"):
            raise Senseless
        self.owned.append(Owned(owners, kong._replace(values=kong.values + phrase.values)))

    def _take_a_role(self, phrase: Phrase) -> None:
        if not self._subjects:
            raise Unreadable("said.whose")
        self._cast(phrase.act, self._one_subject())

    def _mistaken(self, phrase: Phrase) -> None:
        """It explains a false win. Beside anything else, it may take back what was said."""
        self.is_mistaken = True

    def _pay(self, phrase: Phrase) -> None:
        payer = phrase.get("from") or self._one_subject()
        if not payer or (phrase.get("after-a-false-win") and "false-win" not in self.roles):
            raise Senseless
        self.payments.append(Payment(payer, phrase.get("to"), phrase))

    def _collect(self, phrase: Phrase) -> None:
        if not self._subjects:
            raise Senseless
        self.payments.append(Payment(phrase.get("from"), self._one_subject(), phrase))

    def _amount(self, phrase: Phrase) -> None:
        self._close_the_sentence()
        self.amounts.append(phrase)

    def source_ready(self) -> str:
        """Yes, no, or empty if it was not said of the discarder."""
        source = self.player("source")
        said = {is_ready for who, is_ready in self.readiness if who == SOURCE or (who and self.named(who) == source)}
        if len(said) > 1:
            raise Unreadable("said.ready-and-not")
        return said.pop() if said else ""

    def _check(self) -> None:
        """Raises `Problem` if the parts do not fit together."""
        winner = self.player("winner")
        source = self.player("source")
        everyone = [*self.roles.values(), *(owner for owned in self.owned for owner in owned.owners)]
        everyone += [name for payment in self.payments for name in payment[:2]]
        # A tile that was drawn or thrown only hints at a win.
        if (winner or source or self.of_the_win) and not self.is_won:
            raise Senseless
        if any(self.named(who) not in (*self.names, EACH, SOURCE) for who in everyone):
            raise Senseless
        if self.is_mistaken and "false-win" not in self.roles:
            raise Senseless
        if "giver" in self.roles and (not source or self.player("giver") != source):
            raise Senseless
        if source:
            self._how(is_self_drawn=False)
        if winner and winner == source:
            raise Unreadable("said.own-discard", name=winner)
        if winner and any(self.named(who) == winner and is_ready == "no" for who, is_ready in self.readiness):
            raise Unreadable("said.winner-unready", name=winner)
        results = [self.is_won, self.is_drawn, "foul" in self.roles, "false-win" in self.roles]
        if sum(results) > 1:
            raise Unreadable("said.two-results")
        if SOURCE in (winner, *(self.named(owner) for owned in self.owned for owner in owned.owners)):
            raise Senseless
