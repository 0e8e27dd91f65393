"""The cards are 1 to 9. You play one that is higher than the offered card, and may pass only if you have none."""

from typing import NamedTuple

from engines.core.facts import Aspect, Rule, fact
from engines.core.game import Game
from engines.core.judging.fields import Field, number_field, write_list
from engines.core.judging.house import HouseRules
from engines.core.judging.judge import Kind, Question, all_moves
from engines.core.parsing.values import number, words
from engines.core.verdict import PASS, Group, Layout, Move, Row, allow, own_hand, refuse

BEAT = Rule("toy.beat", "traditional")
DUTY = Rule("toy.duty", "traditional")


class Position(NamedTuple):
    house: HouseRules
    hand: tuple[str, ...] = ()
    offered: int = 1
    names: tuple[str, ...] = ()


def read_cards(raw):
    return tuple(str(number(word, 1, 9)) for word in words(raw))


def play(position, card):
    move = Move("play", (card,))
    if int(card) > position.offered:
        return allow(move, BEAT.because("higher", cards=(card,), offered=position.offered))
    return refuse(move, BEAT.because("too-low", cards=(card,), offered=position.offered))


def rulings(position, about=None):
    plays = [play(position, card) for card in sorted(set(position.hand))]
    higher = tuple(ruling.move.cards[0] for ruling in plays if ruling.legal)
    if higher:
        return [*plays, refuse(PASS, DUTY.because("owed", cards=higher))]
    return [*plays, allow(PASS, DUTY.because("free"))]


class Higher(Game[Position]):
    id = "toy"
    rules = (BEAT, DUTY)
    players = range(2, 3)
    position_type = Position
    fields = (Field("hand", "cards", read_cards, write_list), number_field("offered", 1, 9))
    verbs = ("play", "pass")
    usual_verb = "play"
    own_questions = (Question("moves", Kind.MOVES, lambda position: all_moves(rulings(position))),)

    read_cards = staticmethod(read_cards)
    rulings = staticmethod(rulings)

    def obstacle(self, position, pattern):
        return (BEAT.because("not-held", Aspect.NOT_HELD),)

    def layout(self, position, asked):
        offered = Row(fact("toy.row.offered"), [Group((str(position.offered),))])
        return Layout([offered, own_hand([Group(position.hand)])], [])


GAME = Higher()
