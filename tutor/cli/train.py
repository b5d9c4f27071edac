"""`make train`: teaches the net each game afresh, and replaces its weights as it goes."""

import sys
from statistics import mean

from solver.learning.arena import play_shuffles
from solver.learning.league import Seated, table_for
from solver.learning.training import courses_for, train
from solver.notation.settings import read_choice
from solver.playouts.quick.state import EAGER, EXPERT, PATIENT
from solver.playouts.weights import Layers, path_for, read_weights, write_weights
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from tutor.cli.workers import in_order

SEED = 1
_DEALS_A_SHUFFLE = 2000  # of training, for each shuffle of a report


def teach(game: Game) -> None:
    for number, course in enumerate(courses_for(PRESETS[game])):
        taught = read_weights(path_for(game)) if number else None
        for deals, weights in train(game, course, SEED + number, taught=taught):
            write_weights(path_for(game), weights)
            strength = _strength(game, weights.layers, course.deals // _DEALS_A_SHUFFLE)
            print(f"{game}, {deals:,} of {course.deals:,} deals: {strength}", flush=True)


def _strength(game: Game, layers: Layers, shuffles: int) -> str:
    table, scripts = table_for(PRESETS[game], 2), {"eager": EAGER, "patient": PATIENT}
    records = {
        name: play_shuffles(table, [layers], Seated(EXPERT), Seated(style), shuffles, "tuning")
        for name, style in scripts.items()
    }
    return ", ".join(f"{mean(it.wins):.0%} against {name}" for name, it in records.items())


if __name__ == "__main__":
    games = [read_choice("game", name, Game) for name in sys.argv[1:]] or list(Game)
    list(in_order(teach, games, alone=0, batch=1))
