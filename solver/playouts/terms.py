"""The rules, as the quick player reads them."""

import numpy

from solver.cards import RANKS, Card
from solver.compiling.jit import blank
from solver.playouts.pieces import pieces_for
from solver.playouts.quick.state import Kit
from solver.rules.choices import Discard, JokerLimit, Scoring, Taking
from solver.rules.ruleset import Rules
from solver.search.sweep.book import book_for, opening_book_for, top_values
from solver.search.sweep.pools import BITS, pool_of, put

_AS_THEY_ARE = (
    *("packs", "hand_size", "threshold", "waiver", "pure_run", "joker_counts", "play_on"),
    *("top_place", "rearranges", "keeps_melds", "completes_sets", "has_pile", "hand_rummy"),
    *("knocks", "knock_limit", "gin_bonus", "undercut_bonus", "big_gin"),
)
_A_LOST_CARD = 4  # points for each card dealt: about what a lost deal costs


def kit_for(rules: Rules) -> Kit:
    kit = blank(Kit)
    kit.book, terms = book_for(rules), kit.terms
    if rules.has_opening:
        kit.opening_book = opening_book_for(rules)
    for name in _AS_THEY_ARE:
        setattr(terms, name, getattr(rules, name))
    put(terms.pack, pool_of(list(rules.pack().elements())))
    numpy.asarray(kit.splitter.by_card)[:] = pieces_for(rules.top_place)
    terms.corner = kit.splitter.corner = kit.book.corner
    terms.jokers_apart = rules.joker_limit.keeps_apart
    terms.no_joker_majority = rules.joker_limit.bars_majority
    terms.one_joker = rules.joker_limit is JokerLimit.ONE
    terms.lays_taken = rules.pile is Taking.LAY
    terms.takes_unopened = rules.pile is not Taking.OPENED
    terms.discards = rules.discard is not Discard.NONE
    terms.spares_a_discard = rules.discard is Discard.REQUIRED
    terms.winner_scores = rules.scoring is not Scoring.LOSERS
    terms.losers_pay = rules.scoring is not Scoring.WINNER
    for card in rules.pack():
        terms.penalty[card % BITS] = rules.penalty([card])
    for rank in RANKS:
        terms.value[rank] = top_values(rules)[Card.of(rank, rules.suits[0])]
    return kit


def set_stakes(kit: Kit, players: int) -> None:
    """So that the net's points are of one size under any scoring, and at any table."""
    terms = kit.terms
    loss, scores, pays = _A_LOST_CARD * terms.hand_size, terms.winner_scores, terms.losers_pay
    kit.mind.stake_ahead = loss * (scores * (players - 1) + pays)
    kit.mind.stake_behind = loss * (int(scores) + pays)
