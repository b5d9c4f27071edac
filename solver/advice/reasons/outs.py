"""Counts of unseen cards. Each is None where it does not apply, or would take too long."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from heapq import nlargest

from solver.advice.knocking import cards_that_fit
from solver.advice.layings import with_a_loose_joker
from solver.advice.reasons.facts import After, Count
from solver.advice.reasons.places import (
    fits,
    joker_places,
    melded_by,
    melded_in,
)
from solver.analysis import swept
from solver.analysis.outs import after_drawing, can_go_out, can_open, fullest_turn, present_turn
from solver.cards import JOKER, Card, without
from solver.deadline import check_time
from solver.game.deal import LAST_CARDS
from solver.playouts.outlook import outlook_of
from solver.rules.choices import Reach
from solver.rules.melds import Meld, cards_of
from solver.rules.position import Position
from solver.rules.ruleset import Rules
from solver.search.candidates import Supply, whole_melds
from solver.search.discards import prospects
from solver.search.hand_splits import is_quick, least_deadwood
from solver.search.lay_offs import lay_offs

_NONE = Count(0)
_MOST_TO_LAY = 4  # in a longer hand, counting the ways out of a table of melds takes too long
_MOST_LEFT = 2  # with no discard, one new card seldom takes more along
_MOST_DISCARDS = 4  # whose outs are counted
_FEW = 1 / 3  # of the unseen cards


def unseen_where(position: Position, holds: Callable[[Card], object]) -> Count:
    unseen, cards = position.unseen(), []
    for card in sorted(unseen):
        check_time()
        cards += [card] * bool(holds(card))
    return Count(sum(unseen[card] for card in cards), tuple(cards))


def ending_outs(after: After) -> Count | None:
    position = after.position
    if after.option.knocks:
        return _NONE
    if position.rules.melds_in_hand:
        return unseen_where(position, lambda card: not _deadwood_with(card, position))
    if not _is_near_the_end(position):
        return None
    return unseen_where(position, lambda card: can_go_out(after_drawing(position, card)))


def _is_near_the_end(position: Position) -> bool:
    if not position.rules.has_pile:
        return len(present_turn(position).unlaid(position)) <= _MOST_LEFT
    melded = cards_of(whole_melds(Supply.of(position.hand), position.rules))
    return is_quick(position) and sum(it not in melded for it in position.hand) <= _MOST_TO_LAY


def no_gin(after: After) -> Count | None:
    """The draws that would miss it. Its cards are the few that would not."""
    if after.option.knocks:
        return _NONE
    if outlook_of(after.before).stock <= LAST_CARDS + 1:
        return None
    outs, unseen = ending_outs(after) or _NONE, after.position.unseen().total()
    return Count(unseen - outs.number, outs.cards) if outs.number < _FEW / 2 * unseen else None


def opening_outs(after: After) -> Count | None:
    position = after.position
    if not position.must_open or not is_quick(position) or can_open(position):
        return None
    return unseen_where(position, lambda card: can_open(after_drawing(position, card)))


def knocking_outs(after: After) -> Count | None:
    position, rules = after.position, after.position.rules
    if not rules.knock_limit or rules.may_knock(least_deadwood(position)):
        return None
    return unseen_where(position, lambda card: rules.may_knock(_deadwood_with(card, position)))


def lowering_outs(after: After) -> Count:
    position, now = after.position, least_deadwood(after.position)
    if after.option.knocks:
        return _NONE
    return unseen_where(position, lambda card: _deadwood_with(card, position) < now)


def melding_outs(after: After) -> Count | None:
    if not is_quick(after.position):
        return None
    at = kept_with_the_upcard(after.position) if after.takes else after.position
    return _melding_outs(at) if at else None


def _melding_outs(position: Position) -> Count:
    return unseen_where(position, lambda card: melded_by(card, position))


@lru_cache(maxsize=8)
def kept_with_the_upcard(taken: Position) -> Position | None:
    """With nothing laid, after the discard that keeps the melds and then the most outs."""
    unseen = taken.unseen()

    def less(card: Card) -> Position:
        hand = without(taken.hand, [card])
        return replace(taken, hand=hand, taken=None, seen=(*taken.seen, card))

    def at_a_glance(at: Position) -> tuple[int, ...]:
        return melded_in(at.hand, at.rules), *prospects(at, at.hand, unseen), -at.penalty(at.hand)

    def merit(at: Position) -> tuple[int, int, int]:
        return melded_in(at.hand, at.rules), _melding_outs(at).number, -at.penalty(at.hand)

    hands = map(less, without(taken.throwable(taken.hand), [JOKER]))
    return max(nlargest(_MOST_DISCARDS, hands, key=at_a_glance), key=merit, default=None)


def useful_outs(after: After) -> Count | None:
    """They meld in the hand, or have a place on the table that no copy in the hand needs."""
    at = after.position

    def is_useful(card: Card) -> bool:
        has_a_place = card == JOKER or card not in at.hand
        return (has_a_place and fits(card, at.table, at.rules)) or melded_by(card, at) > 0

    return unseen_where(at, is_useful) if is_quick(at) else None


def ending_draws(after: After) -> Count | None:
    return ending_outs(after) if after.draws else _NONE


def knocking_draws(after: After) -> Count | None:
    """Where the upcard does not allow a knock, and more than a very few draws do."""
    before = after.before
    assert before.upcard
    if before.rules.may_knock(_deadwood_with(before.upcard, before)):
        return None
    if not after.draws:
        return _NONE
    outs = knocking_outs(after)
    return outs if outs and outs.number >= _FEW / 2 * before.unseen().total() else None


def freeing_draws(after: After) -> Count | None:
    """With one of them, fewer cards are stuck. Only what the sweep settles is counted."""
    if not after.draws:
        return _NONE
    return unseen_where(after.position, lambda card: _lays(after, card, after.to_free_one) is True)


def useless_draws(after: After) -> Count | None:
    """With one of them, more cards are stuck."""
    if not after.draws:
        return _NONE
    to_lay = after.to_free_one - 1
    return unseen_where(after.position, lambda card: _lays(after, card, to_lay) is False)


def _lays(after: After, drawn: Card, cards: int) -> bool | None:
    """None if the sweep cannot tell."""
    settled = swept.turn_laying(after_drawing(after.at_liberty, drawn), cards)
    return None if settled is None else bool(settled.turn)


def useful_draws(after: After) -> Count | None:
    """For an opened hand that the upcard would not help, even with the table."""
    before = after.before
    assert before.upcard
    if before.must_open or not before.table:
        return None
    if not after.draws:
        return _NONE
    to_lay = len(present_turn(before).laid(before)) + 1
    if fullest_turn(after_drawing(before, before.upcard), to_lay):
        return None
    return useful_outs(after)


def better_draws(after: After) -> Count | None:
    """They meld more of the hand than the upcard does."""
    count, upcard = _beside_the_upcard(after, melded_by, 1), after.before.upcard
    is_a_sure_gain = upcard and melded_by(upcard, after.before)
    return None if is_a_sure_gain and not after.takes and _if_few(after, count) else count


def as_good_draws(after: After) -> Count | None:
    return _if_few(after, _beside_the_upcard(after, melded_by, 0))


def lighter_draws(after: After) -> Count | None:
    """They lower the deadwood, and by more than the upcard does."""
    count = _beside_the_upcard(after, _lowering, 1)
    is_most = count and 2 * count.number > after.before.unseen().total()
    return count if after.takes or is_most else None


def as_light_draws(after: After) -> Count | None:
    return _if_few(after, _beside_the_upcard(after, _lowering, 0))


def _beside_the_upcard(
    after: After, gain: Callable[[Card, Position], int], by: int
) -> Count | None:
    position = after.before
    assert position.upcard
    if after.takes:
        return _NONE
    if not is_quick(position):
        return None
    wanted = gain(position.upcard, position) + by
    return unseen_where(position, lambda card: gain(card, position) >= wanted)


def _if_few(after: After, count: Count | None) -> Count | None:
    return count if count and count.number <= _FEW * after.before.unseen().total() else None


def _lowering(card: Card, position: Position) -> int:
    return least_deadwood(position) - _deadwood_with(card, position)


def _deadwood_with(card: Card, position: Position) -> int:
    return least_deadwood(after_drawing(position, card))


def table_fits(after: After) -> Count:
    return unseen_where(after.position, lambda card: fits(card, after.table, after.before.rules))


def joker_swaps(after: After) -> Count | None:
    """Each of them alone could take the place of a joker on the table."""
    rules = after.before.rules
    if rules.completes_sets or with_a_loose_joker(after.table, rules):
        return None
    return unseen_where(after.position, joker_places(after.table).__contains__)


def knock_lay_offs(after: After) -> Count:
    turn = after.option.turn
    if not turn or not after.option.knocks:
        return _NONE
    cards = cards_that_fit(after.before, turn.table)
    return Count(len(cards), tuple(sorted(cards)))


def bridges(after: After) -> Count:
    """Once one of them lies on the table, the discard would fit beside it."""
    table, rules, thrown = after.table, after.before.rules, after.thrown
    if fits(thrown, table, rules):
        return _NONE
    return unseen_where(after.position, lambda card: bridges_to(thrown, card, table, rules))


def bridges_to(far: Card, card: Card, table: tuple[Meld, ...], rules: Rules) -> bool:
    longer = (meld for _, meld in lay_offs(card, table, rules, Reach.LAY_OFFS))
    return card != JOKER and bool(lay_offs(far, list(longer), rules, Reach.LAY_OFFS))
