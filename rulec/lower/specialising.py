"""A machine for batches between known strategies: each bot's answer, and each step, is written out where it is wanted.

Nothing is told, nothing waits, and what a batch never calls is left empty.
A C compiler does as much by itself, so this is for Python, where every call costs.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rulec import limits
from rulec.ir import nodes as n
from rulec.ir.conventions import PLAY_ROUND, SET_UP
from rulec.ir.walk import children, rebuilt, substituted, walk
from rulec.limits import with_room
from rulec.lower import machine as m
from rulec.lower.forwarding import forwarded
from rulec.lower.meetings import with_meetings

LONGEST, DEEPEST = 90, 9  # statements in what is written out, and blocks around any of them
SELDOM = (m.CHECK_INVARIANTS, m.MEASURE_END, m.BUILD_INDEXES)


def specialised(machine: m.Machine, strategies: Collection[str], largest_met: int) -> m.Machine:
    with limits.deep_stack():
        writer = _Writer(machine, strategies)
        waiting = [SET_UP, PLAY_ROUND, m.START, *[m.MEASURE_END] * bool(machine.measured)]
        used = {}
        for name in (name for name in waiting if name not in used):
            used[name] = function = with_meetings(forwarded(writer.function(name)), largest_met, are_cheap=False)
            for part in walk(*function.body):
                waiting += [part.name] if isinstance(part, n.Call | m.Run) else writer.bots(part)
        hollow = {name: replace(function, body=()) for name, function in machine.functions.items()}
        return replace(machine, functions=hollow | used)


class _Writer:
    def __init__(self, machine: m.Machine, strategies: Collection[str]) -> None:
        self.machine = machine
        self.strategies = strategies
        self._done: dict[str, m.Function] = {}
        self._copy_of = machine.rules.slots.copy_of

    @with_room
    def function(self, name: str) -> m.Function:
        if name not in self._done:
            self._done[name] = rebuilt(self.machine.functions[name], lambda part: self._rewritten(part, 0))
        return self._done[name]

    def bots(self, node: n.Node) -> list[str]:
        answers = self.machine.questions[node.question].bots if isinstance(node, m.Decide) else {}
        return list(dict.fromkeys(bot for strategy, bot in answers.items() if strategy in self.strategies))

    def _rewritten(self, node: n.Node, depth: int) -> Any:
        if isinstance(node, m.Logged | m.Remark):
            return []
        node = rebuilt(node, lambda part: self._rewritten(part, depth + isinstance(node, m.If | m.Loop | m.Each)))
        match node:
            case m.Run() if node.name not in SELDOM:
                return self._written_out(node.name, node.arguments, [node.result] if node.result else [], depth) or node
            case m.Decide():
                bots = self.bots(node)
                return (len(bots) == 1 and self._written_out(bots.pop(), node.context, node.answers, depth)) or node
            case n.Call() if all(isinstance(argument, n.Local | n.Const) for argument in node.arguments):
                rule = self.function(node.name)
                match rule.body:
                    case (m.Return(values=(n.Read() | n.Op() | n.Lookup() as value,)),) if rule.role == "rule":
                        return substituted(
                            value, {p.slot: a for p, a in zip(rule.parameters, node.arguments, strict=True)}
                        )
        return node

    def _written_out(
        self, name: str, arguments: Sequence[n.Expr], results: Sequence[n.Local], depth: int
    ) -> list[m.Statement] | None:
        callee = self.function(name)
        is_run_once = bool(callee.body) and isinstance(callee.body[-1], m.Finish)
        if is_run_once or sum(isinstance(part, m.Statement) for part in walk(*callee.body)) > LONGEST:
            return None
        passed: list[m.Statement] = []
        own = (part for part in walk(*callee.body) if isinstance(part, n.Local))
        fresh = {
            local.slot: self._copy_of(local).slot for local in own
        }  # so that one copy does not undo what another knows
        callee = _renumbered(callee, fresh)
        given: dict[int, n.Expr] = {}
        for parameter, value in zip(callee.parameters, arguments, strict=True):
            if not isinstance(value, n.Local | n.Const):
                passed.append(m.Set(value.span, local := self._copy_of(parameter), value))
                value = local
            given[parameter.slot] = replace(value, type=parameter.type) if isinstance(value, n.Local) else value
        body = _without_returns(substituted(callee, given).body, results)
        return None if body is None or depth + max(map(_depth, body), default=0) > DEEPEST else [*passed, *body]


def _renumbered(node: Any, slots: Mapping[int, int]) -> Any:
    if isinstance(node, n.Local):
        return replace(node, slot=slots.get(node.slot, node.slot))
    return rebuilt(node, lambda part: _renumbered(part, slots))


def _without_returns(block: m.Block, results: Sequence[n.Local]) -> m.Block | None:
    """Move what follows a branch that returns into the other branch. Return None if that cannot be done."""
    for at, statement in enumerate(block):
        if isinstance(statement, m.Return):
            values: Any = statement.values
            return *block[:at], *(m.Set(statement.span, *pair) for pair in zip(results, values, strict=False))
        if any(isinstance(part, m.Return) for part in walk(statement)):
            if not isinstance(statement, m.If):
                return None
            rest = block[at + 1 :]
            ways = (statement.then, statement.otherwise)
            if rest and not any(map(_leaves, ways)):
                return None
            then, otherwise = (_without_returns(way if _leaves(way) else (*way, *rest), results) for way in ways)
            if then is None or otherwise is None:
                return None
            return *block[:at], replace(statement, then=then, otherwise=otherwise)
    return block


def _leaves(block: m.Block) -> bool:
    return bool(block) and isinstance(block[-1], m.Return | m.Fail | m.Finish)


def _depth(node: n.Node) -> int:
    return 1 + max(map(_depth, children(node))) if isinstance(node, m.If | m.Loop | m.Each) else 0
