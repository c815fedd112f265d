"""Facts about `Rules` that several stages need: what is read and written, what is reached, and what is secret."""
