"""What a map's traits mark, in words, and which of them the rules ask about."""

from __future__ import annotations

from dataclasses import replace

from rulec.book.shipped import is_shipped
from rulec.engine.shapes import shape_of
from rulec.ir import rules as r
from rulec.ir.walk import walk
from rulec.prose.english import trait_in
from rulec.runtime.sets import members_of


def on_the_map(board: r.Board) -> list[r.Trait]:
    """List the traits that mark something. One from a map that is not played on marks nothing."""
    return [t for t in board.traits if t.territories & board.on_map or (t.borders and any(t.borders.values))]


def marked_borders(trait: r.Trait) -> list[tuple[int, int]]:
    """List each border once: from its lower territory, unless it can only be crossed from the other."""
    across = trait.borders.values if trait.borders else ()
    return [(a, b) for a, bits in enumerate(across) for b in members_of(bits) if a < b or not across[b] >> a & 1]


def sites(trait: r.Trait, board: r.Board) -> list[str]:
    """Name each territory or border of the map that has a trait."""
    name = shape_of(board.territory).show
    if not trait.borders:
        return list(map(name, members_of(trait.territories & board.on_map)))
    across = trait.borders.values
    return [f"{name(a)} {'–' if across[b] >> a & 1 else '→'} {name(b)}" for a, b in marked_borders(trait)]


def in_use(rules: r.Rules) -> list[r.Trait]:
    """List the traits on the map that make a difference to play."""
    parts = walk(*rules.rules.values(), *rules.steps.values(), *rules.phases.values(), *rules.state.values())
    used = {trait.name for part in parts if (trait := trait_in(part, rules.board))}
    return [trait for trait in on_the_map(rules.board) if trait.name in used]


def as_printed(rules: r.Rules) -> r.Board:
    """Return the board without the traits that a shipped map has only for the sake of other games."""
    used = in_use(rules)
    kept = (t for t in rules.board.traits if t in used or not all(is_shipped(line.source) for line in t.lines))
    return replace(rules.board, traits=tuple(kept))


def marked_by(trait: r.Trait, rules: r.Rules) -> list[str]:
    """Name the house rules that have a `trait` line for it."""
    own = (s for s in rules.sections if s.span in trait.lines and s.origin in rules.every_house_rule)
    return list(dict.fromkeys(section.origin for section in own))
