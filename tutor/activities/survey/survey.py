"""The survey from end to end: the interview, its findings, and saving them as a house style."""

from contextlib import suppress
from typing import Any, NamedTuple

from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.survey.inquiry import Inquiry
from engines.core.survey.questionnaire import take_answers
from engines.text.catalogue import complaint, say
from engines.text.words import Word
from tutor.activities.activity import Activity, Quit, Script, ask
from tutor.activities.commands import command_in
from tutor.activities.consent import consent_in, consents
from tutor.activities.learner import Learner
from tutor.activities.pasted import Pasted
from tutor.activities.survey.adopting import adopt
from tutor.activities.survey.interview import Interview
from tutor.activities.survey.pasting import answers_pasted
from tutor.activities.views.elements import GAP, Elements, Heading, Judged, Note, Tone
from tutor.activities.views.rulebook import show_house_style
from tutor.content.items.house_styles import HouseStyle
from tutor.content.line_pieces import has_a_line
from tutor.content.wording.survey import why_left_out
from tutor.progress.house_styles import free_name
from tutor.progress.settings import Settings, change_settings, load_settings


def save_style(game: Game[Any], house: HouseRules, name: str) -> None:
    change_settings(lambda settings: settings.tables.setdefault(name, {}).update({game.id: game.write_house(house)}))


def show_findings(game: Game[Any], house: HouseRules, unsettled: list[str]) -> Elements:
    yield Heading(say("find.result"))
    yield from show_house_style(game, house)
    if unsettled:
        yield GAP
        yield Note(say("find.open", names=[Word("house-rule", name) for name in unsettled]), Tone.QUIET)


class Found(NamedTuple):
    """It `is_whole` unless the interview was stopped, or some of a sheet's answers were left out."""

    house: HouseRules
    is_whole: bool


def inquiry_from(game: Game[Any], name: str | None) -> Inquiry:
    """It starts from the saved house style of that `name`."""
    before = load_settings().tables.get(name or "", {}).get(game.id, {})
    return Inquiry(game, game.read_house(dict(before)))


def house_from_sheet(game: Game[Any], name: str | None, answers: dict[int, str]) -> Script[Found | None]:
    """The findings. None if no answer could be used."""
    inquiry = inquiry_from(game, name)
    left_out = take_answers(inquiry, answers)
    found = Found(inquiry.house(), not left_out) if inquiry.has_answers else None
    if found:
        yield from show_findings(game, found.house, inquiry.open())
    for answer in left_out:
        yield Judged(False, why_left_out(game, answer))
    return found


def find_house(learner: Learner, game: Game[Any], name: str | None) -> Script[Found | None]:
    """The interview, or a sheet's line pasted at any of its questions, and the findings. None if nothing was said."""
    inquiry = inquiry_from(game, name)
    interview = Interview(learner, inquiry)
    yield Heading(say("find.title", game=say(f"{game.id}.short-name")))
    yield Note(say("find.line.offer"), Tone.QUIET)
    is_whole = False
    with suppress(Quit):
        while not is_whole:
            try:
                yield from interview.script()
                is_whole = True
            except Pasted as pasted:
                answers = yield from answers_pasted(learner, game, pasted.line)
                if answers and (found := (yield from house_from_sheet(game, name, answers))):
                    return found
    if not inquiry.has_answers:
        return None
    house = inquiry.house()
    yield from show_findings(game, house, inquiry.open())
    if interview.unexplained:
        yield Note(say("find.left-out", numbers=[query.number for query in interview.unexplained]))
    return Found(house, is_whole)


def _unused(game: Game[Any], written: str, settings: Settings) -> str:
    name = free_name(written, settings)
    if game.id in settings.tables.get(name, {}):
        raise Unreadable("find.name-in-use", text=name)
    return name


def usual_name(game: Game[Any], settings: Settings) -> str:
    usual = say("find.usual-name")
    number = 1
    while True:
        with suppress(Problem):
            return _unused(game, usual if number == 1 else f"{usual}-{number}", settings)
        number += 1


class Survey(Activity[None]):
    """With the `name` of a saved house style, it starts from that style's rules."""

    def __init__(self, learner: Learner, game: Game[Any], name: str | None = None) -> None:
        super().__init__(learner)
        self.game = game
        self.name = name

    def script(self) -> Script[None]:
        game = self.game
        found = yield from find_house(self.learner, game, self.name)
        yield GAP
        if found is None:
            yield Note(say("find.nothing-said", game=game.id))
            return
        name = self.name or (yield from self._ask_for_a_name())
        save_style(game, found.house, name)
        yield Note(say("find.saved", name=name))
        yield from _offer_to_adopt(HouseStyle(name, "saved", {game.id: game.write_house(found.house)}))

    def _ask_for_a_name(self) -> Script[str]:
        """Whatever happens here, the answers are saved under some name."""
        settings = load_settings()
        usual = usual_name(self.game, settings)
        yield Note(say("find.name", name=usual))
        while True:
            try:
                line = yield from ask(say("find.prompt.name"))
                if not line or consent_in(line) or command_in(line, ("quit", "skip"))[0]:
                    return usual
                if has_a_line(line):
                    yield Note(say("find.line.too-late"))
                elif consent_in(line) is None:
                    return _unused(self.game, line, settings)
                yield Note(say("find.name", name=usual))
            except Quit:
                return usual
            except Problem as problem:
                yield Note(complaint(problem))


def _offer_to_adopt(style: HouseStyle) -> Script[None]:
    yield Note(say("find.use"))
    is_wanted = yield from consents(say("find.prompt.use"), on_enter=True)
    if is_wanted:
        yield from adopt(style)
    else:
        yield Note(say("app.table.not-used", name=style.name))
