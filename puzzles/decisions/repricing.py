"""Prices a decision of the bank again, after the net has changed."""

from dataclasses import replace

from puzzles.decisions.mining import as_decision
from puzzles.decisions.pricing import confirmed_against, rival_in
from puzzles.decisions.topics import Topic
from puzzles.puzzle import Puzzle
from solver.advice.best_play import rank


def priced_again(puzzle: Puzzle) -> Puzzle | None:
    """With its id and theme, and its wrong answer if it can. None if no answer is clear now."""
    if puzzle.key:
        return puzzle
    position, (right, wrong) = puzzle.position, puzzle.choices
    ranking = rank(position)
    rivals = [wrong] if ranking.best.is_like(right.option, position) else []
    found = rival_in(position, ranking.estimates, Topic(puzzle.themes[0]))
    if found and not any(it.option.is_like(found.option, position) for it in rivals):
        rivals.append(found)
    for rival in rivals:
        if choices := confirmed_against(ranking, rival.option):
            return replace(as_decision(position, choices), id=puzzle.id)
    return None
