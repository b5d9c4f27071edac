"""Computer players, and deals between them."""
