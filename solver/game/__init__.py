"""Whole deals and matches, and the computer players."""
