"""A scenario, or a question with no cards, as a screen. Every choice is marked beforehand."""

from functools import partial
from typing import Any

from engines.core.advice.outcomes import Weighed
from engines.core.exercises.aids import Aids, layout_with
from engines.core.exercises.choices import choices_for
from engines.core.facts import Fact, fact
from engines.core.game import Game
from engines.core.judging.explaining import unsheeted
from engines.core.judging.house import HouseRules
from engines.core.judging.judge import Kind
from engines.core.verdict import Move
from engines.text.catalogue import card_name, say, sentences, words_for
from tutor.activities.questions.choice import Shuffled, show_authors_word
from tutor.content.items.choices import Choice
from tutor.content.items.scenarios import Scenario
from tutor.content.wording.phrases import answer_text, as_at_the_table, differences, local, question
from tutor.pages.quiz.pictures import Pictures
from tutor.pages.quiz.rulebook import Rulebook
from tutor.pages.quiz.steps import Option, Part, Screen
from tutor.pages.quiz.words import Words


def _payment(seat: int, change: int) -> Fact:
    if not change:
        return fact("page.is-even", seat=seat)
    return fact("page.gets" if change > 0 else "page.pays", seat=seat, number=abs(change))


def in_words(scenario: Scenario, answer: Any) -> str:
    """Nobody types a page's answer by the seats' order, so each payment has its seat."""
    game = scenario.game
    if game.kind_of(scenario.ask) is Kind.PAY:
        return words_for([_payment(seat, change) for seat, change in enumerate(answer, 1)])
    return answer_text(game, scenario.ask, answer)


class Questions:
    def __init__(self, words: Words, aids: Aids | None) -> None:
        self.words = words
        self.aids = aids
        self.pictures = Pictures(words)
        self.rulebook = Rulebook(words)

    def own_ways(self, game: Game[Any], house: HouseRules, part: Part) -> str:
        """Only what the head of the page has not said already."""
        usual = part.house if type(part.house) is type(house) and part.house else game.default_house

        def text() -> str:
            changed = game.write_house(house, usual)
            meanings = differences(game, part.taught.house_to_name(game, house))
            own = [meaning for name, meaning in meanings.items() if name in changed]
            if changed.keys() - game.write_house(house):
                return say("page.other-rules", text=sentences(list(differences(game, house).values()))).strip()
            return say("page.in-this-one", text=sentences(own)) if own else ""

        return self.words.paragraph(text, "house")

    def scenario(self, scenario: Scenario, part: Part) -> Screen:
        game = scenario.game
        position = scenario.position
        words = self.words
        with words.naming(partial(as_at_the_table, game, position)):
            setting = [
                words.paragraph(partial(local, scenario.texts.get("story", {}))),
                words.paragraph(
                    lambda: say("core.note.names", names=position.names) if position.names else "", "notes"
                ),
                self.own_ways(game, position.house, part),
                self.pictures.layout(
                    game, layout_with(self.aids or part.aids, game, game.layout(position, scenario.ask))
                ),
            ]
            return self.asked(scenario, "".join(setting), part)

    def asked(self, scenario: Scenario, setting: str, part: Part) -> Screen:
        """`setting` is the HTML that comes before the question."""
        game = scenario.game
        words = self.words
        is_by_chances = game.kind_of(scenario.ask) is Kind.CHANCES
        choices = choices_for(game, scenario.position, scenario.ask, scenario.verdict.answer)
        ranked = game.strategy().rank(scenario.position) if game.kind_of(scenario.ask) is Kind.BEST else []
        options = []
        for answer, is_right in choices.items:
            label = partial(card_name, answer, game) if is_by_chances else partial(in_words, scenario, answer)
            remark = self._why_worse(scenario, ranked, answer[0]) if ranked and not is_right else ""
            options.append(Option(words.text(label), is_right, remark))
        asking = (
            partial(say, "page.safest") if is_by_chances else partial(question, game, scenario.position, scenario.ask)
        )
        return Screen(
            body=f"{setting}<h3>{words.text(asking)}</h3>",
            options=options,
            all_that_apply=choices.all_that_apply,
            answer=words.text(partial(in_words, scenario, scenario.verdict.answer)),
            why=self._explanation(scenario, part),
            rule=scenario.main_rule,
        )

    def _why_worse(self, scenario: Scenario, ranked: list[Weighed], move: Move) -> str:
        """The explanation speaks of the likeliest mistake, which may not be the reader's."""
        reasons = scenario.game.strategy().appraise_among(scenario.position, move, ranked).reasons
        is_in_the_explanation = all(reason in scenario.verdict.reasons for reason in reasons)
        return "" if is_in_the_explanation else self.pictures.facts(scenario.game, reasons)

    def _explanation(self, scenario: Scenario, part: Part) -> str:
        game = scenario.game
        verdict = scenario.verdict
        known = verdict._replace(reasons=part.taught.facts(verdict.reasons) or verdict.reasons)
        parts = [self.words.paragraph(partial(local, scenario.texts.get("title", {})), "title")]
        parts.append(self.pictures.facts(game, unsheeted(known)))
        parts += [self.pictures.sheet(game, sheet) for sheet in known.sheets]
        parts.append(self.words.paragraph(partial(local, scenario.texts.get("note", {}))))
        return "".join(parts) + self.rulebook.cite(game, known.rules, scenario.position.house)

    def choice(self, choice: Choice) -> Screen:
        words = self.words
        order = Shuffled(choice, repr(dict(choice.question))).order
        labels = [words.text(partial(local, wording)) for wording in choice.choices]
        return Screen(
            body=f"<h3>{words.text(partial(local, choice.question))}</h3>",
            options=[Option(labels[at], at == choice.answer) for at in order],
            answer=labels[choice.answer],
            why=words.block(lambda: self.pictures.shown(show_authors_word(choice))),
        )
