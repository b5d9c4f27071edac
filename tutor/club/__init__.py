"""A teacher's sets of positions, their pupils' results, and sheets to print."""
