"""Make every round come to an end.

Code whose cost has a small bound runs free. Any other loop or call adds its cost to `work`, and is a rule error
once that passes the limit. An outer loop has a slightly lower limit than those inside it, so the one that is
blamed is the one that does not end.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from rulec import limits
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.types import COUNT, ListOf, SetOf, usual_words_in
from rulec.ir.walk import walk
from rulec.limits import with_room
from rulec.lower import checks, ranges
from rulec.lower import machine as m
from rulec.runtime.shapes import SHORT_LIST
from rulec.source import Span

FREE = 50_000  # operations
OPERATIONS_PER_UNIT = 200
ENDLESS = "This goes on and on: it has not ended after far more steps than any round should take"


class Cost(NamedTuple):
    operations: int
    nesting: int  # of counted loops

    def then(self, other: Cost) -> Cost:
        return Cost(self.operations + other.operations, max(self.nesting, other.nesting))


class Budget:
    def __init__(
        self, functions: Mapping[str, m.Function], questions: tuple[m.Question, ...], territories: int
    ) -> None:
        self.functions = functions
        self.questions = questions
        self.limit = limits.WORK_PER_ROUND * max(1, territories // 100)
        self._done: dict[str, tuple[m.Function, Cost]] = {}

    @with_room
    def counted(self, name: str) -> tuple[m.Function, Cost]:
        if name not in self._done:
            function = self.functions[name]
            body, cost = self._block(function.body)
            if cost.operations > 4 * FREE:
                body = (*self._charge(function.span, cost), *body)
                cost = Cost(1, cost.nesting)
            self._done[name] = replace(function, body=body), cost
        return self._done[name]

    def _block(self, block: m.Block) -> tuple[m.Block, Cost]:
        counted: list[m.Statement] = []
        total = Cost(0, 0)
        for statement in block:
            statements, cost = self._statement(statement)
            counted += statements
            total = total.then(cost)
        return tuple(counted), total

    def _statement(self, s: m.Statement) -> tuple[m.Block, Cost]:
        match s:
            case m.If():
                (then, a) = self._block(s.then)
                (otherwise, b) = self._block(s.otherwise)
                dearer = Cost(max(a.operations, b.operations), max(a.nesting, b.nesting))
                return (replace(s, then=then, otherwise=otherwise),), self._plain(s.condition).then(dearer)
            case m.Logged():
                body, cost = self._block(s.body)
                return (replace(s, body=body),), cost
            case m.Loop():
                body, cost = self._block(s.body)
                cost = cost.then(self._plain(s.condition))
                cost = Cost(cost.operations, cost.nesting + 1)
                return (replace(s, body=(*self._charge(s.span, cost), *body)),), Cost(1, cost.nesting)
            case m.Each():
                body, cost = self._block(s.body)
                start = self._plain(s.source)
                most = _usual_passes(s.source)
                if (cost.operations + 1) * most <= FREE:
                    return (replace(s, body=body),), start.then(Cost((cost.operations + 1) * most, cost.nesting))
                unbounded = isinstance(s.source, n.Range)
                cost = Cost(cost.operations, cost.nesting + unbounded)
                counted = replace(
                    s, body=(*self._charge(s.span, cost if unbounded else Cost(cost.operations, 0)), *body)
                )
                rolled = (
                    s.source.arguments[0] if isinstance(s.source, n.Op) and s.source.operator is Operator.ROLL else None
                )
                up_front = (
                    self._add(s.span, rolled, 0) if rolled else ()
                )  # dice are thrown even if the loop stops early
                return (*up_front, counted), start.then(Cost(1, cost.nesting))
        return (s,), self._plain(s)

    def _plain(self, node: n.Node) -> Cost:
        total = Cost(0, 0)
        for part in walk(node):
            if isinstance(part, n.Call | m.Run):
                total = total.then(self.counted(part.name)[1])
            elif isinstance(part, m.Decide):
                bots = self.questions[part.question].bots.values()
                total = total.then(max((self.counted(bot)[1] for bot in bots), default=Cost(1, 0)))
            elif isinstance(part, n.Op) and isinstance(part.type, SetOf | ListOf):
                searched = (
                    part.type.kind.size if isinstance(part.type, SetOf) and part.operator is Operator.REACHABLE else 1
                )
                total = total.then(Cost(searched * usual_words_in(part.type), 0))
            elif not isinstance(part, n.Const | n.Local):
                total = total.then(Cost(1, 0))
        return total

    def _charge(self, span: Span, cost: Cost) -> m.Block:
        return self._add(span, build.number(1 + cost.operations // OPERATIONS_PER_UNIT), cost.nesting)

    def _add(self, span: Span, units: n.Expr, nesting: int) -> m.Block:
        work = build.read(m.WORK)
        limit = self.limit - self.limit // 50 * min(nesting, 20)
        spent = m.If(
            span, build.test(Operator.MORE, work, build.number(limit)), (checks.failure(span, "endless", ENDLESS),)
        )
        return m.Set(span, work, n.Op(span, COUNT, Operator.ADD, (work, units))), spent


def _usual_passes(source: n.Source) -> int:
    """Bound a loop's passes, taking a list to be short. A long one then costs a few times more than is counted."""
    most = ranges.most_items(source)
    is_rolled = isinstance(source, n.Op) and source.operator is Operator.ROLL
    is_list = isinstance(source, n.Zip) or (not isinstance(source, n.Range) and isinstance(source.type, ListOf))
    return min(most, SHORT_LIST) if is_list and not is_rolled else most
