"""The rules as Python for people to read: a function for each rule and step, shaped as the spec is."""
