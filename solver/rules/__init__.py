"""The games and their house rules, positions and turns, and the referee."""
