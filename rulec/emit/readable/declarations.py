"""Each rule, step, phase and action of a game as functions, in the order of its specs."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rulec.emit.naming import indented
from rulec.emit.python_code import Module, comment
from rulec.emit.readable.checks import CheckTable
from rulec.emit.readable.expressions import ExpressionWriter, is_constant
from rulec.emit.readable.options import OptionWriter
from rulec.emit.readable.statements import StatementWriter
from rulec.emit.readable.wrapping import wrapped
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import TRUE
from rulec.ir.conventions import SET_UP, TURN
from rulec.ir.walk import walk
from rulec.lower.simplify import Simplifier
from rulec.source import Span

WIDTH = 108
Lines = list[str]


class ReadableRules:
    """`blocks` are the rules themselves. `options.support` and `table` hold what they need further down."""

    def __init__(self, module: Module, prose: Mapping[str, str]) -> None:
        self.module = module
        self.rules = module.machine.rules
        self.prose = prose
        self.table = CheckTable(module)
        self.steps: dict[str, str] = {}  # for each function, the step that it is, or is a part of
        self._simplifier = Simplifier(self.rules)
        self.options = OptionWriter(module, self._writer, self._function)
        self._waiting = _waiting(self.rules)
        self.blocks = ["\n".join(lines) for lines in self._everything()]

    def _writer(self) -> ExpressionWriter:
        return ExpressionWriter(self.module, self.table, self._simplifier)

    def _everything(self) -> Iterator[Lines]:
        rules = self.rules
        heading = ""
        files = {source: at for at, source in enumerate(rules.sources)}
        declared = (s for s in rules.sections if s.what in ("state", "rule", "step", "phase"))
        for section in sorted(declared, key=lambda section: (files[section.span.source], section.span.start)):
            if heading != (heading := ": ".join(filter(None, (section.span.source.name, section.chapter)))):
                yield [f"# ---- {comment(heading)}"]
            match rules.state.get(section.name) or rules.declaration(section.name):
                case r.State() as state:
                    yield self._state(state)
                case r.Rule():
                    yield from map(self._rule, rules.layers(section.name))
                case r.Step() as step:
                    yield from self._step(step)
                case r.Phase() as phase:
                    yield from self._phase(phase)
        written = {section.name for section in rules.sections}
        if added := [step for name, step in rules.steps.items() if name not in written]:
            yield ["# ---- Choosing together: each player starts from the same state, and then all changes are made"]
            yield from (lines for step in added for lines in self._step(step))
        if SET_UP not in rules.steps:
            yield from self._step(r.Step(rules.span, SET_UP, (), ()))

    def _function(self, head: str, span: Span, prose: str, body: Lines) -> Lines:
        lines = textwrap.wrap(comment(prose), WIDTH, break_long_words=False, break_on_hyphens=False)
        lines = [re.sub(r'\\|"(?="|$)', r"\\\g<0>", line) for line in lines]
        docstring = [f'"""{lines[0]}"""'] if len(lines) == 1 else [f'"""{lines[0]}', *lines[1:], '"""'] if lines else []
        code = [part for line in indented(body or ["pass"]) for part in wrapped(line)]
        return [f"def {head}:  # {comment(str(span))}", *indented(docstring), *code]

    def _state(self, state: r.State) -> Lines:
        """Describe a field in comments, since the class that holds it stands at the end of the module."""
        field = state.field
        place = f"s.{self.module.attribute(field)}" + "".join(f"[{kind}]" for kind in field.kinds)
        seen = f", seen by {state.seen_by.span.text}" if state.seen_by else ""
        start = f", at first {state.initial.span.text}" if state.initial.span != state.span else ""
        lines = textwrap.wrap(comment(self.prose.get(field.name, "")), WIDTH)
        return [f"# {line}" for line in (*lines, comment(" ".join(f"{place}: {field.type}{start}{seen}".split())))]

    # Rules

    def _rule(self, rule: r.Rule) -> Lines:
        out = self._writer()
        name = self.module.declaration(rule.name)
        prose = self.prose.get(rule.name, "")
        if is_constant(rule):
            remarks = [f"# {line}" for line in textwrap.wrap(comment(prose), WIDTH)]
            typed = f"{name}: {self.module.annotation(rule.type)}"
            return [*remarks, f"{typed} = {out.expr(rule.body)}  # {comment(str(rule.span))}"]
        head = f"{name}({out.parameters(rule.parameters)}) -> {self.module.annotation(rule.type)}"
        spending = StatementWriter(out, self._waiting, "", False).spending(rule.span)
        return self._function(head, rule.span, prose, [*spending, *self._returning(out, rule.body)])

    def _returning(self, out: ExpressionWriter, body: n.Expr) -> Iterator[str]:
        """Write a rule's body. A table becomes an `if` for each row."""
        narrow = body if isinstance(body, n.Narrow) else None
        table = narrow.value if narrow else body
        if not isinstance(table, n.Table):
            yield f"return {out.expr(body)}"
            return
        for key in table.keys:
            if isinstance(key.value, n.Local):
                out.alias(key.local, key.value)
            else:
                value = out.expr(key.value)
                yield f"{out.bind(key.local)} = {value}"
        for row in table.rows:
            returned = f"return {out.expr(replace(narrow, value=row.value) if narrow else row.value)}"
            yield from [returned] if row.condition == TRUE else [f"if {out.expr(row.condition)}:", f"    {returned}"]
        if table.rows[-1].condition != TRUE:
            yield out.gap(table, [key.local for key in table.keys])

    # Steps

    def _step(self, step: r.Step, is_action: bool = False) -> Iterator[Lines]:
        """Write a step.

        With `after` hooks, a body that may leave early is a function of its own, so that they still run.
        """
        name = self.module.declaration(step.name)
        later = list[Lines]()
        out = self._writer()
        parameters = out.parameters(step.parameters)
        statements = StatementWriter(out, self._waiting, step.name, is_action)
        body = [*statements.spending(step.span), *self._opening(step, out, later)]
        is_apart = bool(step.after) and any(isinstance(part, n.Leave) for part in walk(*step.body))
        ends_phase = is_action and (is_apart or any(_says_done(hook.body) for hook in step.after))
        if is_apart:
            itself = self._part(step, f"{name} itself", r.Hook(step.span, "", step.body), is_action, out, later)
            body.append(f"done = {itself}" if is_action else itself)
        else:
            body += statements.body(step.body) + ["done = NOT_DONE"] * ends_phase
        for hook in step.after:
            may_end = is_action and _says_done(hook.body)
            call = self._hook(step, "after", hook, may_end, out, later)
            body.append(f"done |= {call}" if may_end else call)
        if ends_phase:
            body.append("return done")
        elif is_action and not (step.body and isinstance(step.body[-1], n.Leave) and not step.after):
            body.append("return NOT_DONE")
        yield self._runnable(name, parameters, step, step.span, step.name in self._waiting, is_action, body)
        yield from self._asked_in(step.body)
        yield from later

    def _opening(self, host: r.Step | r.Phase, out: ExpressionWriter, later: list[Lines]) -> Lines:
        hooks = [self._hook(host, "before", hook, False, out, later) for hook in host.before]
        return ["begin_turn(s)"] * (host.name == TURN) + hooks

    def _hook(
        self,
        host: r.Step | r.Phase,
        when: str,
        hook: r.Hook,
        reports_done: bool,
        out: ExpressionWriter,
        later: list[Lines],
    ) -> str:
        is_alone = len(host.before if when == "before" else host.after) == 1
        wish = f"{when} {self.module.declaration(host.name)}" + ("" if is_alone else f" in {hook.origin.lower()}")
        return self._part(host, wish, hook, reports_done, out, later)

    def _part(
        self,
        host: r.Step | r.Phase,
        wish: str,
        part: r.Hook,
        reports_done: bool,
        caller: ExpressionWriter,
        later: list[Lines],
    ) -> str:
        """Add a function for a part of a step to those that follow it, and return the call."""
        name = self.module.name((host.name, wish, part.span), wish)
        out = self._writer()
        parameters = out.parameters(host.parameters)
        statements = StatementWriter(out, self._waiting, host.name, reports_done)
        body = statements.spending(part.span) + statements.body(part.body)
        body += ["return NOT_DONE"] * (reports_done and not (part.body and isinstance(part.body[-1], n.Leave)))
        waits = _waits(part, self._waiting)
        later.append(self._runnable(name, parameters, host, part.span, waits, reports_done, body, has_prose=False))
        later += self._asked_in(part.body) if part.span != host.span else ()
        return "yield from " * waits + caller.call(name, host.parameters)

    def _runnable(
        self,
        name: str,
        parameters: str,
        host: r.Step | r.Phase,
        span: Span,
        waits: bool,
        reports_done: bool,
        body: Lines,
        has_prose: bool = True,
    ) -> Lines:
        self.steps[name] = self.rules.identity(host.name).written
        result = "bool" if reports_done else "None"
        head = f"{name}({parameters}) -> {f'Play[{result}]' if waits else result}"
        return self._function(head, span, self.prose.get(host.name, "") if has_prose else "", body)

    def _asked_in(self, block: Sequence[n.Statement]) -> Iterator[Lines]:
        for ask in (part for part in walk(*block) if isinstance(part, n.Ask)):
            yield from self.options.of_ask(ask)

    # Phases

    def _phase(self, phase: r.Phase) -> Iterator[Lines]:
        module = self.module
        out = self._writer()
        later = list[Lines]()
        parameters = out.parameters(phase.parameters)
        number = module.machine.question_of(phase.name)
        assert number is not None
        actions = ", ".join(module.declaration(action.effect.name) for action in phase.actions)
        given = ", ".join(map(out.expr, phase.parameters))
        body = [
            *self._opening(phase, out, later),
            f"yield from act_until_done(s, {module.question(number)}, [{actions}], {given})",
        ]
        body += [self._hook(phase, "after", hook, False, out, later) for hook in phase.after]
        yield self._runnable(module.declaration(phase.name), parameters, phase, phase.span, True, False, body)
        yield from later
        for action in phase.actions:
            yield from self.options.of_action(number, phase, action)
            yield from self._step(action.effect, is_action=True)
        self.options.of_phase(number, phase)


def _says_done(block: n.Block) -> bool:
    return any(isinstance(part, n.Leave) and part.done for part in walk(*block))


def _waits(node: n.Node, waiting: set[str]) -> bool:
    return any(isinstance(part, n.Ask) or (isinstance(part, n.Run) and part.name in waiting) for part in walk(node))


def _waiting(rules: r.Rules) -> set[str]:
    """Find the steps, phases and actions that may wait for a player."""
    steps = [*rules.steps.values(), *(action.effect for phase in rules.phases.values() for action in phase.actions)]
    waiting = set(rules.phases)
    while more := {step.name for step in steps if step.name not in waiting and _waits(step, waiting)}:
        waiting |= more
    return waiting
