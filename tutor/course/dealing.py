"""Fresh hands for drills, dealt again until one makes the lesson's point."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from solver.cards import JOKER, Card
from solver.game.deal import HAND_SIZE
from solver.rules.position import Position, pack_of
from solver.rules.ruleset import DEFAULT_GOALS, GIN_HAND, Game, Rules
from solver.search.candidates import Supply, lean_melds
from solver.search.hand_splits import richest_split

_TRIES = 150
_MOST_JOKERS = 2


@dataclass(frozen=True)
class Dealer:
    game: Game
    rules: Rules
    chance: random.Random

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
        pack = pack_of(self.game, self.rules)
        pack[JOKER] = min(pack[JOKER], _MOST_JOKERS)
        hand: list[Card] = []
        for _ in range(melds):
            jokers = int(pack[JOKER] > 0 and self.chance.random() < 0.15)
            supply = Supply(Supply.of(list(pack.elements())).naturals, jokers)
            meld = self.chance.choice([m for m in lean_melds(supply, self.rules) if len(m) == 3])
            hand += meld.cards
            pack -= Counter(meld.cards)
        size = 1 + (GIN_HAND if self.game is Game.GIN else HAND_SIZE)
        hand += self.chance.sample(list(pack.elements()), size - len(hand))
        return Position(self.game, self.rules, DEFAULT_GOALS[self.game], tuple(sorted(hand)))


def margin(position: Position) -> int:
    """By how much the hand's richest melds pass the threshold, or miss it."""
    return richest_split(position).worth - position.rules.threshold
