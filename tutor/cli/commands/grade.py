"""`rummy grade`: scores a player's answer."""

from argparse import ArgumentParser, Namespace
from typing import Any

from solver import Position
from tutor.cli import flags, reports
from tutor.cli.batch import Answer, answer_each
from tutor.coach.grading import Illegal, grade


def add_arguments(parser: ArgumentParser) -> None:
    flags.add_position_flags(parser)
    parser.add_argument("--answer-table", metavar="MELDS", help="the table as the player left it")
    parser.add_argument("--answer-discard", metavar="CARD", help="the card that the player threw")


def run(options: Namespace) -> int:
    return answer_each(answer, options)


def answer(data: Any, options: Namespace) -> Answer:
    data = flags.with_flags(data, options)
    position = Position.from_dict(data)
    flagged = {"table": options.answer_table, "discard": options.answer_discard}
    given = data.get("answer", flagged if any(flagged.values()) else None)
    result = grade(position, given, seconds=options.time_limit)
    if isinstance(result, Illegal):
        if options.json:
            return reports.about(position) | {"legal": False, "text": result.text}
        return [*reports.position_lines(position), f"Not a legal turn. {result.text}"]
    if options.json:
        verdict = {"legal": True, "text": result.text, "score": result.score}
        return reports.about(position) | verdict | {"best": reports.solution_dict(result.best)}
    lines = [*reports.position_lines(position), f"Score: {result.score} of 100. {result.text}"]
    return lines if result.is_best else [*lines, "", *reports.solution_lines(result.best)]
