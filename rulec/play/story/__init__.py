"""The story of a game as one player has heard and seen it."""
