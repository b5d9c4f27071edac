"""What a player's own choice gave up: on the draw, in laying or knocking, and by the discard."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from solver.advice.best_play import Ranking, checked
from solver.advice.habits import Habit, habit_of, temptations
from solver.advice.options import with_discards
from solver.advice.weighing import Decision
from solver.notation.others import Style
from solver.playouts.outlook import others_in
from solver.playouts.plans import Estimate, Option, Plan
from solver.rules.position import Position

_SMALLEST_MISTAKE = 0.5  # its gravity, beyond the margin
_DISCARDS = 5  # that are tried after the player's own melds
_RANKING, _TRIAL, _STYLED = 1, 2, 3  # seeds; the advice has 0


class Matter(Enum):
    DRAW = auto()
    LAY = auto()
    DISCARD = auto()
    KNOCK = auto()


class Slip(NamedTuple):
    """A choice that came out behind another."""

    matter: Matter
    better: Estimate
    made: Estimate
    habit: Habit
    is_a_mistake: bool  # or else it is too close to tell, or right against some opponents


class Judgement(NamedTuple):
    decisions: int = 0  # the matters in which there was a choice
    slips: tuple[Slip, ...] = ()
    temptations: frozenset[Habit] = frozenset()
    wins: float | None = None  # after the player's choice

    @property
    def mistakes(self) -> list[Slip]:
        return [slip for slip in self.slips if slip.is_a_mistake]


def judge_choice(ranking: Ranking, own: Option, playouts: int | None = None) -> Judgement:
    """The discard is judged as if the laying were settled, so no point is counted twice."""
    position, first = ranking.position, ranking.estimates[0]
    options = [estimate.option for estimate in ranking.estimates]
    plan, discard = _matters(position, options, own)
    decisions, tempting = bool(plan) + bool(discard), temptations(position, ranking.estimates)
    if own.is_like(first.option, position) or not decisions:
        return Judgement(decisions, (), tempting, first.wins)

    decision, best = Decision(position), first.option
    own = next((it for it in options if position.upcard and it.plan is own.plan), own)
    playouts = playouts or decision.usual_playouts([best, own])
    mended = _with_the_best_discard(decision, options, own, playouts // 2) if discard else own
    trial = decision.trial(list(dict.fromkeys([best, mended, own])), playouts, _TRIAL)
    mended = trial.pair(mended, own)[0].option

    def slip(matter: Matter, better: Option, made: Option) -> Slip | None:
        ahead, behind = trial.pair(better, made)
        is_clear = behind.sure_gravity >= _SMALLEST_MISTAKE
        if ahead.option == made or (matter is Matter.DISCARD and not is_clear):
            return None
        is_a_mistake = is_clear and not _is_reasonable(position, better, made, playouts)
        ahead, behind = checked(position, ahead), checked(position, behind)
        return Slip(matter, ahead, behind, habit_of(position, ahead, behind), is_a_mistake)

    differs = position.upcard or not own.lays_like(best, position)
    in_the_plan = slip(plan, best, mended) if plan and differs else None
    in_the_discard = slip(discard, mended, own) if discard else None
    played = next(it for it in trial.pair(best, own) if it.option == own)
    slips = tuple(filter(None, (in_the_plan, in_the_discard)))
    return Judgement(decisions, slips, tempting, played.wins)


def _is_reasonable(position: Position, better: Option, made: Option, playouts: int) -> bool:
    """Whether it is as good as any against a style that the opponents may well have."""
    others = others_in(position)
    if better.plan is Plan.GO_OUT or all(it.style is not Style.UNKNOWN for it in others):
        return False
    rules = position.rules
    has_not_waited = rules.has_pile and rules.has_opening and any(it.opened for it in others)
    styles = [Style.EAGER] + [Style.PATIENT] * (not has_not_waited)
    return any(_holds_its_own(among(position, it), better, made, playouts // 3) for it in styles)


def _holds_its_own(position: Position, better: Option, made: Option, playouts: int) -> bool:
    """Against the better choice, and then against whichever is best here."""
    decision = Decision(position)
    if decision.trial([better, made], playouts, _STYLED).pair(better, made)[0].option != made:
        return False
    is_a_discard = not position.upcard and better.lays_like(made, position)
    rivals = [it for it in decision.options if not is_a_discard or it.lays_like(made, position)]
    best = decision.best(playouts, _RANKING, rivals) if rivals else made
    if best.is_like(made, position):
        return True
    ahead, behind = decision.trial([best, made], playouts, _TRIAL).pair(best, made)
    return ahead.option == made or behind.is_as_good


def among(position: Position, style: Style) -> Position:
    """The opponents of unknown style are given this one."""
    styled = (
        it._replace(style=style) if it.style is Style.UNKNOWN else it for it in others_in(position)
    )
    return replace(position, others=tuple(styled))


def _matters(
    position: Position, options: Sequence[Option], own: Option
) -> tuple[Matter | None, Matter | None]:
    """Where there was a choice: before the discard, and in it."""
    if position.upcard or not own.turn:
        return (Matter.DRAW if options[1:] else None), None
    plan = Matter.KNOCK if position.rules.knocks else Matter.LAY
    could_end_it = options[0].plan is Plan.GO_OUT
    has_rivals = could_end_it or any(not it.lays_like(own, position) for it in options)
    if position.rules.melds_in_hand:
        has_discards = not could_end_it or (own.knocks and not own.is_like(options[0], position))
    else:
        has_discards = not could_end_it and bool(position.throwable(own.turn.unlaid(position))[1:])
    return (plan if has_rivals else None), (
        Matter.DISCARD if own.turn.discard and has_discards else None
    )


def _with_the_best_discard(
    decision: Decision, options: Sequence[Option], own: Option, playouts: int
) -> Option:
    position = decision.position
    found = next((it for it in options if it.lays_like(own, position)), None)
    if not found and not position.rules.melds_in_hand:
        most = next(it.turn for it in options if it.plan in (Plan.MOST, Plan.GO_OUT) and it.turn)
        others = decision.by_instinct(with_discards(position, own, most))[:_DISCARDS]
        found = decision.best(playouts, _RANKING, others)
    return own if not found or found.is_like(own, position) else found
