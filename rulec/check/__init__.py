"""Whether a game's rules hold together."""
