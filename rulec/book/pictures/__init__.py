"""The drawings in a rulebook, as SVG."""
