"""What things are called. The solver and the bank know them by codes and keys."""

from puzzles.puzzle import Kind
from puzzles.themes import TECHNIQUE_KEYS
from solver.cards import ACE, JACK, JOKER, KING, QUEEN, Card
from solver.faults import SUIT_NAMES
from solver.steps.techniques import Technique

KINDS = {
    Kind.PARTITION: "Split a hand",
    Kind.OPENING: "Open",
    Kind.LAYOFF: "Lay off and free jokers",
    Kind.REARRANGE: "Rearrange the table",
    Kind.GIN: "Gin",
    Kind.DECISION: "Decide",
}
_RANKS = {ACE: "ace", JACK: "jack", QUEEN: "queen", KING: "king"}


def card_title(card: Card) -> str:
    if card == JOKER:
        return "joker"
    if card.is_tile:
        return f"{SUIT_NAMES[card.suit].removesuffix(' tiles')} {card.rank}"
    return f"{_RANKS.get(card.rank, card.rank)} of {SUIT_NAMES[card.suit]}"


def technique_title(technique: Technique) -> str:
    """In English the stored keys read well enough."""
    return TECHNIQUE_KEYS[technique]
