"""A turn as the moves that a person makes with real cards, and their techniques."""
