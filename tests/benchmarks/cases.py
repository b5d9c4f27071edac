import resource

from solver import solve
from tests.benchmarks.timing import spread, timed, warm_up
from tests.shared_cases import cases_in


def main():
    warm_up()
    times = [timed(solve, case.position)[0] for case in cases_in("random") if case.best]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"random.jsonl, {len(times)} positions: {spread(times)}; peak memory {peak:.0f} MB")
