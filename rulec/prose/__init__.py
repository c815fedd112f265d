"""Put rules into English, for the rulebook, the checker and the tables."""
