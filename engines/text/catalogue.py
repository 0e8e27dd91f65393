"""Looking messages up and filling them in.

A message id's first part names its file: `sichuan.must-eat.spare` is `must-eat.spare` in `LANGUAGE/sichuan.json`.
A placeholder may have a style: `{cards:c}` names cards, `{cards:or}` offers them as alternatives, `{items:and}` lists
items, `{items:+}` adds them up, `{verb:v}` names a verb, `{n:signed}` shows a sign, and `{n:card/cards}` picks the word
for a number. `{seat:seat}` names a player, or several, and `{seat:Seat}` does so at the start of a sentence.
`{seat:seat's}` is the possessive, and `{seat:win~wins}` picks the first word for "you" and the second for another.
`{move}` says a move as it follows "to", `{move:doing}` and `{move:Doing}` as a noun, and `{move:call}` as it is called.
`{seat:own}` is a seat's name or number even where it would be called "you", or by its place.
`{passing:yes=, or pass|*=.}` picks a wording by the value. `*` stands for any other value; with no `*`, that gives
nothing. A wording may hold placeholders, but no further choice.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from string import Formatter
from typing import Any, Protocol, TypeAlias

from engines.text.languages import ENGLISH, LANGUAGES, language, section
from engines.text.names import seat_names, seen_from, viewpoint
from engines.text.safety import harmless

_LONGEST_QUOTE = 200
Template: TypeAlias = list[tuple[str, str | None, str | None, str | None]]


class Told(Protocol):
    """A message's id and the values that fill it, as an engine's fact has them."""

    @property
    def key(self) -> str: ...

    @property
    def values(self) -> dict[str, Any]: ...


class GameNamed(Protocol):
    """What is needed of a game to name its cards and moves."""

    id: str


class Complaint(Protocol):
    suggestion: str | None

    @property
    def fact(self) -> Told: ...


def lookup(key: str) -> str | None:
    """The message as it is written, in English if the language lacks it."""
    name, _, rest = key.partition(".")
    found: str | None = section(language(), name).get(rest)
    return section(ENGLISH, name).get(rest) if found is None else found


@cache
def _template(written_in: str, key: str) -> Template:
    name, _, rest = key.partition(".")
    return list(Formatter().parse(section(written_in, name)[rest]))


def say(key: str, game: GameNamed | None = None, /, **values: Any) -> str:
    """`game` is needed where the message names cards or moves."""
    return _filled(key, values, game)


def tell(fact: Told, game: GameNamed | None = None) -> str:
    return _filled(fact.key, fact.values, game)


def _filled(key: str, values: Mapping[str, Any], game: GameNamed | None) -> str:
    try:
        return _joined(_template(language(), key), values, game)
    except (KeyError, ValueError):
        # A translation may lack the message, or have a slip in a placeholder.
        return _joined(_template(ENGLISH, key), values, game)


def _joined(parts: Template, values: Mapping[str, Any], game: GameNamed | None) -> str:
    if len(parts) == 1 and parts[0][1] is None:
        return parts[0][0]
    filled = []
    for text, name, style, _ in parts:
        filled.append(text)
        if name and style and "=" in style:
            filled.append(_joined(_wording_for(values[name], style), values, game))
        elif name:
            filled.append(_styled(values[name], style, game))
    return "".join(filled)


def _wording_for(value: Any, style: str) -> Template:
    wordings = dict(case.split("=", 1) for case in style.split("|"))
    case = str(value)
    if isinstance(value, bool):
        case = "yes" if value else "no"
    return list(Formatter().parse(wordings.get(case, wordings.get("*", ""))))


def _styled(value: Any, style: str | None, game: GameNamed | None) -> str:
    if not style or (style in ("c", "v") and not game):
        return words_for(value, game)
    if style == "c" and game:
        return card_names((value,) if isinstance(value, str) else value, game)
    if style == "or":
        names = [card_name(item, game) if game and isinstance(item, str) else words_for(item, game) for item in value]
        return say("core.joint.or").join(names)
    if style == "v" and game:
        return lookup(f"{game.id}.verb.{value}") or str(value)
    if style in ("doing", "Doing"):
        text = _doing(value, game) if game and hasattr(value, "verb") else words_for(value, game)
        return text[:1].upper() + text[1:] if style == "Doing" else text
    if style == "call":
        return call_name(value, game) if game and hasattr(value, "verb") else words_for(value, game)
    if style in ("seat", "Seat"):
        return _seat_words([value] if isinstance(value, int) else value, starts_sentence=style == "Seat")
    if style in ("seat's", "Seat's"):
        key = "core.your" if _is_you(value) else "core.possessive"
        return _opening(say(key, seat=value)) if style == "Seat's" else say(key, seat=value)
    if style == "own":
        with seen_from(None):
            return _seat_words([value], starts_sentence=False)
    if "~" in style:
        for_you, for_another = style.split("~")
        return for_you if _is_you(value) else for_another
    if style == "and":
        return _all_of(value, game)
    if style == "+":
        return " + ".join([words_for(item, game) for item in value])
    if style == "signed":
        return f"{value:+}" if value else "0"
    one, many = style.split("/")
    count = value if isinstance(value, int) else len(value)
    return one if count == 1 else many


def _all_of(items: list[Any], game: GameNamed | None) -> str:
    *others, last = items
    if not others:
        return words_for(last, game)
    return words_for(others, game) + say("core.joint.and") + words_for(last, game)


def _is_you(seat: int) -> bool:
    view = viewpoint()
    return view is not None and view.seat == seat


def _opening(text: str) -> str:
    """A name is left as its owner wrote it."""
    return text if text.startswith(tuple(filter(None, seat_names()))) else text[0].upper() + text[1:]


def _called(seat: int) -> str | None:
    """You, a name, or a place such as 上家. None for a seat that has only its number."""
    view = viewpoint()
    names = seat_names()
    if _is_you(seat):
        return say("core.you")
    if 1 <= seat <= len(names):
        return harmless(names[seat - 1])
    place = view.place_of(seat) if view and names_by_place() else None
    if view and place:
        word = say(f"core.place.{place}")
        return say("core.place-numbered", place=word, seat=seat) if view.numbered else word
    return None


def names_by_place() -> bool:
    """Do this language's tables call players by where they sit?"""
    return say("core.names-by-place") == "yes"


def _seat_words(seats: list[int], starts_sentence: bool) -> str:
    called = list(map(_called, seats))
    if any(called):
        names = [name or say("core.seat-numbers", seats=[seat]) for name, seat in zip(called, seats, strict=True)]
        text = _all_of(names, None)
    else:
        text = say("core.seat-numbers", seats=seats)
    return _opening(text) if starts_sentence else text


def words_for(value: Any, game: GameNamed | None = None) -> str:
    if isinstance(value, int):
        return str(value)
    # Facts and moves are known by their shape, since engines import this module and not the other way round.
    if hasattr(value, "key"):
        return tell(value, game)
    if hasattr(value, "verb") and game:
        return move_name(value, game)
    if isinstance(value, list | tuple):
        return say("core.joint.list").join([words_for(item, game) for item in value])
    return harmless(str(value))


@cache
def _card_names(written_in: str, game: str) -> tuple[dict[str, str], str, str]:
    messages = section(ENGLISH, game) | section(written_in, game)
    names = {key.removeprefix("card."): name for key, name in messages.items() if key.startswith("card.")}
    return names, messages["between-cards"], messages["before-last-card"]


def name_in(game: str, card: str) -> str:
    return _card_names(language(), game)[0].get(card, card)


def card_name(card: str, game: GameNamed) -> str:
    return name_in(game.id, card)


@cache
def _said_order(written_in: str, game: str) -> list[str]:
    order: str = section(written_in, game).get("said-order", "")
    return order.split()


def in_said_order(cards: Sequence[str], game: str) -> tuple[str, ...]:
    """Where the language names a few cards in an order of its own, as 中发白, those change places among themselves."""
    order = _said_order(language(), game)
    moved = iter(sorted((card for card in cards if card in order), key=order.index))
    return tuple(next(moved) if card in order else card for card in cards)


def _as_listed(cards: Sequence[str], game: str) -> Sequence[str]:
    """A list that is not sorted tells the order of events, and keeps it."""
    order = _said_order(language(), game)
    if not order or not set(order) <= set(cards):
        return cards
    kinds = [kind for kind in _card_names(language(), game)[0] if kind in cards]
    return in_said_order(cards, game) if kinds == list(dict.fromkeys(cards)) else cards


def card_names(cards: tuple[str, ...] | list[str], game: GameNamed) -> str:
    names, between, before_last = _card_names(language(), game.id)
    *others, last = [names.get(card, card) for card in _as_listed(cards, game.id)] or [say("core.none")]
    return between.join(others) + before_last + last if others else last


def caption(game: str, card: str) -> str:
    """The card's name as its picture bears it. One that is too long for that is cut short."""
    found = lookup(f"{game}.caption.{card}")
    return name_in(game, card) if found is None else found


def captions(game: str) -> dict[str, str]:
    """From each caption of any language, in small letters, to its card, so that it can be typed back."""
    messages = [item for name in LANGUAGES for item in section(name, game).items()]
    return {text.lower(): key.partition(".")[2] for key, text in messages if key.startswith("caption.") and text}


def _move_as(wording: str, move: Any, game: GameNamed) -> str | None:
    given = [name for name in ("cards", "rank") if getattr(move, name)]
    key = f"{game.id}.{wording}.{move.verb}.{'-'.join(given) or 'bare'}"
    return say(key, game, cards=move.cards, rank=move.rank) if lookup(key) else None


def call_name(move: Any, game: GameNamed) -> str:
    """As briefly as it is called at a table: the verb, and then any cards."""
    name = lookup(f"{game.id}.verb.{move.verb}") or move.verb
    name += f" {card_names(move.cards, game)}" if move.cards else ""
    return say("core.move-as", move=name, rank=move.rank) if move.rank else name


def move_name(move: Any, game: GameNamed) -> str:
    """The move in words, with its cards' names. It may be typed back."""
    return _move_as("move", move, game) or call_name(move, game)


def _doing(move: Any, game: GameNamed) -> str:
    return _move_as("doing", move, game) or move_name(move, game)


def sentences(parts: list[str]) -> str:
    return say("core.joint.sentences").join(filter(None, parts))


def complaint(problem: Complaint, game: GameNamed | None = None) -> str:
    """What is wrong, with the suggestion if there is one."""
    values = problem.fact.values
    text = values.get("text", "")
    if len(text) > _LONGEST_QUOTE:
        values = {**values, "text": text[:_LONGEST_QUOTE] + "..."}
    parts = [_filled(problem.fact.key, values, game)]
    if problem.suggestion:
        parts.append(say("core.suggestion", text=problem.suggestion))
    return sentences(parts)
