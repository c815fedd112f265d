"""The definition of the IR: its types, nodes and operators, and `Rules`, which holds a whole game."""
