"""The options that a player could be forbidden: each action, and each member of a small kind that may be chosen."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulec.analysis.pruning import beneath
from rulec.engine.shapes import shape_of
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, SET_UP
from rulec.ir.types import BOOL, Kind, SetOf
from rulec.ir.walk import walk
from rulec.irbuild.loading import Stack
from rulec.lower.simplify import Simplifier
from rulec.source import Span

LARGEST_KIND = 12
Ban = tuple[str | n.Local, int | None]  # what a score would have as its subject, and any member of it


@dataclass(frozen=True)
class Option:
    name: str  # of the choice, as a score names it
    what: str  # "action", "parameter" or "question"
    value: str | None
    file: str
    line: int
    house_rule: str | None  # the title of the one that brought it into the game

    @property
    def label(self) -> str:
        return self.name if self.value is None else f"{self.name} = {self.value}"


def options_of(stack: Stack, rules: r.Rules) -> dict[Option, list[Ban]]:
    """List a game's options, with a house rule's first and then a variant's. Questions of one name go together."""
    found: dict[tuple[str, str | None, str | None], tuple[Option, list[Ban]]] = {}
    variants = [file.source for file in stack.variants]
    choices = sorted(_choices(rules), key=lambda x: -variants.index(x[2].source) if x[2].source in variants else 0)
    for name, what, span, value, ban in choices:
        title = house_rule.title if (house_rule := stack.rule_of(span)) else None
        option = Option(name, what, value, span.source.name, span.line, title)
        found.setdefault((name, value, title), (option, []))[1].append(ban)
    return dict(sorted(found.values(), key=lambda each: not each[0].house_rule))


def _choices(rules: r.Rules) -> Iterator[tuple[str, str, Span, str | None, Ban]]:
    simplifier = Simplifier(rules)

    def members(name: str, what: str, span: Span, clause: n.Clause) -> Iterator[tuple[str, str, Span, str, Ban]]:
        [local] = clause.locals
        kind = local.type
        if isinstance(kind, Kind) and kind.size <= LARGEST_KIND and kind is not rules.seating.kind:
            source = simplifier.clause(clause, {})[0].source
            is_fixed = isinstance(source, n.Const) and isinstance(source.type, SetOf)
            offered = source.value if is_fixed and isinstance(source, n.Const) else kind.everyone
            for at in (at for at in range(kind.size) if offered >> at & 1):
                value = ("no", "yes")[at] if kind is BOOL else shape_of(kind).show(at)
                yield f"{name}.{local.name}", what, span, value, (local, at)

    roots = [rules.steps[name] for name in (SET_UP, PLAY_ROUND) if name in rules.steps]
    for host in (part for part in beneath(rules, *roots) if isinstance(part, r.Step | r.Phase)):
        for action in host.actions if isinstance(host, r.Phase) else ():
            name = rules.identity(action.effect.name).written
            yield name, "action", action.span, None, (action.effect.name, None)
            for clause in action.choices:
                yield from members(name, "parameter", action.span, clause)
        own = walk(*host.before, *(host.body if isinstance(host, r.Step) else ()), *host.after)
        for ask in (part for part in own if isinstance(part, n.Ask)):
            yield from members(rules.identity(host.name).written, "question", ask.span, ask.choice)
