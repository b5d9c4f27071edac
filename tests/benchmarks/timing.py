import random
import time
from statistics import median

from solver import Position, solve
from solver.rules.games import Game
from solver.rules.presets import read_rules
from tests.making import random_table


def timed(work, *arguments, **options):
    start = time.perf_counter()
    result = work(*arguments, **options)
    return time.perf_counter() - start, result


def percentile(times, share):
    return sorted(times)[min(len(times) - 1, int(share * len(times)))]


def spread(times):
    figures = (median(times), percentile(times, 0.99), max(times))
    return "median {:.1f} ms, 99% {:.0f} ms, worst {:.0f} ms".format(*(1000 * t for t in figures))


def sample(game, seed, table_cards, *, hand=14, opened=True, **house_rules):
    """A table of random legal melds, and a hand from the rest of the pack."""
    chance = random.Random(f"benchmark {seed}")
    rules = read_rules(game, house_rules)
    pack = rules.pack()
    table = random_table(chance, pack, rules, min(table_cards, pack.total() - hand))
    cards = tuple(chance.sample(sorted(pack.elements()), hand))
    return Position(game, rules, rules.goal, cards, table, opened)


def warm_up():
    """Loads the libraries on a position that is not measured."""
    for tidy in (True, False):
        solve(sample(Game.ROBBER, "warm", 40), tidy=tidy)
