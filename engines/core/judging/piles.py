"""Cards as piles, in which copies count."""


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """The cards, less one copy of this one."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def lacking(held: tuple[str, ...], wanted: tuple[str, ...]) -> tuple[str, ...]:
    """The wanted cards that the held ones do not cover."""
    left = list(held)
    missing = []
    for card in wanted:
        if card in left:
            left.remove(card)
        else:
            missing.append(card)
    return tuple(missing)
