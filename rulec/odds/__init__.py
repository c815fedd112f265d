"""The chances of a battle, from the spec's own steps."""
