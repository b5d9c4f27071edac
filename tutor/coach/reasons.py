"""Why the best turn is better than the obvious one, and why it lays no more."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from solver.analysis import restricted
from solver.analysis.best import Solution
from solver.cards import Card, Cards, without, written
from solver.deadline import OutOfTimeError, check_time
from solver.errors import counted, listed
from solver.rules.melds import Meld, cards_of, value_of
from solver.rules.position import Position
from solver.rules.referee import key_of
from solver.rules.ruleset import GIN_HAND, KNOCK_LIMIT, Discard, Game, Goal, Reach
from solver.rules.turn import Turn
from solver.search import hand_splits
from solver.search.candidates import Supply, whole_melds
from solver.steps.sequence import steps_of, techniques_of
from tutor.coach.words import achieves, it, points, spoken

UNEXPLAINED = "Time ran out before this turn was fully explained."
UNLISTED = "Time ran out before the other ways to open were found."
_MOST_SPLITS = 3000
_MOST_OPENINGS = 4


class OtherOpening(NamedTuple):
    melds: tuple[Meld, ...]
    left: tuple[Card, ...]


def explain(best: Solution) -> list[str]:
    """Sentences on a proven turn. One that is not proven gets none that need the proof."""
    position = best.position
    if not best.optimal:
        return []
    if position.must_open and not best.turn.opening:
        return [why_no_opening(position)]
    reasons: list[str] = []
    try:
        for reason in chain(_gin_standing(best), _gain(best), _why_kept(best)):
            reasons.append(reason)
    except OutOfTimeError:
        reasons.append(UNEXPLAINED)
    return reasons


def why_no_opening(position: Position) -> str:
    try:
        splits = hand_splits.best_splits(position.hand, position.rules)
    except OutOfTimeError:
        return "This hand cannot open, but time ran out before its richest melds were found."
    richest = hand_splits.richest_of(position, splits)
    threshold = position.rules.threshold
    if not richest.melds:
        if whole_melds(Supply.of(position.hand), position.rules):
            return "Your meld would leave no card for the discard."
        return f"The hand holds no meld yet, and an opening needs {threshold} points of them."
    lead = "Your richest meld is" if len(richest.melds) == 1 else "Your richest melds are"
    if max(splits) == len(position.hand):
        lead = f"With a card kept for the discard, y{lead[1:]}"
    melds = listed(
        f"{meld} ({meld.value})" if richest.melds[1:] else meld for meld in richest.melds
    )
    if richest.worth >= threshold:
        return f"{lead} {melds}, but then {position.taken} would have to be thrown straight back."
    return (
        f"{lead} {melds}: {richest.worth} points, {threshold - richest.worth} short of {threshold}."
    )


def other_openings(best: Solution) -> list[OtherOpening]:
    """Openings that differ from the one played and that no further meld could join.

    If time runs out there are none; `other_ways_to_open` says so.
    """
    try:
        return _other_openings(best)
    except OutOfTimeError:
        return []


def _other_openings(best: Solution) -> list[OtherOpening]:
    position = best.position
    spare = position.discard_rule is Discard.REQUIRED
    by_left: dict[tuple[Card, ...], tuple[Meld, ...]] = {}
    for melds in islice(hand_splits.every_split(position.hand, position.rules), _MOST_SPLITS):
        check_time()
        cards = cards_of(melds)
        left = tuple(sorted(without(position.hand, cards)))
        legal = position.opens_with(value_of(melds), len(cards)) and len(left) >= spare
        legal = legal and (not position.must_lay or position.must_lay in cards)
        legal = legal and (not left or any(map(position.may_throw, left)))
        if legal and value_of(melds) > value_of(by_left.get(left, ())):
            by_left[left] = melds
    played = tuple(sorted(without(position.hand, cards_of(best.turn.opening))))
    fullest = [played]
    for left in sorted(by_left, key=lambda left: (len(left), position.penalty(left))):
        if len(fullest) <= _MOST_OPENINGS and all(without(other, left) for other in fullest):
            fullest.append(left)
    return [OtherOpening(by_left[left], left) for left in fullest[1:]]


def other_ways_to_open(best: Solution) -> Iterator[str]:
    try:
        others = _other_openings(best) if best.turn.opening else []
    except OutOfTimeError:
        yield UNLISTED
        return
    for melds, left in others:
        leaves = f"{written(left)} ({points(best.position, left)})" if left else "no card"
        yield (
            f"You could also open with {listed(melds)}, worth {value_of(melds)}. "
            f"Before any lay-off, that leaves {leaves}."
        )


def _gin_standing(best: Solution) -> Iterator[str]:
    position = best.position
    if position.game is not Game.GIN or position.table or position.goal is not Goal.POINTS:
        return
    deadwood = position.penalty(best.turn.kept(position))
    if len(position.hand) - bool(best.turn.discard) != GIN_HAND:
        return
    if not deadwood:
        yield "That is gin: you have no deadwood."
    elif deadwood <= KNOCK_LIMIT:
        yield f"You can knock: {deadwood} deadwood is within the limit of {KNOCK_LIMIT}."
    else:
        yield f"You cannot knock yet: {deadwood} deadwood is over the limit of {KNOCK_LIMIT}."


def _gain(best: Solution) -> Iterator[str]:
    position = best.position
    if best.key.broken:
        plain = restricted.best_within(position, Reach.LAY_OFFS)
        if plain and plain.key.outcome > best.key.outcome:
            technique = techniques_of(steps_of(position, best.turn))[0]
            yield (
                f"With just melds and lay-offs, the best turn {achieves(position, plain.turn)}. "
                f"If you also {technique}, as here, it {_betters(best, plain.turn)}."
            )
    elif best.turn.laid(position) and len(position.hand) <= hand_splits.SMALL_HAND:
        obvious, proven = restricted.biggest_meld_first(position)
        if not proven:
            check_time()
        if obvious and proven and key_of(position, obvious).outcome > best.key.outcome:
            biggest_melds = restricted.biggest_melds(position)
            biggest = next(meld for meld in obvious.table[::-1] if meld in biggest_melds)
            yield (
                f"The biggest meld, {biggest}, is a trap: a plain turn built around it "
                f"{achieves(position, obvious)} at best. This one {_betters(best, obvious)}."
            )


def _betters(best: Solution, rival: Turn) -> str:
    position = best.position
    if key_of(position, rival).first > best.key.first:
        return achieves(position, best.turn)
    if position.goal is Goal.POINTS:
        return "keeps as much in fewer cards"
    saved = position.penalty(rival.unlaid(position)) - position.penalty(best.turn.unlaid(position))
    return f"lays as many, but sheds {counted(saved, 'penalty point')} more"


def _why_kept(best: Solution) -> Iterator[str]:
    position, laid = best.position, best.turn.laid(best.position)
    in_play = position.hand + (position.table_cards if position.reach > Reach.HAND else ())
    meldable = set(cards_of(whole_melds(Supply.of(in_play), position.rules)))
    # Once opened in rummy, most table cards are out of reach, so only the hand's melds tempt.
    in_reach = position.must_open or position.reach is Reach.REARRANGE
    at_hand = (
        meldable
        if in_reach
        else set(cards_of(whole_melds(Supply.of(position.hand), position.rules)))
    )
    homeless: list[Card] = []
    stuck: list[Card] = []
    costs: dict[tuple[Cards, bool], list[Card]] = {}
    for card in dict.fromkeys(best.turn.kept(position)):
        other, proven = restricted.laying_one_more(best, card) if card in meldable else (None, True)
        if not proven:  # a reason that is too hard to prove is left unsaid
            check_time()
            continue
        if not other:
            (stuck if card in at_hand or card in laid else homeless).append(card)
            continue
        lost = without(laid, other.laid(position))
        tie = key_of(position, other).outcome == best.key.outcome
        if lost:
            costs.setdefault((tuple(sorted(lost)), tie), []).append(card)

    def named(cards: list[Card], word: str = "and") -> str:
        return listed((f"the second {card}" if card in laid else card for card in cards), word)

    for (lost, tie), cards in costs.items():
        ending = ", which comes to the same" if tie else ""
        cost = f"at best that leaves {spoken(lost)} unlaid{ending}"
        yield f"You could lay {named(cards, 'or')}, but {cost}."
    if homeless:
        yield f"You keep {named(homeless)}: no meld that you can make now can hold {it(homeless)}."
    if stuck and position.must_open:
        yield f"You keep {named(stuck)}: you cannot both open and lay {it(stuck)}."
    elif stuck:
        yield f"You keep {named(stuck)}: any meld for {it(stuck)} needs cards you cannot spare."
