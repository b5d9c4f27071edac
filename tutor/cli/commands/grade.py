"""`rummy grade`: scores a player's answer."""

from argparse import ArgumentParser, Namespace
from typing import Any

from solver import Position
from solver.analysis.best import solve
from tutor.cli import flags, reports
from tutor.cli.batch import Answer, answer_each
from tutor.coach.grading import Grade, Illegal, grade


def add_arguments(parser: ArgumentParser) -> None:
    flags.add_position_flags(parser)
    parser.add_argument(
        "--answer-table",
        metavar="MELDS",
        action=flags.AddCards,
        help="the table as the player left it",
    )
    parser.add_argument("--answer-discard", metavar="CARD", help="the card that the player threw")


def run(options: Namespace) -> int:
    return answer_each(answer, options)


def answer(data: Any, options: Namespace) -> Answer:
    data = flags.with_flags(data, options)
    position = Position.from_dict(data)
    flagged = {"table": options.answer_table, "discard": options.answer_discard}
    given = data.get("answer", flagged if any(flagged.values()) else None)
    result = grade(position, given, solve(position, options.time_limit), options.time_limit)
    return reports.headed(position, _as_json(result) if options.json else _as_lines(result))


def _as_json(result: Grade | Illegal) -> Answer:
    if isinstance(result, Illegal):
        return {"legal": False, "text": result.text}
    best = reports.solution_dict(result.best)
    return {"legal": True, "text": result.text, "score": result.score, "best": best}


def _as_lines(result: Grade | Illegal) -> Answer:
    if isinstance(result, Illegal):
        return [f"Not a legal turn. {result.text}"]
    lines = [f"Score: {result.score} of 100. {result.text}"]
    return lines if result.is_best else [*lines, "", *reports.solution_lines(result.best)]
