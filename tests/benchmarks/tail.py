from solver import solve
from solver.rules.choices import JokerLimit
from solver.rules.games import Game
from tests.benchmarks.timing import sample, spread, timed, warm_up

POSITIONS, WITH_HOUSE_RULES = 2000, 500
ANY_SIX = {"joker_limit": JokerLimit.ANY, "jokers": 6}
HOUSE_RULES = {
    "wrap": {"wrap": True},
    "any with six jokers": ANY_SIX,
    "three packs": {"packs": 3},
    "any with six jokers and three packs": ANY_SIX | {"packs": 3},
}


def position(game, seed, **house_rules):
    """Half are opened. Tables go evenly up to 90 tiles or 95 cards, and racks up to 40."""
    if game is Game.TILES:
        table, hand = seed // 2 % 91, 1 + seed * 7 % 40
    else:
        table, hand = seed // 2 % 96, 14
    return sample(game, seed, table, hand=hand, opened=seed % 2 == 0, **house_rules)


def report(title, positions):
    runs = [timed(solve, each) for each in positions]
    proven = sum(best.optimal for _, best in runs)
    print(f"{title}: {proven} of {len(runs)} proven; {spread([t for t, _ in runs])}", flush=True)


def main():
    warm_up()
    for game in (Game.RUMMY, Game.ROBBER, Game.TILES):
        report(game, (position(game, seed) for seed in range(POSITIONS)))
        for name, rules in HOUSE_RULES.items():
            seeds = range(POSITIONS, POSITIONS + WITH_HOUSE_RULES)
            report(f"{game}, {name}", (position(game, seed, **rules) for seed in seeds))
        large = (sample(game, s, s, hand=60, opened=s % 2 == 0) for s in range(40))
        report(f"{game}, 60 in the hand", large)
