"""Tables at which people play. They know no variant: only decisions, views and events."""
