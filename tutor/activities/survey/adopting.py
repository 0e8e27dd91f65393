"""Making a house style the one that lessons, drills and games follow."""

from engines import load_game
from engines.core.judging.house import settings_in_words
from engines.text.catalogue import say
from tutor.activities.views.elements import Element, Note
from tutor.content.items.house_styles import HouseStyle
from tutor.content.wording.phrases import game_name
from tutor.progress.settings import Settings, change_settings, load_settings


def _as_saved(style: HouseStyle, game_id: str) -> dict[str, str]:
    game = load_game(game_id)
    return game.write_house(game.read_house(dict(style.house[game_id])))


def games_following(style: HouseStyle, settings: Settings) -> list[str]:
    return [game for game in style.house if settings.house.get(game, {}) == _as_saved(style, game)]


def adopt(style: HouseStyle) -> list[Element]:
    """Its rules are copied into the settings, so they outlast its file or pack. Returns what happened."""
    before = load_settings().house
    rules = {game: _as_saved(style, game) for game in style.house}
    settings = change_settings(lambda saved: saved.house.update(rules))
    happened: list[Element] = []
    for game in style.house:
        happened.append(Note(say("app.table.used", game=game_name(game), name=style.name)))
        replaced = dict(sorted(before.get(game, {}).items() - settings.house[game].items()))
        if replaced:
            happened.append(Note(say("app.table.replaced", rules=settings_in_words(replaced)), indent=2))
    return happened
