"""What a player may choose: a function for each choice and each requirement, and the legal moves made from them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rulec import limits
from rulec.emit.python_code import Module, literal
from rulec.emit.readable.expressions import ExpressionWriter
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import TRUE
from rulec.ir.walk import mentions
from rulec.lower.ranges import most_items
from rulec.source import Span

Lines = list[str]
MAX_TRIED = 1000  # numbers that are tested one by one


class OptionWriter:
    """Where going through every option could be slow, the machine's own functions stay in use."""

    def __init__(
        self, module: Module, writer: Callable[[], ExpressionWriter], function: Callable[[str, Span, str, Lines], Lines]
    ) -> None:
        self.module = module
        self._writer = writer
        self._function = function
        self.stages: dict[n.Local, tuple[str, str]] = {}  # the functions that give its legal values, and all its values
        self.actions: dict[int, str] = {}  # by question, the function that gives its legal actions
        self.support: list[Lines] = []
        self._first_tests: dict[str, list[str]] = {}  # by action, the requirements that need none of its parameters

    def of_ask(self, ask: n.Ask) -> Iterator[Lines]:
        [local] = ask.choice.locals
        number = self.module.machine.question_of(local)
        if number is not None and not self._may_be_slow(ask.choice, is_tested=False):
            name = self.module.name((local, "options"), f"options for {local.name}")
            self.stages[local] = name, name
            yield self._offering(name, ask.choice, self.module.machine.questions[number].context)

    def of_action(self, number: int, phase: r.Phase, action: r.Action) -> Iterator[Lines]:
        chosen = [choice.locals[0] for choice in action.choices]
        levels: list[list[tuple[str, int]]] = [[] for _ in range(len(chosen) + 1)]
        risky: list[tuple[str, int]] = []
        is_plain = True
        for need in action.requirements:
            out = self._writer()
            known = max((at for at, local in enumerate(chosen, 1) if mentions(need.condition, local)), default=0)
            name = self.module.name((action.effect.name, need.span), f"{action.name} requires {need.name}")
            head = f"{name}({out.parameters([*phase.parameters, *chosen[:known]])}) -> Bool"
            yield self._function(head, need.span, need.sentence.span.text, [f"return {out.expr(need.condition)}"])
            safe = [out.simplifier.safe(part) for part in build.conjuncts(out.simplified(need.condition))]
            (levels[known] if all(safe) else risky).append((name, known))
            is_plain &= all(safe) or not any(safe)
        levels[-1] += risky
        domains = []
        for at, choice in enumerate(action.choices):
            domains.append(self.module.name((chosen[at], "options"), f"{action.name} options for {chosen[at].name}"))
            yield self._offering(domains[-1], choice, [*phase.parameters, *chosen[:at]])
            is_plain &= not self._may_be_slow(choice, is_tested=bool(levels[at + 1]) or at + 1 < len(chosen))
        if is_plain:
            self._legal(phase, action, domains, levels)

    def of_phase(self, number: int, phase: r.Phase) -> None:
        if all(action.effect.name in self._first_tests for action in phase.actions):
            out = self._writer()
            name = self.actions[number] = self.module.name((phase.name, "actions"), f"legal actions in {phase.name}")
            head = f"{name}({out.parameters(phase.parameters)}) -> Iterator[int]"
            body = []
            for at, action in enumerate(phase.actions):
                tests = [out.call(test, phase.parameters) for test in self._first_tests[action.effect.name]]
                tests += [
                    f"has_any({out.call(self.stages[c.locals[0]][0], phase.parameters)})" for c in action.choices[:1]
                ]
                offer = f"yield {at}  # {action.name}"
                body += [f"if {' and '.join(tests)}:", f"    {offer}"] if tests else [offer]
            self.support.append(self._function(head, phase.span, "", body or ["yield from ()"]))

    def _legal(self, phase: r.Phase, action: r.Action, domains: list[str], levels: list[list[tuple[str, int]]]) -> None:
        """Write the legal values: those that break no requirement so far, and from which the move can be completed."""
        chosen = [choice.locals[0] for choice in action.choices]
        following = None
        for at, local in reversed(list(enumerate(chosen))):
            out = self._writer()
            name = domains[at]
            before = [*phase.parameters, *chosen[:at]]
            parameters = out.parameters(before)
            value = out.bind(local)
            tests = [out.call(test, [*phase.parameters, *chosen[:known]]) for test, known in levels[at + 1]]
            if tests := tests + ([f"has_any({out.call(following, [*before, local])})"] if following else []):
                name = self.module.name((local, "legal"), f"legal {local.name} to {action.name}")
                body = [
                    f"for {value} in {out.call(domains[at], before)}:",
                    f"    if {' and '.join(tests)}:",
                    f"        yield {value}",
                ]
                self.support.append(self._function(f"{name}({parameters}) -> Iterator[int]", local.span, "", body))
            self.stages[local], following = (name, domains[at]), name
        self._first_tests[action.effect.name] = [test for test, _ in levels[0]]

    def _offering(self, name: str, choice: n.Clause, known: Sequence[n.Local]) -> Lines:
        out = self._writer()
        source = choice.source
        head = f"{name}({out.parameters(known)}) -> Iterable[{self.module.annotation(choice.locals[0].type)}]"
        if choice.condition != TRUE:
            loop = out.loop(choice)
            options = f"({out.expr(choice.locals[0])} for {loop}{out.filter(choice)})"
        elif isinstance(source, n.Range) and self._most(choice) > limits.OPTIONS:
            options = f"numbers({out.expr(source.low)}, {out.expr(source.high)}, {literal(str(choice.span))})"
        else:
            options = out.items(source)
        return self._function(head, choice.span, "", [f"return {options}"])

    def _may_be_slow(self, choice: n.Clause, is_tested: bool) -> bool:
        is_tested |= choice.condition != TRUE
        return is_tested and isinstance(choice.source, n.Range) and self._most(choice) > MAX_TRIED

    def _most(self, choice: n.Clause) -> int:
        return most_items(self._writer().simplifier.clause(replace(choice, condition=TRUE), {})[0].source)
