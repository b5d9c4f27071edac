"""What the course works out on demand, under rules for which nothing is stored."""

from dataclasses import replace

from solver import compiling
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from tests.benchmarks.timing import spread, timed
from tutor.course.lessons import lessons_for
from tutor.course.odds import odds_of_opening

DRILLS, THRESHOLD = 5, 36


def main():
    compiling.load_in_background().join()
    for game in (Game.RUMMY, Game.ROBBER, Game.TILES):
        rules = replace(PRESETS[game], threshold=THRESHOLD)
        print(f"{game}: the odds take {timed(odds_of_opening, game, rules)[0]:.1f} s")
        lessons = lessons_for(rules).values()
        times = [timed(it.drill, game, rules, seed)[0] for it in lessons for seed in range(DRILLS)]
        print(f"{game}: {len(times)} drills, {spread(times)}")
