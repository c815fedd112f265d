"""What the editor says of the names that every game has, and of forms whose words do not explain themselves."""

from __future__ import annotations

from typing import NamedTuple

import regex

from rulec.ir.conventions import WINNERS
from rulec.irbuild.functions import FUNCTIONS
from rulec.irbuild.showing import NEEDS
from rulec.source import Span

# For each, how it is written and what it means, in Markdown.
BUILT_INS = {
    **{name: (function.form, function.meaning) for name, function in FUNCTIONS.items()},
    "it": ("it", "In `adjust`, the rule's value so far."),
    "me": ("me", "In a strategy, the player who is choosing."),
    "round": ("round", "The round, counting from 1. It is 0 during set-up."),
    WINNERS: (WINNERS, "In an example, the set of players who have won. It is empty while the game goes on."),
    "Seat": ("Seat", "The seats that are taken in this game."),
    "Player": ("Player", "The seats that are taken, and the sides that nobody plays."),
    "Territory": ("Territory", "The territories of the map."),
    "Continent": ("Continent", "The continents of the map."),
    "Number": ("Number", "Any whole number."),
    "Count": ("Count", "A whole number from 0 up."),
    "Bool": ("Bool", "`true` or `false`."),
}


class Form(NamedTuple):
    pattern: str  # of a line, with the form's own words as its group
    written: str
    meaning: str


TOGETHER = Form(
    r"^\s*(together)\s+for\b",
    "together for p in players:",
    "Each player goes through the block at the same time, unseen by the others. The game goes on when all are done.",
)
ANY_TIME = Form(
    r"^\s*phase\b.*\)\s*(at\s+any\s+time)\b",
    "phase name(p: Player) at any time:",
    "Any player may take one of its actions whenever the game waits, even out of turn.",
)
BY = Form(
    r"\b(?:a|de)scending\(.*?\sin\s.*?\s(by)\s",
    "ascending(x in items by key, key)",
    "Sorts by the first key, and then by the next. Items that tie keep their order.",
)
ROLES = {
    role: Form(rf"^\s*show\s.*\sas\s+({role})\b", f"show name as {role}", f"It must be {needs}.")
    for role, needs in NEEDS.items()
    if needs
}
FORMS = (TOGETHER, ANY_TIME, BY, *ROLES.values())


def form_at(word: Span) -> Form | None:
    line = word.source.lines[word.line - 1]
    before = line[: word.column - 1]
    if before.lstrip().startswith(">") or "#" in before:
        return None
    for form in FORMS:
        if any(found.start(1) <= len(before) < found.end(1) for found in regex.finditer(form.pattern, line[:500])):
            return form
    return None
