"""Each lesson's drill: a position to play on the card table, or a question about one."""

from dataclasses import dataclass, replace

from puzzles.levels import is_obvious
from solver.analysis.best import solve
from solver.analysis.outs import after_drawing, fullest_turn
from solver.cards import ACE, JOKER, Card, Cards, without
from solver.phrasing import counted, listed, percent
from solver.rules.choices import Discard
from solver.rules.melds import Meld, cards_of, value_of
from solver.rules.position import Position
from solver.search.hand_splits import best_splits, can_open, least_deadwood, richest_split
from tutor.coach.advice import ONE_DRAW, advise_discard, advise_draw
from tutor.coach.openings import other_openings
from tutor.coach.scoring import FULL
from tutor.course.dealing import Dealer, margin

TAKE, LEAVE, FORBIDDEN = "Take it", "I may, but it gains nothing now", "I may not take it"


@dataclass(frozen=True)
class Quiz:
    position: Position
    question: str
    scores: dict[str, int]  # for each answer on offer
    explanation: str
    melds: tuple[Meld, ...] = ()  # shown in place of the hand
    others: Cards = ()  # shown beside the melds


Drill = Position | Quiz


def counting(dealer: Dealer) -> Quiz:
    def is_tricky(position: Position) -> bool:
        return any(
            card == JOKER or card.rank == ACE for card in cards_of(richest_split(position).melds)
        )

    dealer = replace(dealer, rules=replace(dealer.rules, pure_run=False))  # only the sum is asked
    position = dealer.hand((2,), is_tricky)
    melds = richest_split(position).melds
    total = value_of(melds)
    sums = (f"{meld} is {' + '.join(map(str, meld.values))} = {meld.value}" for meld in melds)
    threshold = position.rules.threshold
    verdict = (
        f"The total is {total}, enough to open."
        if total >= threshold
        else f"The total is {total}, {threshold - total} too few to open at {threshold}."
    )
    explanation = f"{listed(sums)}. {verdict}"
    return Quiz(
        position, "What are these melds worth?", _numbers(dealer, total), explanation, melds
    )


def can_it_open(dealer: Dealer) -> Position:
    low, high = (0, 6) if dealer.chance.random() < 0.65 else (-6, -1)
    return dealer.hand((1, 2), lambda position: low <= margin(position) <= high)


def which_opening(dealer: Dealer) -> Position:
    def has_a_choice(position: Position) -> bool:
        if not can_open(position) or (dealer.rules.jokers and JOKER not in position.hand):
            return False
        best = solve(position)
        return bool(other_openings(best)) and not is_obvious(best)

    return dealer.hand((1, 2) if dealer.rules.threshold <= 60 else (3, 4), has_a_choice)


def one_card_short(dealer: Dealer) -> Quiz:
    """Each discard scores the share of the best chance that it keeps."""

    def is_short(position: Position) -> bool:
        return -24 <= margin(position) < 0 and not can_open(position)

    if dealer.rules.discard is Discard.NONE:
        dealer = replace(dealer, rules=replace(dealer.rules, discard=Discard.OPTIONAL))
    position = dealer.hand((1,), is_short)
    question = "Which discard keeps the most outs?"
    if not is_short(position):  # at a very low or very high threshold no hand is one card short
        opened = dealer.hand((0,), lambda it: not any(best_splits(it.hand, it.rules)))
        position, question = replace(opened, opened=True), f"Say that you have opened. {question}"
    choices = advise_discard(solve(position))
    most = max((choice.odds.copies for choice in choices), default=0)
    in_order = sorted(choices, key=lambda choice: choice.card)
    scores = {str(c.card): FULL * c.odds.copies // most if most else FULL for c in in_order}
    best = [choice for choice in in_order if choice.odds.copies == most]
    outs = listed(best[0].odds.outs) if most else "none"
    explanation = (
        f"Throw {listed((choice.card for choice in best), 'or')}: then {most} of the "
        f"{best[0].odds.unseen} unseen cards help ({percent(best[0].odds.chance)}). "
        f"After {best[0].card}, the outs are {outs}. {ONE_DRAW}"
    )
    return Quiz(position, question, scores, explanation)


def the_upcard(dealer: Dealer) -> Quiz:
    def before_the_draw(position: Position, upcard: Card) -> Position:
        return replace(position, hand=without(position.hand, [upcard]), upcard=upcard)

    pays = dealer.chance.random() < 0.5
    whole = dealer.hand((1, 2), lambda it: 0 <= margin(it) <= 9 if pays else -12 <= margin(it) < 0)
    richest = richest_split(whole)
    upcard = dealer.chance.choice([c for c in cards_of(richest.melds) or whole.hand if c != JOKER])
    position = before_the_draw(whole, upcard)
    advice = advise_draw(position)
    allowed = fullest_turn(after_drawing(position, upcard, from_pile=True))
    right = TAKE if advice.take else LEAVE if allowed else FORBIDDEN
    scores = {answer: FULL * (answer == right) for answer in (TAKE, LEAVE, FORBIDDEN)}
    return Quiz(
        position,
        f"You have not opened, and {upcard} is on the pile. Do you take it?",
        scores,
        advice.text,
    )


def open_or_wait(dealer: Dealer) -> Quiz:
    def is_close(position: Position) -> bool:
        return can_open(position) and 0 < len(solve(position).turn.kept(position)) <= 2

    position = dealer.hand((3, 4), is_close)
    if not can_open(position):  # at a very high threshold no hand can
        position = replace(position, opened=True)
    turn = solve(position).turn
    kept, laid = position.penalty(turn.kept(position)), turn.laid(position)
    risk = position.penalty(laid)
    question = (
        f"You could lay {counted(len(laid), 'card')} now. If you wait instead and an opponent "
        "goes out, how many more penalty points are you caught with?"
    )
    sums = " + ".join(str(position.penalty(meld.cards)) for meld in turn.table)
    held = counted(kept, "penalty point")
    outcome = (
        f"If you lay them and discard {turn.discard}, you hold {held}; if you wait, {kept + risk}."
        if turn.discard
        else f"If you lay them, you hold {held}; if you wait, {kept + risk}."
    )
    explanation = f"In your hand those melds cost {sums} = {risk}. {outcome}"
    return Quiz(
        position, question, _numbers(dealer, risk), explanation, turn.table, turn.unlaid(position)
    )


def gin(dealer: Dealer) -> Position:
    def is_near_a_knock(position: Position) -> bool:
        return 3 <= least_deadwood(position) <= 16 and not is_obvious(solve(position))

    return dealer.hand((2, 3), is_near_a_knock)


def _numbers(dealer: Dealer, right: int) -> dict[str, int]:
    """The right number among the slips that people make: an ace or a joker counted wrongly."""
    slips = [right + slip for slip in (-20, -10, -1, 1, 10, 20) if right + slip > 0]
    offered = sorted([right, *dealer.chance.sample(slips, 3)])
    return {str(number): FULL * (number == right) for number in offered}
