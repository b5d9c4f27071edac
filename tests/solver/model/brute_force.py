"""Every legal turn of a small position: all tables, openings and discards, put to the referee."""

from collections import Counter
from itertools import combinations

from solver.cards import without
from solver.errors import IllegalError
from solver.rules.melds import arrangements, cards_of
from solver.rules.referee import judge
from solver.rules.turn import Turn


def all_melds(cards, rules):
    choices = {c for size in range(3, len(cards) + 1) for c in combinations(sorted(cards), size)}
    return [meld for choice in sorted(choices) for meld in arrangements(choice, rules)]


def packings(left, melds):
    yield ()
    for at, meld in enumerate(melds):
        if Counter(meld.cards) <= left:
            for rest in packings(left - Counter(meld.cards), melds[at:]):
                yield (meld, *rest)


def legal_turns(position):
    """(key, turn) for each legal table and discard."""
    cards = position.hand + position.table_cards
    openings = [()]
    if position.must_open:
        openings = list(packings(Counter(position.hand), all_melds(position.hand, position.rules)))
    for table in packings(Counter(cards), all_melds(cards, position.rules)):
        if without(position.table_cards, cards_of(table)):
            continue
        for discard in (None, *set(without(cards, cards_of(table)))):
            for opening in openings:
                turn = Turn(table, opening, discard)
                try:
                    key = judge(position, turn)
                except IllegalError:
                    continue
                yield key, turn
                break
