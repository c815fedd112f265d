"""What can be told from the shape of the rules alone."""
