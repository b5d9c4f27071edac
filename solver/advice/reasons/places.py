"""Where a card has a place: in the melds of a hand, or on the table."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from solver.cards import JOKER, Card, Cards, without
from solver.rules.choices import Reach
from solver.rules.melds import MIN_MELD, Meld, as_it_lies, cards_of
from solver.rules.position import Position
from solver.rules.ruleset import Rules
from solver.search.candidates import Supply, whole_melds
from solver.search.hand_splits import best_splits
from solver.search.lay_offs import lay_offs


def fullest_split(hand: Cards, rules: Rules) -> tuple[Meld, ...]:
    return _fullest_split(tuple(sorted(hand)), rules)


@lru_cache(maxsize=512)
def _fullest_split(hand: Cards, rules: Rules) -> tuple[Meld, ...]:
    splits = best_splits(hand, rules)
    return splits[max(splits)].melds


def melded_in(hand: Cards, rules: Rules) -> int:
    return len(cards_of(fullest_split(hand, rules)))


def melds_with(card: Card, position: Position) -> list[Meld]:
    melds = whole_melds(Supply.of((*position.hand, card)), position.rules)
    return [meld for meld in melds if card in meld.cards]


def melded_by(card: Card, position: Position) -> int:
    """How many more of the hand's cards are in melds with this one, itself included."""
    hand, rules = position.hand, position.rules
    if not melds_with(card, position):
        return 0
    return melded_in((*hand, card), rules) - melded_in(hand, rules)


def meld_of(card: Card | None, hand: Cards, rules: Rules) -> Cards:
    """Where a fullest split puts the card. Such a split cuts a long run into short ones."""
    melds = max(_splits_around(card, hand, rules), key=lambda split: len(cards_of(split)))
    meld = next((it.cards for it in melds if card in it.cards), ())
    for other in (*melds, *melds) if meld else ():
        joined = (it for it in (meld + other.cards, other.cards + meld) if as_it_lies(it, rules))
        meld = next(joined, meld) if without(other.cards, meld) == other.cards else meld
    return meld


def _splits_around(card: Card | None, hand: Cards, rules: Rules) -> Iterator[tuple[Meld, ...]]:
    """First those in which it melds with no joker, as a player would see it."""
    naturals = [it for it in hand if it != JOKER]
    for meld in whole_melds(Supply.of(naturals), rules) if JOKER in hand else ():
        if card in meld.cards:
            yield (meld, *fullest_split(without(hand, meld.cards), rules))
    yield fullest_split(hand, rules)


def fits(card: Card, table: tuple[Meld, ...], rules: Rules) -> bool:
    """As the melds lie, or in a joker's place."""
    return bool(lay_offs(card, table, rules, Reach.FREE_JOKERS))


def newly_fitting(position: Position, before: tuple[Meld, ...], after: tuple[Meld, ...]) -> Cards:
    """The unseen cards that fit the second table and not the first."""
    unseen, rules = sorted(position.unseen()), position.rules
    return tuple(it for it in unseen if fits(it, after, rules) and not fits(it, before, rules))


def joker_places(melds: Iterable[Meld]) -> set[Card]:
    """The cards that their jokers stand for."""
    places = ((meld, at) for meld in melds for at, it in enumerate(meld.cards) if it == JOKER)
    return {card for meld, at in places for card in meld.stands_for(at)}


def spare_cards(table: Iterable[Meld]) -> set[Card]:
    """Those that a long run or a full set can do without."""
    long = (meld for meld in table if len(meld) > MIN_MELD)
    ends = ((it.cards[0], it.cards[-1]) if it.is_run else it.cards for it in long)
    return set(chain.from_iterable(ends))
