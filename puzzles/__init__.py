"""Puzzles: what one is, how it is found, and the bank of them."""
