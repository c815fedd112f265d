"""What the editor says of the names that every game has."""

from __future__ import annotations

ITEMS = "The items are a set, a list, a range, or `value for x in items if condition`."
CHANCE = "Only in steps and actions."

# For each, how it is written and what it means, in Markdown.
BUILT_INS = {
    "count": ("count(items)", f"How many there are. {ITEMS}"),
    "sum": ("sum(items)", f"Their total. {ITEMS}"),
    "any": ("any(items)", f"Whether one or more are true. {ITEMS}"),
    "all": ("all(items)", f"Whether none is false. {ITEMS}"),
    "first": ("first(items)", f"The first of them. {ITEMS}"),
    "last": ("last(items)", f"The last of them. {ITEMS}"),
    "min": ("min(a, b, …)\nmin(items)", f"The lowest. {ITEMS}"),
    "max": ("max(a, b, …)\nmax(items)", f"The highest. {ITEMS}"),
    "ascending": ("ascending(items)", f"A list of them, lowest first. {ITEMS}"),
    "descending": ("descending(items)", f"A list of them, highest first. {ITEMS}"),
    "abs": ("abs(number)", "The number without its sign."),
    "position": ("position(member)", "Its place in its kind, counting from 1."),
    "zip": ("for a, b in zip(one_list, another)", "Pairs, for as long as both lists last."),
    "roll": ("roll(dice, sides)", f"A list of dice. {CHANCE}"),
    "die": ("die(sides)", f"One die. {CHANCE}"),
    "pick": ("pick(items)", f"One of a set or list, at random. {CHANCE}"),
    "neighbours": ("neighbours(territory)", "The territories that it borders or reaches."),
    "continent": ("continent(territory)", "The continent that it is listed under."),
    "territories": ("territories(continent)", "The territories that a continent pays for."),
    "bonus": ("bonus(continent)", "The bonus that the map gives it."),
    "card_suit": ("card_suit(territory)", "1, 2 or 3, for the symbol on its card."),
    "reachable": ("reachable(start, through)", "`start`, and all that a path inside the set `through` joins to it."),
    "revealed": ("revealed(secret)", "The same value, with your word that showing it is no leak."),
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
