"""`rummy discard`: advice on what to throw."""

from argparse import Namespace

from solver import Position, compiling, solve
from tutor.cli import flags
from tutor.cli.batch import Answer, for_each_position
from tutor.coach.advice import advise_discard, discard_summary


def answer(position: Position, options: Namespace) -> Answer:
    best = solve(position, options.time_limit)
    choices = advise_discard(best)
    text = discard_summary(best, choices)
    if options.json:
        ranked = [choice.to_dict() for choice in choices]
        return {"choices": ranked, "text": text}
    ranking = [f"{number}. {choice.text}" for number, choice in enumerate(choices, 1)]
    return [text, *ranking]


add_arguments = flags.add_position_flags
run = for_each_position(answer, needs=[compiling.SWEEP])
