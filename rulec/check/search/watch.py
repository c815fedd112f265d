"""Rules that watch for a turn which does not end.

Once a turn is long, each numeric field is added up whenever its length has doubled. If no total has moved, the bots
are going round in circles: they then try one favourite action after another, which stops them if anything
can. A turn that outlasts all that its numbers could pay for, with a total that grows in step with it, is endless.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any, TypeVar

from rulec.check.search.marks import increment, with_fields
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import FALSE, TRUE, number, read, test
from rulec.ir.conventions import PLAY_ROUND, SET_UP, TURN
from rulec.ir.identity import Slots
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, COUNT, NUMBER, Number, SetOf
from rulec.ir.walk import rebuilt
from rulec.lower.machine import WORK
from rulec.source import BUILT_IN

Host = TypeVar("Host", r.Step, r.Phase)
MOVES = n.Field("(moves)", (), COUNT)  # in the whole game
SPENT = n.Field("(work in all)", (), NUMBER)
TURN_MOVES = n.Field("(moves in this turn)", (), COUNT)
NEXT_CHECK = n.Field("(next look)", (), NUMBER)
MOVE_LIMIT = n.Field("(last look)", (), NUMBER)
IS_CIRCLING = n.Field("(circling)", (), BOOL)
EARLY_TOTAL = n.Field("(early total)", (), NUMBER)  # all the totals, early in the turn
NEXT_REDRAW = n.Field("(next redraw)", (), NUMBER)
TOTAL_LIMIT = n.Field("(too much)", (), NUMBER)
FIRST_CHECK = 64
LEAST_MOVE_LIMIT = 4000
MOVES_PER_UNIT = 20
LARGEST_CELL = 10**12
HUGE_TOTAL = 200_000
MAX_BETWEEN_REDRAWS = 400  # moves
CHECK_TURN = "(look at the turn)"
REDRAW = "(try something else)"
GROWING = "endless growth"
CIRCLING = "endless circle"
ABANDONED = "abandoned"


def watched(rules: r.Rules, plain: r.Rules, at_each_turn: n.Block) -> r.Rules:
    """Add the watch for endless turns to the rules. The numeric fields of `plain` are the ones that it watches."""
    numeric = [state.field for state in plain.state.values() if isinstance(state.field.type, Number)]
    totals = [n.Field(f"(total of {field.name})", (), NUMBER) for field in numeric]
    streaks = [n.Field(f"(streak of {field.name})", (), NUMBER) for field in numeric]
    pause = n.Op(BUILT_IN, COUNT, Operator.TOSS, (number(MAX_BETWEEN_REDRAWS),))
    redraw = (*at_each_turn, _set(NEXT_REDRAW, _op(Operator.ADD, read(MOVES), pause)))
    tick = (
        _set(SPENT, _op(Operator.ADD, read(SPENT), read(WORK))),
        _set(WORK, number(0)),  # as after a decision of a person
        increment(MOVES),
        increment(TURN_MOVES),
        n.If(BUILT_IN, test(Operator.EQUAL, read(TURN_MOVES), read(NEXT_CHECK)), (n.Run(BUILT_IN, CHECK_TURN, ()),)),
        n.If(
            BUILT_IN,
            test(Operator.AND, read(IS_CIRCLING), test(Operator.MORE, read(MOVES), read(NEXT_REDRAW))),
            (n.Run(BUILT_IN, REDRAW, ()),),
        ),
    )
    fresh_start = (
        _set(TURN_MOVES, number(0)),
        _set(NEXT_CHECK, number(FIRST_CHECK)),
        _set(IS_CIRCLING, FALSE),
        *at_each_turn,
    )

    def change(node: n.Node) -> Any:
        if isinstance(node, n.Ask):
            return [node, *tick]
        node = node if isinstance(node, n.Expr) else rebuilt(node, change)
        return replace(node, effect=with_first_hook(node.effect, tick)) if isinstance(node, r.Action) else node

    steps = {SET_UP: r.Step(BUILT_IN, SET_UP, (), ())} | {name: change(step) for name, step in rules.steps.items()}
    phases = {name: change(phase) for name, phase in rules.phases.items()}
    for hosts in (steps, phases):
        for name in hosts.keys() & {SET_UP, PLAY_ROUND, TURN}:
            hosts[name] = with_first_hook(hosts[name], fresh_start)
    steps[PLAY_ROUND] = with_first_hook(steps[PLAY_ROUND], _give_up_if_huge(rules.slots, numeric))
    steps[CHECK_TURN] = r.Step(
        BUILT_IN, CHECK_TURN, (), _check_turn(rules.slots, numeric, totals, streaks, rules.board.territory.size)
    )
    steps[REDRAW] = r.Step(BUILT_IN, REDRAW, (), redraw)
    watching = (
        MOVES,
        SPENT,
        TURN_MOVES,
        NEXT_CHECK,
        MOVE_LIMIT,
        IS_CIRCLING,
        EARLY_TOTAL,
        NEXT_REDRAW,
        TOTAL_LIMIT,
        *totals,
        *streaks,
    )
    return with_fields(replace(rules, steps=steps, phases=phases), *watching)


def with_first_hook(host: Host, block: n.Block) -> Host:
    return replace(host, before=(r.Hook(host.span, "", block), *host.before))


def _set(field: n.Field, value: n.Expr) -> n.Assign:
    return n.Assign(BUILT_IN, read(field), value)


def _op(operator: Operator, *arguments: n.Expr) -> n.Expr:
    return n.Op(BUILT_IN, NUMBER, operator, arguments)


def _total(slots: Slots, field: n.Field) -> n.Expr:
    indices = [slots.local("index", kind, BUILT_IN) for kind in field.kinds]
    cell = _op(Operator.MIN, _op(Operator.ABS, read(field, *indices)), number(LARGEST_CELL))
    every = (n.Const(BUILT_IN, SetOf(kind), kind.everyone) for kind in field.kinds)
    clauses = tuple(n.Clause(BUILT_IN, (index,), kind, TRUE) for index, kind in zip(indices, every, strict=True))
    return n.Fold(BUILT_IN, NUMBER, "sum", clauses, cell) if clauses else cell


def _sum(values: list[n.Expr]) -> n.Expr:
    half = len(values) // 2
    return _op(Operator.ADD, _sum(values[:half]), _sum(values[half:])) if half else values[0] if values else number(0)


def _give_up_if_huge(slots: Slots, numeric: list[n.Field]) -> n.Block:
    """Build a block that abandons a game once its numbers are huge.

    Idle bots let numbers grow far past any game that people play. What goes wrong out there is no finding.
    """
    every = slots.local("everything", NUMBER, BUILT_IN)
    first = n.If(
        BUILT_IN,
        test(Operator.EQUAL, read(r.ROUND), number(1)),
        (_set(TOTAL_LIMIT, _op(Operator.ADD, number(HUGE_TOTAL), _op(Operator.MULTIPLY, number(50), every))),),
    )
    modest = n.Expect(BUILT_IN, test(Operator.AT_MOST, every, read(TOTAL_LIMIT)), build.text(BUILT_IN), ABANDONED)
    return n.Let(BUILT_IN, every, _sum([_total(slots, field) for field in numeric])), first, modest


def _check_turn(
    slots: Slots, numeric: list[n.Field], totals: list[n.Field], streaks: list[n.Field], territories: int
) -> n.Block:
    now = [slots.local("total", NUMBER, BUILT_IN) for _ in numeric]
    moves = read(TURN_MOVES)
    slack = _op(Operator.ADD, _op(Operator.DIVIDE, read(TURN_MOVES), number(200)), number(1))
    overdue = test(Operator.AT_LEAST, moves, read(MOVE_LIMIT))
    verdicts: list[n.Statement] = []
    moved = []
    grew = []
    for field, before, streak, total in zip(numeric, totals, streaks, now, strict=True):
        gain = _op(Operator.SUBTRACT, total, read(before))
        moved.append(test(Operator.AT_LEAST, _op(Operator.ABS, gain), slack))
        grew.append(test(Operator.AT_LEAST, gain, slack))
        in_step = test(Operator.AND, grew[-1], test(Operator.AT_LEAST, gain, _op(Operator.DIVIDE, total, number(4))))
        # More than any exchange of what there was could bring, and still growing as fast as the turn.
        beyond = build.all_of(
            overdue,
            test(Operator.AT_LEAST, read(streak), number(3)),
            test(Operator.MORE, total, _op(Operator.MULTIPLY, number(10), read(EARLY_TOTAL))),
        )
        verdicts += [
            _set(
                streak, n.Conditional(BUILT_IN, NUMBER, in_step, _op(Operator.ADD, read(streak), number(1)), number(0))
            ),
            n.Expect(
                BUILT_IN, test(Operator.NOT, beyond), build.text(BUILT_IN, f"{field.name} ", total, " ", moves), GROWING
            ),
        ]
    hopeless = test(
        Operator.AND,
        read(IS_CIRCLING),
        test(Operator.AT_LEAST, moves, _op(Operator.MULTIPLY, number(16), read(MOVE_LIMIT))),
    )
    idle = test(
        Operator.OR,
        test(Operator.NOT, build.any_of(*moved)),
        test(Operator.AND, overdue, test(Operator.NOT, build.any_of(*grew))),
    )
    later = (
        *verdicts,
        n.Expect(BUILT_IN, test(Operator.NOT, hopeless), build.text(BUILT_IN, moves), CIRCLING),
        n.If(BUILT_IN, idle, (_set(IS_CIRCLING, TRUE),)),
    )
    affordable = _op(
        Operator.MULTIPLY, number(MOVES_PER_UNIT), _op(Operator.MIN, read(EARLY_TOTAL), number(HUGE_TOTAL // 10))
    )
    first = (
        _set(EARLY_TOTAL, _sum([*now, number(territories)])),
        _set(MOVE_LIMIT, _op(Operator.ADD, number(LEAST_MOVE_LIMIT), affordable)),
        *(_set(streak, number(0)) for streak in streaks),
    )
    return (
        *(n.Let(BUILT_IN, total, _total(slots, field)) for total, field in zip(now, numeric, strict=True)),
        n.If(BUILT_IN, test(Operator.EQUAL, moves, number(FIRST_CHECK)), first, later),
        *(_set(before, total) for before, total in zip(totals, now, strict=True)),
        _set(NEXT_CHECK, _op(Operator.MULTIPLY, moves, number(2))),
    )
