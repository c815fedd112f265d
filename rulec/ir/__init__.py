"""From syntax trees to checked `Rules`: loading, amendments, names and types."""
