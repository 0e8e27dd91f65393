"""The rules that a page's explanations cite. Each is written out once, at the end."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.text.catalogue import say
from tutor.content.wording.phrases import basis_text, find_rule, rule_name, rule_ruling, rule_text
from tutor.pages.quiz.words import Words


class Rulebook:
    def __init__(self, words: Words) -> None:
        self.words = words
        # A rule may be worded differently under two questions' house rules.
        self._anchors: dict[str, str] = {}

    def _entry(self, game: Game[Any], rule_id: str, house: HouseRules) -> str:
        rule = find_rule(game, rule_id)

        def ruling() -> str:
            text = rule_ruling(game, rule, house)
            return say("app.rules.ruling", text=text) if text else ""

        title = f"<h3>{self._title(game, rule_id, house)}</h3>"
        return title + self.words.paragraph(partial(rule_text, game, rule, house)) + self.words.paragraph(ruling)

    def _title(self, game: Game[Any], rule_id: str, house: HouseRules) -> str:
        """With its basis, so that a ruling is never taken for a fact."""
        rule = find_rule(game, rule_id)
        return self.words.text(lambda: say("page.rule", name=rule_name(rule_id), basis=basis_text(game, rule, house)))

    def cite(self, game: Game[Any], rules: Iterable[str], house: HouseRules) -> str:
        links = []
        for rule in rules:
            anchor = self._anchors.setdefault(self._entry(game, rule, house), f"r{len(self._anchors)}")
            links.append(f'<a class="rule" href="#{anchor}">{self._title(game, rule, house)}</a>')
        return "".join(links)

    def html(self) -> str:
        if not self._anchors:
            return ""
        entries = "".join(f'<div id="{anchor}">{entry}</div>' for entry, anchor in self._anchors.items())
        about = self.words.paragraph(partial(say, "app.rules.bases"), "notes")
        return f'<section id="rules"><h2>{self.words.said("app.rules.title")}</h2>{about}{entries}</section>'
