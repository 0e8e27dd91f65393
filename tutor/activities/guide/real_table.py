"""The real table: whether and when there is one, how it plays, and the card to take to it."""

import os
from collections.abc import Callable
from datetime import date

from engines.core.facts import Problem
from engines.core.parsing.replies import is_not_known
from engines.core.parts import Part
from engines.text.catalogue import complaint, say
from engines.text.safety import harmless
from tutor.activities.activity import Quit, Script, Working, ask
from tutor.activities.commands import command_in
from tutor.activities.consent import consent_in
from tutor.activities.guide.dates import day_in_words, read_day
from tutor.activities.guide.menu import pick
from tutor.activities.guide.sitting import Sitting
from tutor.activities.survey.adopting import adopt
from tutor.activities.survey.pasting import answers_pasted
from tutor.activities.survey.survey import Found, find_house, house_from_sheet, save_style, usual_name
from tutor.activities.views.elements import GAP, Heading, Note, Tone, Verbatim, together
from tutor.content.faults import Fault
from tutor.content.items.house_styles import HouseStyle
from tutor.content.saving import disk, seals
from tutor.content.saving.writing import write_file
from tutor.content.wording.phrases import local
from tutor.progress.home import home
from tutor.progress.house_styles import all_house_styles
from tutor.progress.plans import Joining, TableRules
from tutor.progress.settings import load_settings


def _reply(label: str, words: tuple[str, ...] = ()) -> Script[str]:
    line = yield from ask(label, words)
    if command_in(line, ("quit", "back"))[0]:
        raise Quit
    return "" if command_in(line, ("skip",))[0] else line


def ask_for_the_date(sitting: Sitting) -> Script[None]:
    plan = sitting.plan
    has_passed = plan.day is not None and plan.day < sitting.today
    is_joining = plan.joining is Joining.YES and not has_passed
    if has_passed:
        question = say("guide.table.another", day=str(plan.day))
    else:
        question = say("guide.table.is-there", game=say(f"{sitting.game.id}.short-name"))
    yield together([Heading(question), Note(say("guide.table.why-ask"), Tone.QUIET)])
    words = (say("core.yes"), say("core.no"))
    while True:
        line = yield from _reply(say("guide.prompt.joining", usual=words[not is_joining]), words)
        answer = False if is_not_known(line) else consent_in(line) if line else is_joining
        if answer is not None:
            break
        yield Note(say("app.how.consent", text=line))
    if not answer:
        sitting.note(joining=Joining.NO, day=None)
        return
    sitting.note(joining=Joining.YES, day=None if has_passed else plan.day)
    sitting.note(day=(yield from _ask_when(sitting.today, sitting.plan.day)))


def _ask_when(today: date, before: date | None) -> Script[date | None]:
    yield Note(say("guide.table.when"))
    while True:
        line = yield from _reply(say("guide.prompt.keep-day", day=str(before)) if before else say("guide.prompt.day"))
        if not line:
            return before
        if is_not_known(line) or (not line.isdecimal() and consent_in(line) is False):
            return None
        try:
            day = read_day(line, today)
        except Problem as problem:
            yield Note(complaint(problem))
        else:
            yield Note(say("guide.table.is", when=day_in_words(day, today)))
            return day


def ask_how_it_plays(sitting: Sitting) -> Script[None]:
    """A newcomer cannot say, so each way leads to someone who can."""
    has_sheet = sitting.plan.rules is TableRules.SHEET_WRITTEN
    ways: dict[Callable[[Sitting], Script[None]], str] = {}
    if sitting.game.has(Part.SURVEY):
        ways[_interview] = say("guide.rules.type-in" if has_sheet else "guide.rules.ask-now")
        ways[_write_the_survey] = say("guide.rules.sheet")
    ways[_pick_a_style] = say("guide.rules.pick")
    ways[_keep_the_rules] = say("guide.rules.keep")
    sitting.note(reminded=sitting.today)
    way = yield from pick(
        ways, say("guide.enter.later"), Heading(say("guide.rules.title")), Note(say("guide.rules.about"))
    )
    if way:
        yield from way(sitting)


def _interview(sitting: Sitting) -> Script[None]:
    yield from _keep(sitting, (yield from find_house(sitting.learner, sitting.game, sitting.plan.style)))


def take_the_line(sitting: Sitting, line: str) -> Script[None]:
    sitting.game.require(Part.SURVEY)
    answers = yield from answers_pasted(sitting.learner, sitting.game, line)
    if answers is not None:
        yield from _keep(sitting, (yield from house_from_sheet(sitting.game, sitting.plan.style, answers)))


def _keep(sitting: Sitting, found: Found | None) -> Script[None]:
    game = sitting.game
    yield GAP
    if found is None:
        yield Note(say("guide.rules.nothing-said"))
        return
    name = sitting.plan.style or usual_name(game, load_settings())
    save_style(game, found.house, name)
    sitting.note(style=name, rules=TableRules.KNOWN if found.is_whole else TableRules.PUT_OFF)
    yield from _follow(sitting, HouseStyle(name, "saved", {game.id: game.write_house(found.house)}))


def _pick_a_style(sitting: Sitting) -> Script[None]:
    game = sitting.game.id
    styles = {style.name: style for style in all_house_styles(load_settings()) if game in style.house}
    titles = {name: local(style.title) or harmless(name) for name, style in styles.items()}
    name = yield from pick(titles, say("guide.enter.back"), Heading(say("guide.rules.which")))
    if name:
        yield from _follow(sitting, styles[name]._replace(house={game: styles[name].house[game]}))
        sitting.note(rules=TableRules.KNOWN)


def _keep_the_rules(sitting: Sitting) -> Script[None]:
    sitting.note(rules=TableRules.KNOWN)
    yield Note(say("guide.rules.kept"))


def _follow(sitting: Sitting, style: HouseStyle) -> Script[None]:
    yield from adopt(style)
    sitting.follow_the_saved_house()
    if sitting.means.is_house_given:
        yield Note(say("guide.rules.given"))


def _write_the_survey(sitting: Sitting) -> Script[None]:
    yield Working(say("waiting.writing"))
    file = _write(f"{sitting.game.id}-questions.html", sitting.means.survey_page(sitting.game), seals.SURVEY_PAGE)
    sitting.note(rules=TableRules.SHEET_WRITTEN)
    yield from (GAP, Note(say("guide.rules.sheet-written")), Verbatim(harmless(file)))


def write_the_card(sitting: Sitting) -> Script[None]:
    yield Working(say("waiting.writing"))
    page = sitting.means.card_page(sitting.game, sitting.house)
    file = _write(f"{sitting.game.id}-pocket-card.html", page, seals.CARD_PAGE)
    sitting.note(card=sitting.house_text)
    yield from (GAP, Note(say("guide.card.written")), Verbatim(harmless(file)))


def _write(name: str, page: str, seal: seals.Seal) -> str:
    """In the current folder or, if that will not have it, in the tutor's own. Returns where."""
    try:
        write_file(name, page, seal)
    except Fault:
        disk.make_folder(home())
        name = home(name)
        write_file(name, page, seal)
    return os.path.abspath(name)
