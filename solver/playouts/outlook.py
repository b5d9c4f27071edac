"""All that the playouts must know of the deal, with what a position leaves unsaid filled in."""

from dataclasses import replace
from typing import NamedTuple

from solver.cards import Cards, without
from solver.errors import PositionError
from solver.game.deal import LAST_CARDS
from solver.notation.others import Other, Style
from solver.playouts.styles import THREAT
from solver.rules.melds import MIN_MELD
from solver.rules.position import Position

_FEWEST_ASSUMED = 3  # cards in a hand that has opened
_LAST_ROUNDS = 4


class Opponent(NamedTuple):
    cards: int
    opened: bool
    holds: Cards
    threw: Cards
    turns: int  # that ended with a discard
    style: Style
    passed: Cards  # upcards that they left, oldest first

    @property
    def as_told(self) -> Other:
        return Other(self.cards, self.opened, self.holds, self.threw, self.style)


class Outlook(NamedTuple):
    position: Position
    opponents: tuple[Opponent, ...]  # from the next one on
    stock: int
    buried: int  # unseen cards that are in neither a hand nor the stock, and so in the pile

    @property
    def is_a_race(self) -> bool:
        """An opponent who has opened is about to go out."""
        return any(it.opened and it.cards <= THREAT for it in self.opponents)

    @property
    def is_running_out(self) -> bool:
        """The stock lasts only a few more rounds."""
        return self.stock <= _LAST_ROUNDS * (len(self.opponents) + 1)


def others_in(position: Position) -> tuple[Other, ...]:
    return position.others or (Other(),) * max(1, len(position.standing.score) - 1)


def outlook_of(position: Position) -> Outlook:
    others = others_in(position)
    opened = _who_has_opened(position, others)
    hidden = position.unseen().total()
    said = sum(other.cards - len(other.holds) for other in others if other.cards)
    free = hidden - said - (position.stock or 0)
    sizes = []
    for at, other in enumerate(others):
        cards = other.cards
        if not cards:
            share = free // sum(not each.cards for each in others[at:])
            usual = _usual_hand(position, opened[at], sum(opened))
            cards = max(len(other.holds), min(usual, len(other.holds) + share))
            free -= cards - len(other.holds)
            if cards < (usual if position.rules.melds_in_hand else 1):
                raise PositionError("fault-no-cards-for-others")
        sizes.append(cards)
    stock, buried = (free, 0) if position.stock is None else (position.stock, free)
    rounds = (len(position.seen) + buried + bool(position.upcard)) // (len(others) + 1)
    opponents = tuple(
        Opponent(cards, has_opened, it.holds, it.threw, max(len(it.threw), rounds), it.style, left)
        for it, cards, has_opened, left in zip(
            others, sizes, opened, _passed_over(position, others), strict=True
        )
    )
    return _with_a_card_to_draw(Outlook(position, opponents, stock, buried))


def _passed_over(position: Position, others: tuple[Other, ...]) -> list[Cards]:
    """What still lies in the pile, of the discards of the player before each."""
    is_known = len(others) == 1 or all(other.threw for other in others)
    own = without(position.seen, [card for it in others for card in it.threw]) if is_known else ()
    return [own, *(tuple(filter(position.seen.__contains__, it.threw)) for it in others[:-1])]


def _with_a_card_to_draw(outlook: Outlook) -> Outlook:
    """Before a draw, an empty stock is made anew from the pile."""
    position, knocks = outlook.position, outlook.position.rules.knocks
    if not position.upcard or outlook.stock > LAST_CARDS * knocks:
        return outlook
    if knocks or not (stock := len(position.seen) + outlook.buried):
        raise PositionError("fault-stock-ran-out", stock=outlook.stock)
    return outlook._replace(position=replace(position, seen=()), stock=stock, buried=0)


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
