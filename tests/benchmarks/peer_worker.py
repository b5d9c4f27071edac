"""Answers positions with rummikub-solver. It runs apart, as its HiGHS clashes with OR-Tools'."""

import json
import sys
import time

from rummikub_solver import MILPSolver, RuleSet, SolverMode


def cards_laid(rules, position):
    state = rules.new_game()
    state.initial = False
    state.add_rack(*position["hand"])
    state.add_table(*position["table"])
    solution = rules.solve(state, SolverMode.TILE_COUNT)
    return len(solution.tiles) if solution else 0


back_ends = [RuleSet(solver_backend=name) for name in (MILPSolver.SCIPY, MILPSolver.HIGHS)]
for line in sys.stdin:
    position, answers = json.loads(line), []
    for rules in back_ends:
        start = time.perf_counter()
        laid = cards_laid(rules, position)
        answers.append((time.perf_counter() - start, laid))
    print(json.dumps(min(answers)), flush=True)
