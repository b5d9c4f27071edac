"""`python -m tests.benchmarks [NAME …]` prints the figures of the manual."""

import subprocess
import sys
from importlib import import_module

NAMES = ("cases", "coach", "games", "trainer", "command", "limits", "peer", "agreement", "tail")
NAMES += ("review", "course", "advice_speed", "guesses", "advice", "gin_bot")
NAMES += ("ladder", "exploiter", "one_voice", "reasons", "habits", "friends", "first_start")

wanted = sys.argv[1:] or NAMES
if len(wanted) == 1:
    print(f"\n== {wanted[0]}", flush=True)
    import_module(f"tests.benchmarks.{wanted[0]}").main()
else:
    for name in wanted:  # a process each, so that none warms another's caches
        subprocess.run([sys.executable, "-m", "tests.benchmarks", name], check=True)
