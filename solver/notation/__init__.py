"""Reads cards as people type them. It knows no rule of any game."""
