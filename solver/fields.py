"""Reads the fields that hold cards, whether they come as text or as lists."""

from typing import Any

from solver.cards import Card
from solver.errors import PositionError, quoted
from solver.notation import MAX_TEXT, check_length, read_cards


def read_card(what: str, value: object) -> Card | None:
    cards = () if value is None else read_pile(what, value)
    if len(cards) > 1:
        raise PositionError(f"The {what} must be one card, not {quoted(value)}.")
    return cards[0] if cards else None


def read_pile(what: str, value: object) -> tuple[Card, ...]:
    # A bar between a hand's melds is only a separator.
    return tuple(
        card for text in _texts(what, value) for card in read_cards(text.replace("|", ","))
    )


def read_piles(what: str, value: object) -> list[tuple[Card, ...]]:
    """Groups of cards, separated by bars, by line breaks or by being items of a list."""
    items = value if isinstance(value, list | tuple) else [value]
    check_length("".join(text for item in items[: MAX_TEXT + 1] for text in _texts(what, item)))
    piles = []
    for item in items:
        if isinstance(item, str):
            piles += [read_cards(line) for line in item.replace("|", "\n").splitlines()]
        else:
            piles.append(read_pile(what, item))
    return [pile for pile in piles if pile]


def _texts(what: str, value: object) -> list[str]:
    items: list[Any] = list(value) if isinstance(value, list | tuple) else [value]
    for item in items:
        if not isinstance(item, str):
            raise PositionError(
                f'The {what} must be written as cards, such as "7S", not as {quoted(item)}.'
            )
    check_length("".join(items))
    return items
