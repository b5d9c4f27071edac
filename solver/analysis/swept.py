"""Turns from the sweep. Its table is a bound, so one that the referee accepts is proven best.

Each question gives None where the model must answer. It is bounded by steps, and not by the clock.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from solver import compiling
from solver.cards import Card, Cards, without
from solver.errors import IllegalError
from solver.rules.choices import Discard, Goal, Reach
from solver.rules.melds import Meld, cards_of, codes_of, worth_of
from solver.rules.position import Position
from solver.rules.referee import check_turn
from solver.rules.turn import Turn
from solver.search.discards import equal_discards
from solver.search.sweep.result import EFFORT, Swept, UnsettledError

if TYPE_CHECKING:
    from solver.search.sweep.tables import Sweeper


class Settled(NamedTuple):
    """A turn that has passed the referee, or the proof that there is none. Either is truthy."""

    turn: Turn | None = None


_Question = Callable[[Position, Cards, Cards], Swept | None]  # what may be laid, and what must


def best_turn(position: Position, reach: Reach, *, in_pieces: bool = False) -> Settled | None:
    """A turn with the lowest first two numbers of the key."""
    return _settle(position, reach, _best_table, may_pass=True, in_pieces=in_pieces)


def turn_laying(position: Position, at_least: int) -> Settled | None:
    """Any turn that lays so many cards, and one at least."""
    most_left = len(position.hand) - at_least
    return _settle(position, position.reach, partial(_table_leaving, most_left), may_pass=False)


def leaves_more(position: Position, to_lay: int) -> bool:
    """Whether so many cards could not be laid even if the table might be rearranged."""
    return _is_refuted(len(position.hand) - to_lay, position.hand, position.table_cards, position)


def never_lays(position: Position, card: Card) -> bool:
    """The same, for one card of the hand."""
    rest = without(position.hand, [card])
    return _is_refuted(len(rest), rest, (*position.table_cards, card), position)


def _is_refuted(most_left: int, hand: Cards, owed: Cards, position: Position) -> bool:
    if not compiling.is_at_hand(compiling.SWEEP):
        return False
    try:
        return not _sweeper().table_leaving(most_left, hand, owed, position.rules)
    except UnsettledError:
        return False


def can_open(position: Position) -> bool | None:
    """Whatever lies on the table."""
    if not compiling.is_at_hand(compiling.SWEEP):
        return None
    try:
        opening = _opening(position, position.hand)
        if opening:
            check_turn(position, _ended(position, Turn(position.table + opening, opening)))
    except (UnsettledError, IllegalError):
        return None
    return bool(opening)


def _settle(
    position: Position, reach: Reach, find: _Question, *, may_pass: bool, in_pieces: bool = False
) -> Settled | None:
    # The sweep knows cards, not melds: the table is all loose, or is left alone.
    covered = reach in (Reach.HAND, Reach.REARRANGE) or not position.table
    if not (covered or position.must_open) or not compiling.is_at_hand(compiling.SWEEP):
        return None
    try:
        if position.must_open and not _might_open(position):
            turn = Turn(position.table) if may_pass and not position.must_lay else None
        elif covered:
            hand, loose = position.hand, position.table_cards if reach is Reach.REARRANGE else ()
            if position.taken and (owed := _owed(position)):
                hand, loose = without(hand, owed), owed + loose
            found = find(position, hand, loose)
            melds = found and found.table(position.rules, in_pieces=in_pieces)
            turn = None if melds is None else _as_a_turn(position, reach, melds)
        else:
            return None
        if not turn:
            return Settled()
        turn = _ended(position, turn)
        check_turn(position, turn)
    except (UnsettledError, IllegalError):
        return None
    return Settled(turn)


@cache
def _sweeper() -> "Sweeper":
    from solver.search.sweep.tables import Sweeper

    return Sweeper()


def _best_table(position: Position, hand: Cards, loose: Cards) -> Swept | None:
    rules, goal, rule = position.rules, position.goal, position.discard_rule
    found = _sweeper().best_table(hand, loose, rules, goal)
    if not found or rule is Discard.NONE:
        return found
    if not found.cost and rule is not Discard.REQUIRED:
        return found
    if found.cost and goal is Goal.CARDS:  # whichever card is thrown, the key is the same
        return found
    best, least = None, math.inf
    for card, rest in _throwing(position, hand):
        if found := _sweeper().best_table(rest, loose, rules, goal):
            if not found.cost:
                return found
            cost = found.cost + position.penalty([card]) * (goal is Goal.CARDS)
            best, least = (found, cost) if cost < least else (best, least)
    return best


def _table_leaving(most: int, position: Position, hand: Cards, loose: Cards) -> Swept | None:
    table_leaving = partial(_sweeper().table_leaving, table=loose, rules=position.rules)
    must_throw = position.discard_rule is Discard.REQUIRED
    found = table_leaving(most, hand) if most >= must_throw else None
    if not found or found.cost or not must_throw:
        return found
    rests = (rest for _, rest in _throwing(position, hand))
    return next(filter(None, (table_leaving(most - 1, rest) for rest in rests)), None)


def _throwing(position: Position, hand: Cards) -> Iterator[tuple[Card, Cards]]:
    """Each card that may be the discard, a joker last, and the cards without it."""
    last_step = _sweeper().steps + EFFORT
    for card in sorted(filter(position.may_throw, set(hand))):
        if _sweeper().steps > last_step:
            raise UnsettledError
        yield card, without(hand, [card])


def _opening_bounds(position: Position, cards: Cards) -> Iterator[Swept]:
    """The richest melds if they may reach the threshold, and those that may waive it."""
    rules, sweeper, owed = position.rules, _sweeper(), _owed(position)
    free = without(cards, owed)
    if richest := sweeper.richest_table(free, owed, rules, max(1, rules.threshold)):
        yield richest
    spare = 1 - (len(position.hand) - len(cards))
    if rules.waiver and spare >= 0 and (most := sweeper.table_leaving(spare, free, owed, rules)):
        yield most


def _might_open(position: Position) -> bool:
    return any(_opening_bounds(position, position.hand))


def _opening(position: Position, cards: Cards) -> tuple[Meld, ...]:
    """Of these cards of the hand. Empty if they hold none."""
    tables = [found.table(position.rules) for found in _opening_bounds(position, cards)]
    for melds in tables:
        if position.opens_with(worth_of(melds, position.rules), len(cards_of(melds))):
            return melds
    if tables:
        raise UnsettledError
    return ()


def _as_a_turn(position: Position, reach: Reach, melds: tuple[Meld, ...]) -> Turn:
    if reach is not Reach.REARRANGE or not position.table:
        return Turn(position.table + melds, melds if position.must_open else ())
    if len(codes_of(melds)) == len(position.table_cards):
        return Turn(position.table)
    laid = Turn(melds).laid(position) if position.must_open else ()
    return Turn(melds, _opening(position, laid) if laid else ())


def _ended(position: Position, turn: Turn) -> Turn:
    """With the heaviest of the discards that keep its key."""
    if not (cards := equal_discards(position, turn)):
        return turn
    return Turn(turn.table, turn.opening, max(cards, key=lambda card: position.penalty([card])))


def _owed(position: Position) -> Cards:
    return (position.must_lay,) if position.must_lay else ()
