"""What the editor says of the names that every game has."""

from __future__ import annotations

from rulec.irbuild.functions import FUNCTIONS

# For each, how it is written and what it means, in Markdown.
BUILT_INS = {
    **{name: (function.form, function.meaning) for name, function in FUNCTIONS.items()},
    "it": ("it", "In `adjust`, the rule's value so far."),
    "me": ("me", "In a strategy, the player who is choosing."),
    "round": ("round", "The round, counting from 1. It is 0 during set-up."),
    "Seat": ("Seat", "The seats that are taken in this game."),
    "Player": ("Player", "The seats that are taken, and the sides that nobody plays."),
    "Territory": ("Territory", "The territories of the map."),
    "Continent": ("Continent", "The continents of the map."),
    "Number": ("Number", "Any whole number."),
    "Count": ("Count", "A whole number from 0 up."),
    "Bool": ("Bool", "`true` or `false`."),
}
