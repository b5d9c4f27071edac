"""Refusals. Each carries a sentence that a card player can act on."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


class PositionError(ValueError):
    """The input is refused, and the message names the cause."""


class UnreadableError(PositionError):
    """The text names no card."""


class AmbiguousError(PositionError):
    """The text could mean two things."""


class IllegalError(PositionError):
    """The cards are understood, but the rules forbid them."""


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


def file_refusal(name: str, verb: str, fault: OSError) -> PositionError:
    cause = (fault.strerror or "no reason was given").lower()
    return PositionError(f'The file "{printable(name)}" cannot be {verb}: {cause}.')


def refuse_unknown(keys: Iterable[object], known: Sequence[str], what: str) -> None:
    for key in keys:
        if key not in known:
            nearest = get_close_matches(str(key)[:40].lower(), known, n=1, cutoff=0)[0]
            raise PositionError(f'{quoted(key)} is not {what}; the nearest is "{nearest}".')
