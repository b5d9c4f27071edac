import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import geometric_mean

from solver import Position, solve
from solver.cards import JOKER
from solver.rules.choices import Discard
from solver.rules.games import Game
from tests.benchmarks.timing import sample, timed
from tests.shared_cases import rows

TILE_RULES = {"jokers": 2, "ace_high": False, "discard": Discard.NONE}


def tiles(cards):
    return [53 if card == JOKER else 13 * card.suit + card.rank for card in cards]


def fresh(first_seed, count):
    sizes = (0, 20, 45, 75)
    return [sample(Game.ROBBER, first_seed + n, sizes[n % 4], **TILE_RULES) for n in range(count)]


def main():
    worker = [
        sys.executable,
        Path(__file__).with_name("peer_worker.py"),
    ]
    with subprocess.Popen(worker, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:

        def race(position):
            asked = {"hand": tiles(position.hand), "table": tiles(position.table_cards)}
            print(json.dumps(asked), file=peer.stdin, flush=True)
            theirs, laid = json.loads(peer.stdout.readline())
            quick, best = timed(solve, position, tidy=False)
            if JOKER not in position.hand + position.table_cards:
                assert len(best.turn.laid(position)) == laid, position
            return theirs, quick, timed(solve, position)[0]

        for position in fresh(-20, 20):
            race(position)
        seed = int(time.time())
        groups = {
            "speed.jsonl": [Position.from_dict(row) for row in rows("speed")],
            f"fresh from seed {seed}": fresh(seed, 80),
        }
        for name, positions in groups.items():
            theirs, quick, tidy = map(geometric_mean, zip(*map(race, positions), strict=True))
            print(
                f"{name}: peer {1000 * theirs:.1f} ms; tidy=False {1000 * quick:.2f} ms, "
                f"{theirs / quick:.1f} times as fast; tidy {1000 * tidy:.2f} ms, "
                f"{theirs / tidy:.1f} times as fast"
            )
