"""What would have to be otherwise for waiting to be the worse choice."""

from collections.abc import Iterator
from dataclasses import replace

from solver import compiling
from solver.advice.reasons.facts import Change, Reason
from solver.advice.weighing import Decision
from solver.notation.others import Style
from solver.playouts.outlook import Outlook, outlook_of
from solver.playouts.plans import Option
from solver.playouts.styles import LAST_DRAWS
from solver.rules.choices import Aim
from solver.rules.position import Position

_SHORT_HANDS = (2, 4, 6)
_A_LOOK = 12  # so many take the usual playouts
_RICHER = 5  # points, which decide where the chances are equal
_SEED = 5


def what_tips_it(reason: Reason) -> Reason:
    """Nothing is tried if the two are equal already, or while the playouts are being compiled."""
    better, rival = reason.better, reason.rival
    if rival.is_as_good and rival.aim is not Aim.POINTS and rival.points > better.points + _RICHER:
        return reason._replace(tipping=Change(aim=Aim.POINTS))
    if rival.is_as_good or not compiling.is_at_hand(compiling.PLAYOUTS):
        return reason
    outlook = outlook_of(reason.position)
    pair = [reason.better.option, reason.rival.option]
    if reason.position.upcard:  # a stored choice does not say how the turn goes on
        options = Decision(reason.position).options
        pair = [it for choice in pair for it in options if it.plan is choice.plan]
    for steps in _changes(outlook):
        for change in steps:
            leader = _leader(changed(outlook, change), pair)
            if leader == pair[1]:
                reason = reason._replace(tipping=change)
                continue
            if leader:
                reason = reason._replace(withstood=(*reason.withstood, change))
            else:
                reason = reason._replace(narrowing=(*reason.narrowing, change))
            break
        if reason.tipping:
            break
    return reason


def _changes(outlook: Outlook) -> Iterator[list[Change]]:
    """Each list begins with the largest change, and is followed for as long as it tips."""
    position, aim = outlook.position, outlook.position.aim_in_force
    if position.rules.knocks:
        yield [Change(style=Style.PATIENT)] * (outlook.opponents[0].style is not Style.PATIENT)
        yield [Change(stock=LAST_DRAWS)] * (outlook.stock > LAST_DRAWS)
        yield [Change(aim=Aim.WIN)] * (aim is not Aim.WIN)
        return
    shortest = min(
        it.cards + position.rules.hand_size * (not it.opened) for it in outlook.opponents
    )
    sizes = [size for size in _SHORT_HANDS if size < shortest]
    yield [Change(size) for size in sizes]
    if aim is not Aim.POINTS:
        yield [Change(aim=Aim.POINTS)]
        yield [Change(size, Aim.POINTS) for size in sizes]


def changed(outlook: Outlook, change: Change) -> Position:
    """The change is to the opponent who is nearest to going out."""
    position = outlook.position
    others = [it.as_told for it in outlook.opponents]
    at = min(range(len(others)), key=lambda at: (not others[at].opened, others[at].cards))
    if change.cards:
        holds = others[at].holds[: change.cards]
        others[at] = others[at]._replace(cards=change.cards, opened=True, holds=holds)
    others[at] = others[at]._replace(style=change.style or others[at].style)
    stock, aim = change.stock or outlook.stock, change.aim or position.aim
    return replace(position, others=tuple(others), stock=stock, aim=aim)


def _leader(position: Position, pair: list[Option]) -> Option | None:
    """None if they are close. Where a playout is slow, the net alone is asked."""
    decision = Decision(position)
    playouts = decision.usual_playouts(pair) // _A_LOOK if position.rules.has_pile else 0
    ahead, behind = decision.trial(pair, playouts, _SEED).pair(*pair)
    is_clear = not behind.is_as_good or ahead.points > behind.points + _RICHER
    return ahead.option if is_clear else None
