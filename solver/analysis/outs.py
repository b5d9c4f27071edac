"""Outs: the unseen cards that would improve a hand at its next draw."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from solver.analysis import swept
from solver.cards import Card, Cards, without
from solver.deadline import OutOfTimeError, check_time
from solver.rules.choices import Discard, Goal, Reach
from solver.rules.position import Position
from solver.rules.turn import Turn
from solver.search import hand_splits
from solver.search.lay_offs import lay_offs


@dataclass(frozen=True)
class Odds:
    outs: dict[Card, int]  # each with its unseen copies
    unseen: int
    complete: bool = True  # if not, time ran out, and there may be more outs than these

    @property
    def copies(self) -> int:
        return sum(self.outs.values())

    @property
    def chance(self) -> float:
        return self.copies / self.unseen if self.unseen else 0.0


def after_drawing(position: Position, card: Card, *, from_pile: bool = False) -> Position:
    return replace(
        position,
        hand=(*position.hand, card),
        taken=card if from_pile else None,
        upcard=None if from_pile else position.upcard,
    )


def fullest_turn(position: Position, at_least: int = 0) -> Turn | None:
    """A turn that lays the most cards. With `at_least`, any turn that lays so many.

    The answer is exact, or else `OutOfTimeError` is raised.
    """
    if position.taken and not position.may_take:
        return None
    if settled := _swept(position, at_least):
        return settled.turn
    if hand_splits.is_seen_not_to_open(position):
        return None if at_least or position.must_lay else Turn(position.table)

    from solver.model import queries  # OR-Tools takes half a second to import

    return queries.fullest(position, at_least)


def _swept(position: Position, at_least: int) -> swept.Settled | None:
    if at_least:
        return swept.turn_laying(position, at_least)
    return swept.best_turn(replace(position, goal=Goal.CARDS), position.reach)


def can_open(position: Position) -> bool:
    """For a hand that took no card."""
    if (opens := swept.can_open(position)) is not None:
        return opens
    if hand_splits.is_quick(position):
        return hand_splits.can_open(position)
    return fullest_turn(position, 1) is not None


def can_go_out(position: Position) -> bool:
    to_lay = len(position.hand) - (position.discard_rule is not Discard.NONE)
    if to_lay and position.reach is Reach.FREE_JOKERS and swept.leaves_more(position, to_lay):
        return False
    return not to_lay or fullest_turn(position, to_lay) is not None


def present_turn(position: Position) -> Turn:
    """The most that the hand could lay with no further card."""
    return fullest_turn(position) or Turn(position.table)


class OutCounter:
    """Counts outs for hands that face one table, remembering what it learns about that table."""

    def __init__(self) -> None:
        self._can_lay: dict[Card, list[Cards]] = {}  # drawn card → the cards of turns that lay it
        self._cannot: dict[tuple[Card, int], list[Cards]] = {}  # hands that cannot lay so many

    def odds(self, position: Position, present: Turn | None = None) -> Odds:
        """`present` is the position's `present_turn`, if the caller has it."""
        position = replace(position, taken=None)
        unseen = position.unseen()
        cards = (
            self._deadwood_outs(position, unseen)
            if position.rules.melds_in_hand
            else self._outs(position, unseen, present)
        )
        outs, complete = {}, True
        try:
            check_time()
            for card in cards:
                outs[card] = unseen[card]
        except OutOfTimeError:
            complete = False
        return Odds(dict(sorted(outs.items())), unseen.total(), complete)

    def _deadwood_outs(self, position: Position, unseen: Counter[Card]) -> Iterator[Card]:
        now = hand_splits.least_deadwood(position)
        for card in unseen:
            check_time()
            if hand_splits.least_deadwood(after_drawing(position, card)) < now:
                yield card

    def _outs(
        self, position: Position, unseen: Counter[Card], present: Turn | None
    ) -> Iterator[Card]:
        present = present or present_turn(position)
        laid = present.laid(position)
        most = len(position.hand) + (position.rules.discard is not Discard.REQUIRED)
        for card in unseen:
            check_time()
            drawn = after_drawing(position, card)
            if position.must_open and not laid:
                gains = can_open(drawn)
            else:
                gains = _plain_gain(drawn, present, card, most - len(laid))
                gains = gains or self._lays(drawn, card, len(laid) + 1, most)
            if gains:
                yield card

    def _lays(self, drawn: Position, card: Card, fewest: int, most: int) -> bool:
        """Whether this hand can lay `fewest` cards. The waiver keeps openings out of the memory."""
        if drawn.must_open:
            return fullest_turn(drawn, fewest) is not None
        known, refuted = (
            self._can_lay.setdefault(card, []),
            self._cannot.setdefault((card, fewest), []),
        )
        if any(fewest <= len(cards) <= most and not without(cards, drawn.hand) for cards in known):
            return True
        if any(not without(drawn.hand, hand) for hand in refuted):
            return False
        turn = fullest_turn(drawn, fewest)
        if turn:
            known.append(turn.laid(drawn))
        else:
            refuted.append(drawn.hand)
        return turn is not None


def _plain_gain(drawn: Position, present: Turn, card: Card, room: int) -> bool:
    """Whether the card can simply be added to the present hand's turn, within `room` cards."""
    unsure = drawn.must_open and (not present.opening or drawn.rules.waiver)
    if room < 1 or unsure or drawn.reach is Reach.HAND:
        return False
    return bool(lay_offs(card, present.table, drawn.rules, drawn.reach))
