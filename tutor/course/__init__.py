"""The opening course: its lessons, its drills, and the measurements behind its advice."""
