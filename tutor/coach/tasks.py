"""What a puzzle asks, in a line."""

from solver.rules.position import Position
from solver.rules.ruleset import Discard, Game, Goal


def task(position: Position) -> str:
    discards = position.discard_rule is not Discard.NONE
    if position.game is Game.GIN:
        move = "Meld your cards, and lay off" if position.table else "Meld your cards"
        aim = "as little deadwood" if position.goal is Goal.POINTS else "as few cards"
        return f"{move}{' and discard' * discards}, to keep {aim} as you can."
    aim = "Lay as many cards as you can, the heavier the better"
    if position.goal is Goal.POINTS:
        aim = "Keep as few penalty points as you can"
    aim += ", then discard." if discards else "."
    if position.must_open:
        return f"Can you open with {position.rules.threshold} points? {aim}"
    if not position.table:
        return f"Split the hand into melds. {aim}"
    if position.game is Game.ROBBER:
        return f"{aim} You may rearrange the table."
    return f"{aim} You may lay off and free jokers."
