"""`rummy partition`: the best split of a hand into melds."""

from argparse import ArgumentParser, Namespace
from typing import Any

from solver import solve
from solver.cards import written
from solver.rules.position import read_partition
from tutor.cli import flags, reports
from tutor.cli.batch import Answer, answer_each
from tutor.coach import words


def add_arguments(parser: ArgumentParser) -> None:
    flags.add_position_flags(parser)


def run(options: Namespace) -> int:
    return answer_each(answer, options)


def answer(data: Any, options: Namespace) -> Answer:
    best = solve(read_partition(flags.with_flags(data, options)), options.time_limit)
    if options.json:
        return reports.solution_dict(best)
    position, kept = best.position, best.turn.kept(best.position)
    left = f"{written(kept)} ({words.points(position, kept)})" if kept else "nothing"
    return [
        *reports.position_lines(position),
        "Melds: " + (reports.melds_line(best.turn.table) or "none"),
        f"Left over: {left}",
        words.verdict(best),
    ]
