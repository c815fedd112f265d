"""Rules that note something odd in a game, and play on. What is noted may be a warning, never an error."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rulec.check.search.marks import with_fields
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import TRUE
from rulec.ir.types import BOOL
from rulec.ir.walk import rebuilt
from rulec.source import BUILT_IN, Span


@dataclass(frozen=True)
class Probe:
    """One thing to note at one place. It is the same probe under any house rules."""

    what: str
    span: Span
    node: n.Node | None = field(default=None, compare=False)


class Probes:
    def __init__(self) -> None:
        self.fields: dict[Probe, n.Field] = {}

    def is_noted(self, probe: Probe) -> n.Read:
        return build.read(self.fields.setdefault(probe, n.Field(f"(probe {len(self.fields)})", (), BOOL)))

    def note(self, probe: Probe) -> n.Assign:
        return n.Assign(BUILT_IN, self.is_noted(probe), TRUE)

    def declared_in(self, rules: r.Rules) -> r.Rules:
        return with_fields(rules, *self.fields.values())


def with_lines(rules: r.Rules, expand: Callable[[Any, Any], Sequence[n.Node]]) -> r.Rules:
    """Put what `expand` gives in place of each statement and action. It is also given the node that holds that one."""

    def change(holder: Any) -> Any:
        def expanded(part: Any) -> Any:
            if isinstance(part, n.Expr | n.Clause | n.Text):
                return part
            return list(expand(change(part), holder)) if isinstance(part, n.Statement | r.Action) else change(part)

        return holder if isinstance(holder, n.Let | n.Assign | n.Attempt) else rebuilt(holder, expanded)

    steps, phases = ({name: change(host) for name, host in hosts.items()} for hosts in (rules.steps, rules.phases))
    return replace(rules, steps=steps, phases=phases)
