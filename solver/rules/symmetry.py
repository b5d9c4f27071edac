"""Renaming suits changes the picture and nothing else."""

from collections.abc import Sequence
from dataclasses import replace

from solver.cards import JOKER, Card
from solver.rules.melds import Meld
from solver.rules.position import Position


def rename_suits(position: Position, suits: Sequence[int]) -> Position:
    """Suit number `n` becomes `suits[n]`, counting from the game's first."""
    own = position.rules.suits

    def renamed(card: Card) -> Card:
        return card if card == JOKER else Card.of(card.rank, own[suits[own.index(card.suit)]])

    return replace(
        position,
        hand=tuple(map(renamed, position.hand)),
        table=tuple(Meld(tuple(map(renamed, meld.cards)), meld.low) for meld in position.table),
        taken=position.taken and renamed(position.taken),
        upcard=position.upcard and renamed(position.upcard),
        seen=tuple(map(renamed, position.seen)),
        others=tuple(
            it._replace(holds=tuple(map(renamed, it.holds)), threw=tuple(map(renamed, it.threw)))
            for it in position.others
        ),
    )
