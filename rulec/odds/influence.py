"""Which formulas of a staged battle have a say in its outcome."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from rulec.analysis.pruning import beneath
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.walk import children, walk
from rulec.odds.staging import fighting_lines, steps_until

Variable = n.Field | n.Local | str  # a name stands for how far that step gets, and ENDING for how far the battle does
ENDING = ""


class Influence:
    """Follows values back from the outcome, in any order of statements. What is only said or tallied is left out."""

    def __init__(self, rules: r.Rules, odds: r.Odds) -> None:
        self.rules = replace(rules, steps=steps_until(rules, odds.last_steps))
        self.odds = odds
        self._causes: dict[Variable, list[n.Node | str]] = defaultdict(list)
        self._arguments: dict[n.Local, list[n.Expr]] = defaultdict(list)
        self.parts = list(beneath(self.rules, *fighting_lines(odds)))
        self._assigned = {part.target for part in self.parts if isinstance(part, n.Assign)}
        for line in fighting_lines(odds):
            self._note(line, ENDING, ())
        for part in self.parts:
            if isinstance(part, r.Step | r.Phase):
                self._note(part, part.name, ())
            elif isinstance(part, n.Call | n.Run):
                for parameter, argument in zip(rules.declaration(part.name).parameters, part.arguments, strict=True):
                    self._arguments[parameter].append(argument)
                    self._causes[parameter] += [argument] * isinstance(part, n.Run)
            elif isinstance(part, n.Let):
                self._arguments[part.local].append(part.value)

    def _note(self, node: n.Node, host: str, guards: tuple[n.Node, ...]) -> None:
        def sets(variable: Variable, *values: n.Node) -> None:
            self._causes[variable] += [*values, *guards, host]

        inside: list[n.Node] = []
        match node:
            case n.Let(local=local) | n.Assign(target=n.Local() as local):
                sets(local, node.value)
            case n.Assign(target=n.Read() as target):
                sets(target.field, node.value, *target.indices)
            case n.Reset() if build.read(node.field) not in self._assigned:  # or it only tidies up after the last roll
                sets(node.field)
            case n.Run():
                sets(ENDING if node.name in self.odds.last_steps else node.name)
            case n.Ask():
                sets(node.choice.locals[0], node.choice)
            case n.Leave():
                sets(host.partition(".")[0] if node.done else host)
            case n.End():
                sets(ENDING)
            case n.If() | n.While():
                guards, inside = (*guards, *build.conjuncts(node.condition)), children(node)
            case n.For():
                guards, inside = (*guards, node.clause), children(node)
            case r.Action():
                self._causes[node.effect.name] += [*node.choices, *(each.condition for each in node.requirements), host]
            case r.Step() | r.Phase() | r.Hook():
                inside = children(node)
        for child in inside:
            self._note(child, host, guards)

    def formulas(self) -> Iterator[n.Node]:
        """Yield each formula of a statement, and each rule's, that the outcome depends on."""
        waiting: list[Variable | n.Node] = [self.odds.attackers, self.odds.defenders, ENDING]
        seen = set[object]()
        for each in waiting:
            if (key := each if isinstance(each, Variable) else id(each)) in seen:
                continue
            seen.add(key)
            if isinstance(each, Variable):
                waiting += self._causes[each]
                continue
            yield each
            for part in walk(each):
                if isinstance(part, n.Read | n.Local):
                    waiting.append(part.field if isinstance(part, n.Read) else part)
                elif isinstance(part, n.Call):
                    waiting.append(self.rules.rules[part.name].body)

    def origins(self, formula: n.Node) -> list[n.Node]:
        """List the parts of a formula, and of all that its names are given by the battle."""
        found = list(walk(formula))
        followed = set[n.Local]()
        for part in found:
            if isinstance(part, n.Local) and part not in followed:
                followed.add(part)
                found += walk(*self._arguments[part])
        return found
