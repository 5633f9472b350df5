"""Perfect play: the solver, reviews and puzzles."""
