"""Where two editions of a game differ, and so which pieces of play are worth trying in both."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from rulec.analysis.pruning import beneath
from rulec.diff.usage import hosts_in_play
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND
from rulec.ir.walk import walk


class Site(NamedTuple):
    """A step or phase, or just its hooks on one side."""

    name: str
    part: Literal["whole", "before", "after"] = "whole"

    @property
    def function(self) -> str:
        return self.name if self.part == "whole" else f"({self.part} {self.name})"


@dataclass(frozen=True)
class Changes:
    sites: tuple[Site, ...]
    actions: frozenset[str]  # each as `phase.action`
    offers: frozenset[str]  # the actions whose options or requirements differ
    secrets: tuple[str, ...]  # state that is seen by others
    starts: tuple[str, ...]  # state that starts otherwise
    rules: tuple[str, ...]


def changes_between(old: r.Rules, new: r.Rules) -> Changes:
    before, after = _Fingerprints(old), _Fingerprints(new)

    def differ(was: Iterable[n.Node | None], now: Iterable[n.Node | None]) -> bool:
        return before.of(*was) != after.of(*now)

    sites = []
    actions = set()
    offers = set()
    played = hosts_in_play(new)
    for host in (host for host in hosts(new) if host.name in played):
        earlier = old.steps.get(host.name) or old.phases.get(host.name)
        if isinstance(host, r.Phase) and (isinstance(earlier, r.Phase) or host.is_any_time):
            was = {action.effect.name: action for action in earlier.actions} if isinstance(earlier, r.Phase) else {}
            now = {action.effect.name: action for action in host.actions}
            changed = {name for name in was | now if differ([was.get(name)], [now.get(name)])}
            actions |= changed
            offers |= {name for name in changed if differ(_offer(was.get(name)), _offer(now.get(name)))}
            sites += [Site(host.name)] if changed else []
        elif isinstance(host, r.Step) and isinstance(earlier, r.Step) and differ(earlier.body, host.body):
            sites.append(Site(host.name))
        sites += [Site(host.name, "before")] if earlier and differ(earlier.before, host.before) else []
        sites += [Site(host.name, "after")] if earlier and differ(earlier.after, host.after) else []
    state = [(name, old.state[name], now) for name, now in new.state.items() if name in old.state]
    return Changes(
        tuple(sites),
        frozenset(actions),
        frozenset(offers),
        tuple(name for name, was, now in state if differ([was.seen_by], [now.seen_by])),
        tuple(name for name, was, now in state if differ([was.initial], [now.initial])),
        tuple(name for name, rule in new.rules.items() if name in old.rules and differ([old.rules[name]], [rule])),
    )


def turn_around(rules: r.Rules, sites: Iterable[Site]) -> Site | None:
    """Find the turn in which some sites come: what a round runs for one player, or else the round itself."""
    if PLAY_ROUND not in rules.steps:
        return None
    names = {site.name for site in sites}
    runs = (part for part in walk(rules.steps[PLAY_ROUND]) if isinstance(part, n.Run))
    turns = [run.name for run in runs if [x.type for x in run.arguments] == [rules.seating.kind]]
    for name in (*turns, PLAY_ROUND):
        if any(isinstance(x, r.Step | r.Phase) and x.name in names for x in beneath(rules, rules.declaration(name))):
            return Site(name)
    return None


def hosts(rules: r.Rules) -> list[r.Step | r.Phase]:
    return [*rules.steps.values(), *rules.phases.values()]


def with_hooks_apart(rules: r.Rules, sites: Iterable[Site]) -> r.Rules:
    """Add a step for each site that is only hooks, so that they can be run without their host."""
    steps = dict(rules.steps)
    for site in sites:
        host = rules.steps.get(site.name) or rules.phases.get(site.name)
        if host and site.part != "whole":
            hooks = host.before if site.part == "before" else host.after
            steps[site.function] = r.Step(host.span, site.function, host.parameters, (), hooks)
    return replace(rules, steps=steps)


def _offer(action: r.Action | None) -> list[n.Node]:
    return [action.effect.parameters[0], *action.choices, *action.requirements] if action else []


class _Fingerprints:
    """Nodes of two editions never compare equal, as each has kinds of its own. Their places in the source do."""

    def __init__(self, rules: r.Rules) -> None:
        self.rules = rules
        self._of_rules: dict[str, int] = {}

    def of(self, *roots: n.Node | None) -> int:
        return hash(tuple(self._marks(root for root in roots if root)))

    def _marks(self, roots: Iterable[n.Node]) -> Iterator[object]:
        for part in walk(*roots):
            yield type(part), part.span.source.name, part.span.start, part.span.end
            if isinstance(part, n.Const):
                yield str(part.value)
            elif isinstance(part, n.Lookup):
                yield str(part.table.values)
            elif isinstance(part, n.Call):
                if part.name not in self._of_rules:
                    self._of_rules[part.name] = self.of(self.rules.rules[part.name])
                yield self._of_rules[part.name]
