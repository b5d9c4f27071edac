"""All that the playouts must know of the deal, with what a position leaves unsaid filled in."""

from typing import NamedTuple

from solver.cards import Cards
from solver.errors import FaultError
from solver.faults import Fault
from solver.notation.others import Other
from solver.playouts.styles import LAST_DRAWS, Style, own_style
from solver.rules.melds import MIN_MELD
from solver.rules.position import Position

_FEWEST_ASSUMED = 3  # cards in a hand that has opened


class Opponent(NamedTuple):
    cards: int
    opened: bool
    holds: Cards
    threw: Cards
    turns: int  # that ended with a discard


class Outlook(NamedTuple):
    position: Position
    opponents: tuple[Opponent, ...]  # from the next one on
    stock: int
    buried: int  # unseen cards that are in neither a hand nor the stock, and so in the pile

    @property
    def style(self) -> Style:
        return own_style(self.position.rules, len(self.opponents) + 1)

    @property
    def is_calm(self) -> bool:
        """Whether there is time to hold cards back."""
        threats = (it.opened and it.cards <= self.style.threat for it in self.opponents)
        return self.stock > LAST_DRAWS and not any(threats)


def outlook_of(position: Position) -> Outlook:
    others = position.others or (Other(),)
    opened = _who_has_opened(position, others)
    hidden = position.unseen().total()
    said = sum(other.cards - len(other.holds) for other in others if other.cards)
    free = hidden - said - (position.stock or 0)
    opponents = []
    for at, other in enumerate(others):
        cards = other.cards
        if not cards:
            share = free // sum(not each.cards for each in others[at:])
            usual = _usual_hand(position, opened[at], sum(opened))
            cards = max(len(other.holds), min(usual, len(other.holds) + share))
            free -= cards - len(other.holds)
            if not cards:
                raise FaultError(Fault.NO_CARDS_FOR_OTHERS)
        turns = len(other.threw) or len(position.seen) // (len(others) + 1) + bool(position.seen)
        opponents.append(Opponent(cards, opened[at], other.holds, other.threw, turns))
    stock = free if position.stock is None else position.stock
    return Outlook(position, tuple(opponents), stock, 0 if position.stock is None else free)


def _who_has_opened(position: Position, others: tuple[Other, ...]) -> list[bool]:
    """Where it is not said, a short hand has, and somebody laid what this player did not."""
    rules = position.rules
    if not rules.has_opening:
        return [True] * len(others)
    opened = [
        bool(other.cards and other.cards < rules.hand_size)
        if other.opened is None
        else other.opened
        for other in others
    ]
    unknown = [at for at, other in enumerate(others) if other.opened is other.cards is None]
    if unknown and not any(opened) and _laid_by_others(position) >= MIN_MELD:
        opened[unknown[0]] = True
    return opened


def _usual_hand(position: Position, opened: bool, openers: int) -> int:
    dealt = position.rules.hand_size
    if not opened or not position.rules.has_opening:
        return dealt
    return max(_FEWEST_ASSUMED, dealt - max(MIN_MELD, _laid_by_others(position) // openers))


def _laid_by_others(position: Position) -> int:
    held = len(position.hand) - (position.rules.has_pile and not position.upcard)
    own = max(MIN_MELD, position.rules.hand_size - held) if position.opened else 0
    return max(0, len(position.table_cards) - own)
