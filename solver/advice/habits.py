"""The habit behind a mistake, from the facts in which it differs from the better choice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum, auto

from solver.advice.reasons.facts import After, Kind, Reason
from solver.advice.reasons.measures import speaks_for
from solver.advice.reasons.telling import facts_of
from solver.cards import JOKER, without
from solver.playouts.plans import Estimate, Option, Plan
from solver.rules.melds import MIN_MELD
from solver.rules.position import Position


class Habit(StrEnum):
    """These values are in `rummy review --json`, in links and in stored reviews."""

    MISSED_GOING_OUT = auto()
    MISSED_LAY = auto()
    LAID_TOO_SOON = auto()
    WAITED_TOO_LONG = auto()
    SPENT_JOKER = auto()
    FED_OPPONENT = auto()
    BROKE_NEAR_MELD = auto()
    KEPT_HEAVY = auto()
    BAD_TAKE = auto()
    MISSED_TAKE = auto()
    KNOCKED_TOO_SOON = auto()
    MISSED_KNOCK = auto()
    OTHER = auto()


# What a glance at two discards shows, and then what takes some counting.
_AT_A_GLANCE = {
    Kind.GIFT: Habit.FED_OPPONENT,
    Kind.THROWN_FITS: Habit.FED_OPPONENT,
    Kind.MELDED: Habit.BROKE_NEAR_MELD,
    Kind.PARTNERS: Habit.BROKE_NEAR_MELD,
    Kind.NEAR_TAKEN: Habit.FED_OPPONENT,
    Kind.POINTS: Habit.KEPT_HEAVY,
}
_IN_A_DISCARD = {
    **_AT_A_GLANCE,
    Kind.JOKERS: Habit.SPENT_JOKER,
    **dict.fromkeys(
        (Kind.BRIDGES, Kind.LIKE_THROWN, Kind.LIVE_MELDS, Kind.WORTH_TO_NEXT), Habit.FED_OPPONENT
    ),
    **dict.fromkeys(
        (Kind.ENDING_OUTS, Kind.MELDING_OUTS, Kind.OPENING_OUTS, Kind.KNOCKING_OUTS),
        Habit.BROKE_NEAR_MELD,
    ),
    **dict.fromkeys((Kind.CAN_OPEN, Kind.TABLE_PARTNERS), Habit.BROKE_NEAR_MELD),
}
_WITH_A_JOKER = 4  # cards at most in a meld that is laid for the joker's sake


def habit_of(position: Position, better: Estimate, made: Estimate) -> Habit:
    """For a discard it follows the first fact of the reason, so that the two agree."""
    if habit := before_the_discard(position, better.option, made.option):
        return habit
    sides = _sides(position, better.option, made.option)
    cited = (fact.kind for fact in facts_of(Reason(position, better, made, sides)))
    kind = next((it for it in cited if it in _IN_A_DISCARD), None)
    return _IN_A_DISCARD[kind] if kind else next(_at_a_glance(*sides), Habit.OTHER)


def temptations(position: Position, estimates: Sequence[Estimate]) -> frozenset[Habit]:
    """The habits that would lead a player astray here. The estimates come best first."""
    best = estimates[0].option
    if best.plan is Plan.GO_OUT:
        is_plain = not best.laid(position) and not best.knocks  # only the last card is thrown
        return frozenset(() if is_plain else [Habit.MISSED_GOING_OUT])
    worse = (it.option for it in estimates[1:] if not it.is_as_good)
    found = {before_the_discard(position, best, it) for it in worse}
    if best.turn and best.turn.discard and not position.upcard:
        held = position.hand if position.rules.melds_in_hand else best.turn.unlaid(position)
        for card in set(position.throwable(held)) - {best.turn.discard, JOKER}:
            other = best._replace(turn=replace(best.turn, discard=card))
            found.update(_at_a_glance(*_sides(position, best, other)))
    return frozenset(filter(None, found))


def before_the_discard(position: Position, better: Option, made: Option) -> Habit | None:
    """None if the two differ in their discard alone."""
    if position.upcard:
        return Habit.BAD_TAKE if made.plan is Plan.PILE else Habit.MISSED_TAKE
    if better.turn and not better.turn.kept(position):
        return Habit.MISSED_GOING_OUT
    if made.goes_out(position):
        return Habit.OTHER
    if better.knocks != made.knocks:
        return Habit.KNOCKED_TOO_SOON if made.knocks else Habit.MISSED_KNOCK
    return None if better.lays_like(made, position) else _in_laying(position, better, made)


def _in_laying(position: Position, better: Option, made: Option) -> Habit:
    wanted, laid = better.laid(position), made.laid(position)
    spent, missed = without(laid, wanted), without(wanted, laid)
    jokers, should_wait = spent.count(JOKER), position.must_open and not wanted
    if jokers and not should_wait and len(spent) - len(missed) <= _WITH_A_JOKER * jokers:
        return Habit.SPENT_JOKER
    if len(spent) > len(missed):
        return Habit.LAID_TOO_SOON
    if len(missed) > len(spent):
        holds_all_back = not laid and len(missed) >= MIN_MELD
        return Habit.WAITED_TOO_LONG if holds_all_back else Habit.MISSED_LAY
    return Habit.KEPT_HEAVY if position.penalty(missed) > position.penalty(spent) else Habit.OTHER


def _sides(position: Position, better: Option, made: Option) -> tuple[After, After]:
    return After(position, better, made), After(position, made, better)


def _at_a_glance(ours: After, theirs: After) -> Iterator[Habit]:
    return (habit for kind, habit in _AT_A_GLANCE.items() if speaks_for(kind, ours, theirs))
