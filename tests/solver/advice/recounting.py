"""Counts each kind of fact again, by brute force and with melds of its own, under usual rules.

Only what can be laid with the table's help is asked of the CP-SAT model.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise, product

from solver.advice.reasons.facts import After
from solver.advice.reasons.outs import kept_with_the_upcard
from solver.cards import JOKER, Card
from solver.model import queries
from solver.playouts.plans import Plan
from solver.rules.choices import Discard, Goal, JokerLimit


def less(cards, gone):
    return tuple(sorted((Counter(cards) - Counter(gone)).elements()))


def at_place(place, suit):
    return Card.of(1 if place == 14 else place, suit)


@cache
def worth_as_it_lies(cards, rules):
    """0 if it is no meld."""
    naturals = [card for card in cards if card != JOKER]
    jokers, limit, worths = len(cards) - len(naturals), rules.joker_limit, [0]
    if len(cards) < 3 or len(naturals) < (1 if limit is JokerLimit.ANY else 2):
        return 0
    if limit is JokerLimit.NO_MAJORITY and jokers > len(naturals):
        return 0

    def value(place):
        return place if rules.tiles else 11 if place == 14 else min(place, 10)

    rank, suit = naturals[0].rank, naturals[0].suit
    if len(cards) <= 4 and len({it.suit for it in naturals if it.rank == rank}) == len(naturals):
        worths.append(len(cards) * value(14 if rank == 1 and not rules.tiles else rank))
    if limit is JokerLimit.SPACED and (JOKER, JOKER) in pairwise(cards):
        return max(worths)
    for low in range(1, 15 + rules.ace_high - len(cards)) if len(cards) < 14 else ():
        if all(it in (JOKER, at_place(low + at, suit)) for at, it in enumerate(cards)):
            worths.append(sum(map(value, range(low, low + len(cards)))))
    return max(worths)


@cache
def melds_with(card, others, rules):
    """Up to five cards long, as a longer run splits in two, or with jokers up to seven."""
    jokers, found = others.count(JOKER), []
    mates = sorted({it for it in others if it != JOKER and it != card and it.rank == card.rank})
    for size, wild in product(range(4), range(min(jokers, 2) + 1)):
        found += [(card, *some, *[JOKER] * wild) for some in combinations(mates, size)]
    places = [card.rank] + [14] * (card.rank == 1)
    for place, length in product(places, range(3, 6 + min(jokers, 2))):
        for low in range(max(1, place - length + 1), min(place, 15 - length) + 1):
            wanted = [at_place(at, card.suit) for at in range(low, low + length)]
            ways = [
                [it] if it == card else [it] * (it in others) + [JOKER] * bool(jokers)
                for it in wanted
            ]
            found += [run for run in product(*ways) if run.count(JOKER) <= jokers]
    return [meld for meld in found if worth_as_it_lies(meld, rules)]


@cache
def splits(hand, rules):
    """For each number of cards in melds: their greatest worth, and their greatest penalty."""
    if not hand or hand[0] == JOKER:
        return {0: (0, 0)}
    best = dict(splits(hand[1:], rules))
    akin = tuple(
        it for it in hand[1:] if it == JOKER or it.rank == hand[0].rank or it.suit == hand[0].suit
    )
    for meld in melds_with(hand[0], akin, rules):
        for count, (worth, penalty) in splits(less(hand, meld), rules).items():
            gains = worth + worth_as_it_lies(meld, rules), penalty + rules.penalty(meld)
            best[count + len(meld)] = tuple(map(max, gains, best.get(count + len(meld), (0, 0))))
    return best


class Recount:
    """One side of a reason. Each method is named after its kind of fact."""

    def __init__(self, at, option, stuck=(), named=(), spared=None):
        self.stuck, self.named, self.spared = stuck, named, spared
        self.at, self.rules, self.option, turn = at, at.rules, option, option.turn
        self.takes = option.plan is Plan.PILE
        self.hand, self.table, self.thrown = tuple(sorted(at.hand)), at.table, None
        self.opened, self.draws = at.opened, option.plan is Plan.STOCK
        if self.takes:
            self.hand = tuple(sorted((*at.hand, at.upcard)))
        elif not at.upcard:
            self.thrown = turn.discard
            self.table = at.table if at.rules.knocks else turn.table
            laid = less(*([c for meld in it for c in meld.cards] for it in (self.table, at.table)))
            self.hand, self.opened = less(at.hand, (*laid, turn.discard)), at.opened or bool(laid)
            self.draws = not (at.rules.has_pile or laid) and at.stock != 0
        held = [card for other in at.others for card in other.holds]
        in_sight = Counter([*at.hand, *at.table_cards, *at.seen, *held, at.upcard])
        self.hidden, self.held = at.rules.pack() - in_sight, held

    def lays(self, table):
        """What a taken card that must be laid brings along."""
        laid = less([card for meld in table for card in meld.cards], self.at.table_cards)
        self.hand, self.table = less(self.hand, laid), table

    def unseen(self, holds):
        cards = [card for card in sorted(self.hidden) if holds(card)]
        return sum(self.hidden[card] for card in cards), tuple(cards)

    def with_card(self, card):
        return tuple(sorted((*self.hand, card)))

    def most(self, hand):
        return max(splits(hand, self.rules))

    def deadwood(self, hand, keeps=None):
        if len(hand) > self.rules.hand_size:
            return min(self.deadwood(less(hand, [it])) for it in hand if it != keeps)
        return self.rules.penalty(hand) - max(it for _, it in splits(hand, self.rules).values())

    def opens(self, hand):
        spare = self.rules.discard is Discard.REQUIRED
        return any(
            count
            and (worth >= self.rules.threshold or (self.rules.waiver and len(hand) - count < 2))
            for count, (worth, _) in splits(hand, self.rules).items()
            if count <= len(hand) - spare
        )

    def left_by_the_model(self, hand, taken=None):
        at = replace(self.at, hand=hand, table=self.table, opened=self.opened, taken=taken)
        turn, proven = queries.best_outcome(replace(at, goal=Goal.CARDS), at.reach)
        assert proven
        return turn.unlaid(at) if turn else hand

    def ends(self, hand, taken=None):
        if self.rules.knocks:
            return not self.deadwood(hand, taken)
        about = tuple(sorted({c for meld in self.table for c in meld.cards} - {JOKER}))
        about += (JOKER,) * sum(meld.jokers for meld in self.table)
        stuck = [it for it in hand if it != JOKER and not melds_with(it, hand + about, self.rules)]
        spare = self.rules.has_pile
        return len(stuck) <= spare and len(self.left_by_the_model(hand, taken)) <= spare

    def fit(self, card, table):
        def grown(meld, it):
            return any(worth_as_it_lies(way, self.rules) for way in ((*meld, it), (it, *meld)))

        piles = [meld.cards for meld in table]
        for meld in piles:
            freed = [
                (*meld[:at], card, *meld[at + 1 :]) for at, it in enumerate(meld) if it == JOKER
            ]
            for new in (it for it in freed if card != JOKER and worth_as_it_lies(it, self.rules)):
                rest = [it for it in piles if it is not meld]
                if any(grown(it, JOKER) for it in (new, *rest)):
                    return True
        return any(grown(meld, card) for meld in piles)

    def gain(self, card):
        return self.most(self.with_card(card)) - self.most(self.hand)

    def pairs_with(self, card):
        akin = (it for it in self.rules.pack() if it != JOKER)
        is_plain = JOKER not in (card, self.thrown) and card != self.thrown
        return is_plain and any(self.most(tuple(sorted((card, self.thrown, it)))) for it in akin)

    def live(self, cards):
        about = [it for it in (*self.hidden, *self.held) if it != JOKER]
        return self.among(
            card
            for card in self.among(cards)[1]
            if any(self.most(tuple(sorted((card, self.thrown, it)))) for it in about)
        )

    def among(self, cards):
        found = tuple(sorted(set(filter(self.pairs_with, cards))))
        return len(found), found

    def goes_out(self):
        if self.at.upcard:
            return int(self.takes and self.ends(self.hand, self.at.upcard))
        return int(not (self.deadwood(self.hand) if self.rules.knocks else self.hand))

    def cards(self):
        return len(self.hand) + self.draws

    def points(self):
        if self.rules.knocks:
            return self.deadwood(self.hand, self.at.upcard)
        return self.rules.penalty(self.hand)

    def jokers(self):
        return self.hand.count(JOKER)

    def melded(self):
        return self.most(self.hand)

    def layable(self):
        left = self.left_by_the_model(self.hand, self.at.upcard if self.takes else None)
        return len(self.hand) - len(left)

    def can_open(self):
        return int(self.opens(self.hand))

    def may_lay_off(self):
        cards = sorted({it for it in self.hand if it != JOKER and self.fit(it, self.table)})
        return (len(cards), tuple(cards)) if self.opened else 0

    def hand_rummy(self):
        return int(not self.opened and not self.takes)

    def ending_outs(self):
        return self.unseen(lambda it: not self.option.knocks and self.ends(self.with_card(it)))

    def opening_outs(self):
        return self.unseen(lambda it: self.opens(self.with_card(it)))

    def knocking_outs(self):
        return self.unseen(lambda it: self.deadwood(self.with_card(it)) <= self.rules.knock)

    def melding_outs(self):
        if self.takes:
            thrown = kept_with_the_upcard(After(self.at, self.option, self.option).position).seen[
                -1
            ]
            self.hand = less(self.hand, [thrown])
        return self.unseen(self.gain)

    def useful_outs(self):
        second = set(self.hand) - {JOKER}
        return self.unseen(
            lambda it: (it not in second and self.fit(it, self.table)) or self.gain(it)
        )

    def lowering_outs(self):
        now = self.deadwood(self.hand) * (not self.option.knocks)
        return self.unseen(lambda it: self.deadwood(self.with_card(it)) < now)

    def no_gin(self):
        count, cards = self.ending_outs()
        return (0, ()) if self.option.knocks else (self.hidden.total() - count, cards)

    def ending_draws(self):
        return self.ending_outs() if self.draws else 0

    def knocking_draws(self):
        assert self.draws or self.deadwood(self.hand, self.at.upcard) > self.rules.knock
        return self.draws and self.knocking_outs()

    def lays_more(self, card, more):
        at = replace(self.at, hand=self.with_card(card), opened=True)
        return bool(queries.fullest(at, len(self.hand) - len(self.stuck) + more))

    def freeing_draws(self):
        """It is given as "at least", so only the cards that are named are tried."""
        return self.draws and self.unseen(lambda it: it in self.named and self.lays_more(it, 2))

    def useless_draws(self):
        """Likewise."""
        return self.draws and self.unseen(lambda it: it in self.named and not self.lays_more(it, 1))

    def useful_draws(self):
        if self.takes:
            now, then = map(self.left_by_the_model, (self.at.hand, self.hand))
            assert len(then) > len(now)
        return self.draws and self.useful_outs()

    def better_draws(self):
        return self.draws and self.unseen(lambda it: self.gain(it) > self.gain(self.at.upcard))

    def as_good_draws(self):
        return self.draws and self.unseen(lambda it: self.gain(it) >= self.gain(self.at.upcard))

    def lighter_draws(self, by=1):
        taking = self.draws and self.deadwood(self.with_card(self.at.upcard))
        return self.draws and self.unseen(
            lambda it: self.deadwood(self.with_card(it)) <= taking - by
        )

    def as_light_draws(self):
        return self.lighter_draws(by=0)

    def fits(self):
        return self.unseen(lambda it: self.fit(it, self.table))

    def joker_swaps(self):
        piles = [meld.cards for meld in self.table]
        gaps = [(it[:at], it[at + 1 :]) for it in piles for at in range(len(it)) if it[at] == JOKER]

        def fills(card):
            return any(worth_as_it_lies((*left, card, *right), self.rules) for left, right in gaps)

        return self.unseen(lambda it: it != JOKER and fills(it))

    def table_cards(self):
        return sum(map(len, self.table))

    def lay_offs(self):
        shown = self.option.turn.table * self.option.knocks
        cards = sorted(it for it in (*self.hidden, *self.held) if self.fit(it, shown))
        return len(cards), tuple(cards)

    def gift(self):
        following = self.at.others[0]
        pairs = combinations(set(following.holds) - {JOKER}, 2)
        if self.thrown != JOKER and any(
            self.most(tuple(sorted((*it, self.thrown)))) for it in pairs
        ):
            return 1
        if self.rules.knocks or not following.opened:
            return 0
        rules = replace(self.rules, discard=Discard.NONE)
        alone = replace(self.at, rules=rules, hand=(self.thrown,), table=self.table, opened=True)
        return int(bool(queries.fullest(replace(alone, taken=None), 1)))

    def thrown_fits(self):
        return int(self.fit(self.thrown, self.table))

    def bridges(self):
        def is_a_bridge(card):
            runs = [it for meld in self.table for it in ((*meld.cards, card), (card, *meld.cards))]
            longer = [it for run in runs for it in ((*run, self.thrown), (self.thrown, *run))]
            return card != JOKER and any(worth_as_it_lies(it, self.rules) for it in longer)

        return 0 if self.thrown_fits() else self.unseen(is_a_bridge)

    def twins(self):
        return int(self.thrown in self.hand)

    def partners(self):
        naturals = tuple(it for it in (*self.hand, self.thrown) if it != JOKER)
        loose = (it for it in naturals if not melds_with(it, naturals, self.rules))
        return self.live(loose)

    def table_partners(self):
        def can_spare(meld, at):
            return worth_as_it_lies(meld[:at] + meld[at + 1 :], self.rules)

        piles = [meld.cards for meld in self.table]
        spare = (card for it in piles for at, card in enumerate(it) if can_spare(it, at))
        return self.live(spare)

    def meld_ways(self):
        return self.pairs_among([*self.hidden, *less(self.hand, [self.spared])])

    def opening_worth(self):
        assert not self.opens(self.hand)
        return worth_as_it_lies(self.thrown.of_its_rank()[:3], self.rules) // 3

    def worth_to_next(self):
        assert not self.at.others[0].opened
        return worth_as_it_lies(self.thrown.of_its_rank()[:3], self.rules) // 3

    def near_taken(self):
        return self.live(self.at.others[0].holds)

    def like_thrown(self):
        threw = self.at.others[0].threw
        near = [it for it in threw if abs(it.rank - self.thrown.rank) < 2]
        return self.among(near)[0] + (self.thrown in threw)

    def live_melds(self):
        return self.pairs_among([*self.hidden, *self.held])

    def pairs_among(self, cards):
        pairs = combinations(self.among(cards)[1], 2)
        return sum(bool(self.most(tuple(sorted((*it, self.thrown))))) for it in pairs)
