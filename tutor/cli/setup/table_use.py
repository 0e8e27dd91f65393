"""Making a table the one that lessons, drills and games follow."""

from engines import load_game
from engines.text.catalogue import say
from tutor.content.items.house_styles import HouseStyle
from tutor.content.wording.phrases import game_name
from tutor.progress.settings import Settings, change_settings, load_settings
from tutor.terminal.screen import Screen


def _as_saved(table: HouseStyle, game: str) -> dict[str, str]:
    return load_game(game).write_house(load_game(game).read_house(dict(table.house[game])))


def games_at(table: HouseStyle, settings: Settings) -> list[str]:
    """The games whose saved house rules are this table's."""
    return [game for game in table.house if settings.house.get(game, {}) == _as_saved(table, game)]


def use_table(screen: Screen, table: HouseStyle) -> None:
    """Its rules are copied into the settings, so they outlast its file or pack."""
    before = load_settings().house
    rules = {game: _as_saved(table, game) for game in table.house}
    settings = change_settings(lambda saved: saved.house.update(rules))
    for game in table.house:
        screen.write(say("app.table.used", game=game_name(game), name=table.name))
        replaced = [f"{name}={value}" for name, value in before.get(game, {}).items() - settings.house[game].items()]
        if replaced:
            screen.write(say("app.table.replaced", rules=sorted(replaced)), indent=2)
