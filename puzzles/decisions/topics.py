"""The five decisions, and how each divides a position's choices into its two answers."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum

from solver.cards import JOKER, Cards, without
from solver.playouts.plans import Option, Plan
from solver.rules.position import Position

Sides = tuple[list[Option], list[Option]]  # the bolder answer first
_FEW_CARDS = 3  # a joker and the pair that it completes


class Topic(StrEnum):
    """These are themes: they are in the bank, in stored attempts, in links and in `--json`."""

    UPCARD = "the upcard"
    OPEN = "open or wait"
    SPEND = "spend or keep"
    DISCARD = "the discard"
    KNOCK = "the knock"


def topic_of(position: Position, one: Option, other: Option) -> Topic:
    if position.upcard:
        return Topic.UPCARD
    if one.knocks != other.knocks:
        return Topic.KNOCK
    if one.lays_like(other, position):
        return Topic.DISCARD
    both_lay = one.laid(position) and other.laid(position)
    return Topic.OPEN if position.must_open and not both_lay else Topic.SPEND


def in_order(position: Position, options: Iterable[Option]) -> list[Option]:
    """The bolder first: taking, knocking, laying more, or throwing the heavier card."""

    def boldness(option: Option) -> tuple[bool, int, int, int]:
        thrown = [option.turn.discard] if option.turn and option.turn.discard else []
        acts = option.plan is Plan.PILE or option.knocks
        return acts, len(option.laid(position)), position.penalty(thrown), sum(thrown)

    return sorted(options, key=boldness, reverse=True)


def at_stake(position: Position, bolder: Option, other: Option) -> Cards:
    """The cards that only the bolder answer lays."""
    return without(bolder.laid(position), other.laid(position))


def sides_of(topic: Topic, position: Position, options: Sequence[Option]) -> Sides | None:
    """None if the position does not pose this decision. Discards have no natural two sides."""
    if bool(position.upcard) != (topic is Topic.UPCARD):
        return None
    if topic is Topic.UPCARD:
        return _divided(options, lambda it: it.plan is Plan.PILE)
    if topic is Topic.KNOCK:
        return _divided(options, lambda it: it.knocks)
    if topic is Topic.OPEN and position.must_open:
        return _divided(options, lambda it: bool(it.laid(position)))
    if topic is Topic.SPEND and not position.must_open:
        return _spending(position, options)
    return None


def _spending(position: Position, options: Sequence[Option]) -> Sides | None:
    """The turn that lays the most, against one that lacks a joker or a lay-off of it."""
    most = [it for it in options if it.plan is Plan.MOST]

    def keeps_one(option: Option) -> bool:
        kept = at_stake(position, most[0], option)
        is_part = not at_stake(position, option, most[0])
        return is_part and (len(kept) == 1 or (JOKER in kept and len(kept) <= _FEW_CARDS))

    keeping = next((it for it in options if most and keeps_one(it)), None)
    return (most, [it for it in options if it.lays_like(keeping, position)]) if keeping else None


def _divided(options: Sequence[Option], is_bold: Callable[[Option], bool]) -> Sides | None:
    bold, others = [it for it in options if is_bold(it)], [it for it in options if not is_bold(it)]
    return (bold, others) if bold and others else None
