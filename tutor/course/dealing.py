"""Fresh hands for drills, dealt again until one makes the lesson's point."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from solver.cards import JOKER, Card
from solver.rules.games import Game
from solver.rules.melds import MIN_MELD
from solver.rules.position import Position
from solver.rules.ruleset import Rules
from solver.search.candidates import Supply, lean_melds
from solver.search.hand_splits import richest_split
from tutor.advancing import Advance, unwatched

_TRIES = 150
_MOST_JOKERS = 2


@dataclass(frozen=True)
class Dealer:
    game: Game
    rules: Rules
    chance: random.Random
    advance: Advance = unwatched

    def hand(self, melds: tuple[int, ...], suits: Callable[[Position], object] = bool) -> Position:
        """A hand after the draw, seeded with one of these numbers of melds.

        Under odd rules none may suit, and then the last one dealt has to do.
        """
        for _ in range(_TRIES):
            position = self._deal(self.chance.choice(melds))
            if suits(position):
                break
        return position

    def _deal(self, melds: int) -> Position:
        pack = self.rules.pack()
        pack[JOKER] = min(pack[JOKER], _MOST_JOKERS)
        hand: list[Card] = []
        size = 1 + self.rules.hand_size
        for _ in range(min(melds, size // MIN_MELD)):
            jokers = int(pack[JOKER] > 0 and self.chance.random() < 0.15)
            supply = Supply(Supply.of(list(pack.elements())).naturals, jokers)
            meld = self.chance.choice([m for m in lean_melds(supply, self.rules) if len(m) == 3])
            hand += meld.cards
            pack -= Counter(meld.cards)
        hand += self.chance.sample(list(pack.elements()), size - len(hand))
        return Position(self.game, self.rules, self.rules.goal, tuple(sorted(hand)))


def margin(position: Position) -> int:
    """By how much the hand's richest melds pass the threshold, or miss it."""
    return richest_split(position).worth - position.rules.threshold


def random_hand(
    game: Game, rules: Rules, chance: random.Random, jokers: int | None = None
) -> Position:
    """The hand of a first turn, after any draw."""
    pack = list(rules.pack().elements())
    if jokers is not None:
        pack = [card for card in pack if card != JOKER]
    shuffled = [JOKER] * (jokers or 0) + sorted(pack, key=lambda _: chance.random())
    hand = tuple(sorted(shuffled[: rules.hand_size + rules.has_pile]))
    return Position(game, rules, rules.goal, hand)
