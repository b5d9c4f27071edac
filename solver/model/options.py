"""The melds among which a model chooses."""

from typing import NamedTuple

from solver import candidates
from solver.candidates import Supply
from solver.cards import JOKER
from solver.melds import Meld
from solver.openings import opening_parts
from solver.position import Position
from solver.rules import Reach


class Option(NamedTuple):
    """A meld that the final table may hold."""

    meld: Meld
    heir_of: int | None = None  # the table meld that it carries on
    opens_with: Meld | None = None  # the part of it that is laid in the opening


def rearranging(
    position: Position, supply: Supply, *, tidy: bool, exhaustive: bool
) -> list[Option]:
    """Any meld of the supply and, if breaks count, those that keep a table meld whole."""
    melds = candidates.every_meld if exhaustive else candidates.lean_melds
    extensions = candidates.every_extension if exhaustive else candidates.extensions
    options = [Option(meld) for meld in melds(supply, position.rules)]
    jokers = (position.hand + position.table_cards).count(JOKER)
    for at, old in enumerate(position.table if tidy else ()):
        spare = Supply(supply.naturals, min(supply.jokers, jokers - old.jokers))
        options += [Option(meld, at) for meld in extensions(old, spare, position.rules)]
    return options


def loose_supply(position: Position, most_broken: int) -> Supply:
    """The cards that can move if no more than so many melds are broken."""
    jokers = sorted((meld.jokers for meld in position.table), reverse=True)
    cards = Supply.of(position.hand + (position.table_cards if most_broken else ()))
    return Supply(cards.naturals, position.hand.count(JOKER) + sum(jokers[:most_broken]))


def adding(position: Position, reach: Reach, *, exhaustive: bool) -> list[Option]:
    """What each table meld can grow into, and new melds of the hand's cards and freed jokers."""
    rules, hand = position.rules, Supply.of(position.hand)
    versions = [
        candidates.with_jokers_freed(old, hand) if reach is Reach.FREE_JOKERS else [old]
        for old in position.table
    ]
    freeable = sum(v[0].jokers - min(version.jokers for version in v) for v in versions)
    supply = Supply(hand.naturals, position.hand.count(JOKER) + freeable)
    # A freed joker may join the opening's melds or leave a meld looking whole, so then the
    # shortcuts of cutting runs up and of moving their jokers do not hold.
    exhaustive = exhaustive or freeable > 0
    extensions = candidates.every_extension if exhaustive else candidates.extensions

    options = []
    for at, melds in enumerate(versions):
        if reach is not Reach.HAND:
            melds = [grown for meld in melds for grown in extensions(meld, supply, rules)]
        options += [Option(meld, at) for meld in dict.fromkeys(melds)]
    for meld in (candidates.every_meld if exhaustive else candidates.whole_melds)(supply, rules):
        if not position.must_open:
            options.append(Option(meld))
        elif freeable and meld.jokers:
            parts = [part for part in opening_parts(meld, rules) if part.jokers <= hand.jokers]
            options += [Option(meld, opens_with=part) for part in (None, *parts)]
        else:
            options.append(Option(meld, opens_with=meld))
    return options
