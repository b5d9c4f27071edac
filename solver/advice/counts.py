"""Facts that a player can count at the table, and so check."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations

from solver.analysis.outs import after_drawing, can_go_out, can_open
from solver.cards import JOKER, Card
from solver.deadline import check_time
from solver.rules.melds import cards_of
from solver.rules.position import Position
from solver.search.candidates import Supply, whole_melds
from solver.search.discards import thirds
from solver.search.hand_splits import is_quick, least_deadwood

_MOST_TO_LAY = 4  # in a longer hand, counting the ways out of a table of melds takes too long


def cards_to_go_out(position: Position) -> int | None:
    """The unseen cards that would end the deal at the next draw, were the table to stay."""
    if position.rules.melds_in_hand:
        return _count(position, lambda drawn: not least_deadwood(drawn))
    if not position.rules.has_pile or not is_quick(position):
        return None
    melded = cards_of(whole_melds(Supply.of(position.hand), position.rules))
    loose = [card for card in position.hand if card not in melded]
    return _count(position, can_go_out) if len(loose) <= _MOST_TO_LAY else None


def cards_to_open(position: Position) -> int | None:
    """None if the hand has opened, or can already."""
    if not position.must_open or not is_quick(position) or can_open(position):
        return None
    return _count(position, can_open)


def cards_to_meld(position: Position) -> int:
    """The unseen natural cards that make a new meld with two loose cards of the hand."""
    unseen = position.unseen()
    return sum(unseen[card] for card in partners(position))


def partners(position: Position) -> dict[Card, tuple[Card, Card]]:
    """Each card that would make a new meld, with the two loose cards that wait for it."""
    held, top = set(position.hand) - {JOKER}, position.rules.top_place
    pairs = {pair: thirds(pair, top) for pair in combinations(sorted(held), 2)}
    melded = {card for pair, cards in pairs.items() if held.intersection(cards) for card in pair}
    return {card: pair for pair in pairs if melded.isdisjoint(pair) for card in pairs[pair]}


def _count(position: Position, holds: Callable[[Position], bool]) -> int:
    position, total = replace(position, taken=None), 0
    for card, copies in position.unseen().items():
        check_time()
        total += copies * holds(after_drawing(position, card))
    return total
