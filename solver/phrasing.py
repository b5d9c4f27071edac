"""Lists, counts, cards and quotations, as English writes them."""

from collections.abc import Iterable, Sequence

from solver.cards import JOKER, Card, written


def quoted(value: object) -> str:
    """The text at fault, short and with nothing that a terminal would obey."""
    text = "a list" if isinstance(value, list) else "an object" if isinstance(value, dict) else None
    if text:
        return text
    text = printable(str(value))
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


def listed(items: Iterable[object], word: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {word} {last}" if most else last


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def spoken(cards: Sequence[Card]) -> str:
    """`8S and 8H`; a long stretch of a run reads better without commas."""
    return listed(cards) if 1 < len(cards) < 4 else written(cards)


def the(cards: Sequence[Card]) -> str:
    return "the joker" if tuple(cards) == (JOKER,) else spoken(cards)


def percent(share: float) -> str:
    """Never 0% or 100% unless it is exactly so."""
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"
