"""How many of a hand's cards must be changed before all of it melds, and which cards help.

The other inputs rest on one split of the hand. This tries every split into pieces, so it also
counts the outs of a card that could go into either of two melds. It is only a hint to the net:
each lay-off is judged alone, as if at the end of a run, and a large hand's search is cut short.
"""

from typing import Annotated, NamedTuple

from solver.compiling.jit import compiled, zeros_below
from solver.playouts.quick.shapes import beside, partners_of
from solver.rules.melds import MIN_MELD
from solver.search.sweep.pools import (
    BITS,
    Pool,
    held,
    in_pairs,
    less,
    less_all_copies,
    put,
    size_of,
    slot_of,
    without_jokers,
)

MOST_PIECES = 48  # for one card; an ace that may be high has the most
FAR = 8  # cards to change; no more are told apart
_ANSWER_BITS = 13
_EFFORT = 1500  # steps, so that a very large hand does not stall a playout


class Piece:
    """A meld, or one that lacks a card."""

    cards: int
    lacks: int  # any one of these would complete it
    fits: int  # these would then lengthen it


class Pieces:
    """Those whose lowest bit is one card's, the whole melds first."""

    count: int
    pieces: Annotated[list[Piece], MOST_PIECES]


class Nearness:
    """Each word of cards is gathered over all the splits that need the fewest changes."""

    hand: Pool
    lay_offs: int  # the cards that the table takes
    discards: int  # that are still due, and which no new card replaces
    away: int  # the cards to change
    completing: int  # the cards that would complete a piece
    helping: int  # the others that would bring the hand one nearer
    idle: int  # the hand's cards that such a split leaves out
    steps: int


class Splitter:
    """The playouts of one decision meet the same hands again and again, so answers are kept."""

    by_card: Annotated[list[Pieces], BITS]
    corner: int
    answers: Annotated[list[Nearness], 1 << _ANSWER_BITS]


class Split(NamedTuple):
    """The part of the hand that is split so far."""

    left_out: int  # the cards in no piece, less the discards that are due
    gaps: int  # the pieces that lack a card
    lacks: int
    fits: int
    idle: int


@compiled
def find_nearness(splitter: Splitter, hand: Pool, lay_offs: int, discards: int) -> Nearness:
    """The answer lasts until the next call."""
    near = splitter.answers[slot_of(hand, _ANSWER_BITS)]
    is_known = held(near.hand) == hand and (near.lay_offs, near.discards) == (lay_offs, discards)
    if not (is_known and near.steps):
        put(near.hand, hand)
        near.lay_offs, near.discards, near.steps = lay_offs, discards, 0
        near.away, near.completing, near.helping, near.idle = FAR, 0, 0, 0
        _split_on(splitter, near, without_jokers(hand), _no_split(lay_offs, discards))
    return near


@compiled
def _no_split(lay_offs: int, discards: int) -> Split:
    """Apart, so that its zeros reach `_split_on` as plain numbers."""
    return Split(-discards, 0, 0, lay_offs, 0)


@compiled
def _split_on(splitter: Splitter, near: Nearness, rest: Pool, done: Split) -> None:
    near.steps += 1
    by_the_table = near.lay_offs | beside(near.lay_offs, splitter.corner)
    alone = rest.once & ~in_pairs(rest.once, splitter.corner) & ~by_the_table
    left_out, idle = done.left_out + size_of(rest), done.idle | alone
    rest = less_all_copies(rest, alone)
    left_out -= size_of(rest)
    room = left_out + near.hand.jokers - done.gaps  # for new cards, once the gaps are filled
    seeds = max(room, 0) // MIN_MELD  # cards that a meld can grow from, whatever the joker limit
    away = max(left_out - seeds, done.gaps - near.hand.jokers)
    if away > near.away or near.steps > _EFFORT:
        return
    if not rest.once:
        if room >= 0 and left_out >= 0:
            whole = Split(left_out, done.gaps, done.lacks, done.fits, idle)
            _note(near, splitter.corner, away, room, whole)
        return
    card, choices = rest.once & -rest.once, splitter.by_card[zeros_below(rest.once)]
    for at in range(choices.count):
        piece = choices.pieces[at]
        if not piece.cards & ~rest.once:
            gaps, lacks = done.gaps + (piece.lacks != 0), done.lacks | piece.lacks
            then = Split(left_out, gaps, lacks, done.fits | piece.fits, idle)
            _split_on(splitter, near, less(rest, piece.cards, 0), then)
    if card & by_the_table:
        bridge = 0 if card & near.lay_offs else beside(card, splitter.corner) & near.lay_offs
        then = Split(left_out, done.gaps + (bridge != 0), done.lacks | bridge, done.fits, idle)
        _split_on(splitter, near, less(rest, card, 0), then)
    then = Split(left_out + 1, done.gaps, done.lacks, done.fits, idle | card)
    _split_on(splitter, near, less(rest, card, 0), then)


@compiled
def _note(near: Nearness, corner: int, away: int, room: int, done: Split) -> None:
    if away < near.away:
        near.away, near.completing, near.helping, near.idle = away, 0, 0, 0
    near.completing |= done.lacks
    near.helping |= done.fits * (room % MIN_MELD > 0)
    near.helping |= partners_of(done.idle, corner) * (room >= MIN_MELD)
    near.idle |= done.idle
