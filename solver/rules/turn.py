"""A turn, and the key that ranks it."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from solver.cards import Card, names, without
from solver.rules.melds import Meld, cards_of, codes_of
from solver.rules.position import Position


class Key(NamedTuple):
    """Lower is better. The goal decides what the first two numbers count."""

    first: int
    second: int
    broken: int

    @property
    def outcome(self) -> tuple[int, int]:
        """What the turn achieves, however tidily."""
        return self.first, self.second


@dataclass(frozen=True)
class Turn:
    table: tuple[Meld, ...]  # every meld afterwards
    opening: tuple[Meld, ...] = ()
    discard: Card | None = None

    def laid(self, position: Position) -> tuple[Card, ...]:
        if self.table is position.table:  # as in most turns of a deal
            return ()
        return without(codes_of(self.table), position.table_cards)

    def beyond_the_opening(self, position: Position) -> tuple[Card, ...]:
        return without(self.laid(position), cards_of(self.opening))

    def new_melds(self, position: Position) -> list[Meld]:
        """Those that were made or changed. One may be the twin of a meld that was not."""
        return list((Counter(self.table) - Counter(position.table)).elements())

    def unlaid(self, position: Position) -> tuple[Card, ...]:
        return without(position.hand, self.laid(position))

    def kept(self, position: Position) -> tuple[Card, ...]:
        return without(self.unlaid(position), [self.discard] if self.discard else [])

    def leaves(self, position: Position) -> Position:
        """The player's position before their next draw, were the others to change nothing."""
        thrown, in_hand = (self.discard,) if self.discard else (), position.rules.melds_in_hand
        return replace(
            position,
            hand=without(position.hand, thrown) if in_hand else self.kept(position),
            table=position.table if in_hand else self.table,
            opened=position.opened or bool(self.opening),
            taken=None,
            seen=position.seen + thrown,
        )

    def to_dict(self, position: Position) -> dict[str, Any]:
        return {
            "table": [names(meld.cards) for meld in self.table],
            "opening": [names(meld.cards) for meld in self.opening],
            "discard": self.discard and str(self.discard),
            "kept": names(self.kept(position)),
        }


class Found(NamedTuple):
    """What a search comes back with."""

    turn: Turn | None
    proven: bool  # the turn is the best, or there is none
