"""Playing many games, to learn what a set of rules does."""
