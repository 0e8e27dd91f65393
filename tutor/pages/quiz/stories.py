"""A play-through as screens: one for each stop, with what has happened since the last."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from engines.core.exercises.aids import Aids, layout_with
from engines.core.exercises.choices import moves_to_offer
from engines.core.facts import fact, rules_of
from engines.core.play.scene import NOT_REMEMBERED
from engines.core.play.table import Table
from engines.core.verdict import IN_PLAY, PASS, Ask, Group, Row, Ruling, SeatSeen, in_playing_order
from engines.text.catalogue import move_name, say
from tutor.activities.play_throughs.news import heard
from tutor.activities.play_throughs.remarks import show_other_move, show_the_end, show_why
from tutor.activities.views.naming import as_seen_from
from tutor.content.staging import MoveStop, Narration, Staged
from tutor.content.wording.phrases import local
from tutor.pages.quiz.questions import Questions
from tutor.pages.quiz.steps import Option, Part, Screen


class StoryScreens:
    def __init__(self, questions: Questions, staged: Staged, part: Part) -> None:
        self.questions = questions
        self.words = questions.words
        self.pictures = questions.pictures
        self.staged = staged
        self.part = part
        self.through = staged.through
        self.game = staged.game
        self.seat = staged.story.seat
        self._events_told = len(staged.story.after(self.through.opens_after).events)

    def screens(self) -> list[Screen]:
        with self.words.naming(partial(as_seen_from, self.seat, self.through.setup, is_at_a_glance=True)):
            return list(self._screens())

    def _screens(self) -> Iterator[Screen]:
        """Narration has no screen of its own: it stands among the news, at the next stop."""
        so_far = [self._text("story"), self.questions.own_ways(self.game, self.through.setup.house, self.part)]
        for beat in self.staged.beats:
            so_far.append(self._news_up_to(beat.table))
            if isinstance(beat, Narration):
                so_far.append(self.words.paragraph(partial(local, beat.say.text)))
                continue
            opening = self._title() + "".join(so_far)
            so_far = []
            if isinstance(beat, MoveStop):
                yield self._move(beat, opening + self._table(beat.table, IN_PLAY))
            else:
                setting = opening + self._table(beat.table, beat.scenario.ask)
                yield self.questions.asked(beat.scenario, setting, self.part)
        so_far.append(self._news_up_to(self.staged.story.last_table))
        ending = self.words.block(lambda: self.pictures.shown(show_the_end(self.staged, self.part.taught)))
        closing = "".join([*so_far, ending, self._text("note")])
        if closing:
            yield Screen(self._title() + closing)

    def _title(self) -> str:
        return self.words.paragraph(lambda: self.through.title, "story")

    def _text(self, key: str) -> str:
        return self.words.paragraph(partial(local, self.through.texts.get(key, {})))

    def _news_up_to(self, table: Table[Any]) -> str:
        news = heard(table, self.seat, Aids.ALL, self.part.taught, since=self._events_told)
        self._events_told = len(table.events)
        return self.pictures.facts(self.game, list(filter(None, news)), "news")

    def _table(self, table: Table[Any], ask: Ask) -> str:
        scene = table.scene(self.seat)
        own = self.game.layout(table.for_display(self.seat), ask)
        seats = list(map(self._seen, scene.places))
        loose = [Row(fact("screen.middle"), [Group(scene.loose)])] if scene.loose else []
        layout = own._replace(rows=loose + own.rows, others=in_playing_order(seats, self.seat))
        aided = layout_with(self.questions.aids or self.part.aids, self.game, layout)
        return self.pictures.facts(self.game, [scene.status], "status") + self.pictures.layout(self.game, aided)

    def _seen(self, place: SeatSeen) -> SeatSeen:
        """The learner's sets are with their hand, and the notes say the rest."""
        if place.seat == self.seat:
            return SeatSeen(place.seat, [], (), place.discards)
        return SeatSeen(
            place.seat, [mark for mark in place.marks if mark != NOT_REMEMBERED], place.laid, place.discards
        )

    def _offered(self, stop: MoveStop) -> list[Ruling]:
        """Someone who has been taught nothing yet is not tempted with moves that the story never makes."""
        offered = moves_to_offer(stop.turn, stop.right)
        if not self.part.taught.is_at_the_start(self.game):
            return offered
        return [
            ruling for ruling in offered if ruling.legal or ruling.move.verb in (*self.through.own_verbs, PASS.verb)
        ]

    def _move(self, stop: MoveStop, setting: str) -> Screen:
        game = self.game
        words = self.words
        made = stop.turn.ruling(stop.right[0])
        note = words.block(lambda: self.pictures.shown(show_why(stop, made, self.part.taught)))
        cited = self.questions.rulebook.cite(game, filter(None, [stop.step.rule]), stop.table.house)
        return Screen(
            body=f"{setting}<h3>{words.said('page.your-move')}</h3>",
            options=[self._option(stop, ruling) for ruling in self._offered(stop)],
            answer=words.text(partial(move_name, stop.right[0], game)),
            why=note + cited,
            rule=stop.rule_if_legal,
            is_a_move=True,
        )

    def _option(self, stop: MoveStop, ruling: Ruling) -> Option:
        game = self.game
        label = self.words.text(partial(move_name, ruling.move, game))
        if not ruling.legal:
            rules = rules_of(ruling.reasons)
            remark = self.pictures.facts(game, [fact("page.foul"), *ruling.reasons])
            cited = self.questions.rulebook.cite(game, rules, stop.table.house)
            return Option(label, False, remark + cited, next(iter(rules), None))
        if stop.turn.comes_to(ruling.move, stop.right[0]):
            return Option(label, True)
        if any(stop.turn.comes_to(ruling.move, right) for right in stop.right):
            return Option(
                label, True, self.words.paragraph(partial(say, "through.goes-on-with", game, move=stop.right[0]))
            )
        compared = stop.turn.compared(ruling.move, stop.right[0])
        remark = self.words.block(
            lambda: self.pictures.shown(show_other_move(stop, ruling.move, compared, self.part.taught))
        )
        return Option(label, compared.is_no_worse, remark)
