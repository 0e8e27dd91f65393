"""A survey's line, as its page would write it."""

from engines import load_game
from engines.core.survey.questionnaire import edition
from tutor.content.chat_lines import chat_line


def line_of(game, ticks, *blanks):
    return chat_line("table", game, edition(load_game(game)), ticks, *blanks)
