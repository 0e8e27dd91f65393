"""The whole screen. Where rows run short the hand is the last to give way, and old news the first."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engines.core.exercises.aids import Aids
from engines.core.judging.judge import Judge
from engines.core.play.scene import Scene
from engines.core.verdict import Move
from engines.text.catalogue import move_name, say, sentences, tell
from engines.text.names import Viewpoint
from tutor.terminal.full_screen.hand import HandView, Pointing
from tutor.terminal.full_screen.pieces import BOLD, CHOSEN, Line, Piece, Target, cropped, paragraph, spread, width_of
from tutor.terminal.full_screen.places import place_lines

# The heading, a line of news and the calls. The line for typing and the keys are drawn apart.
_OTHER_ROWS = 3
# With more spare rows than this, the news is set off by blank lines.
_ROOMY = 4


class NewsLine(NamedTuple):
    """It `is_fresh` if it came after the learner's last move."""

    text: str
    is_fresh: bool


class Frame(NamedTuple):
    """The scene's hand is already arranged for the aids."""

    game: Judge[Any]
    scene: Scene
    viewpoint: Viewpoint
    aids: Aids
    title: str
    totals: list[int]
    news: Sequence[NewsLine]
    message: Piece
    pointing: Pointing
    calls: Sequence[Move]
    call: int | None
    coaching: str = ""


def _calls(frame: Frame, width: int) -> Line:
    """A run of calls that differ only in their rank shares its verb."""
    line: Line = []
    for at, call in enumerate(frame.calls):
        if call.rank and not (at and frame.calls[at - 1].rank):
            line.append(Piece(f"{say('screen.as')} "))
        name = call.rank or move_name(call, frame.game)
        text = f">{name}<" if at == frame.call else f"[{name}]"
        line += [Piece(text, CHOSEN if at == frame.call else "", Target("call", at)), Piece(" ")]
    return line if width_of(line) <= width else [piece for piece in line if piece.text != " "]


def _news(frame: Frame, width: int, rows: int) -> list[Line]:
    """The oldest gives way first, a whole sentence at a time."""
    fresh = [line.text for line in frame.news if line.is_fresh]
    older = [line.text for line in frame.news if not line.is_fresh]
    lines = paragraph(sentences(fresh), width, BOLD)
    while len(lines) > rows and len(fresh) > 1:
        fresh.pop(0)
        older.clear()
        lines = paragraph(sentences(fresh), width, BOLD)
    for text in reversed(older):
        longer = paragraph(text, width) + lines
        if len(longer) > rows:
            break
        lines = longer
    return lines[:rows]


def _that_fit(reminders: list[str], width: int, most_rows: int) -> list[Line]:
    """The first ones are left out until the rest do."""
    lines = paragraph(sentences(reminders), width)
    return _that_fit(reminders[1:], width, most_rows) if reminders and len(lines) > most_rows else lines


def frame_lines(frame: Frame, width: int, height: int) -> list[Line]:
    game = frame.game
    scene = frame.scene
    heading = spread([Piece(frame.title, BOLD)], [Piece(tell(scene.status, game), BOLD)], width)
    places = place_lines(game, scene, frame.viewpoint, frame.totals, width)
    notes = paragraph(sentences([tell(note, game) for note in scene.notes]), width)
    hand_view = HandView(game, scene.hand, frame.aids is not Aids.NONE, frame.pointing)
    most_rows = max(height - _OTHER_ROWS - len(notes) - len(scene.places), 7)
    hand = hand_view.lines(scene.in_question, scene.is_yours, width, most_rows)
    bottom = [*hand, *notes, _calls(frame, width)]
    message = paragraph(frame.message.text, width, frame.message.style) + paragraph(frame.coaching, width, BOLD)
    spare = height - 1 - len(places) - len(bottom) - len(message)
    if frame.aids is Aids.ALL:
        reminders = _that_fit([tell(reminder, game) for reminder in scene.reminders], width, spare - 2)
        bottom[-1:-1] = reminders
        spare -= len(reminders)
    gaps: list[Line] = [[]] if spare > _ROOMY else []
    news = _news(frame, width, max(spare - 2 * len(gaps), 0 if message else 1))
    middle = [*gaps, *[[]] * (spare - 2 * len(gaps) - len(news)), *news, *message, *gaps]
    top = [heading, *places][: max(height - len(middle) - len(bottom), 0)]
    return [cropped(line, width) for line in [*top, *middle, *bottom][-height:]]
