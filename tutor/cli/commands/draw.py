"""`rummy draw`: advice before the draw."""

from argparse import ArgumentParser, Namespace
from typing import Any

from solver import Position
from tutor.cli import flags, reports
from tutor.cli.batch import Answer, answer_each
from tutor.coach.advice import advise_draw


def add_arguments(parser: ArgumentParser) -> None:
    flags.add_position_flags(parser)


def run(options: Namespace) -> int:
    return answer_each(answer, options)


def answer(data: Any, options: Namespace) -> Answer:
    position = Position.from_dict(flags.with_flags(data, options))
    advice = advise_draw(position)
    if options.json:
        return reports.about(position) | advice.to_dict()
    outs = ", ".join(f"{card} ×{copies}" for card, copies in advice.odds.outs.items())
    label = "Outs" if advice.odds.complete else "Outs found in time"
    return [*reports.position_lines(position), advice.text, f"{label}: {outs or 'none'}"]
