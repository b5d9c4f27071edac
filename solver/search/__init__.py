"""Exact searches that need no model: the melds that cards can make, and where they go."""
