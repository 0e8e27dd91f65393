"""A wrong move is explained as itself, beside the others."""

from engines import load_game
from engines.core.verdict import Ask
from tests.activities.driving import Driver, learner
from tutor.activities.questions.quiz import Quiz
from tutor.activities.views.elements import SheetRows
from tutor.content.items.scenarios import Scenario

GAME = load_game("changchun")
BEST = Ask("best")


def answered(typed):
    position = GAME.read_position({"hand": "13m 456p 55p 789s 22s 12z", "ready": "no", "wall": "70"})
    quiz = Driver(Quiz(learner(), [Scenario(GAME, position, BEST, GAME.judge(position, BEST))], 1, "quiz"))
    quiz.do(typed)
    return quiz


def test_two_wrong_moves_get_two_explanations_and_each_its_own_row():
    for own, other in (("8s", "5p"), ("5p", "8s")):
        quiz = answered(own)
        assert f"Discarding {own}" in quiz.text and f"Discarding {other}" not in quiz.text
        [rows] = [element.sheet.rows for element in quiz.happened if isinstance(element, SheetRows)]
        assert [row[0].cards for row in rows if row[1] and row[1].key == "core.options.yours"] == [(own,)]


def test_a_move_that_is_not_legal_is_told_so():
    text = answered("9m").text
    assert "Discarding 9m is not a legal move here." in text and "You do not hold 9m." in text


def test_a_move_that_is_as_good_is_spoken_of_itself():
    position = GAME.read_position({"hand": "2m 259p 1448s 12456z 8m", "ready": "no", "wall": "80"})
    verdict = GAME.judge(position, BEST)
    ranked = GAME.strategy().rank(position)
    near = next(w.move for w in ranked if w.move not in verdict.answer and GAME.strategy().is_good(w, ranked))
    quiz = Driver(Quiz(learner(), [Scenario(GAME, position, BEST, verdict)], 1, "quiz"))
    quiz.do(GAME.write_move(near))
    assert f"Right. Discarding {near.cards[0]} is about as good" in quiz.text and "All told, you win" in quiz.text
