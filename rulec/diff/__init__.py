"""Shows what each amendment does, by finding a position in which the game goes differently with it."""
