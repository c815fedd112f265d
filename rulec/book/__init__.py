"""Rulebooks: one document model, and its printers."""
