"""Which rules and state bear on play, as against those that only bots, prose or figures use."""

from __future__ import annotations

from rulec.analysis.pruning import beneath
from rulec.check.search.marks import without_words
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import IS_OUT, IS_UNATTENDED, OWN_SEATS, PLAY_ROUND, SET_UP
from rulec.ir.walk import walk


def rules_in_play(rules: r.Rules, as_examples_see: bool = False) -> set[str]:
    """An example sees neither what is said nor who may see what."""
    if as_examples_see:
        steps = {name: without_words(step) for name, step in rules.steps.items()}
        phases = {name: without_words(phase) for name, phase in rules.phases.items()}
        roots: list[n.Node] = [*steps.values(), *phases.values(), *(state.initial for state in rules.state.values())]
        calls = [part for part in walk(*roots) if isinstance(part, n.Call)]
        parts = beneath(rules, *calls, *_read_from_outside(rules))
    else:
        parts = beneath(rules, *_played(rules), *rules.state.values(), *_read_from_outside(rules))
    return {part.name for part in parts if isinstance(part, r.Rule)}


def rules_read_from_outside(rules: r.Rules) -> set[str]:
    """Name the rules that the table itself uses, whether or not any step does."""
    return {part.name for part in beneath(rules, *_read_from_outside(rules)) if isinstance(part, r.Rule)}


def state_in_play(rules: r.Rules) -> set[str]:
    """Name the state that is shown, or that play reads."""
    viewers = (state.seen_by for state in rules.state.values() if state.seen_by)
    parts = list(beneath(rules, *_played(rules), *viewers, *_read_from_outside(rules)))
    written = {id(part.target) for part in parts if isinstance(part, n.Assign)}
    read = {part.field.name for part in parts if isinstance(part, n.Read) and id(part) not in written}
    return read | {each.name for each in rules.shown}


def hosts_in_play(rules: r.Rules) -> set[str]:
    """Name the steps and phases that a game can come to."""
    return {part.name for part in beneath(rules, *_played(rules)) if isinstance(part, r.Step | r.Phase)}


def _played(rules: r.Rules) -> list[n.Node]:
    return [*(rules.steps[name] for name in (SET_UP, PLAY_ROUND) if name in rules.steps), *rules.any_time_phases]


def _read_from_outside(rules: r.Rules) -> list[r.Rule]:
    names = [name for name in (IS_OUT, IS_UNATTENDED, OWN_SEATS) if rules.follows(name)]
    return [rules.rules[name] for name in (*names, *(each.name for each in rules.shown)) if name in rules.rules]
