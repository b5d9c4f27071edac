import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import geometric_mean, mean

from solver import Position, solve
from solver.analysis import swept
from solver.cards import JOKER
from solver.rules.choices import Discard, JokerLimit
from solver.rules.games import Game
from tests.benchmarks.timing import sample, timed
from tests.shared_cases import rows

TILE_RULES = {"jokers": 2, "ace_high": False, "discard": Discard.NONE}


def tiles(cards):
    return [53 if card == JOKER else 13 * (card.suit % 4) + card.rank for card in cards]


def fresh(game, first_seed, count, **rules):
    sizes = (0, 20, 45, 75)
    return [sample(game, first_seed + n, sizes[n % 4], **rules) for n in range(count)]


def with_two_jokers(first_seed, count):
    """The peer's own game, with both jokers in play."""
    found = []
    while len(found) < count:
        first_seed += 1
        position = sample(Game.TILES, first_seed, (0, 20, 45, 75)[len(found) % 4])
        found += [position] * ((position.hand + position.table_cards).count(JOKER) == 2)
    return found


def ask(peer, position):
    asked = {"hand": tiles(position.hand), "table": tiles(position.table_cards)}
    print(json.dumps(asked), file=peer.stdin, flush=True)
    return json.loads(peer.stdout.readline())


def in_a_row(peer, positions):
    """As in a file of positions: neither side's work drives the other's out of the processor."""
    theirs = geometric_mean(ask(peer, it)[0] for it in positions)
    print(f"in a row: peer {1000 * theirs:.1f} ms")
    for tidy in (False, True):
        ours = geometric_mean(timed(solve, it, tidy=tidy)[0] for it in positions)
        print(f"  tidy={tidy}: {1000 * ours:.2f} ms, {theirs / ours:.1f} times as fast")


def with_the_key(peer, positions):
    """The broken melds are counted only when the key is read."""

    def ratio(at):
        return ask(peer, at)[0] / timed(lambda: solve(at, tidy=False).key)[0]

    print(f"tidy=False, with its key: {geometric_mean(map(ratio, positions)):.1f} times as fast")


def race(peer, position):
    theirs, laid = ask(peer, position)
    quick, best = timed(solve, position, tidy=False)
    more = len(best.turn.laid(position)) - laid
    same_game = position.rules.joker_limit is JokerLimit.ANY
    if same_game or JOKER not in position.hand + position.table_cards:
        assert more == 0 or (more > 0 and any(map(is_unknown_to_the_peer, best.turn.table)))
    return theirs, quick, timed(solve, position)[0], same_game and more > 0


def is_unknown_to_the_peer(meld):
    """It never puts a joker in a group of four, or at the end of a run of four or more."""
    ends = (meld.cards[0], meld.cards[-1]) if meld.is_run else meld.cards
    return len(meld) > 3 and JOKER in ends


def main():
    worker = [sys.executable, Path(__file__).with_name("peer_worker.py")]
    with subprocess.Popen(worker, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
        for position in fresh(Game.ROBBER, -20, 20, **TILE_RULES) + fresh(Game.TILES, -8, 8):
            race(peer, position)
        seed = int(time.time())
        groups = {
            "speed.jsonl": [Position.from_dict(row) for row in rows("speed")],
            f"fresh from seed {seed}": fresh(Game.ROBBER, seed, 80, **TILE_RULES),
            "tiles with two jokers": with_two_jokers(seed, 80),
        }
        for name, positions in groups.items():
            *times, more = zip(*(race(peer, position) for position in positions), strict=True)
            theirs, *ours = map(geometric_mean, times)
            settled = mean(bool(swept.best_turn(it, it.reach)) for it in positions)
            print(f"{name}: peer {1000 * theirs:.1f} ms; the sweep settles {settled:.0%}")
            for way, seconds in zip(("tidy=False", "tidy"), ours, strict=True):
                print(f"  {way}: {1000 * seconds:.2f} ms, {theirs / seconds:.1f} times as fast")
            if any(more):
                print(f"  we lay more in {sum(more)}, with a meld that the peer does not know")
        in_a_row(peer, fresh(Game.ROBBER, seed + 1000, 80, **TILE_RULES))
        with_the_key(peer, fresh(Game.ROBBER, seed + 2000, 80, **TILE_RULES))
