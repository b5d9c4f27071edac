"""Tells which techniques a step uses, from what it does to each pile."""

from collections.abc import Iterator, Sequence

from solver.cards import JOKER, Cards, without
from solver.rules.melds import MAX_SET, MIN_MELD, Meld, as_it_lies
from solver.rules.ruleset import Rules
from solver.steps.techniques import Technique
from solver.steps.work_piles import Filled, Pile, after_taking, is_remnant


def name_filling(pile: Pile, filled: Filled, rules: Rules) -> Iterator[Technique]:
    """What happens to the pile that the step builds on."""
    yield Technique.LAY_OFF if pile.cards else Technique.LAY_MELD
    meld, now = filled.meld, as_it_lies(pile.cards, rules)
    if naturals := [card for card in filled.aside if card != JOKER]:
        yield Technique.SPLIT_RUN if meld.is_run and len(naturals) > 1 else Technique.SWAP
    if not now:
        if JOKER in filled.aside:
            yield Technique.MOVE_JOKER
    elif _frees_a_joker(now, filled):
        yield Technique.FREE_JOKER
    elif now.jokers and not naturals and not now.lies_in(meld):
        yield Technique.MOVE_JOKER


def name_takings(
    takes: Sequence[tuple[Pile, Cards]], meld: Meld, rules: Rules
) -> Iterator[Technique]:
    """What happens to the piles that give cards to `meld`."""
    dissolved = []
    for pile, cards in takes:
        if not pile.origin:
            continue
        if pile.goal or as_it_lies(after_taking(pile, cards, rules), rules):
            yield from _name_robbery(pile, pile.origin, cards, meld, rules)
        else:
            dissolved.append(pile.origin)
            yield Technique.DISSOLVE
    if sum(origin.is_run != meld.is_run for origin in dissolved) > 1:
        yield Technique.SETS_TO_RUNS if meld.is_run else Technique.RUNS_TO_SETS


def _name_robbery(
    pile: Pile, origin: Meld, taken: Cards, meld: Meld, rules: Rules
) -> Iterator[Technique]:
    rest = after_taking(pile, taken, rules)
    at_an_end = rest in (pile.cards[: len(rest)], pile.cards[len(taken) :])
    if set(taken) == {JOKER}:
        yield Technique.MOVE_JOKER
    elif not origin.is_run:
        fourth = len(pile.cards) == MAX_SET and len(taken) == 1
        yield Technique.ROB_SET if fourth else Technique.SWAP
    elif not at_an_end and not is_remnant(rest, rules):
        yield Technique.MOVE_JOKER  # it closes the gap
    elif not at_an_end or (meld.is_run and len(taken) > 1):
        yield Technique.SPLIT_RUN
    elif is_remnant(rest, rules):
        yield Technique.SWAP
    elif len(without(origin.cards, without(origin.cards, rest))) < MIN_MELD:
        yield Technique.EXTEND_TO_ROB
    else:
        yield Technique.ROB_END


def _frees_a_joker(now: Meld, filled: Filled) -> bool:
    meld = filled.meld
    if not meld.is_run:
        return JOKER in filled.aside and bool(meld.naturals & ~now.naturals)
    lying = dict(zip(meld.places, meld.cards, strict=True))
    jokers = (
        place
        for place, card in zip(now.places_beside(meld), now.cards, strict=True)
        if card == JOKER
    )
    return any(lying.get(place, JOKER) != JOKER for place in jokers)
