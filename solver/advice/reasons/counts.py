"""Counts of cards that the player can see: in the hand, on the table, and around the discard."""

from collections.abc import Iterable
from itertools import combinations

from solver.advice.reasons.facts import After, Count
from solver.advice.reasons.places import fits, meld_of, melded_in, spare_cards
from solver.analysis.feeding import gift_of
from solver.analysis.outs import can_go_out, can_open
from solver.cards import JOKER, Card, Cards, without
from solver.rules.choices import Aim, Taking
from solver.rules.melds import MIN_MELD, Meld, cards_of, lows_for, run_of
from solver.rules.ruleset import Rules
from solver.search.candidates import Supply, whole_melds
from solver.search.discards import partners_of, thirds, thirds_with
from solver.search.hand_splits import is_quick, least_deadwood


def goes_out(after: After) -> Count:
    """2 for big gin."""
    before, position, turn = after.before, after.position, after.option.turn
    ends = bool(turn and not before.upcard and not turn.kept(before))
    if after.takes:
        ends = not least_deadwood(position) if before.rules.melds_in_hand else can_go_out(position)
    if not (ends and before.rules.big_gin and len(position.hand) > before.rules.hand_size):
        return Count(int(ends))
    return Count(1 + (melded_in(position.hand, before.rules) == len(position.hand)))


def cards(after: After) -> Count:
    return Count(len(after.position.hand) + after.draws)


def points(after: After) -> Count:
    position = after.position
    if position.rules.melds_in_hand:
        return Count(least_deadwood(position))
    return Count(position.penalty(without(position.hand, _laid_with_the_upcard(after))))


def _laid_with_the_upcard(after: After) -> Iterable[Card]:
    return without(cards_of(after.table), after.position.table_cards)


def jokers(after: After) -> Count:
    return Count(without(after.position.hand, _laid_with_the_upcard(after)).count(JOKER))


def melded(after: After) -> Count | None:
    """Its cards are the meld that holds the card at stake."""
    if not is_quick(after.position):
        return None
    hand, rules = after.position.hand, after.position.rules
    return Count(melded_in(hand, rules), meld_of(after.at_stake, hand, rules))


def layable(after: After) -> Count:
    """With the table's help, and with no further card."""
    return Count(len(after.fullest.laid(after.position)) if after.fullest else 0)


def opens(after: After) -> Count | None:
    position = after.position
    return Count(int(can_open(position))) if position.must_open and is_quick(position) else None


def may_lay_off(after: After) -> Count | None:
    """The hand's cards that fit the table, where this choice is what lets them go."""
    if not after.before.must_open:
        return None
    at = after.position
    found = [it for it in sorted(set(at.hand) - {JOKER}) if fits(it, at.table, at.rules)]
    cards = tuple(found) * at.opened
    return Count(len(cards), cards)


def hand_rummy(after: After) -> Count | None:
    """A doubled score is a plain gain only for a player who is after points."""
    position = after.position
    if not position.rules.hand_rummy or position.aim_in_force is not Aim.POINTS:
        return None
    return Count(int(position.must_open and not position.must_lay))


def table_cards(after: After) -> Count | None:
    return Count(len(cards_of(after.table))) if after.before.rules.rearranges else None


def gift(after: After) -> Count:
    """Its cards are the meld that takes the discard, or the two that it joins."""
    given = after.option.turn and gift_of(after.before, after.option.turn)
    return Count(1, given.onto or given.beside) if given else Count(0)


def thrown_fits(after: After) -> Count:
    return Count(int(fits(after.thrown, after.table, after.before.rules)))


def twins(after: After) -> Count:
    return Count(int(after.thrown in after.position.hand))


def is_a_spare(after: After) -> bool:
    """A second copy, where the first is in no meld and can serve in its place."""
    card, at = after.thrown, after.position
    return card in at.hand and not meld_of(card, at.hand, at.rules)


def _partners_among(after: After, among: Iterable[Card]) -> Cards:
    return partners_of(after.thrown, among, after.before.rules)


def _live_partners(after: After, among: Iterable[Card]) -> Count:
    """The third card of their meld is not out of play."""
    position, found = after.position, _partners_among(after, among)
    about = {*position.unseen(), *position.held_by_others}
    live = tuple(it for it in found if about & {*thirds_with(it, after.thrown, position.rules)})
    return Count(len(live), live)


def partners(after: After) -> Count | None:
    """Among the cards that are in no meld, jokers aside. Not for a discard in one, or a twin."""
    hand = [card for card in (*after.position.hand, after.thrown) if card != JOKER]
    melded = cards_of(whole_melds(Supply.of(hand), after.position.rules))
    loose = (card for card in hand if card not in melded)
    return (
        None
        if after.thrown in (*melded, *after.position.hand, JOKER)
        else _live_partners(after, loose)
    )


def table_partners(after: After) -> Count | None:
    """Among the cards that a long meld can spare, unless the hand holds one anyway."""
    if not after.before.rules.rearranges or twins(after).number:
        return None
    spare = _live_partners(after, spare_cards(after.table))
    return spare if set(spare.cards).isdisjoint(after.before.hand) else None


def meld_ways(after: After) -> Count | None:
    """The pairs, held or unseen, that would meld the discard, in a hand far from its end."""
    position = after.position
    if len(position.hand) < 2 * MIN_MELD or after.thrown in (*position.hand, JOKER):
        return None
    held = without(position.hand, filter(None, [after.at_stake]))  # one of the two must go
    return _pairs_among(after, (*position.unseen(), *held))


def _pairs_among(after: After, cards: Iterable[Card]) -> Count:
    """That meld the discard. Its cards are the partners that are out of play."""
    position, top = after.position, after.position.rules.top_place
    pairs = combinations(_partners_among(after, cards), 2)
    about = {*position.unseen(), *position.held_by_others, *after.before.hand}
    gone = _partners_among(after, set(position.rules.pack()) - about)
    return Count(sum(after.thrown in thirds(pair, top) for pair in pairs), gone)


def runs_of_three(card: Card, rules: Rules) -> int:
    """That hold the card, whatever is out of play."""
    runs = (run_of("nnn", low, card.suit) for low in lows_for(MIN_MELD, rules.top_place))
    return sum(card in run.cards for run in runs)


def opening_worth(after: After) -> Count | None:
    """The most that the discard can count, for a hand that holds no opening yet."""
    before, is_spare = after.before, after.thrown in (*after.position.hand, JOKER)
    if is_spare or not (before.rules.threshold and opens(after)) or can_open(before):
        return None
    return Count(Meld((after.thrown,)).value)


def worth_to_next(after: After) -> Count | None:
    """The same, for a next player who may take the discard only to open with it."""
    rules, following = after.before.rules, after.before.others[:1]
    must_open = rules.threshold and any(it.opened is False for it in following)
    if not must_open or rules.pile is not Taking.LAY or after.thrown == JOKER:
        return None
    return Count(Meld((after.thrown,)).value)


def near_taken(after: After) -> Count:
    return _live_partners(after, (it for other in after.before.others[:1] for it in other.holds))


def like_thrown(after: After) -> Count | None:
    """What the next player threw that is next to it, or of its rank. A twin outweighs those."""
    threw = {card for other in after.before.others[:1] for card in other.threw}
    near = _partners_among(after, threw) + (after.thrown,) * (after.thrown in threw)
    found = tuple(sorted(it for it in near if abs(it.rank - after.thrown.rank) < 2))
    is_outweighed = after.at_stake in threw and after.thrown not in threw and found
    return Count(len(found), found) if _next_can_meld(after) and not is_outweighed else None


def _next_can_meld(after: After) -> bool:
    """With the discard, and a card to throw after it."""
    return all((it.cards or MIN_MELD) >= MIN_MELD for it in after.before.others[:1])


def live_melds(after: After) -> Count | None:
    """The pairs that another hand might meld it with."""
    hidden = (*after.position.unseen(), *after.position.held_by_others)
    return _pairs_among(after, hidden) if _next_can_meld(after) else None
