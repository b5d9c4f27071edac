import json
import subprocess
import sys
import tempfile
from pathlib import Path

from solver.rules.games import Game
from tests.benchmarks.timing import sample, spread, timed

RUMMY = str(Path(sys.executable).with_name("rummy"))
# The largest process among the command and its workers.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)
"""


def main():
    times = [timed(subprocess.check_output, [RUMMY, "--help"])[0] for _ in range(10)]
    print(f"rummy --help: {spread(times)}")
    positions = [sample(Game.RUMMY, n, n % 40, opened=n % 2 == 0) for n in range(10_000)]
    for count in (1000, 10_000):
        with tempfile.NamedTemporaryFile("w") as file:
            file.writelines(json.dumps(position.to_dict()) + "\n" for position in positions[:count])
            file.flush()
            command = [sys.executable, "-c", PEAK, RUMMY, "solve", "--json", "--file", file.name]
            seconds, peak = timed(subprocess.check_output, command)
        print(f"--file, {count:,} lines: {seconds:.1f} s, peak memory {int(peak)} MB")
