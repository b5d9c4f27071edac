"""Runs CP-SAT with the settings that suit these models."""

import math

from ortools.sat.python import cp_model

from solver.deadline import seconds_left


class Model(cp_model.CpModel):
    def _add_pre_pep8_methods(self) -> None:
        """OR-Tools gives each model dozens of old spellings, at a tenth of a whole solve."""

    def add_total(self, variables: list[int], weights: list[int], total: int) -> None:
        """A weighted sum of variables, given by index: the fast way to add a long equation."""
        equation = self.proto.constraints.add().linear
        equation.vars.extend(variables)
        equation.coeffs.extend(weights)
        equation.domain.extend((total, total))

    def minimise_total(self, variables: list[int], weights: list[int]) -> None:
        self.proto.objective.vars.extend(variables)
        self.proto.objective.coeffs.extend(weights)


def new_engine(effort: float = math.inf) -> cp_model.CpSolver:
    """The linear relaxation is nearly tight, so go straight to it and skip the rest.

    CP-SAT's defaults are about a hundred times slower on these models. `effort` is in its
    deterministic seconds, which count work, so that every machine gives up at the same point.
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
    settings.search_branching = cp_model.LP_SEARCH
    settings.polish_lp_solution = True
    settings.use_sat_inprocessing = False
    settings.catch_sigint_signal = False  # Ctrl-C and threads are Python's business
    settings.max_time_in_seconds = seconds_left()
    settings.max_deterministic_time = effort
    return engine
