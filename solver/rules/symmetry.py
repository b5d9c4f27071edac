"""Renaming suits changes the picture and nothing else.

Suit number `n` becomes `suits[n]`, counting from the game's first.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from solver.cards import JOKER, Card
from solver.rules.melds import Meld
from solver.rules.position import Position
from solver.rules.ruleset import Rules
from solver.rules.turn import Turn


def rename_suits(position: Position, suits: Sequence[int]) -> Position:
    renamed = _renaming(position.rules, suits)
    return replace(
        position,
        hand=tuple(map(renamed, position.hand)),
        table=_melds(position.table, renamed),
        taken=position.taken and renamed(position.taken),
        upcard=position.upcard and renamed(position.upcard),
        seen=tuple(map(renamed, position.seen)),
        others=tuple(
            it._replace(holds=tuple(map(renamed, it.holds)), threw=tuple(map(renamed, it.threw)))
            for it in position.others
        ),
    )


def rename_turn(turn: Turn, rules: Rules, suits: Sequence[int]) -> Turn:
    renamed = _renaming(rules, suits)
    discard = turn.discard and renamed(turn.discard)
    return Turn(_melds(turn.table, renamed), _melds(turn.opening, renamed), discard)


def _renaming(rules: Rules, suits: Sequence[int]) -> Callable[[Card], Card]:
    own = rules.suits

    def renamed(card: Card) -> Card:
        return card if card == JOKER else Card.of(card.rank, own[suits[own.index(card.suit)]])

    return renamed


def _melds(melds: Sequence[Meld], renamed: Callable[[Card], Card]) -> tuple[Meld, ...]:
    return tuple(Meld(tuple(map(renamed, meld.cards)), meld.low) for meld in melds)
