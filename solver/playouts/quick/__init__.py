"""The quick player and its deal, all compiled. Seat 0 is the one that asks for advice."""
