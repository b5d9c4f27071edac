"""Turns from the sweep. Its table is a bound, so one that the referee accepts is proven best.

Each question gives None where the model must answer.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from solver import compiling
from solver.cards import Card, Cards, without
from solver.deadline import OutOfTimeError, check_time
from solver.errors import IllegalError
from solver.rules.choices import Discard, Goal, Reach
from solver.rules.melds import Meld, cards_of, worth_of
from solver.rules.position import Position
from solver.rules.referee import judge
from solver.rules.turn import Key, Turn
from solver.search.discards import equal_discards
from solver.search.sweep.result import Swept, UnsettledError


class Settled(NamedTuple):
    """A turn that has passed the referee, or the proof that there is none."""

    turn: Turn | None = None
    key: Key = Key(0, 0, 0)


class _Stakes(NamedTuple):
    hand: Cards  # may be laid
    loose: Cards  # must be


def best_turn(position: Position, reach: Reach) -> Settled | None:
    """A turn with the lowest first two numbers of the key."""
    return _settle(position, reach, partial(_best_table, position), may_pass=True)


def turn_laying(position: Position, at_least: int) -> Settled | None:
    """Any turn that lays so many cards, and one at least."""
    most_left = len(position.hand) - at_least
    return _settle(
        position, position.reach, partial(_table_leaving, position, most_left), may_pass=False
    )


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
    from solver.search.sweep.tables import table_leaving

    try:
        return not table_leaving(most_left, hand, owed, position.rules)
    except UnsettledError:
        return False


def can_open(position: Position) -> bool | None:
    """Whatever lies on the table."""
    if not compiling.is_at_hand(compiling.SWEEP):
        return None
    try:
        opening = _opening(position, position.hand)
        if opening:
            judge(position, _ended(position, Turn(position.table + opening, opening)))
    except (UnsettledError, IllegalError):
        return None
    return bool(opening)


def _settle(
    position: Position, reach: Reach, find: Callable[[_Stakes], Swept | None], *, may_pass: bool
) -> Settled | None:
    # The sweep knows cards, not melds: the table is all loose, or is left alone.
    covered = reach in (Reach.HAND, Reach.REARRANGE) or not position.table
    if not (covered or position.must_open) or not compiling.is_at_hand(compiling.SWEEP):
        return None
    try:
        if position.must_open and not _might_open(position):
            turn = Turn(position.table) if may_pass and not position.must_lay else None
        elif covered:
            owed = _owed(position)
            loose = owed + (position.table_cards if reach is Reach.REARRANGE else ())
            found = find(_Stakes(without(position.hand, owed), loose))
            turn = found and _as_a_turn(position, reach, found.table(position.rules))
        else:
            return None
        if not turn:
            return Settled()
        turn = _ended(position, turn)
        return Settled(turn, judge(position, turn))
    except (UnsettledError, IllegalError, OutOfTimeError):
        return None


def _best_table(position: Position, stakes: _Stakes) -> Swept | None:
    from solver.search.sweep.tables import best_table

    rules, goal, rule = position.rules, position.goal, position.discard_rule
    found = best_table(*stakes, rules, goal)
    if not found or rule is Discard.NONE:
        return found
    if not found.cost and rule is not Discard.REQUIRED:
        return found
    if found.cost and goal is Goal.CARDS:  # whichever card is thrown, the key is the same
        return found
    best, least = None, math.inf
    for card, rest in _throwing(position, stakes):
        if found := best_table(*rest, rules, goal):
            if not found.cost:
                return found
            cost = found.cost + position.penalty([card]) * (goal is Goal.CARDS)
            best, least = (found, cost) if cost < least else (best, least)
    return best


def _table_leaving(position: Position, most: int, stakes: _Stakes) -> Swept | None:
    from solver.search.sweep.tables import table_leaving

    must_throw = position.discard_rule is Discard.REQUIRED
    found = table_leaving(most, *stakes, position.rules) if most >= must_throw else None
    if not found or found.cost or not must_throw:
        return found
    rests = (rest for _, rest in _throwing(position, stakes))
    return next(filter(None, (table_leaving(most - 1, *it, position.rules) for it in rests)), None)


def _throwing(position: Position, stakes: _Stakes) -> Iterator[tuple[Card, _Stakes]]:
    """Each card that may be the discard, a joker last, and the cards without it."""
    for card in sorted(filter(position.may_throw, set(stakes.hand))):
        check_time()
        yield card, stakes._replace(hand=without(stakes.hand, [card]))


def _opening_bounds(position: Position, cards: Cards) -> Iterator[Swept]:
    """The richest melds if they may reach the threshold, and those that may waive it."""
    from solver.search.sweep.tables import richest_table, table_leaving

    rules, owed = position.rules, _owed(position)
    free = without(cards, owed)
    if richest := richest_table(free, owed, rules, max(1, rules.threshold)):
        yield richest
    spare = 1 - (len(position.hand) - len(cards))
    if rules.waiver and spare >= 0 and (nearly_all := table_leaving(spare, free, owed, rules)):
        yield nearly_all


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
    if len(cards_of(melds)) == len(position.table_cards):
        return Turn(position.table)
    laid = Turn(melds).laid(position) if position.must_open else ()
    return Turn(melds, _opening(position, laid) if laid else ())


def _ended(position: Position, turn: Turn) -> Turn:
    """With the heaviest of the discards that keep its key."""
    cards = equal_discards(position, turn)
    discard = max(cards, key=lambda card: position.penalty([card]), default=None)
    return Turn(turn.table, turn.opening, discard)


def _owed(position: Position) -> Cards:
    return (position.must_lay,) if position.must_lay else ()
