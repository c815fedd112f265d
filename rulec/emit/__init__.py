"""Two thin printers for a `Machine`: a Python module, and C."""
