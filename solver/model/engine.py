"""Runs CP-SAT with the settings that suit these models."""

import time

from ortools.sat.python import cp_model


def new_engine(deadline: float | None) -> cp_model.CpSolver:
    """The linear relaxation is nearly tight, so go straight to it and skip the rest.

    CP-SAT's defaults are about a hundred times slower on these models.
    """
    engine = cp_model.CpSolver()
    settings = engine.parameters
    settings.num_workers = 1  # this also makes answers repeatable
    settings.cp_model_presolve = False
    settings.cp_model_probing_level = 0
    settings.symmetry_level = 0
    settings.linearization_level = 2
    settings.add_lp_constraints_lazily = False
    settings.cut_level = 0
    settings.catch_sigint_signal = False  # Ctrl-C and threads are Python's business
    if deadline is not None:
        settings.max_time_in_seconds = max(0.0, deadline - time.monotonic())
    return engine
