"""What a puzzle asks, in a line."""

from solver.rules.choices import Discard, Goal
from solver.rules.position import Position

# By the goal, and by whether a discard is due.
_LAYING = {
    (Goal.CARDS, True): "Lay as many cards as you can, the heavier the better, then discard.",
    (Goal.CARDS, False): "Lay as many cards as you can, the heavier the better.",
    (Goal.POINTS, True): "Keep as few penalty points as you can, then discard.",
    (Goal.POINTS, False): "Keep as few penalty points as you can.",
}
_MELDING = {
    (Goal.CARDS, True): "Meld your cards and discard, to keep as few cards as you can.",
    (Goal.CARDS, False): "Meld your cards, to keep as few cards as you can.",
    (Goal.POINTS, True): "Meld your cards and discard, to keep as little deadwood as you can.",
    (Goal.POINTS, False): "Meld your cards, to keep as little deadwood as you can.",
}
_DEFENDING = {
    Goal.CARDS: "Meld your cards, and lay off, to keep as few cards as you can.",
    Goal.POINTS: "Meld your cards, and lay off, to keep as little deadwood as you can.",
}


def task(position: Position) -> str:
    rules, case = position.rules, (position.goal, position.discard_rule is not Discard.NONE)
    if rules.melds_in_hand:
        return _DEFENDING[position.goal] if position.table else _MELDING[case]
    aim = _LAYING[case]
    if position.must_open and not rules.threshold:
        return f"Can you open with a run with no joker? {aim}" if rules.pure_run else aim
    if position.must_open and rules.pure_run:
        return f"Can you open with {rules.threshold} points and a run with no joker? {aim}"
    if position.must_open:
        return f"Can you open with {rules.threshold} points? {aim}"
    if not position.table:
        return f"Split the hand into melds. {aim}"
    if rules.rearranges:
        return f"{aim} You may rearrange the table."
    return f"{aim} You may lay off and free jokers."
