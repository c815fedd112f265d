"""Community maps, read and written out as `.risk`."""
