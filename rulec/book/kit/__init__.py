"""What a table needs, to print and cut out."""
