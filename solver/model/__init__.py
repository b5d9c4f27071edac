"""The CP-SAT model. Only this package imports OR-Tools, which is slow to load."""
