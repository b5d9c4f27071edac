"""Phrases that the coach's texts share."""

import re
from collections.abc import Sequence

from solver.analysis.best import Solution
from solver.cards import JOKER, SUIT_LETTERS, SUIT_SYMBOLS, Card, written
from solver.errors import counted, listed
from solver.rules.position import Position
from solver.rules.ruleset import GAME_NAMES, KNOCK_LIMIT, Discard, Game, Goal, JokerLimit
from solver.rules.turn import Turn

CARD_IN_TEXT = re.compile(r"\b(?:JK|(?P<rank>10|[2-9AJQK])(?P<suit>[SHDC]))\b")
UNPROVEN = "Time ran out, so this turn is legal but not proven to be the best."


def spoken(cards: Sequence[Card]) -> str:
    """`8S and 8H`; a long stretch of a run reads better without commas."""
    return listed(cards) if 1 < len(cards) < 4 else written(cards)


def with_symbol(card: re.Match[str]) -> str:
    """A match of `CARD_IN_TEXT` as it looks on the card: 7♠ for 7S."""
    return card["rank"] + SUIT_SYMBOLS[SUIT_LETTERS.index(card["suit"])] if card["suit"] else "JK"


def it(cards: Sequence[object]) -> str:
    return "it" if len(cards) == 1 else "them"


def the(cards: Sequence[Card]) -> str:
    return "the joker" if tuple(cards) == (JOKER,) else spoken(cards)


def points(position: Position, cards: Sequence[Card]) -> str:
    total = position.penalty(cards)
    return f"{total} deadwood" if position.game is Game.GIN else counted(total, "penalty point")


def percent(share: float) -> str:
    """Never 0% or 100% unless it is exactly so."""
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"


def achieves(position: Position, turn: Turn) -> str:
    """What a turn does, in the terms of the goal: `lays 5 cards`, `keeps 7 deadwood`."""
    if position.goal is Goal.POINTS:
        return f"keeps {points(position, turn.kept(position))}"
    laid = len(turn.laid(position))
    return f"lays {counted(laid, 'card')}" if laid else "lays no card"


def headline(best: Solution) -> str:
    position, turn = best.position, best.turn
    laid, kept = turn.laid(position), turn.kept(position)
    if position.game is Game.GIN:
        melding = f"Meld {counted(len(laid), 'card')} and" if laid else "Nothing melds, so you"
        may_knock = turn.discard and position.penalty(kept) <= KNOCK_LIMIT
        knock = (" You can knock." if kept else " That is gin.") if may_knock else ""
        return f"{melding} keep {points(position, kept)}.{knock}"
    if not kept:
        return f"Lay {counted(len(laid), 'card')} and go out." if laid else "Discard and go out."
    if laid:
        return f"Lay {counted(len(laid), 'card')} and keep {len(kept)} ({points(position, kept)})."
    if not best.optimal:
        return "No way to lay a card was found in time."
    return "This hand cannot open yet." if position.must_open else "No card can be laid."


def verdict(best: Solution) -> str:
    if not best.optimal:
        return UNPROVEN
    position = best.position
    if position.goal is Goal.CARDS and not best.turn.laid(position):
        return "Proven best for this turn: no legal turn lays a card."
    if position.goal is Goal.CARDS:
        return "Proven best for this turn: no legal turn keeps fewer cards."
    what = "less deadwood" if position.game is Game.GIN else "fewer penalty points"
    return f"Proven best for this turn: no legal turn keeps {what}."


def rules_line(position: Position) -> str:
    if position.game is Game.GIN:
        return "Gin: one pack, no jokers, the ace is low."
    rules = position.rules
    limit = {
        JokerLimit.SPACED: "no two side by side in a run",
        JokerLimit.NO_MAJORITY: "never more jokers than other cards in a meld",
    }[rules.joker_limit]
    parts = [f"{counted(rules.jokers, 'joker')}, {limit}" if rules.jokers else "no jokers"]
    if position.must_open:
        waiver = ", or with all but one card" if rules.waiver else ""
        parts.insert(0, f"open with {rules.threshold} points{waiver}")
    parts.append("the ace is high or low" if rules.ace_high else "the ace is low")
    parts.append(
        {
            Discard.REQUIRED: "every turn ends with a discard",
            Discard.OPTIONAL: "the last card may be laid",
            Discard.NONE: "no discard",
        }[position.discard_rule]
    )
    return f"{GAME_NAMES[position.game]}: {'; '.join(parts)}."
