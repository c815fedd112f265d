"""Where the players stand, worked out from the rules themselves and from what one seat may see."""
