"""House rules that make a battle depend on a part of the position which its staging never sets up."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rulec.analysis.effects import EffectFinder
from rulec.analysis.pruning import beneath
from rulec.findings import Finding, listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import BUILT_IN_NAMES
from rulec.ir.operators import Operator
from rulec.ir.types import Kind, ListOf, Maybe, Number, SetOf, Type
from rulec.ir.walk import bare, free_locals, walk
from rulec.odds.influence import Influence
from rulec.odds.staging import fighting_lines, in_play
from rulec.source import Source


@dataclass(frozen=True)
class Omission:
    title: str  # of the house rule
    finding: Finding


def omissions(rules: r.Rules, odds: r.Odds) -> list[Omission]:
    return list(_Finder(rules, odds).omissions()) if rules.house_rules else []


class _Finder:
    def __init__(self, rules: r.Rules, odds: r.Odds) -> None:
        self.rules = rules
        self.odds = odds
        self.effects = EffectFinder(rules)
        self.influence = Influence(rules, odds)
        self.territory = rules.board.territory
        self.preparation = [line for line in odds.staging if line not in fighting_lines(odds)]
        self.staged = self.effects.of(*(line for line in self.preparation if not _only_empties(line))).writes
        calls = (part for part in walk(*odds.fight, *odds.staging) if isinstance(part, n.Call) and not part.arguments)
        self.grounds = list(dict.fromkeys(call.name for call in calls if call.type is self.territory))

    def omissions(self) -> Iterator[Omission]:
        titles = self._titles()
        by_source: dict[Source, list[n.Node]] = defaultdict(list)
        for formula in self._outermost(titles):
            by_source[formula.span.source].append(formula)
        for source, formulas in by_source.items():
            has_staged = any(line.span.source is source for line in self.preparation)
            unset = {field: formula for formula in formulas for field in self._unset(formula, source, has_staged)}
            looking = [] if has_staged or unset else [formula for formula in formulas if self._looks_around(formula)]
            if unset or looking:
                yield Omission(titles[source], self._finding(titles[source], unset, looking[:1]))

    def _titles(self) -> dict[Source, str]:
        sections = self.rules.sections
        parts: list[r.Section | r.Change] = [*sections, *(change for section in sections for change in section.changes)]
        return {part.span.source: part.origin for part in parts if part.origin in self.rules.house_rules}

    def _outermost(self, titles: dict[Source, str]) -> list[n.Node]:
        """List the house rules' formulas that count. A rule that only such formulas use is a part of them."""
        formulas = list(self.influence.formulas())
        callers = defaultdict(list)
        for formula in formulas:
            for call in (part for part in walk(formula) if isinstance(part, n.Call)):
                is_base = isinstance(call, n.It) or formula.span.source not in titles
                callers[id(self.rules.rules[call.name].body)].append(is_base)
        return [f for f in formulas if f.span.source in titles and any(callers.get(id(f), [True]))]

    def _own_parts(self, formula: n.Node) -> Iterator[n.Node]:
        """Yield the parts of a formula and of the rules that it uses, but not of what it adjusts."""
        for part in walk(formula):
            yield part
            if isinstance(part, n.Call) and not isinstance(part, n.It):
                yield from beneath(self.rules, self.rules.rules[part.name])

    @cached_property
    def _set_between_battles(self) -> set[n.Field]:
        """The state that a battle may find otherwise than as the game starts."""
        in_battle = {id(part) for part in self.influence.parts}
        assignments = (p for p in in_play(self.rules) if isinstance(p, n.Assign) and id(p) not in in_battle)
        return {r.ROUND} | {a.target.field for a in assignments if isinstance(a.target, n.Read) and self._departs(a)}

    def _departs(self, assignment: n.Assign) -> bool:
        """Say whether an assignment can take state away from the value that it starts with."""
        assert isinstance(assignment.target, n.Read)
        if not (state := self.rules.state.get(assignment.target.field.name)):
            return False
        start, value = bare(state.initial), bare(assignment.value)
        if isinstance(start, n.Const) and isinstance(value, n.Const):
            return start.value != value.value
        if isinstance(value, n.Op) and value.operator in (Operator.SUBTRACT, Operator.DIFFERENCE):
            return not (_is_empty(start) and value.arguments[0] == assignment.target)
        return not (_is_empty(start) and _is_empty(value))

    def _unset(self, formula: n.Node, source: Source, has_staged: bool) -> list[n.Field]:
        """List the state that a formula reads and the staging does not set. An author who has written some staging
        is told only of their own state, and of what they have emptied."""
        read = dict.fromkeys(part.field for part in self._own_parts(formula) if isinstance(part, n.Read))
        unset = [field for field in read if field not in self.staged and field in self._set_between_battles]
        emptied = self.effects.of(*self.preparation).writes
        own = {state.field for state in self.rules.state.values() if state.span.source is source}
        return [field for field in unset if not has_staged or field in own or field in emptied]

    def _looks_around(self, formula: n.Node) -> bool:
        """Say whether a formula depends on what stands in other territories than the battle's two."""

        def is_elsewhere(part: n.Node) -> bool:
            if isinstance(part, n.Clause) and part.locals[0].type is self.territory:
                return any(isinstance(p, n.Const | n.Lookup | n.Call | n.Read) for p in walk(part.source))
            return isinstance(part, n.Read) and any(
                isinstance(index, n.Const) and index.type is self.territory for index in part.indices
            )

        parts = list(self._own_parts(formula))
        on_the_map = (p for p in parts if isinstance(p, n.Read) and self.territory in p.field.kinds)
        return any(map(is_elsewhere, parts)) and any(read.field in self.staged for read in on_the_map)

    # What to write

    def _finding(self, title: str, unset: dict[n.Field, n.Node], looking: list[n.Node]) -> Finding:
        what = listed([f"`{self._written(field)}`" for field in unset] or ["what stands in other territories"])
        message = (
            f'These odds do not allow for all of "{title}". It makes a battle depend on {what}, '
            f"which the staging `{self.odds.name}` never sets up"
        )
        lines = [self._setting_line(field, formula) for field, formula in unset.items()]
        lines += [line for formula in looking for line in self._neighbour_lines(formula)]
        name = self._free_name(title)
        block = [
            f"extend {self.odds.name}({name}: Bool = false):",
            f"    if {name}:",
            *(f"{' ' * 8}{x}" for x in lines),
        ]
        hint = "Give the battle a setting that sets it up. Add lines like these to the house rule:\n\n"
        hint += "".join(f"    {line}\n" for line in block) + f"\nThen `--given {name}=true` gives its odds."
        return Finding("unstaged", message, [*unset.values(), *looking][0].span, hint, severity="warning")

    def _written(self, field: n.Field) -> str:
        return self.rules.identity(field.name).written

    def _free_name(self, title: str) -> str:
        rules = self.rules
        taken = {*rules.state, *rules.rules, *rules.steps, *rules.phases, *rules.strategies, *BUILT_IN_NAMES}
        taken |= {each.local.name for each in self.odds.given}
        words = "_".join(re.findall(r"[a-z]+", title.lower())) if title.isascii() else ""
        name = f"{words or 'rule'}_in_play"
        while name in taken:
            name += "_too"
        return name

    def _side(self, formula: n.Node) -> int:
        """Return 0 if a formula is about the attacker alone, and otherwise 1."""
        reads: list[n.Node] = [
            p for p in walk(formula) if isinstance(p, n.Read) and p.indices and p.field not in self.staged
        ]
        about = (part for local in free_locals(*reads or [formula]) for part in self.influence.origins(local))
        return int({p.name for p in about if isinstance(p, n.Call)} & {*self.grounds} != {*self.grounds[:1]})

    def _member(self, kind: Kind, side: int) -> str:
        if kind is self.territory and self.grounds:
            return self.grounds[:2][-side]
        return f"Seat[{side + 1}]" if kind is self.rules.seating.kind else kind.members[-1]

    def _value(self, type_: Type, start: n.Expr, side: int) -> str:
        """Write a value that differs from the one that the state starts with."""
        usual = start.value if isinstance(start, n.Const) else 0
        match type_:
            case Maybe():
                return self._value(type_.inner, n.Const(start.span, type_, 0), side)
            case Number():
                return str(max(type_.low, usual + 1 if usual < type_.high else usual - 1))
            case SetOf():
                return "{}" if usual else f"{{{self._member(type_.kind, side)}}}"
            case ListOf():
                return f"[{self._value(type_.item, start, side)}]"
            case Kind():
                is_usual = type_.members[usual : usual + 1] == (member := self._member(type_, side),)
                return type_.members[0] if is_usual else member
        return "…"

    def _setting_line(self, field: n.Field, formula: n.Node) -> str:
        if field == r.ROUND:
            return f"{field.name} = 2"
        if field in self.effects.of(*self.preparation).writes:  # the staging has emptied it
            return f"reset {self._written(field)}"
        side = self._side(formula)
        indices = f"[{', '.join(self._member(kind, side) for kind in field.kinds)}]" if field.kinds else ""
        value = self._value(field.type, bare(self.rules.state[field.name].initial), side)
        return f"{self._written(field)}{indices} = {value}"

    def _neighbour_lines(self, formula: n.Node) -> list[str]:
        """Write lines that give one side a second territory like its first, beside the battle."""
        if len(self.grounds) < 2:
            return ["…"]
        attacking, defended = self.grounds[:2]
        named = {part.name for part in self.influence.origins(formula) if isinstance(part, n.Call)}
        like = attacking if attacking in named else defended
        fields = [s.field for s in self.rules.state.values() if s.field in self.staged]
        copies = [self._written(field) for field in fields if field.kinds == (self.territory,)]
        beside = f"let beside = first(neighbours({defended}) - {{{attacking}}})"
        return [beside, *(f"{name}[beside] = {name}[{like}]" for name in copies)]


def _is_empty(value: n.Expr) -> bool:
    value = bare(value)
    if isinstance(value, n.Op):
        return value.operator in (Operator.SET, Operator.LIST) and not value.arguments
    return isinstance(value, n.Const) and isinstance(value.type, SetOf | Number) and value.value == 0


def _only_empties(line: n.Statement) -> bool:
    return isinstance(line, n.Assign) and _is_empty(line.value)
