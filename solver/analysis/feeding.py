"""Whether a discard is a gift: the next player could lay it, or meld it with cards they took."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, islice
from typing import NamedTuple

from solver import compiling
from solver.analysis import swept
from solver.analysis.layout import lay_out
from solver.cards import JOKER, Cards
from solver.deadline import OutOfTimeError
from solver.rules.choices import Discard, Reach
from solver.rules.position import Position
from solver.rules.referee import key_of
from solver.rules.turn import Turn
from solver.search.candidates import Supply, whole_melds
from solver.search.discards import ranked_discards, thirds
from solver.search.lay_offs import lay_offs

_MOST_TIES, _EFFORT = 12, 0.2  # in CP-SAT's deterministic seconds


class Gift(NamedTuple):
    """With neither, the card is laid by rearranging."""

    onto: Cards = ()  # a meld of the table
    beside: Cards = ()  # two cards that the next player is known to hold


def gift_of(position: Position, turn: Turn) -> Gift | None:
    """What the turn's discard gives away. One that ends the deal gives nothing."""
    card, rules = turn.discard, position.rules
    if not card or not turn.kept(position):
        return None
    following = position.others[0] if position.others else None
    for pair in combinations(sorted(set(following.holds if following else ()) - {JOKER}), 2):
        if card in thirds(pair, rules.top_place):
            return Gift(beside=pair)
    if rules.melds_in_hand or not turn.table or (following and following.opened is False):
        return None
    if places := lay_offs(card, turn.table, rules, Reach.FREE_JOKERS):
        return Gift(onto=turn.table[places[0][0]].cards)
    if not rules.rearranges:
        return None
    rules = replace(rules, discard=Discard.NONE)
    alone = Position(position.game, rules, rules.goal, (card,), turn.table, opened=True)
    with suppress(OutOfTimeError):
        return Gift() if _goes_by_rearranging(alone) else None
    return None


def with_a_safe_discard(position: Position, best: Turn) -> Turn:
    """Of the turns that tie with this proven best one, one whose discard is no gift, if any is."""
    if not gift_of(position, best):
        return best
    if safe := _safely(position, best):
        return safe
    if not best.laid(position):
        return best
    from solver.model.ties import each_turn_with_key

    key = key_of(position, best)
    with suppress(OutOfTimeError):
        for tie in islice(each_turn_with_key(position, key, _EFFORT), _MOST_TIES):
            if tie and (safe := _safely(position, lay_out(position, tie))):
                return safe
    return best


def _safely(position: Position, turn: Turn) -> Turn | None:
    turns = (replace(turn, discard=card) for card in ranked_discards(position, turn))
    return next((it for it in turns if it.discard != JOKER and not gift_of(position, it)), None)


@lru_cache(maxsize=256)
def _goes_by_rearranging(alone: Position) -> bool:
    """The sweep gives the same answer, but nobody should wait for it."""
    melds = whole_melds(Supply.of(alone.hand + alone.table_cards), alone.rules)
    if not any(alone.hand[0] in meld.cards for meld in melds):
        return False
    if compiling.is_loaded(compiling.SWEEP) and (settled := swept.turn_laying(alone, 1)):
        return bool(settled.turn)
    from solver.model import queries

    return queries.fullest(alone, 1) is not None
