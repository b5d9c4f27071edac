"""Finds the opening in a turn of which only the final table is known."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from solver.cards import JOKER
from solver.deadline import pacer
from solver.rules.melds import MIN_MELD, Meld, as_it_lies, cards_of, value_of
from solver.rules.position import Position
from solver.rules.referee import pair_up
from solver.rules.ruleset import Rules
from solver.rules.turn import Turn
from solver.search.hand_splits import best_splits

Opening = tuple[Meld, ...]


def with_opening(position: Position, turn: Turn) -> Turn:
    """The turn with a legal opening from which its table can be reached.

    If there is none it gets the nearest miss, so that the referee can say what is wrong.
    A long search raises `OutOfTimeError` at the deadline.
    """
    if not position.must_open:
        return replace(turn, opening=())

    def merit(opening: Opening) -> tuple[bool, bool, int]:
        cards, value = cards_of(opening), value_of(opening)
        has_taken = not position.must_lay or position.must_lay in cards
        return position.opens_with(value, len(cards)), has_taken, value

    step = pacer()
    options = [
        opening
        for melds in _new_melds(position, turn)
        for opening in _parts(position, turn, melds, step)
    ]
    best = max(options, key=merit, default=())
    if position.rules.rearranges and not merit(best)[0]:
        splits = best_splits(turn.laid(position), position.rules)
        best = max((split.melds for split in splits.values()), key=merit)
    return replace(turn, opening=best)


def opening_parts(meld: Meld, rules: Rules) -> list[Meld]:
    """The meld, and each stretch of it that could be laid before jokers are added to it."""
    cards = meld.cards if meld.is_run else meld.identity
    starts = [0, *(at + 1 for at, card in enumerate(cards) if card == JOKER)]
    stops = [len(cards), *(at for at, card in enumerate(cards) if card == JOKER)]
    parts = (cards[start:stop] for start in starts for stop in stops if stop - start >= MIN_MELD)
    return [part for cards in parts if (part := as_it_lies(cards, rules))]


def with_taken_joker(position: Position, opening: Opening) -> Opening:
    """A taken joker can always join an opening in place of a card, which then frees it."""
    if position.must_lay != JOKER or not opening or JOKER in cards_of(opening):
        return opening
    first, *others = opening
    return (Meld((*first.cards[:-1], JOKER), first.low), *others)


def _new_melds(position: Position, turn: Turn) -> Iterator[list[Meld]]:
    """Each way to tell the new melds from those that grew out of the table's."""
    if position.rules.rearranges:
        grown = pair_up(position.table, turn.table, Meld.grows_into).values()
        yield [meld for at, meld in enumerate(turn.table) if at not in grown]
        return
    ways: set[frozenset[int]] = {frozenset()}
    heirs = (
        [at for at, new in enumerate(turn.table) if old.grows_into(new)] for old in position.table
    )
    for options in sorted(heirs):
        ways = {way | {at} for way in ways for at in options if at not in way}
    for way in sorted(ways, key=sorted):
        yield [meld for at, meld in enumerate(turn.table) if at not in way]


def _parts(
    position: Position, turn: Turn, melds: Sequence[Meld], step: Callable[[], None]
) -> list[Opening]:
    """The richest openings that take at most one part of each meld, from the cards laid."""
    laid = turn.laid(position)
    # In robber the new melds compete for natural cards too; in rummy only for jokers.
    contested = {card for card in cards_of(melds) if cards_of(melds).count(card) > laid.count(card)}
    richest: dict[object, Opening] = {None: ()}
    for meld in melds:
        parts = opening_parts(meld, position.rules)
        for opening in [(*others, part) for others in richest.values() for part in parts]:
            step()
            cards = cards_of(opening)
            if any(cards.count(card) > laid.count(card) for card in contested):
                continue
            uses = tuple(cards.count(card) for card in contested)
            kind = (len(cards), position.must_lay in cards, uses)
            if value_of(opening) > value_of(richest.get(kind, ())):
                richest[kind] = opening
    openings = list(richest.values())
    return [with_taken_joker(position, o) for o in openings] if JOKER in laid else openings
