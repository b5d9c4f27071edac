"""`rummy discard`: advice on what to throw."""

from argparse import ArgumentParser, Namespace
from typing import Any

from solver import Position, solve
from tutor.cli import flags, reports
from tutor.cli.batch import Answer, answer_each
from tutor.coach.advice import advise_discard, discard_summary


def add_arguments(parser: ArgumentParser) -> None:
    flags.add_position_flags(parser)


def run(options: Namespace) -> int:
    return answer_each(answer, options)


def answer(data: Any, options: Namespace) -> Answer:
    best = solve(Position.from_dict(flags.with_flags(data, options)), options.time_limit)
    choices = advise_discard(best)
    text = discard_summary(best, choices)
    if options.json:
        ranked = [choice.to_dict() for choice in choices]
        return reports.about(best.position) | {"choices": ranked, "text": text}
    ranking = [f"{number}. {choice.text}" for number, choice in enumerate(choices, 1)]
    return [*reports.position_lines(best.position), text, *ranking]
