"""The coach during a game and after it: hints, warnings, and a mistake in words."""

from solver.advice.best_play import Advice
from solver.advice.figures import the_gap
from solver.advice.verdicts import Matter, Slip
from solver.advice.wording import the_play, the_price
from solver.analysis.best import Solution
from solver.playouts.plans import Option
from solver.rules.position import Position
from solver.words.message import Message, in_portions, paragraph
from tutor.coach.decisions import why_it_leads
from tutor.coach.hints import hints

_BESIDE_THE_HAND = 6  # sentences; more do not fit on a phone


def hints_to(advice: Advice, best: Solution | None) -> list[Message]:
    """The best turn is hinted at only where it is the best play."""
    laid = advice.ranking.best.laid(advice.ranking.position)
    is_the_most = best and laid and laid == tuple(sorted(best.turn.laid(best.position)))
    why = [part for reason in advice.why for part in in_portions(reason, _BESIDE_THE_HAND)]
    play = paragraph(advice.play, *why[:1])
    return [*(hints(best) if best and is_the_most else ()), play, *why[1:]]


def warning_of(position: Position, slip: Slip) -> Message:
    better, made, matter = slip.better.option, slip.made.option, slip.matter.name.lower()
    if made.knocks and not better.knocks:
        matter = "early"
    elif slip.matter is Matter.LAY and not made.laid(position):
        matter = "nothing"
    return paragraph(
        Message("coach-wait", matter=matter, gap=the_gap(slip.made)), Message("coach-once-more")
    )


def the_mistake(position: Position, own: Option, slip: Slip) -> tuple[Message, Message]:
    """What was played; then the better play and its reason."""
    better, made = slip.better, slip.made
    why = why_it_leads(position, better, made)
    thrown, instead = (it.option.turn and it.option.turn.discard for it in (made, better))
    if slip.matter is Matter.DISCARD and thrown and instead:
        return Message("coach-threw", card=thrown), paragraph(
            Message("coach-throw-instead", card=instead), why
        )
    played = Message("coach-played", play=the_play(position, own))
    if not own.is_like(made.option, position):  # the discard is judged apart
        played = paragraph(played, the_price(made, "mended"))
    return played, paragraph(Message("coach-better", play=the_play(position, better.option)), why)
