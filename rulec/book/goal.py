"""Find the prose that says how the game is won."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulec.analysis.pruning import beneath
from rulec.book.passages import Passage
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import OWN_SEATS, PLAY_ROUND
from rulec.ir.walk import walk


def goal_passages(rules: r.Rules, passages: list[Passage]) -> list[Passage]:
    """Find the prose of each step or hook with an `if` that ends the game, or else of the rule that the `if` tests."""
    prose = [passage for passage in passages if passage.style == "prose" and passage.note]
    chosen: list[Passage] = []
    for host, test in _ending_tests(rules):
        own = [
            p
            for p in prose
            if (p.note and p.note.above == host.span) or (isinstance(host, r.Step) and p.section.name == host.name)
        ]
        tested = {part.name for part in walk(test.condition) if isinstance(part, n.Call)}
        named = [
            p for p in prose if p.section.name in tested and rules.rules[p.section.name].type is test.condition.type
        ]
        chosen += own or named
    goal = [passage for passage in prose if any(passage is other for other in chosen)]
    goal.sort(key=_is_added)
    seating = [change.span for section in rules.sections if section.name == OWN_SEATS for change in section.changes]
    sharing = [p for p in prose if p.note and p.note.above in seating and rules.shares_seats]  # such seats win together
    return list({passage.content: passage for passage in (*goal, *sharing[-1:])}.values())


def with_ways_to_win_together(passages: list[Passage], goal: list[Passage]) -> list[Passage]:
    """Repeat each way to win that is told in another chapter after the ordinary one, where a reader looks for it."""
    if not goal or not (chapter := goal[0].section.chapter):
        return passages
    home = [passage.section for passage in goal if passage.section.chapter == chapter][-1]
    said = [passage.content for passage in passages if passage.section.chapter == chapter]
    missing = {(id(p.section), p.note.above) for p in goal if p.note and p.content not in said}
    repeated = [
        replace(p, section=home)
        for p in passages
        if p.note and p.style in ("prose", "brief") and (id(p.section), p.note.above) in missing
    ]
    end = max((at + 1 for at, passage in enumerate(passages) if passage.section is home), default=len(passages))
    return [*passages[:end], *repeated, *passages[end:]]


def _is_added(passage: Passage) -> bool:
    """Say whether prose is that of a hook or of a new declaration, and so may take the ordinary goal as read."""
    hooks = [change.span for change in passage.section.changes if change.verb in ("before", "after")]
    return bool(passage.section.origin) or bool(passage.note and passage.note.above in hooks)


def _ending_tests(rules: r.Rules) -> Iterator[tuple[r.Step | r.Hook, n.If]]:
    def ends(block: n.Block) -> bool:
        steps = (rules.steps[s.name] for s in block if isinstance(s, n.Run) and s.name in rules.steps)
        return any(isinstance(s, n.End) for s in block) or any(ends(step.body) for step in steps)

    for host in beneath(rules, rules.steps[PLAY_ROUND]):
        if isinstance(host, r.Step | r.Hook):
            yield from ((host, part) for part in walk(*host.body) if isinstance(part, n.If) and ends(part.then))
