"""Going over a game: the decisions that cost most, each to be tried again before the better move is shown."""

from engines.core.facts import Problem
from engines.core.referee.analysis import Weighing, ruling_at
from engines.core.verdict import BEST
from engines.text.catalogue import complaint, say, tell
from tutor.activities.activity import Activity, Asked, Quit, Script
from tutor.activities.analysis.findings import Findings
from tutor.activities.analysis.remarks import luck_in_words, remark_on_a_try
from tutor.activities.commands import command_in, command_words, move_words
from tutor.activities.learner import Learner
from tutor.activities.questions.question import agrees
from tutor.activities.views.advice import show_appraisal
from tutor.activities.views.elements import GAP, Elements, Heading, Judged, Note, Tone, cards, together
from tutor.activities.views.verdicts import in_words, show_reasons
from tutor.content.wording.pointers import pointer

_COMMANDS = ("skip", "quit")


class PostMortem(Activity[None]):
    def __init__(self, learner: Learner, findings: Findings) -> None:
        super().__init__(learner)
        self.table = findings.report.table
        self.mistakes = findings.costliest
        self.lines = [place.line for place in findings.record.places]
        self.game = self.table.game
        self.is_asking = True
        self.was_stopped = False

    def script(self) -> Script[None]:
        try:
            for number, mistake in enumerate(self.mistakes, 1):
                aside = say("app.count", name=say("app.analyse.name"), number=number, count=len(self.mistakes))
                yield together(self._pose(mistake, aside))
                yield from self._ask_for_better(mistake)
                yield together(self._explain(mistake))
            bluffs = self.table.bluffs()
            if bluffs:
                yield GAP
                yield Note(in_words(self.game, bluffs))
        except Quit:
            self.was_stopped = True

    def _pose(self, mistake: Weighing, aside: str) -> Elements:
        moment = mistake.moment
        yield Heading(say("replay.played", self.game, seat=moment.seat, move=moment.move), aside)
        line = self.lines[min(moment.at, len(self.lines) - 1)] if self.lines else None
        if line:
            yield Note(
                say("app.analyse.line" if moment.is_written else "app.analyse.before-line", line=line), Tone.QUIET
            )
        yield cards(self.game, self.game.layout(mistake.position, BEST), has_legend=False)
        yield GAP

    def _ask_for_better(self, mistake: Weighing) -> Script[None]:
        words = move_words(self.game, mistake.position) + command_words(_COMMANDS)
        is_answered = False
        while self.is_asking and not is_answered:
            try:
                line = yield Asked(say("app.analyse.prompt"), words, subject=mistake)
            except Quit:
                if self.learner.is_present:
                    raise
                # With nobody to ask, the analysis is still worth printing.
                self.is_asking = False
            else:
                is_answered = yield from self._weigh(mistake, line)

    def _weigh(self, mistake: Weighing, line: str) -> Script[bool]:
        """False if the learner should be asked once more."""
        command, _ = command_in(line, (*_COMMANDS, "hint"))
        if command == "quit":
            raise Quit
        if command or not line:
            return True
        try:
            ruling = ruling_at(mistake.moment, self.game.read_move(line))
            remark = remark_on_a_try(mistake, ruling.move) if ruling.legal else None
        except Problem as problem:
            yield Note(complaint(problem, self.game))
            return False
        if remark is None:
            yield Judged(False, say("app.play.illegal"))
            yield from show_reasons(self.game, ruling.reasons, self.table.house)
            return False
        yield remark
        return True

    def _explain(self, mistake: Weighing) -> Elements:
        moment = mistake.moment
        appraisal = mistake.appraisal
        strategy = self.game.strategy()
        key = "replay.better" if appraisal.loss > strategy.margin else "replay.surely-better"
        yield Note(say(key, self.game, move=appraisal.best.move, amount=strategy.amount(appraisal.loss)), Tone.STRONG)
        yield from show_appraisal(self.game, appraisal, self.table.house)
        luck = luck_in_words(mistake)
        if luck:
            yield Note(luck)
        secrets = moment.table.secrets(moment.seat)
        if secrets:
            yield Note(say("app.analyse.unseen"))
        for secret in secrets:
            yield Note(tell(secret, self.game), indent=2)


def offer_to_go_over(learner: Learner, findings: Findings, may_ask: bool = True) -> Script[None]:
    yield from findings.show_summary()
    is_wanted = False
    if findings.costliest and learner.is_present and may_ask:
        is_wanted = yield from agrees(learner, say("app.analyse.offer"))
    if is_wanted:
        yield from PostMortem(learner, findings).script()
        yield GAP
    yield Note(pointer("app.analyse.after" if is_wanted else "app.analyse.later"), Tone.QUIET)
