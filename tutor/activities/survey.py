"""Finding out how a table plays, by asking for its verdicts and then its prices."""

from typing import Any

from engines.core.facts import Problem
from engines.core.judging.answers import read_answer
from engines.core.judging.judge import Kind
from engines.core.parsing.values import slug, yes_no
from engines.core.survey.inquiry import Inquiry, Query
from engines.text.catalogue import complaint, say, sentences
from engines.text.words import markers
from tutor.activities.commands import command_in, command_words
from tutor.activities.questions.question import Learner
from tutor.activities.views.verdicts import show_sheet
from tutor.content.wording.phrases import answer_text
from tutor.content.wording.survey import price_question, query_question, query_story
from tutor.terminal.cards import draw
from tutor.terminal.prompt import Quit
from tutor.terminal.screen import QUIET

_COMMANDS = ("skip", "back", "hint", "help", "quit")


class _Back(Exception):
    pass


class Interview:
    """Whenever it is stopped, `inquiry` holds all that has been said."""

    def __init__(self, learner: Learner, inquiry: Inquiry) -> None:
        self.learner = learner
        self.screen = learner.screen
        self.inquiry = inquiry
        self.game = inquiry.game
        self.unexplained: list[Query] = []
        # Each question that has been put, with the answers that stood before it.
        self._asked: list[tuple[Query, dict[Query, Any]]] = []

    def run(self) -> None:
        """Raises `Quit`."""
        self.screen.write(say("find.how"), QUIET)
        while query := next((each for each in self.inquiry.to_ask() if each.number > self._reached()), None):
            try:
                before = dict(self.inquiry.answers)
                self._put(query)
                self._asked.append((query, before))
            except _Back:
                self._go_back()
        self._ask_prices()

    def _reached(self) -> int:
        return self._asked[-1][0].number if self._asked else 0

    def _go_back(self) -> None:
        if self._asked:
            query, self.inquiry.answers = self._asked.pop()
            self.unexplained = [each for each in self.unexplained if each != query]

    def _read(self, label: str, words: list[str], how: str) -> str | None:
        """None for "don't know". Raises `Quit` and `_Back`."""
        while True:
            line = self.learner.prompt.read(label, [*words, say("find.not-known"), *command_words(("back", "quit"))])
            command, _ = command_in(line, _COMMANDS)
            if command == "quit":
                raise Quit
            if command == "back":
                raise _Back
            if command == "skip" or slug(line).strip(".!") in ("?", *markers("not-known")):
                return None
            if command is None:
                return line
            self.screen.write(sentences([how, say("find.how")]), QUIET)

    def _put(self, query: Query) -> None:
        game = self.game
        claim = query.claim
        with self.screen.block():
            self.screen.heading(query_question(game, query), say("find.number", number=query.number))
            self.screen.write(query_story(game, query), indent=2)
            self.screen.gap()
            draw(
                self.screen, game, game.layout(game.settled(claim.position), claim.ask)._replace(notes=[]), legend=False
            )
            self.screen.gap()
        kind = game.kind_of(claim.ask)
        words = [say("core.yes"), say("core.no")] * (kind is Kind.YES_NO)
        how = say(f"app.how.{kind.name.lower()}")
        while (line := self._read(say(f"find.prompt.{kind.name.lower()}"), words, how)) is not None:
            try:
                answer = read_answer(game, claim.ask, line)
            except Problem as problem:
                self.screen.write(sentences([complaint(problem, game) if line else "", how, say("find.or-not-known")]))
            else:
                self._take(query, answer)
                return

    def _take(self, query: Query, answer: Any) -> None:
        inquiry = self.inquiry
        if inquiry.fits(query, answer):
            inquiry.answers[query] = answer
        elif at_odds := inquiry.at_odds_with(query, answer):
            self._settle_conflict(query, answer, at_odds)
        else:
            self.unexplained.append(query)
            self.screen.write(say("find.unexplained"))

    def _settle_conflict(self, query: Query, answer: Any, at_odds: list[Query]) -> None:
        game = self.game
        answers = self.inquiry.answers
        self.screen.gap()
        self.screen.judged(False, say("find.conflict"))
        for earlier in at_odds:
            said = answer_text(game, earlier.claim.ask, answers[earlier])
            texts = {"story": query_story(game, earlier), "question": query_question(game, earlier)}
            self.screen.write(say("find.earlier", number=earlier.number, answer=said, **texts), indent=2)
        is_sure = self._yes_or_no(say("find.which-stands"))
        if is_sure is not False:
            for earlier in at_odds:
                del answers[earlier]
        if is_sure:
            answers[query] = answer

    def _yes_or_no(self, question: str) -> bool | None:
        self.screen.write(question)
        how = say("app.how.yes_no")
        while (line := self._read(say("find.prompt.yes_no"), [say("core.yes"), say("core.no")], how)) is not None:
            try:
                return yes_no(line)
            except Problem:
                self.screen.write(sentences([how, say("find.or-not-known")]))
        return None

    def _ask_prices(self) -> None:
        survey = self.game.survey
        self._ask_each(survey.prices)
        rare = tuple(filter(self.inquiry.matters, survey.rare_prices))
        if not rare:
            return
        house = self.inquiry.house()
        with self.screen.block():
            show_sheet(self.screen, self.game, self.game.reference(house)[1][0])
            self.screen.gap()
        try:
            same = self._yes_or_no(say(f"find.{self.game.id}.rare-prices"))
        except _Back:
            self._ask_prices()
            return
        if same:
            self.inquiry.prices |= {name: self.game.options[name].written(house) for name in rare}
        elif same is False:
            self._ask_each(rare)

    def _ask_each(self, names: tuple[str, ...]) -> None:
        at = 0
        while at < len(names):
            try:
                self._ask_price(names[at])
                at += 1
            except _Back:
                at = max(at - 1, 0)

    def _ask_price(self, name: str) -> None:
        option = self.game.options[name]
        house = self.inquiry.house()
        self.screen.gap()
        self.screen.write(price_question(self.game, name))
        usual = option.written(house)
        how = say("find.how-price", usual=option.written(house))
        self.inquiry.prices.pop(name, None)
        while (line := self._read(say("find.prompt.price", usual=usual), list(option.choices), how)) is not None:
            try:
                self.inquiry.prices[name] = option.written(option.set(house, line or usual))
                return
            except Problem as problem:
                self.screen.write(sentences([complaint(problem, self.game), how]))
