"""Hints, each of which gives away a little more."""

from solver.analysis.best import Solution
from solver.cards import written
from solver.phrasing import counted, listed
from solver.rules.melds import value_of
from solver.steps.sequence import techniques_of
from solver.steps.techniques import Technique
from tutor.coach.narration import tell
from tutor.coach.openings import why_no_opening
from tutor.coach.titles import technique_title
from tutor.coach.words import UNPROVEN, points


def hints(best: Solution) -> list[str]:
    """How many cards can go, the technique, the cards and melds involved, the first step."""
    position, turn = best.position, best.turn
    laid = turn.laid(position)
    if not best.optimal and not laid:
        return [UNPROVEN]
    if not laid:
        return [
            "No card can be laid in this turn.",
            *([why_no_opening(position)] * position.must_open),
        ]
    told = tell(position, turn)
    count = counted(len(laid), "card")
    amount = (
        f"{count} can be laid in melds, leaving {points(position, turn.kept(position))}."
        if position.rules.melds_in_hand
        else f"{count} can be laid."
    )
    touched = list(position.table)
    for meld in turn.table:
        if meld in touched:
            touched.remove(meld)
    melds = f" On the table, look at {listed(touched)}." if touched else ""
    return [
        amount if best.optimal else f"{amount} {UNPROVEN}",
        _technique(best, techniques_of([each.step for each in told])),
        f"From your hand, use {written(sorted(laid))}.{melds}",
        f"The first step: {told[0].text}",
    ]


def _technique(best: Solution, techniques: tuple[Technique, ...]) -> str:
    position, turn = best.position, best.turn
    if telling := [each for each in techniques if each.breaks_a_meld]:
        return f"Try to {listed(map(technique_title, telling[:3]))}."
    new = turn.opening or turn.table[len(position.table) :]
    runs = sum(meld.is_run for meld in new)
    kinds = [counted(n, kind) for n, kind in ((runs, "run"), (len(new) - runs, "set")) if n]
    lays_off = Technique.LAY_OFF in techniques
    if not kinds:
        return "Try to lay off."
    melds, value = listed(kinds), value_of(new)
    if turn.opening and lays_off:
        return f"Try to open with {melds}, worth {value}, then lay off."
    if turn.opening:
        return f"Try to open with {melds}, worth {value}."
    return f"Try to make {melds}, then lay off." if lays_off else f"Try to make {melds}."
