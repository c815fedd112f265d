"""Rules that watch for a turn which does not end.

Once a turn is long, each numeric field is added up whenever its length has doubled. If no total has moved, the bots
are going round in circles: they grow tired, and try one favourite action after another, which stops them if anything
can. A turn that outlasts all that its numbers could pay for, with a total that grows in step with it, is endless.
"""

from __future__ import annotations

from dataclasses import replace
from itertools import count
from typing import Any

from rulec.check.search.marks import increment, with_fields
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import FALSE, TRUE, number, read, test
from rulec.ir.types import BOOL, COUNT, NUMBER, Number, SetOf
from rulec.ir.walk import rebuilt
from rulec.lower.machine import WORK
from rulec.source import BUILT_IN

MOVES = n.Field("(moves)", (), COUNT)  # in the whole game
SPENT = n.Field("(work in all)", (), NUMBER)
TURN_MOVES = n.Field("(moves in this turn)", (), COUNT)
NEXT_LOOK = n.Field("(next look)", (), NUMBER)
LAST_LOOK = n.Field("(last look)", (), NUMBER)
TIRED = n.Field("(tired)", (), BOOL)
MEANS = n.Field("(means)", (), NUMBER)  # all the totals, early in the turn
NEXT_WHIM = n.Field("(next whim)", (), NUMBER)
TOO_MUCH = n.Field("(too much)", (), NUMBER)
FIRST_LOOK, LEAST_PATIENCE, MOVES_PER_UNIT = 64, 4000, 20
LARGEST_CELL, BLOATED = 10**12, 200_000
LONGEST_WHIM = 400  # moves
LOOK, WHIM = "(look at the turn)", "(try something else)"
GROWING, CIRCLING, ABANDONED = "endless growth", "endless circle", "abandoned"


def watched(rules: r.Rules, plain: r.Rules, at_each_turn: n.Block) -> r.Rules:
    """The fields of `plain` are the ones to watch."""
    numeric = [state.field for state in plain.state.values() if isinstance(state.field.type, Number)]
    totals = [n.Field(f"(total of {field.name})", (), NUMBER) for field in numeric]
    streaks = [n.Field(f"(streak of {field.name})", (), NUMBER) for field in numeric]
    spell = n.Op(BUILT_IN, COUNT, "toss", (number(LONGEST_WHIM),))
    new_whim = (*at_each_turn, _set(NEXT_WHIM, _op("+", read(MOVES), spell)))
    tick = (
        _set(SPENT, _op("+", read(SPENT), read(WORK))),
        _set(WORK, number(0)),  # as after a decision of a person
        increment(MOVES),
        increment(TURN_MOVES),
        n.If(BUILT_IN, test("==", read(TURN_MOVES), read(NEXT_LOOK)), (n.Run(BUILT_IN, LOOK, ()),)),
        n.If(BUILT_IN, test("and", read(TIRED), test(">", read(MOVES), read(NEXT_WHIM))), (n.Run(BUILT_IN, WHIM, ()),)),
    )
    fresh_start = (_set(TURN_MOVES, number(0)), _set(NEXT_LOOK, number(FIRST_LOOK)), _set(TIRED, FALSE), *at_each_turn)

    def change(node: n.Node) -> Any:
        if isinstance(node, n.Ask):
            return [node, *tick]
        node = node if isinstance(node, n.Expr) else rebuilt(node, change)
        return replace(node, effect=_first(node.effect, tick)) if isinstance(node, r.Action) else node

    steps = {r.SET_UP: r.Step(BUILT_IN, r.SET_UP, (), ())} | {name: change(step) for name, step in rules.steps.items()}
    phases = {name: change(phase) for name, phase in rules.phases.items()}
    for hosts in (steps, phases):
        for name in hosts.keys() & {r.SET_UP, r.PLAY_ROUND, r.TURN}:
            hosts[name] = _first(hosts[name], fresh_start)
    steps[r.PLAY_ROUND] = _first(steps[r.PLAY_ROUND], _give_up_if_bloated(numeric))
    steps[LOOK] = r.Step(BUILT_IN, LOOK, (), _look(numeric, totals, streaks, rules.board.territory.size))
    steps[WHIM] = r.Step(BUILT_IN, WHIM, (), new_whim)
    watching = (MOVES, SPENT, TURN_MOVES, NEXT_LOOK, LAST_LOOK, TIRED, MEANS, NEXT_WHIM, TOO_MUCH, *totals, *streaks)
    return with_fields(replace(rules, steps=steps, phases=phases), *watching)


def _first(host: Any, block: n.Block) -> Any:
    return replace(host, before=(r.Hook(host.span, "", block), *host.before))


def _set(field: n.Field, value: n.Expr) -> n.Assign:
    return n.Assign(BUILT_IN, read(field), value)


def _op(name: str, *arguments: n.Expr) -> n.Expr:
    return n.Op(BUILT_IN, NUMBER, name, arguments)


_slots = count(1 << 34)


def _total(field: n.Field) -> n.Expr:
    indices = [n.Local(BUILT_IN, kind, "index", next(_slots)) for kind in field.kinds]
    cell = _op("min", _op("abs", read(field, *indices)), number(LARGEST_CELL))
    every = (n.Const(BUILT_IN, SetOf(kind), kind.everyone) for kind in field.kinds)
    clauses = tuple(n.Clause(BUILT_IN, (index,), kind, TRUE) for index, kind in zip(indices, every, strict=True))
    return n.Fold(BUILT_IN, NUMBER, "sum", clauses, cell) if clauses else cell


def _sum(values: list[n.Expr]) -> n.Expr:
    half = len(values) // 2
    return _op("+", _sum(values[:half]), _sum(values[half:])) if half else values[0] if values else number(0)


def _give_up_if_bloated(numeric: list[n.Field]) -> n.Block:
    """Idle bots let numbers grow far past any game that people play. What goes wrong out there is no finding."""
    every = n.Local(BUILT_IN, NUMBER, "everything", next(_slots))
    first = n.If(
        BUILT_IN,
        test("==", read(r.ROUND), number(1)),
        (_set(TOO_MUCH, _op("+", number(BLOATED), _op("*", number(50), every))),),
    )
    modest = n.Expect(BUILT_IN, test("<=", every, read(TOO_MUCH)), build.text(BUILT_IN), ABANDONED)
    return n.Let(BUILT_IN, every, _sum(list(map(_total, numeric)))), first, modest


def _look(numeric: list[n.Field], totals: list[n.Field], streaks: list[n.Field], territories: int) -> n.Block:
    now = [n.Local(BUILT_IN, NUMBER, "total", next(_slots)) for _ in numeric]
    moves, slack = read(TURN_MOVES), _op("+", _op("//", read(TURN_MOVES), number(200)), number(1))
    overdue = test(">=", moves, read(LAST_LOOK))
    verdicts: list[n.Statement] = []
    moved, grew = [], []
    for field, before, streak, total in zip(numeric, totals, streaks, now, strict=True):
        gain = _op("-", total, read(before))
        moved.append(test(">=", _op("abs", gain), slack))
        grew.append(test(">=", gain, slack))
        in_step = test("and", grew[-1], test(">=", gain, _op("//", total, number(4))))
        # More than any exchange of what there was could bring, and still growing as fast as the turn.
        beyond = build.all_of(
            overdue, test(">=", read(streak), number(3)), test(">", total, _op("*", number(10), read(MEANS)))
        )
        verdicts += [
            _set(streak, n.Conditional(BUILT_IN, NUMBER, in_step, _op("+", read(streak), number(1)), number(0))),
            n.Expect(BUILT_IN, test("not", beyond), build.text(BUILT_IN, f"{field.name} ", total, " ", moves), GROWING),
        ]
    hopeless = test("and", read(TIRED), test(">=", moves, _op("*", number(16), read(LAST_LOOK))))
    idle = test("or", test("not", build.any_of(*moved)), test("and", overdue, test("not", build.any_of(*grew))))
    later = (
        *verdicts,
        n.Expect(BUILT_IN, test("not", hopeless), build.text(BUILT_IN, moves), CIRCLING),
        n.If(BUILT_IN, idle, (_set(TIRED, TRUE),)),
    )
    affordable = _op("*", number(MOVES_PER_UNIT), _op("min", read(MEANS), number(BLOATED // 10)))
    first = (
        _set(MEANS, _sum([*now, number(territories)])),
        _set(LAST_LOOK, _op("+", number(LEAST_PATIENCE), affordable)),
        *(_set(streak, number(0)) for streak in streaks),
    )
    return (
        *(n.Let(BUILT_IN, total, _total(field)) for total, field in zip(now, numeric, strict=True)),
        n.If(BUILT_IN, test("==", moves, number(FIRST_LOOK)), first, later),
        *(_set(before, total) for before, total in zip(totals, now, strict=True)),
        _set(NEXT_LOOK, _op("*", moves, number(2))),
    )
