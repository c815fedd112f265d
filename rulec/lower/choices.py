"""The legal values of a move, one parameter at a time.

A requirement that cannot fail is tested as soon as the parameters that it mentions are known. The others wait for
the whole move, in the order written, so none meets a case that an earlier one rules out.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulec import limits
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.build import TRUE
from rulec.ir.operators import Operator
from rulec.ir.rules import Requirement
from rulec.ir.types import BOOL, NUMBER, SetOf
from rulec.ir.walk import mentions
from rulec.lower import checks
from rulec.lower import machine as m
from rulec.lower.flatten import Flattener
from rulec.lower.simplify import Simplifier
from rulec.prose.reasons import Fork, Reason, Reasons
from rulec.source import Span


class Choices:
    def __init__(
        self, simplifier: Simplifier, name: str, clauses: Sequence[n.Clause], requirements: Sequence[Requirement] = ()
    ) -> None:
        self.simplifier = simplifier
        self.name = name
        self.clauses = clauses
        self.requirements = requirements
        self.locals = tuple(clause.locals[0] for clause in clauses)
        self.levels: list[list[n.Expr]] = [[] for _ in range(len(clauses) + 1)]
        risky: list[n.Expr] = []
        for requirement in requirements:
            for condition in build.conjuncts(simplifier.expr(requirement.condition, {})):
                if self.needs(condition):
                    simplifier.masks.indexes.want_over(condition)
                (self.levels[self.needs(condition)] if simplifier.safe(condition) else risky).append(condition)
        self.levels[-1] += risky

    def needs(self, *nodes: n.Node) -> int:
        return max((at for at, local in enumerate(self.locals, 1) if any(mentions(e, local) for e in nodes)), default=0)

    def completable(self, known: int) -> n.Expr:
        """Make the test that the parameters after the first `known` can be given legal values."""
        if known == len(self.clauses):
            return TRUE
        return n.Fold(self.clauses[known].span, BOOL, "any", (self.legal(known),), TRUE)

    def possible(self) -> n.Expr:
        return build.all_of(*self.levels[0], self.completable(0))

    def allowed(self, stage: int) -> n.Clause:
        """Return the values of a parameter that break no requirement so far."""
        clause = self.clauses[stage]
        return replace(clause, condition=build.all_of(clause.condition, *self.levels[stage + 1]))

    def legal(self, stage: int) -> n.Clause:
        clause = self.allowed(stage)
        return replace(clause, condition=build.all_of(clause.condition, self.completable(stage + 1)))

    def move(
        self, short_name: str, context: Sequence[n.Local], functions: dict[str, m.Function], reasons: Reasons | None
    ) -> m.Move:
        """Add the functions that let a person make this move, or be told why not."""

        def add(function: m.Function) -> str:
            functions[function.name] = function
            return function.name

        stages = []
        for at, local in enumerate(self.locals):
            known = (*context, *self.locals[:at])
            name = f"{self.name} {local.name}" if local.name != short_name else self.name
            legal = domain = add(self._offering(f"{name} options", self.legal(at), known))
            if self.legal(at) != self.clauses[at]:
                domain = add(self._offering(f"{name} domain", self.clauses[at], known))
            why_not = why_none = None
            if reasons and (reason := reasons.against(self.clauses[at], context[0], self.locals[:at])):
                why_not = add(self._explaining(f"{name} why not", local.span, reason, (*known, local)))
            if reasons and name != self.name and (reason := reasons.for_none(self.clauses[at])):
                why_none = add(self._explaining(f"{name} why none", local.span, reason, known))
            stages.append(m.Parameter(local, legal, domain, why_not=why_not, why_none=why_none))
        guards = (m.Guard(r.name, r.span, needs, add(refusal)) for r, needs, refusal in self._refusals(context))
        return m.Move(short_name, tuple(stages), tuple(guards))

    def _offering(self, name: str, written: n.Clause, parameters: Sequence[n.Local]) -> m.Function:
        out = Flattener(self.simplifier)
        clause, _ = self.simplifier.clause(written, {})
        if isinstance(clause.source, n.Range) and clause.condition == TRUE:
            low, high = out.atom(clause.source.low, "low"), out.atom(clause.source.high, "high")
            gap = n.Op(clause.span, NUMBER, Operator.SUBTRACT, (high, low))
            too_many = build.all_of(
                build.test(Operator.MORE, high, low), build.test(Operator.AT_LEAST, gap, build.number(limits.OPTIONS))
            )
            words = ("From ", low, " to ", high, checks.TOO_MANY_OPTIONS)
            out.check(checks.Check(too_many, checks.failure(clause.span, "out-of-range", *words)))
            out.emit(m.Offer(clause.span, n.Range(clause.span, low, high)))
        elif clause.condition == TRUE and isinstance(getattr(clause.source, "type", None), SetOf):
            assert not isinstance(clause.source, n.Range | n.Zip)
            out.emit(m.Offer(clause.span, out.value(clause.source)))
        else:
            with out.each(clause):
                out.emit(m.Offer(clause.span, clause.locals[0]))
        return out.function(written.span, name, "options", parameters)

    def _explaining(self, name: str, span: Span, reason: Reason, parameters: Sequence[n.Local]) -> m.Function:
        out = Flattener(self.simplifier)

        def write(reason: Reason) -> None:
            if isinstance(reason, Fork):
                condition = self.simplifier.expr(reason.condition, {})
                if not isinstance(condition, n.Const):
                    with out.when(condition):
                        write(reason.then)
                write(reason.then if condition == TRUE else reason.otherwise)
            else:
                out.emit(m.Return(span, (out.text(self.simplifier.text(reason or build.text(span), {})),)))

        write(reason)
        return out.function(span, name, "words", parameters)

    def _refusals(self, context: Sequence[n.Local]) -> Iterator[tuple[Requirement, int, m.Function]]:
        for at, requirement in enumerate(self.requirements):
            out = Flattener(self.simplifier)
            with out.when(self.simplifier.expr(build.test(Operator.NOT, requirement.condition), {})):
                out.emit(m.Return(requirement.span, (out.text(self.simplifier.text(requirement.sentence, {})),)))
            needs = self.needs(requirement.condition, requirement.sentence)
            repeated = any(other.name == requirement.name for other in self.requirements[:at])
            name = f"{self.name} {requirement.name} refusal" + (f" {at}" if repeated else "")
            yield requirement, needs, out.function(requirement.span, name, "words", (*context, *self.locals[:needs]))
