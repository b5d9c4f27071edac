"""Explanations, hints, grading and advice. Every sentence is computed from the position."""
