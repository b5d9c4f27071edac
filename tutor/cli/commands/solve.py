"""`rummy solve`: the best turn, step by step."""

from argparse import Namespace

from solver import Position, solve
from tutor.cli import flags, reports
from tutor.cli.batch import Answer, for_each_position


def answer(position: Position, options: Namespace) -> Answer:
    best = solve(position, options.time_limit)
    if options.json:
        return reports.solution_dict(best)
    return reports.solution_lines(best)


add_arguments = flags.add_position_flags
run = for_each_position(answer)
