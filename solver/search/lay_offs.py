"""Where a single card can go on the table."""

from collections.abc import Sequence

from solver.cards import JOKER, Card
from solver.rules.choices import Reach
from solver.rules.melds import Meld
from solver.rules.ruleset import Rules
from solver.search.candidates import Supply, every_extension, with_jokers_freed

_A_JOKER = Supply(0, 1)


def lay_offs(
    card: Card, table: Sequence[Meld], rules: Rules, reach: Reach
) -> list[tuple[int, Meld]]:
    """Each table meld that takes the card, by index, with what it becomes.

    From `Reach.FREE_JOKERS` on, the card may replace a joker that then has a place to go.
    """
    supply = Supply.of([card])
    akin = [(at, meld) for at, meld in enumerate(table) if _is_akin(card, meld)]
    found = [
        (at, larger)
        for at, meld in akin
        for larger in every_extension(meld, supply, rules)
        if len(larger) > len(meld)
    ]
    if found or reach < Reach.FREE_JOKERS or card == JOKER:
        return found
    for at, meld in akin:
        for freed in with_jokers_freed(meld, supply)[1:]:
            if not meld.may_become(freed, rules):
                continue
            others = (freed, *table[:at], *table[at + 1 :])
            if any(len(every_extension(other, _A_JOKER, rules)) > 1 for other in others):
                found.append((at, freed))
    return found


def _is_akin(card: Card, meld: Meld) -> bool:
    natural = min(meld.cards)
    return card == JOKER or (card.suit == natural.suit and meld.is_run) or card.rank == natural.rank
