"""Asking for a real table's verdicts, and then its prices."""

from typing import Any, NamedTuple

from engines.core.facts import Problem
from engines.core.judging.answers import read_answer
from engines.core.judging.judge import Kind
from engines.core.survey.inquiry import Inquiry, Query
from engines.text.catalogue import complaint, say, sentences
from tutor.activities.activity import Activity, Script
from tutor.activities.learner import Learner
from tutor.activities.survey.prices import ask_prices
from tutor.activities.survey.replies import Back, reply_to, yes_or_no
from tutor.activities.views.elements import GAP, Elements, Heading, Judged, Note, Tone, cards, together
from tutor.content.wording.phrases import answer_text
from tutor.content.wording.survey import query_question, query_story


class Step(NamedTuple):
    query: Query
    answers_before: dict[Query, Any]


class Interview(Activity[None]):
    """It lets `Quit` and `Pasted` through. `inquiry` then holds all that has been said, and it can go on."""

    def __init__(self, learner: Learner, inquiry: Inquiry) -> None:
        super().__init__(learner)
        self.inquiry = inquiry
        self.game = inquiry.game
        self.unexplained: list[Query] = []
        self._taken: list[Step] = []

    def script(self) -> Script[None]:
        yield Note(say("find.how"), Tone.QUIET)
        while query := self._next_query():
            step = Step(query, dict(self.inquiry.answers))
            try:
                yield from self._put(query)
            except Back:
                self._go_back()
            else:
                self._taken.append(step)
        yield from ask_prices(self.inquiry)

    def _next_query(self) -> Query | None:
        reached = self._taken[-1].query.number if self._taken else 0
        return next((query for query in self.inquiry.to_ask() if query.number > reached), None)

    def _go_back(self) -> None:
        if self._taken:
            step = self._taken.pop()
            self.inquiry.answers = step.answers_before
            self.unexplained = [query for query in self.unexplained if query != step.query]

    def _pose(self, query: Query) -> Elements:
        game = self.game
        layout = game.layout(game.settled(query.claim.position), query.claim.ask)
        yield Heading(query_question(game, query), say("find.number", number=query.number))
        yield Note(query_story(game, query), indent=2)
        yield GAP
        yield cards(game, layout._replace(notes=[]), has_legend=False)
        yield GAP

    def _put(self, query: Query) -> Script[None]:
        game = self.game
        kind = game.kind_of(query.claim.ask)
        words = [say("core.yes"), say("core.no")] if kind is Kind.YES_NO else []
        how = say(f"app.how.{kind.name.lower()}")
        yield together(self._pose(query))
        while True:
            line = yield from reply_to(say(f"find.prompt.{kind.name.lower()}"), words, how, query)
            if line is None:
                return
            try:
                answer = read_answer(game, query.claim.ask, line)
            except Problem as problem:
                yield Note(sentences([complaint(problem, game) if line else "", how, say("find.or-not-known")]))
            else:
                yield from self._take(query, answer)
                return

    def _take(self, query: Query, answer: Any) -> Script[None]:
        if self.inquiry.fits(query, answer):
            self.inquiry.answers[query] = answer
            return
        at_odds = self.inquiry.at_odds_with(query, answer)
        if at_odds:
            yield from self._settle_conflict(query, answer, at_odds)
        else:
            self.unexplained.append(query)
            yield Note(say("find.unexplained"))

    def _settle_conflict(self, query: Query, answer: Any, at_odds: list[Query]) -> Script[None]:
        """If the learner does not know which stands, neither does."""
        game = self.game
        answers = self.inquiry.answers
        yield GAP
        yield Judged(False, say("find.conflict"))
        for earlier in at_odds:
            said = answer_text(game, earlier.claim.ask, answers[earlier])
            texts = {"story": query_story(game, earlier), "question": query_question(game, earlier)}
            yield Note(say("find.earlier", number=earlier.number, answer=said, **texts), indent=2)
        new_one_stands = yield from yes_or_no(say("find.which-stands"))
        if new_one_stands is not False:
            for earlier in at_odds:
                del answers[earlier]
        if new_one_stands:
            answers[query] = answer
