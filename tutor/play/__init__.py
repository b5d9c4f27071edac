"""A game against the computer: playing it, keeping it, telling it and reviewing it."""
