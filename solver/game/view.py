"""All that one seat may know of a deal. A player is given this, so it cannot peek."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from solver.cards import Card, Cards, without
from solver.errors import FaultError
from solver.faults import Fault
from solver.notation.others import Other
from solver.rules.position import Position


class Player(NamedTuple):
    """What the whole table knows of one seat."""

    cards: int
    opened: bool = False
    holds: Cards = ()  # taken from the pile, and not seen to leave the hand
    took: Cards = ()  # from the pile, oldest first
    threw: Cards = ()  # oldest first


class Guess(NamedTuple):
    """Where the cards lie that a view does not show."""

    hands: tuple[Cards, ...]  # whole, in the order of `View.others`
    stock: Cards  # drawn from the end


@dataclass(frozen=True)
class View:
    position: Position  # its `seen` cards are those in the pile or known to be in other hands
    seat: int
    players: tuple[Player, ...]  # by seat
    pile: Cards  # the upcard last
    stock: int
    turn_of: int
    has_drawn: bool = False  # in the present turn; one's own drawn card is the last in the hand
    taken: Card | None = None  # from the pile, in the present turn
    reshuffles: int = 0
    reshuffled: Cards = ()  # the pile that last became the stock, sorted
    idle_turns: int = 0  # in a row with no draw from the stock; with no pile, passes
    is_over: bool = False

    @property
    def other_seats(self) -> list[int]:
        """From the next player on."""
        return [(self.seat + step) % len(self.players) for step in range(1, len(self.players))]

    @property
    def others(self) -> list[Player]:
        return [self.players[seat] for seat in self.other_seats]

    def for_advice(self) -> Position:
        """For the seat in turn. It has an upcard only while the draw is still to be chosen."""
        upcard = None if self.has_drawn else self.position.upcard
        return replace(
            self.position,
            upcard=upcard,
            seen=self.pile[:-1] if upcard else self.pile,
            others=tuple(Other(it.cards, it.opened, it.holds, it.threw) for it in self.others),
            stock=self.stock,
        )

    def check(self, guess: Guess) -> None:
        sizes = [len(guess.stock), *map(len, guess.hands)]
        if sizes != [self.stock, *(other.cards for other in self.others)]:
            raise FaultError(Fault.BAD_GUESS)
        hidden = Counter(guess.stock)
        for hand, other in zip(guess.hands, self.others, strict=True):
            hidden.update(without(hand, other.holds))
        strangers = self.reshuffles and without(guess.stock, self.reshuffled)
        if strangers or hidden != self.position.unseen():
            raise FaultError(Fault.BAD_GUESS)
