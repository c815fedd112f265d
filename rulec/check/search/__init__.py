"""What games between bots turn up."""
