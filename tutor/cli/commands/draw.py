"""`rummy draw`: advice before the draw."""

from argparse import Namespace

from solver import Position, compiling
from tutor.cli import flags
from tutor.cli.batch import Answer, for_each_position
from tutor.coach.advice import advise_draw


def answer(position: Position, options: Namespace) -> Answer:
    advice = advise_draw(position)
    if options.json:
        return advice.to_dict()
    outs = ", ".join(f"{card} ×{copies}" for card, copies in advice.odds.outs.items())
    label = "Outs" if advice.odds.complete else "Outs found in time"
    return [advice.text, f"{label}: {outs or 'none'}"]


add_arguments = flags.add_position_flags
run = for_each_position(answer, needs=[compiling.SWEEP])
