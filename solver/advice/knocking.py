"""How a hand that stays hidden is sorted, so that a knock gives away the least."""

from solver.cards import Card, without
from solver.rules.choices import Reach
from solver.rules.melds import Meld, cards_of
from solver.rules.position import Position
from solver.rules.turn import Turn
from solver.search.hand_splits import every_split
from solver.search.lay_offs import lay_offs


def safest_turn(position: Position, discard: Card | None) -> Turn:
    """The least deadwood, and then the melds that take the fewest lay-offs."""
    hand = without(position.hand, [discard] if discard else [])
    splits = list(every_split(hand, position.rules))
    most = max(position.penalty(cards_of(melds)) for melds in splits)
    tied = [melds for melds in splits if position.penalty(cards_of(melds)) == most]
    if tied[1:]:
        tied.sort(key=lambda melds: len(cards_that_fit(position, melds)))
    return Turn(tied[0], discard=discard)


def cards_that_fit(position: Position, melds: tuple[Meld, ...]) -> list[Card]:
    """Of those that the defender may hold."""
    cards = [*position.unseen(), *position.held_by_others]
    return [card for card in cards if lay_offs(card, melds, position.rules, Reach.LAY_OFFS)]
