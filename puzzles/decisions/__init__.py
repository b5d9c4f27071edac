"""Decision puzzles: two answers, priced in points. See docs/puzzles.md."""
