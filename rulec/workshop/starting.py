"""Drafts to start from: an empty house rule, a shipped rule, or the game that a command was given."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from rulec.ir.conventions import USUAL_GAME
from rulec.irbuild import library
from rulec.irbuild.loading import Stack
from rulec.workshop.project import Project, portable

NEW_FILE = "my_rule.risk"
NEW_RULE = """house rule "My rule"
amends {}

# Write here, or pick a sentence in the rulebook.
# A line that starts with > goes into the rulebook.
"""


def empty_rule(variant: str = USUAL_GAME) -> Project:
    return Project(((NEW_FILE, NEW_RULE.format(variant)),), NEW_FILE)


def copy_of(path: Path) -> Project:
    return Project(((path.name, library.shipped_source(path).text),), path.name)


def with_a_new_rule(stack: Stack) -> Project:
    """Add an empty house rule to a game that has no file in which to write an amendment."""
    game = portable(stack)
    variant = Path(stack.variants[-1].source.name).stem
    files = empty_rule(variant).files + tuple(each for each in game.files if each[0] != NEW_FILE)
    if game.spec == variant and not game.house_rules:
        return replace(game, files=files, spec=NEW_FILE)
    return replace(game, files=files, house_rules=(*game.house_rules, NEW_FILE))


def to_read(stack: Stack) -> Project:
    """Make a draft of a game. If it has no files of its own, the shipped ones that it names are opened."""
    game = portable(stack)
    if game.files:
        return game
    shipped = library.all_shipped()
    files = tuple(copy_of(shipped[name]).files[0] for name in (game.spec, *game.house_rules))
    return replace(game, files=files, spec=files[0][0], house_rules=tuple(name for name, _ in files[1:]))
