"""Works out the net's inputs. Nothing here may look at another hand, but for its size."""

import math
from typing import NamedTuple

from solver.cards import ACE, HIGH_ACE, KING
from solver.compiling.jit import compiled, count_bits, zeros_below
from solver.playouts.quick import inputs as the
from solver.playouts.quick.cards import WILD, how_many, next_seat, penalty, weight
from solver.playouts.quick.deadwood import least_deadwood
from solver.playouts.quick.nearness import Nearness, find_nearness
from solver.playouts.quick.net import Sight, see, see_count
from solver.playouts.quick.odds import reckon_the_odds
from solver.playouts.quick.risks import see_the_discard, see_the_later_risks
from solver.playouts.quick.shapes import (
    beside,
    count_pairs,
    fitting,
    from_rank,
    of_their_ranks,
    partners_of,
    spare_in,
    wanted_by,
)
from solver.playouts.quick.state import EXPERT, NO_CARD, Game, Kit, Seat, Table, Terms
from solver.search.sweep.pools import (
    EACH_SUIT,
    Pool,
    apart_from,
    highest_card,
    in_pairs,
    lowest_card,
    put,
    size_of,
    together,
)

_LIKE_OUTS = 8  # a share of the unseen cards, times this, is about 1
_STEPS_IN_ONE = 2  # of the search for nearness, in a step of the sweep


class After(NamedTuple):
    """A seat's hand after its move. `Look` explains the pools."""

    hand: Pool
    loose: Pool
    left: int
    alone: Pool
    worth: int
    opens: bool
    opened: bool
    discard: int
    draws: bool  # the move is to draw, and the card is not yet seen
    knocks: bool


@compiled
def see_the_deal(game: Game, kit: Kit) -> None:
    """What is the same for every move of the seat in turn."""
    seat, sight, terms = game.seats[game.turn_of], kit.mind.sight, kit.terms
    in_sight = together(together(game.thrown, game.table.cards), seat.hand)
    for step in range(1, game.players):
        in_sight = together(in_sight, game.seats[(game.turn_of + step) % game.players].holds)
    put(kit.unseen, apart_from(terms.pack, in_sight))
    if terms.has_pile:
        reckon_the_odds(kit, next_seat(game))
    sight.count = 0
    _see_the_rules(sight, terms)
    _see_the_others(sight, game, terms)
    gone = size_of(terms.pack) - game.players * terms.hand_size - game.stock_size
    see_count(sight, the.PLAYERS, game.players - 2)
    see(sight, the.GREED, seat.greed)
    see(sight, the.STOCK, game.stock_size / 50)
    see(sight, the.ROUNDS, gone / game.players / 10)
    see_count(sight, the.ROUNDS_PLAYED, gone // game.players)
    see_count(sight, the.ROUNDS_LEFT, game.stock_size // game.players)
    see(sight, the.UNSEEN_LOW, _chance(kit, ~from_rank(4)) / 2)
    see(sight, the.UNSEEN_JOKERS, kit.unseen.jokers / 4)
    see(sight, the.JOKERS_ABOUT, 2 * _LIKE_OUTS * kit.unseen.jokers / (size_of(kit.unseen) + 1))


@compiled
def see_the_move(game: Game, kit: Kit, after: After, table: Table) -> None:
    sight, terms = kit.mind.sight, kit.terms
    following = next_seat(game)
    fits = laid_off_on(table, terms)
    sight.count = kit.mind.shared
    see(sight, the.DRAWS, 1.0 * after.draws)
    see(sight, the.KNOCKS, 1.0 * after.knocks)
    see(sight, the.OPENED, 1.0 * after.opened)
    _see_the_hand(sight, terms, after)
    _see_the_outs(sight, kit, after, table.cards.once * terms.rearranges, fits)
    if after.discard != NO_CARD:
        see_the_discard(sight, game, kit, after.discard, fits)
    if terms.has_pile:
        _see_the_nearness(sight, kit, following, after.hand, fits)
    if terms.knocks:
        _see_the_deadwood(sight, kit, after)
        fits = fitting(after.hand.once & ~after.loose.once, terms.corner) * after.knocks
    elif not after.opened:
        _see_the_opening(sight, kit, after)
    near_held = after.loose.once & partners_of(following.holds.once, terms.corner)
    see(sight, the.LOOSE_NEAR_HELD, weight(terms, near_held) / 15)
    see(sight, the.TABLE_CARDS, size_of(table.cards) / 25)
    see(sight, the.TABLE_JOKERS, table.cards.jokers / 2)
    see(sight, the.TABLE_TAKES, _chance(kit, fits) / 2)
    see(sight, the.TABLE_TAKES_HELD, 1.0 * how_many(following.holds, fits))
    see(sight, the.TABLE_FREES, _chance(kit, table.frees))


@compiled
def _see_the_rules(sight: Sight, terms: Terms) -> None:
    see_count(sight, the.PACKS, terms.packs - 1)
    for place, value in (
        (the.JOKERS_IN_ALL, terms.pack.jokers / 6),
        (the.HAND_SIZE, (terms.hand_size - 13) / 5),
        (the.THRESHOLD, terms.threshold / 60),
        (the.JOKER_PENALTY, terms.penalty[WILD] / 40),
        (the.ACE_PENALTY, terms.penalty[ACE] / 20),
        (the.KNOCK_LIMIT, terms.knock_limit / 10),
        (the.GIN_BONUS, terms.gin_bonus / 25),
        (the.UNDERCUT_BONUS, terms.undercut_bonus / 25),
        (the.BIG_GIN, terms.big_gin / 50),
    ):
        see(sight, place, value)
    for place, holds in (
        (the.WAIVER, terms.waiver),
        (the.PURE_RUN, terms.pure_run),
        (the.JOKER_COUNTS, terms.joker_counts),
        (the.PLAY_ON, terms.play_on),
        (the.ACE_HIGH, terms.top_place > KING),
        (the.WRAP, terms.top_place > HIGH_ACE),
        (the.JOKERS_APART, terms.jokers_apart),
        (the.NO_JOKER_MAJORITY, terms.no_joker_majority),
        (the.ONE_JOKER, terms.one_joker),
        (the.KEEPS_MELDS, terms.keeps_melds),
        (the.COMPLETES_SETS, terms.completes_sets),
        (the.LAYS_TAKEN, terms.lays_taken),
        (the.TAKES_UNOPENED, terms.takes_unopened),
        (the.DISCARDS, terms.discards),
        (the.SPARES_A_DISCARD, terms.spares_a_discard),
        (the.WINNER_SCORES, terms.winner_scores),
        (the.LOSERS_PAY, terms.losers_pay),
    ):
        see(sight, place, 0.5 * holds)


@compiled
def _see_the_others(sight: Sight, game: Game, terms: Terms) -> None:
    others, following = game.players - 1, next_seat(game)
    opened = cards = most = held = most_held = jokers = 0
    shortest = 1 << 10
    for step in range(1, game.players):
        other = game.seats[(game.turn_of + step) % game.players]
        size, holds = size_of(other.hand), size_of(other.holds)
        opened, cards, most = opened + other.opened, cards + size, max(most, size)
        held, most_held, jokers = held + holds, max(most_held, holds), jokers + other.holds.jokers
        shortest = min(shortest, size) if other.opened else shortest
        see(sight, the.STYLE[0] + min(other.style, EXPERT), other.is_told / others)
    see(sight, the.OTHERS_OPENED, opened / others)
    see(sight, the.OTHERS_CARDS, cards / others / 13)
    see(sight, the.MOST_CARDS, most / 13)
    see(sight, the.OTHERS_HOLD, held / others / 3)
    see(sight, the.OTHERS_HOLD_JOKERS, 1.0 * jokers)
    see_count(sight, the.MOST_HELD, most_held)
    if opened:
        see_count(sight, the.SHORTEST_HAS, shortest - 1 if shortest < 10 else 6 + shortest // 3)
    if following.opened:
        see_count(sight, the.NEXT_HAS, size_of(following.hand) - 1)
    see(sight, the.NEXT_OPENED, 1.0 * following.opened)
    see(sight, the.NEXT_CARDS, size_of(following.hand) / 13)
    see(sight, the.NEXT_HOLDS, size_of(following.holds) / 3)
    see(sight, the.NEXT_HOLDS_POINTS, penalty(terms, following.holds) / 20)
    lowest = 1 << lowest_card(following.threw) if following.threw else 0
    for place, card in (
        (the.NEXT_THREW_LAST, following.threw_last),
        (the.NEXT_THREW_LOWEST, lowest),
    ):
        see(sight, place, (10 - weight(terms, card)) / 5 if card else 0.0)
    thrown = count_bits(following.threw)
    see(
        sight,
        the.NEXT_THREW_POINTS,
        (weight(terms, following.threw) - 7 * thrown) / (thrown + 3) / 2,
    )


@compiled
def _see_the_hand(sight: Sight, terms: Terms, after: After) -> None:
    hand, loose = after.hand, after.loose
    pairs = count_pairs(loose.once, terms.corner) + count_pairs(loose.twice, terms.corner)
    left = min(after.left, size_of(loose) - 2 * min(pairs, hand.jokers))
    see(sight, the.CARDS, size_of(hand) / 13)
    see(sight, the.POINTS, penalty(terms, hand) / 80)
    see(sight, the.LOOSE, size_of(loose) / 6)
    see(sight, the.LOOSE_POINTS, penalty(terms, loose) / 30)
    see(sight, the.HEAVIEST, terms.penalty[highest_card(loose.once)] / 10 if loose.once else 0.0)
    see(sight, the.LEFT, left / 5)
    see(sight, the.TWINS, count_bits(loose.twice) / 2)
    see_count(sight, the.HAS_CARDS, size_of(hand) - 1)
    see_count(sight, the.HAS_JOKERS, hand.jokers)
    see_count(sight, the.HAS_LOOSE, size_of(loose))
    see_count(sight, the.HAS_LEFT, left)
    see_count(sight, the.HAS_PAIRS, pairs)
    see_count(sight, the.HAS_SINGLES, how_many(loose, ~in_pairs(loose.once, terms.corner)))


@compiled
def _see_the_outs(sight: Sight, kit: Kit, after: After, robbable: int, fits: int) -> None:
    """Cards that would meld two loose ones, fit somewhere, let a loose one fit, or make a pair."""
    loose, corner = after.loose.once, kit.terms.corner
    melded = apart_from(after.hand, after.loose).once
    melding, near = wanted_by(loose, corner), partners_of(loose, corner)
    fits |= fitting(melded, corner)
    at_hand = loose | melded | robbable
    see(sight, the.MELD_OUTS, _chance(kit, melding))
    see(sight, the.HEAVY_OUTS, _chance(kit, melding & from_rank(9)))
    see(sight, the.FIT_OUTS, _chance(kit, fits & ~melding) / 2)
    see(sight, the.BRIDGE_OUTS, 2 * _chance(kit, fits & beside(loose, corner)))
    see(sight, the.PAIR_OUTS, _chance(kit, near & ~melding) / 4)
    see(sight, the.TABLE_OUTS, _chance(kit, wanted_by(at_hand, corner) & near & ~melding))
    spare = (spare_in(melded, corner) | spare_in(robbable, corner)) & near
    pairs = min(count_pairs(loose | spare, corner), count_bits(loose))
    see(sight, the.SPARE_PAIRS, 1.0 * (pairs - count_pairs(loose, corner)))
    see(sight, the.SPARE_OUTS, _chance(kit, wanted_by(loose | spare, corner) & near & ~melding))
    see(sight, the.SINGLES_POINTS, weight(kit.terms, loose & ~in_pairs(loose, corner)) / 20)
    see(sight, the.IDLE_JOKERS, 1.0 * max(0, after.hand.jokers - pairs))
    see(sight, the.STRANDED, how_many(after.loose, ~in_pairs(at_hand, corner)) / 2)


@compiled
def _see_the_nearness(sight: Sight, kit: Kit, following: Seat, hand: Pool, fits: int) -> None:
    near, corner = find_nearness(kit.splitter, hand, fits, 0), kit.terms.corner
    kit.work += near.steps // _STEPS_IN_ONE
    outs, at = near.completing | near.helping, outs_input(near)
    see(sight, the.AWAY, near.away / 3)
    see_count(sight, the.IS_AWAY, near.away)
    see(sight, the.COMPLETING[0] + at, _chance(kit, near.completing))
    see(sight, the.HELPING[0] + at, _chance(kit, outs & ~near.completing) / 2)
    see(sight, the.ANY_OUTS[0] + at, math.log(_chance(kit, outs) + 0.2))
    see(sight, the.OUTS_HIGH, _chance(kit, outs & from_rank(10)))
    see(sight, the.OUTS_LOW, _chance(kit, outs & ~from_rank(5)))
    see(sight, the.OUTS_NEAR_HELD, _chance(kit, outs & partners_of(following.holds.once, corner)))
    see_the_later_risks(sight, kit, near)
    shunned = following.threw | of_their_ranks(following.threw)
    see(sight, the.OUTS_NEAR_THROWN, _chance(kit, outs & shunned))


@compiled
def _see_the_opening(sight: Sight, kit: Kit, after: After) -> None:
    terms, alone = kit.terms, after.alone.once
    short, aces = terms.threshold - after.worth, EACH_SUIT << ACE if terms.value[ACE] > ACE else 0
    melding = wanted_by(alone, terms.corner)
    adding = fitting(apart_from(after.hand, after.alone).once, terms.corner)
    best = max(terms.value[KING], terms.value[ACE])
    enough = melding & (from_rank((short + 2) // 3) | aces) if short <= 3 * best else 0
    enough |= adding & from_rank(short) if short <= best else 0
    high = melding & (from_rank(7) | aces)
    see(sight, the.ALONE, size_of(after.alone) / 6)
    see(sight, the.WORTH, max(-1.5, min(1.0, -short / 30)))
    see(sight, the.CAN_OPEN, 1.0 * after.opens)
    see(sight, the.OPENING_OUTS, 0.0 if after.opens else _chance(kit, enough))
    see(sight, the.HIGH_OUTS, 0.0 if after.opens else _chance(kit, high))


@compiled
def _see_the_deadwood(sight: Sight, kit: Kit, after: After) -> None:
    terms, hand, loose = kit.terms, after.hand.once, after.loose.once
    deadwood, shed, for_gin, for_a_knock = weight(terms, loose), 0, 0, 0
    outs = kit.unseen.once & (wanted_by(hand, 0) | ~from_rank(4) * (deadwood <= 22))
    while outs:
        card = 1 << zeros_below(outs)
        shown = least_deadwood(terms, hand | card)
        then = shown.deadwood - terms.penalty[highest_card(shown.loose)] if shown.loose else 0
        shed += max(0, deadwood - then)
        for_gin |= card * (then == 0)
        for_a_knock |= card * (then <= terms.knock_limit)
        outs ^= card
    see_count(sight, the.HAS_DEADWOOD, deadwood if deadwood <= 10 else 11 + (deadwood > 15))
    see(sight, the.DEADWOOD_SHED, shed / (size_of(kit.unseen) + 1) / 3)
    see(sight, the.GIN_OUTS, _chance(kit, for_gin))
    see(sight, the.KNOCK_OUTS, _chance(kit, for_a_knock) / 2)


@compiled
def laid_off_on(table: Table, terms: Terms) -> int:
    """The cards that the table takes."""
    fits = table.fits | table.frees if terms.keeps_melds else 0
    return fits | (fitting(table.cards.once, terms.corner) if terms.rearranges else 0)


@compiled
def outs_input(near: Nearness) -> int:
    """Outs have an input for each distance. This is the hand's, counted from the first."""
    return min(max(near.away, 1), the.DISTANCES) - 1


@compiled
def _chance(kit: Kit, cards: int) -> float:
    return as_outs(kit.unseen, cards)


@compiled
def as_outs(unseen: Pool, cards: int) -> float:
    """The chance of drawing one of these cards, on the scale of the other inputs."""
    return _LIKE_OUTS * how_many(unseen, cards) / (size_of(unseen) + 1)
