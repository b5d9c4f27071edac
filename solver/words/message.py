"""What is to be said, before it is said in any language."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any, Protocol, cast

PARAGRAPH = "paragraph"


class _Game(Protocol):
    @property
    def tiles(self) -> bool: ...


class Message:
    """An id of the catalogues, with its facts. It never changes, so it may be cached.

    A fact is a number, a switch, a card, a meld, a date, another message or a list of these. A text
    either picks a variant or is a user's own, and is shown as it is. `str` gives the English.
    """

    __slots__ = ("facts", "id")

    def __init__(self, id: str, /, **facts: Any) -> None:
        self.id = id
        self.facts = {name: _frozen(fact) for name, fact in facts.items()}

    def for_game(self, rules: _Game) -> "Message":
        """It speaks of this game's cards or tiles, whatever the page around it is about."""
        return Message(self.id, **self.facts | {"pieces": pieces(rules.tiles)})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.facts) == (other.id, other.facts)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        facts = "".join(f", {name}={fact!r}" for name, fact in self.facts.items())
        return f"Message({self.id!r}{facts})"

    def __str__(self) -> str:
        from solver.words.language import ENGLISH  # which words messages, and so imports this

        return ENGLISH.say(self)


def paragraph(*sentences: Message | None) -> Message:
    """Whole sentences, one after another. None is left out."""
    return Message(PARAGRAPH, sentences=filter(None, sentences))


def in_portions(said: Message, most: int) -> list[Message]:
    """A long paragraph as several, of so many sentences. A paragraph within it stays whole."""
    portions: list[list[Message]] = [[]]
    for part in _parts_of(said):
        if portions[-1] and _length(paragraph(*portions[-1], part)) > most:
            portions.append([])
        portions[-1].append(part)
    return [paragraph(*it) for it in portions]


def _parts_of(said: Message) -> tuple[Message, ...]:
    return cast(tuple[Message, ...], said.facts["sentences"]) if said.id == PARAGRAPH else (said,)


def _length(said: Message) -> int:
    return sum(map(_length, _parts_of(said))) if said.id == PARAGRAPH else 1


def as_it_is(text: str) -> Message:
    """A user's own text, where a message is wanted."""
    return Message(PARAGRAPH, sentences=(text,))


def pieces(tiles: bool) -> str:
    return "tiles" if tiles else "cards"


def rounded(number: float, places: int = 1) -> Decimal:
    """A fact that is shown with just so many decimals."""
    return Decimal(f"{number:.{places}f}") + 0  # the sum is never minus zero


def _frozen(fact: Any) -> object:
    if isinstance(fact, Iterator):
        return tuple(fact)
    return fact.item() if hasattr(fact, "dtype") else fact  # numpy's True is no bool
