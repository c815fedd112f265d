"""Learning a strategy for any game, by playing it."""
