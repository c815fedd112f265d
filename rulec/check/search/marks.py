"""Rules that note when each of their blocks was last entered."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.types import COUNT, Kind
from rulec.ir.walk import rebuilt
from rulec.source import BUILT_IN, Span

N = TypeVar("N", bound=n.Node)
CLOCK = n.Field("(clock)", (), COUNT)  # counts blocks entered, so that the latest can be told


@dataclass(frozen=True)
class Mark:
    """A block whose entry is recorded. The same block is the same mark under any house rules."""

    source: Span  # of what the block belongs to, which stays the same when the checker adds tests to the block
    what: str
    name: str = field(compare=False)  # of the step or action that it is in
    body: n.Block = field(compare=False)
    parent: Mark | None = field(compare=False)

    @property
    def span(self) -> Span:
        return self.body[0].span if self.what == "else" else self.source


class Marks:
    def __init__(self, rules: r.Rules) -> None:
        self.numbers: dict[Mark, int] = {}
        self.field = n.Field("(entered)", (), COUNT)
        self.marked(rules)  # to count them, since the field needs a kind with a member for each
        kind = Kind("(Mark)", tuple(f"(mark {at})" for at in range(len(self.numbers))))
        self.field = replace(self.field, kinds=(kind,))

    def marked(self, rules: r.Rules) -> r.Rules:
        steps = {name: self._host(step, "step") for name, step in rules.steps.items()}
        phases = {}
        for name, phase in rules.phases.items():
            actions = tuple(replace(action, effect=self._host(action.effect, "action")) for action in phase.actions)
            phases[name] = replace(self._host(phase, "phase"), actions=actions)
        return with_fields(replace(rules, steps=steps, phases=phases), CLOCK, self.field)

    def _host(self, host: Any, what: str) -> Any:
        body = host.body if isinstance(host, r.Step) else ()
        own = Mark(host.span, what, host.name, body, None)

        def hooked(hook: r.Hook) -> r.Hook:
            is_written = hook.span is not BUILT_IN  # rather than put there by the checker
            return (
                replace(hook, body=self._block(Mark(hook.span, "hook", host.name, hook.body, own)))
                if is_written
                else hook
            )

        before, after = tuple(map(hooked, host.before)), tuple(map(hooked, host.after))
        if isinstance(host, r.Step):
            return replace(host, body=self._block(own), before=before, after=after)
        return replace(host, before=(r.Hook(host.span, "", self._block(own)), *before), after=after)

    def _block(self, mark: Mark) -> n.Block:
        def inner(span: Span, what: str, body: n.Block) -> n.Block:
            return self._block(Mark(span, what, mark.name, body, mark))

        def change(s: n.Statement) -> n.Statement:
            if isinstance(s, n.If):
                is_elif = len(s.otherwise) == 1 and s.otherwise[0].span.text.startswith("elif")
                plain = is_elif or not s.otherwise
                otherwise = tuple(map(change, s.otherwise)) if plain else inner(s.span, "else", s.otherwise)
                return replace(s, then=inner(s.span, "if", s.then), otherwise=otherwise)
            return replace(s, body=inner(s.span, "loop", s.body)) if isinstance(s, n.For | n.While) else s

        at = self.numbers.setdefault(mark, len(self.numbers))
        place = build.read(self.field, *(n.Const(BUILT_IN, kind, at) for kind in self.field.kinds))
        return (increment(CLOCK), n.Assign(BUILT_IN, place, build.read(CLOCK)), *map(change, mark.body))


def increment(counter: n.Field) -> n.Assign:
    return n.Assign(
        BUILT_IN, build.read(counter), n.Op(BUILT_IN, COUNT, Operator.ADD, (build.read(counter), build.number(1)))
    )


def with_fields(rules: r.Rules, *fields: n.Field) -> r.Rules:
    """Add state fields to the rules, each starting as 0."""
    state = dict(rules.state)
    for added in fields:
        indices = tuple(rules.slots.local("index", kind, BUILT_IN) for kind in added.kinds)
        state[added.name] = r.State(BUILT_IN, added, indices, n.Const(BUILT_IN, added.type, 0), None)
    return replace(rules, state=state)


def without_words(node: N) -> N:
    def change(part: n.Node) -> n.Node | list[n.Node]:
        return [] if isinstance(part, n.Say) else part if isinstance(part, n.Expr) else without_words(part)

    return rebuilt(node, change)
