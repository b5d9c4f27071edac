"""`rummy solve`: the best turn, step by step."""

from argparse import ArgumentParser, Namespace
from typing import Any

from solver import Position, solve
from tutor.cli import flags, reports
from tutor.cli.batch import Answer, answer_each


def add_arguments(parser: ArgumentParser) -> None:
    flags.add_position_flags(parser)


def run(options: Namespace) -> int:
    return answer_each(answer, options)


def answer(data: Any, options: Namespace) -> Answer:
    best = solve(Position.from_dict(flags.with_flags(data, options)), options.time_limit)
    if options.json:
        return reports.solution_dict(best)
    return reports.position_lines(best.position) + reports.solution_lines(best)
